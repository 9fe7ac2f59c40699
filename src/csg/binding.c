// Manifold's WebAssembly is made for JavaScript, which hands it a mesh as an object of typed arrays. The few imports
// below stand in for that object.
#include "csg/binding.h"

#include "base/error.h"
#include "base/memory.h"
#include "platform/manifold.h"

#include <string.h>

// What the pinned build registers as it starts: places in its table, and the addresses of its methods.
enum { DELETE_SLOT = 84, FUNCTION_SLOT = 173, FROM_MESH_SLOT = 174, OPERATION_SLOT = 289, GET_MESH_SLOT = 292 };
enum { STATUS_SLOT = 296, GET_MESH_METHOD = 92728, STATUS_METHOD = 92984 };
static const uint32_t OPERATION_METHODS[] = {92552, 92568, 92584};

// Its imports' minified names.
enum { INVOKE = 'f', GET_PROPERTY = 'H', COPY_ARRAY = 'r', NEW_STRING = 't', NEW_OBJECT = 'u', SET_PROPERTY = 'v' };

// The handles of JavaScript's values. Those below 10 are constants, and a string's is its address.
enum { VALUE_MESH = 10, VALUE_LATEST, VALUE_FIELDS, VALUE_STRIDE = VALUE_FIELDS + FIELD_COUNT, VALUE_EMPTY };

static const char* const NAMES[] = {"vertProperties", "triVerts",      "mergeFromVert", "mergeToVert",
                                    "runIndex",       "runOriginalID", "runFlags",      "numProp"};

struct Binding {
    Listener listener; // so that it can be found
    kish_engine* engine;
    Manifold* manifold;
    bool trapped;

    // During a call.
    SolidMesh* mesh;
    struct {
        uint32_t count, address;
    } latest; // the number, or the view of an array, that it last made
    bool lacked_memory;
};

static uint32_t value_named(const Binding* binding, uint32_t string) {
    char name[16];
    kish_read_manifold(binding->manifold, string, name, sizeof name);
    for (uint32_t i = 0; i < KISH_COUNT(NAMES); i++) {
        if (!strncmp(name, NAMES[i], sizeof name)) return VALUE_FIELDS + i;
    }
    return VALUE_EMPTY;
}

static Array* array_of(const Binding* binding, uint32_t value) {
    return value < VALUE_STRIDE ? &binding->mesh->fields[value - VALUE_FIELDS] : NULL;
}

static uint32_t item_size_of(uint32_t value) {
    return value == VALUE_FIELDS + FIELD_RUN_FLAGS ? 1 : 4;
}

// It makes a value from its arguments, or copies one with slice(), or reads one as a number.
static uint32_t invoke(Binding* binding, uint32_t value, uint32_t arguments) {
    if (!value) kish_read_manifold(binding->manifold, arguments, &binding->latest, sizeof binding->latest);
    if (value < VALUE_FIELDS) return VALUE_LATEST;
    if (value == VALUE_STRIDE) return binding->mesh->stride;
    return value == VALUE_EMPTY ? 0 : array_of(binding, value)->count;
}

static void give_array(const Binding* binding, uint32_t value) {
    const Array* array = array_of(binding, value);
    if (!array || !array->count) return;
    kish_write_manifold(binding->manifold, binding->latest.address, array->items, array->count * item_size_of(value));
}

static void take_property(Binding* binding, uint32_t value) {
    Array* array = array_of(binding, value);
    uint32_t count = binding->latest.count;
    if (value == VALUE_STRIDE) binding->mesh->stride = count;
    if (!array || !count) return;
    if (kish_reserve(binding->engine, array, count, item_size_of(value))) {
        array->count = count;
        kish_read_manifold(binding->manifold, binding->latest.address, array->items, count * item_size_of(value));
    } else {
        binding->lacked_memory = true;
    }
}

static uint32_t answer(void* context, char name, uint32_t a, uint32_t b, uint32_t c, uint32_t d, uint32_t e) {
    (void)c, (void)d;
    switch (name) {
    case NEW_STRING: return a;
    case NEW_OBJECT: return VALUE_MESH;
    case GET_PROPERTY: return a == VALUE_MESH ? value_named(context, b) : a; // an array stands for its length too
    case INVOKE: return invoke(context, b, e);
    case COPY_ARRAY: give_array(context, b); return 0;
    case SET_PROPERTY: take_property(context, value_named(context, b)); return 0;
    default: return 0; // nothing is undefined, and all invokers are alike
    }
}

static void finish(kish_engine* engine, void* listener) {
    const Binding* binding = listener;
    if (binding->manifold) kish_close_manifold(engine, binding->manifold);
}

Binding* kish_get_binding(kish_engine* engine) {
    static const ListenerType TYPE = {.finish = finish};
    Binding* binding = kish_get_listener(engine, &TYPE, sizeof *binding, 0);
    if (!binding || binding->manifold) return binding;
    binding->engine = engine;
    binding->manifold = kish_open_manifold(engine, answer, binding);
    return binding->manifold ? binding : NULL;
}

kish_result kish_check_binding(const Binding* binding) {
    if (!binding->trapped) return KISH_OK;
    return KISH_FAIL(binding->engine, KISH_ERROR_OUT_OF_MEMORY, "Manifold ran out of memory, and lost all its solids");
}

static kish_result call(Binding* binding, uint32_t slot, uint32_t count, const uint32_t with[3], uint32_t* result) {
    if (!binding->trapped && !kish_call_manifold(binding->manifold, slot, count, with, result)) {
        static const ListenerType RETIRED = {.finish = finish};
        binding->listener.type = &RETIRED; // new solids get a new instance
        binding->trapped = true;
        kish_close_manifold(binding->engine, binding->manifold);
        binding->manifold = NULL;
    }
    return kish_check_binding(binding);
}

static kish_result check_status(Binding* binding, uint32_t shape) {
    uint32_t text = 0, length; // its length, and then its letters
    KISH_TRY(call(binding, STATUS_SLOT, 2, (uint32_t[3]){STATUS_METHOD, shape}, &text));
    char status[32] = "";
    kish_read_manifold(binding->manifold, text, &length, sizeof length);
    kish_read_manifold(binding->manifold, text + 4, status, KISH_MIN(length, (uint32_t)sizeof status - 1));
    kish_free_in_manifold(binding->manifold, text);
    if (!strcmp(status, "NotManifold")) return KISH_ERROR_NOT_MANIFOLD;
    if (!strcmp(status, "NoError")) return KISH_OK;
    return KISH_FAIL(binding->engine, KISH_ERROR_LIMIT, "Manifold refused the solid: %s", status);
}

kish_result kish_import_shape(Binding* binding, const SolidMesh* mesh, uint32_t* shape) {
    binding->mesh = (SolidMesh*)mesh;
    KISH_TRY(call(binding, FUNCTION_SLOT, 2, (uint32_t[3]){FROM_MESH_SLOT, VALUE_MESH}, shape));
    return check_status(binding, *shape);
}

kish_result kish_combine_shapes(Binding* binding, Operation operation, uint32_t a, uint32_t b, uint32_t* shape) {
    return call(binding, OPERATION_SLOT, 3, (uint32_t[3]){OPERATION_METHODS[operation], a, b}, shape);
}

kish_result kish_export_shape(Binding* binding, uint32_t shape, SolidMesh* mesh) {
    KISH_TRY(check_status(binding, shape));
    binding->mesh = mesh;
    binding->lacked_memory = false;
    KISH_TRY(call(binding, GET_MESH_SLOT, 2, (uint32_t[3]){GET_MESH_METHOD, shape}, &(uint32_t){0}));
    return binding->lacked_memory ? kish_failure(binding->engine) : KISH_OK;
}

void kish_delete_shape(Binding* binding, uint32_t shape) {
    if (shape && !binding->trapped) call(binding, DELETE_SLOT, 1, (uint32_t[3]){shape}, &(uint32_t){0});
}

void kish_free_solid_mesh(kish_engine* engine, SolidMesh* mesh) {
    for (Field field = 0; field < FIELD_COUNT; field++) kish_free(engine, mesh->fields[field].items);
}

// The input block: an attribute, a value that the engine knows, or numbers from the file.
#include "load/babylon/babylon.h"
#include "load/nme/nme.h"

#include <assert.h>
#include <string.h>

enum { MODE_ATTRIBUTE = 1, FOG_COLOR = 8, DELTA_TIME = 9, MATERIAL_ALPHA = 11, PROJECTION_INVERSE = 12 };

typedef struct MeshValue {
    const char *name, *code;
    char type;
    Attribute attribute;
    bool is_uv;
} MeshValue;

static const MeshValue MESH_VALUES[] = {
    {"position", "graph_position", '3', ATTRIBUTE_POSITION},
    {"normal", "graph_normal", '3', ATTRIBUTE_NORMAL},
    {"tangent", "graph_tangent", '4', ATTRIBUTE_TANGENT},
    {"color", "graph_color", '4', ATTRIBUTE_COLOR},
    {"instanceColor", "instance_color", '4', ATTRIBUTE_POSITION},
    {"uv", "uv0", '2', ATTRIBUTE_UV0, true},
    {"uv2", "uv1", '2', ATTRIBUTE_UV1, true},
    {"uv3", "uv2", '2', ATTRIBUTE_UV2, true},
    {"uv4", "uv3", '2', ATTRIBUTE_UV3, true},
};

typedef struct SystemValue {
    const char* code;
    char type;
    Space from, to;
} SystemValue;

static const SystemValue SYSTEM_VALUES[] = {
    [1] = {"graph_world", 'm', SPACE_LOCAL, SPACE_WORLD},
    {"frame.view", 'm', SPACE_WORLD, SPACE_VIEW},
    {"frame.projection", 'm', SPACE_VIEW, SPACE_CLIP},
    {"frame.view_projection", 'm', SPACE_WORLD, SPACE_CLIP},
    {"frame.view*graph_world", 'm', SPACE_LOCAL, SPACE_VIEW},
    {"frame.view_projection*graph_world", 'm', SPACE_LOCAL, SPACE_CLIP},
    {"frame.eye", '3'},
    // All that the thickest fog leaves.
    [FOG_COLOR] =
        {"var @self=vec3f();{var rgb=@self;let fog_density=1e15;let fog_span=vec2f(-1,0);$<fog_srgb;@self=rgb;}", '3'},
    [DELTA_TIME] = {NULL, '1'},
    {"graph_camera()", '4'},
    [MATERIAL_ALPHA] = {NULL, '1'},
    [PROJECTION_INVERSE] = {"graph_inverse(frame.projection)", 'm'},
    {"transpose(frame.view)[2].xyz", '3'},
};

static bool is_attribute(Nme* nme, const NmeBlock* block) {
    return kish_read_uint(&nme->load, block->json, "mode", 0) == MODE_ATTRIBUTE;
}

static const MeshValue* mesh_value_of(Nme* nme, const NmeBlock* block) {
    const char* name = kish_read_string(&nme->load, block->json, "name");
    for (size_t i = 0; name && i < KISH_COUNT(MESH_VALUES); i++) {
        if (strcmp(name, MESH_VALUES[i].name) == 0) return &MESH_VALUES[i];
    }
    return NULL;
}

static uint32_t system_value_of(Nme* nme, const NmeBlock* block) {
    uint32_t number = kish_read_uint(&nme->load, block->json, "systemValue", 0);
    if (number < KISH_COUNT(SYSTEM_VALUES)) return number;
    KISH_FAIL_AT(&nme->load, block->json, KISH_ERROR_UNSUPPORTED, "the systemValue %u is not supported", number);
    return 0;
}

void kish_nme_survey_input(Nme* nme, NmeBlock* block) {
    if (is_attribute(nme, block)) {
        block->varies = block->per_vertex = true;
        if (mesh_value_of(nme, block) == MESH_VALUES) block->to = SPACE_LOCAL;
        return;
    }
    uint32_t number = system_value_of(nme, block);
    block->from = (uint8_t)SYSTEM_VALUES[number].from;
    block->to = (uint8_t)SYSTEM_VALUES[number].to;
    block->per_vertex = block->from == SPACE_LOCAL;
    block->varies = block->per_vertex || number == FOG_COLOR;
}

static void emit_attribute(Nme* nme, NmeBlock* block, Value* self) {
    const MeshValue* value = mesh_value_of(nme, block);
    if (!value) {
        const char* name = kish_read_string(&nme->load, block->json, "name");
        KISH_FAIL_AT(&nme->load, block->json, KISH_ERROR_UNSUPPORTED, "the attribute \"%.80s\" is not supported",
                     name ? name : "");
        return;
    }
    self->type = value->type;
    nme->program.attributes |= 1U << value->attribute;
    kish_write_text(kish_nme_text(nme), "let n%u=%s%s;", self->id, value->code,
                    value->is_uv && !nme->def.for_gltf ? "*vec2f(1,-1)+vec2f(0,1)" : "");
}

// Its three rows cross once, and are declared before any loop.
void kish_nme_send_world(Nme* nme, const NmeBlock* block) {
    if (nme->sends_world) return;
    nme->sends_world = true;
    kish_write_text(&nme->in_slots, "$>params;let graph_world=transpose(mat4x4f(");
    for (uint32_t row = 0; row < 3; row++)
        kish_nme_receive(&nme->in_slots, kish_nme_send(nme, block->json, "world[%u]", row, 4), 4);
    kish_write_text(&nme->in_slots, "0,0,0,1));");
}

uint32_t kish_nme_add_name(Nme* nme, const NmeBlock* block) {
    const char* name = kish_read_string(&nme->load, block->json, "name");
    uint32_t offset = nme->names.characters.count;
    kish_append_text(&nme->names, name ? name : "", name ? strlen(name) + 1 : 1);
    return offset;
}

// Makes them an input that can be set, unless there is no room left.
static void add_input(Nme* nme, NmeBlock* block, const float* values, uint32_t count, GraphClock clock) {
    GraphProgram* program = &nme->program;
    uint32_t first = program->float_count;
    if (first % 4 + count > 4) first = (first + 3) & ~3U;
    if (first + count > MAX_GRAPH_FLOATS) {
        if (clock)
            KISH_FAIL_AT(&nme->load, block->json, KISH_ERROR_LIMIT, "inputs may have %d floats", MAX_GRAPH_FLOATS);
        return;
    }
    memcpy(&program->floats[first], values, count * sizeof *values);
    program->float_count = first + count;
    program->inputs[program->input_count++] =
        (GraphInput){kish_nme_add_name(nme, block), (uint8_t)first, (uint8_t)count, (uint8_t)clock};
    block->input = (uint16_t)(first + 1);
}

// Reading the buffer is most of what a driver has to compile, so inputs that share a vector share its read.
static void load_vector(Nme* nme, uint32_t index) {
    static_assert(MAX_GRAPH_FLOATS <= 64 * 4, "each vector needs a bit");
    uint64_t* loaded = &nme->loaded_vectors[nme->stage];
    if (*loaded >> index & 1) return;
    *loaded |= 1ULL << index;
    kish_write_text(kish_nme_text(nme), "let inputs%u=data[graph_at+%u];", index, index);
}

static void write_numbers(Nme* nme, const NmeBlock* block, const float* values, uint32_t count) {
    Text* text = kish_nme_text(nme);
    uint32_t first = block->input - 1U;
    for (uint32_t i = 0; block->input && i < count; i += 4) load_vector(nme, (first + i) / 4);
    kish_write_text(text, "let n%u=", block->stages[nme->stage].self.id);
    kish_write_text(text, count == 16 ? "mat4x4f(" : count == 1 ? "(" : "vec%uf(", count);
    if (!block->input) kish_nme_write_floats(text, values, count);
    for (uint32_t i = 0; block->input && i < count; i += 4) {
        kish_write_text(text, "%sinputs%u.", i ? "," : "", (first + i) / 4);
        kish_append_text(text, &"xyzw"[first % 4], KISH_MIN(count, 4));
    }
    kish_write_text(text, ");");
}

static uint32_t read_count(Nme* nme, const NmeBlock* block) {
    // For each bit of "type": a float, an integer, three vectors, two colours and a matrix.
    static const uint8_t COUNTS[] = {1, 1, 2, 3, 4, 3, 4, 16};
    uint32_t type = kish_read_uint(&nme->load, kish_require(&nme->load, block->json, "type"), "type", 1);
    for (uint32_t bit = 0; bit < KISH_COUNT(COUNTS); bit++) {
        if (type == 1U << bit) return COUNTS[bit];
    }
    KISH_FAIL_AT(&nme->load, block->json, KISH_ERROR_UNSUPPORTED, "an input of the type %u is not supported", type);
    return 1;
}

static void emit_numbers(Nme* nme, NmeBlock* block, uint32_t system_value, Value* self) {
    Load* load = &nme->load;
    uint32_t count = system_value ? 1 : read_count(nme, block);
    uint32_t animation = count == 1 ? kish_read_uint(load, block->json, "animationType", 0) : 0;
    GraphClock clock = system_value == DELTA_TIME ? CLOCK_STEP : animation <= CLOCK_SECONDS ? animation : CLOCK_STILL;
    float values[16] = {0};
    const Json* value = kish_find_member(load, block->json, "value");
    if (system_value == MATERIAL_ALPHA) {
        values[0] = kish_read_float(load, nme->root, "alpha", 1);
    } else if (count == 1) {
        values[0] = clock >= CLOCK_SECONDS ? 0 : kish_babylon_number(load, value, NULL, 0);
    } else if (value) {
        // A matrix may have been saved as an object, with its indices for keys.
        if (value->type < JSON_ARRAY || value->count < count)
            KISH_MALFORMED(load, value, "it must be %u numbers", count);
        for (uint32_t i = 0; i < count && !load->result; i++)
            values[i] = kish_babylon_number(load, &value->items[i], NULL, 0);
    }
    self->type = (char)(count == 16 ? 'm' : '0' + count);
    if (!block->input && (clock || !kish_babylon_flag(load, block->json, "isConstant", false)))
        add_input(nme, block, values, count, clock);
    write_numbers(nme, block, values, count);
}

// All zeros clip nothing.
void kish_nme_emit_plane(Nme* nme, NmeBlock* block) {
    static const float NONE[4];
    add_input(nme, block, NONE, 4, CLOCK_STILL);
    write_numbers(nme, block, NONE, 4);
}

void kish_nme_emit_input(Nme* nme, NmeBlock* block) {
    Value* self = &block->stages[nme->stage].self;
    if (is_attribute(nme, block)) {
        emit_attribute(nme, block, self);
        return;
    }
    uint32_t number = system_value_of(nme, block);
    const SystemValue* value = &SYSTEM_VALUES[number];
    if (!value->code) {
        emit_numbers(nme, block, number, self);
        return;
    }
    self->type = value->type;
    if (number == PROJECTION_INVERSE) nme->program.needs |= NEEDS_INVERSE;
    if (number == FOG_COLOR && nme->stage == STAGE_VERTEX)
        KISH_FAIL_AT(&nme->load, block->json, KISH_ERROR_UNSUPPORTED,
                     "the fog's colour cannot lead to the vertex output");
    if (value->from == SPACE_LOCAL && nme->stage == STAGE_FRAGMENT) kish_nme_send_world(nme, block);
    kish_nme_write(nme, block, value->code);
}

// Giving a material its program, whose code is kept once for each engine and whose clocks then run.
#include "base/listener.h"
#include "base/memory.h"
#include "material/node/program.h"

#include <string.h>

// Pipelines are found by their fragments' addresses, so code lasts as long as the engine.
typedef struct CodeStore {
    Listener listener;
    Cache codes;
} CodeStore;

typedef struct Code {
    Wgsl wgsl;
    kish_engine* engine;
    uint32_t words[];
} Code;

static void finish_store(kish_engine* engine, void* listener) {
    kish_clear_cache(engine, &((CodeStore*)listener)->codes);
}

static void free_code(void* code) {
    kish_free(((Code*)code)->engine, code);
}

static const Wgsl* share_code(kish_engine* engine, const char* wgsl) {
    static const ListenerType TYPE = {.finish = finish_store};
    size_t length = strlen(wgsl), size = (length / 4 + 1) * 4;
    CodeStore* store = kish_get_listener(engine, &TYPE, sizeof *store, 0);
    Code* code = store ? kish_allocate(engine, sizeof *code + size) : NULL;
    if (!code) return NULL;
    *code = (Code){{memcpy(code->words, wgsl, length + 1)}, engine};
    CacheEntry* entry = kish_look_up(engine, &store->codes, kish_hash(0, code->words, size));
    if (entry && !entry->object) return kish_fill_entry(&store->codes, entry, code, free_code);
    free_code(code);
    return entry ? entry->object : NULL;
}

static void tick(kish_engine* engine, void* listener, const Event* event) {
    static const float RATES[] = {[CLOCK_EDITOR] = 0.6F, [CLOCK_SECONDS] = 1, [CLOCK_STEP] = 1000};
    if (event->type != EVENT_ADVANCE) return;
    const Material* material = kish_find(engine, &kish_material_type, ((Listener*)listener)->owner);
    GraphProgram* program = material ? (GraphProgram*)material->layers : NULL;
    if (!program) return;
    for (uint32_t i = 0; i < program->input_count; i++) {
        const GraphInput* input = &program->inputs[i];
        float* value = &program->floats[input->first];
        if (input->clock)
            *value = (input->clock == CLOCK_STEP ? 0 : *value) + RATES[input->clock] * event->delta_seconds;
    }
    memcpy(kish_touch_block(&engine->data, material->params), program->floats, program->float_count * sizeof(float));
}

kish_result kish_install_graph(kish_engine* engine, Material* material, const GraphProgram* program, const char* wgsl,
                               size_t names_size) {
    static const ListenerType CLOCKS = {tick};
    for (uint32_t i = 0; i < program->input_count; i++) {
        if (program->inputs[i].clock && !kish_get_listener(engine, &CLOCKS, sizeof(Listener), material->object.id))
            return kish_failure(engine);
    }
    const Wgsl* code = share_code(engine, wgsl);
    GraphProgram* own = code ? kish_allocate(engine, sizeof *own + names_size) : NULL;
    if (!own) return kish_failure(engine);
    *own = *program;
    own->code = code;
    if (names_size) own->names = memcpy(own + 1, program->names, names_size);
    material->layers = &own->link;
    kish_result result = kish_update_material(engine, material, NULL);
    if (!result) return KISH_OK;
    material->layers = NULL;
    kish_free(engine, own);
    return result;
}

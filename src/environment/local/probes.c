// Probe sets, and the PBR layer that reflects one.
#include "base/listener.h"
#include "base/memory.h"
#include "environment/local/probe_grid.h"
#include "environment/prefilter.h"
#include "gpu/sampler.h"
#include "material/pbr/layer.h"

#include <string.h>

typedef struct ProbeSet {
    Texture cubes; // which is the object too; its view is NULL until all the environments have been copied
    Mirror table;
    uint32_t count;
    Environment* environments[KISH_MAX_PROBES];
} ProbeSet;

static void finish_set(kish_engine* engine, void* object) {
    ProbeSet* set = object;
    for (uint32_t i = 0; i < set->count; i++) kish_release(engine, set->environments[i]);
    kish_free_mirror(engine, &set->table);
    kish_texture_type.finish(engine, &set->cubes);
}

static const ObjectType PROBE_SET = {KISH_TEXT("probe set"), finish_set};

// The cubes are copied again when they are next needed.
static void hear(kish_engine* engine, void* listener, const Event* event) {
    if (event->type != EVENT_NEW_DEVICE) return;
    ProbeSet* set = kish_find(engine, NULL, ((Listener*)listener)->owner);
    kish_empty_texture(&set->cubes);
    if (kish_flush_mirror(engine, &set->table)) kish_defer_failure(engine);
}

static kish_result fill_set(kish_engine* engine, ProbeSet* set, const kish_probe* probes, const ProbeTable* table,
                            size_t size) {
    static const ListenerType TYPE = {.hear = hear};
    if (!kish_create_listener(engine, &TYPE, sizeof(Listener), kish_id_of(set))) return kish_failure(engine);
    for (; set->count < table->probe_count; set->count++) {
        set->environments[set->count] =
            kish_retain(kish_resolve(engine, &kish_environment_type, probes[set->count].environment.id));
        if (!set->environments[set->count]) return kish_failure(engine);
    }
    set->table.usage = (uint32_t)WGPUBufferUsage_Storage;
    if (!kish_resize_mirror(engine, &set->table, size)) return kish_failure(engine);
    memcpy(kish_touch_mirror(&set->table, 0, size), table, size);
    return kish_flush_mirror(engine, &set->table);
}

kish_probe_set kish_create_probe_set(kish_engine* engine, const kish_probe* probes, uint32_t count, float cell_size) {
    size_t size = 0;
    ProbeTable* table = kish_build_probe_table(engine, probes, count, cell_size, &size);
    ProbeSet* set = table ? kish_create_object(engine, &PROBE_SET, sizeof *set) : NULL;
    bool filled = set && !fill_set(engine, set, probes, table, size);
    kish_free(engine, table);
    if (filled) return (kish_probe_set){kish_id_of(set)};
    kish_disown(engine, set);
    return (kish_probe_set){0};
}

kish_result kish_release_probe_set(kish_engine* engine, kish_probe_set set) {
    return kish_disown_handle(engine, &PROBE_SET, set.id);
}

// `ruler` is a cube of the probes' size.
static kish_result copy_environments(kish_engine* engine, ProbeSet* set, const Texture* ruler) {
    ImageDef def = kish_computed_cube(ruler->def.width);
    def.layers *= set->count;
    kish_empty_texture(&set->cubes); // of an attempt that failed
    KISH_TRY(kish_begin_texture(engine, &set->cubes, def));
    WGPUSampler sampler = kish_get_plain_sampler(engine);
    if (!sampler) return kish_failure(engine);
    for (uint32_t i = 0; i < set->count * def.levels; i++) {
        const Environment* source = set->environments[i / def.levels];
        Bindings bindings = {4,
                             {BINDING_UNIFORM, BINDING_TEXTURE_CUBE, BINDING_SAMPLER, BINDING_TEXTURE_CUBE},
                             {source->terms, source->cube.view, sampler, ruler->view}};
        KISH_TRY(
            kish_compute_level(engine, &kish_wgsl_copy_probe, bindings, &set->cubes, i / def.levels, i % def.levels));
    }
    set->cubes.view = kish_view_image(set->cubes.image, WGPUTextureViewDimension_CubeArray);
    return KISH_OK;
}

static kish_result complete_if_loaded(kish_engine* engine, ProbeSet* set) {
    const Texture* smallest = &set->environments[0]->cube;
    for (uint32_t i = 0; i < set->count; i++) {
        const Texture* cube = &set->environments[i]->cube;
        if (!cube->view) return KISH_OK;
        if (cube->def.width < smallest->def.width) smallest = cube;
    }
    return copy_environments(engine, set, smallest);
}

static kish_result bind_set(Recipe* recipe, const kish_probes_def* def) {
    ProbeSet* set = kish_resolve(recipe->engine, &PROBE_SET, def->set.id);
    if (!set) return kish_failure(recipe->engine);
    if (!set->cubes.view) KISH_TRY(complete_if_loaded(recipe->engine, set));
    recipe->loading |= !set->cubes.view;
    kish_hold(recipe, set);
    kish_use(recipe, &kish_wgsl_probes);
    kish_bind(recipe, BINDING_STORAGE, set->table.buffer);
    kish_bind(recipe, BINDING_TEXTURE_CUBE_ARRAY, set->cubes.view);
    kish_bind(recipe, BINDING_UNIFORM, set->environments[0]->terms);
    if (!recipe->has_environment) kish_use(recipe, &kish_wgsl_probe_irradiance);
    if (def->debug) kish_use(recipe, &kish_wgsl_probe_debug);
    recipe->has_environment = true;
    return KISH_OK;
}

static void describe(Pbr* pbr, const void* def) {
    kish_fail_recipe(pbr->recipe, bind_set(pbr->recipe, def));
}

static const kish_probes_def DEFAULTS = {KISH_COOKIE};
PBR_LAYER_FUNCTIONS(probes, PBR_LOCAL_ENVIRONMENT)

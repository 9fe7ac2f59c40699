#include "shadow/scene_shadows.h"

#include "base/object_walk.h"
#include "gpu/sampler.h"
#include "shadow/maps.h"

static WGPUSampler get_comparer(kish_engine* engine) {
    static const WGPUSamplerDescriptor COMPARER = {
        .addressModeU = WGPUAddressMode_ClampToEdge,
        .addressModeV = WGPUAddressMode_ClampToEdge,
        .addressModeW = WGPUAddressMode_ClampToEdge,
        .magFilter = WGPUFilterMode_Linear,
        .minFilter = WGPUFilterMode_Linear,
        .mipmapFilter = WGPUMipmapFilterMode_Nearest,
        .compare = WGPUCompareFunction_GreaterEqual,
        .maxAnisotropy = 1,
    };
    CacheEntry* entry = kish_look_up(engine, &engine->gpu.lasting, (uintptr_t)&COMPARER);
    if (!entry || entry->object) return entry ? entry->object : NULL;
    return kish_cache_sampler(engine, entry, &COMPARER);
}

static void use_receiver(Recipe* recipe, const Roles* roles) {
    uint32_t receivers_at = roles->receivers.offset / sizeof(f32x4);
    kish_use_with(recipe, &kish_wgsl_receiver, NULL,
                  kish_add_param_vectors(recipe, (float[4]){(float)receivers_at}, 1));
    kish_bind(recipe, BINDING_COMPARISON_SAMPLER, get_comparer(recipe->engine));
    kish_bind(recipe, BINDING_SAMPLER, kish_get_plain_sampler(recipe->engine));
}

static void use_maps(Recipe* recipe, const ShadowKind* kind, const ShadowMaps* maps, uint32_t number) {
    kish_use_with(recipe, &kish_wgsl_shadow_map, NULL, number);
    kish_bind(recipe, BINDING_UNIFORM, maps->uniforms.buffer);
    kish_use_with(recipe, kind->reader, NULL, number);
    if (kind->filter) {
        kish_bind(recipe, BINDING_TEXTURE_2D, maps->filters[FILTER_COUNT - 1].target);
    } else {
        kish_bind(recipe, BINDING_DEPTH_ARRAY, maps->depths);
    }
}

// A shadow that fails is left out and reported, and the scene is drawn without it.
static void describe(Recipe* recipe, const void* state) {
    kish_engine* engine = recipe->engine;
    const Shadows* shadows = state;
    const Lighting* lighting = &recipe->pass->lighting;
    uint32_t count = 0;
    for (uint32_t i = 0; i < lighting->count && shadows->layout_version; i++) {
        Shadow* shadow = kish_find_attachment(engine, lighting->nodes[i], &kish_shadow_type);
        kish_light_type type = kish_light_at(engine, lighting, i)->settings.type;
        if (!shadow || !shadow->kind || !(shadow->kind->light_types >> type & 1)) continue;
        if (count == KISH_MAX_SHADOWS) {
            KISH_FAIL(engine, KISH_ERROR_LIMIT, "a scene may show %d shadowed lights at a time", KISH_MAX_SHADOWS);
            kish_defer_failure(engine);
            return;
        }
        const ShadowMaps* maps = kish_update_shadow_maps(engine, shadows, shadow, recipe->pass, i);
        if (!maps) {
            kish_defer_failure(engine);
            continue;
        }
        if (!count) use_receiver(recipe, &shadows->roles);
        use_maps(recipe, shadow->kind, maps, count++);
    }
}

// The feature costs a scene without shadows nothing, so all get it.
static kish_result follow_layout(kish_engine* engine, Shadows* shadows) {
    for (const Scene* scene = NULL; (scene = kish_next_object(engine, &kish_scene_type, scene));)
        KISH_TRY(kish_set_scene_feature(engine, (kish_scene){scene->object.id}, describe, shadows));
    return kish_gather_roles(engine, &shadows->roles);
}

static void hear(kish_engine* engine, void* listener, const Event* event) {
    Shadows* shadows = listener;
    for (uint32_t node = 1; event->type == EVENT_NEW_DEVICE && node < engine->nodes.links.count; node++) {
        Shadow* shadow = kish_find_attachment(engine, node, &kish_shadow_type);
        if (shadow) kish_trim_shadow_maps(engine, shadow, 0);
    }
    if (event->type != EVENT_TRANSFORMED) return;
    shadows->frame++;
    if (shadows->layout_version == engine->layout_version) return;
    kish_result result = follow_layout(engine, shadows);
    if (result) kish_defer_failure(engine);
    shadows->layout_version = result ? 0 : engine->layout_version;
}

static void finish(kish_engine* engine, void* listener) {
    Shadows* shadows = listener;
    kish_free_roles(engine, &shadows->roles);
    kish_release(engine, shadows->one_sided);
    kish_release(engine, shadows->two_sided);
}

kish_result kish_show_shadows(kish_engine* engine) {
    static const ListenerType TYPE = {hear, finish};
    if (kish_find_listener(engine, &TYPE)) return KISH_OK;
    Shadows* shadows = kish_create_listener(engine, &TYPE, sizeof *shadows, 0);
    if (shadows) shadows->one_sided = kish_create_solid_caster_material(engine, FORM_ONE_SIDED);
    if (shadows && shadows->one_sided) shadows->two_sided = kish_create_solid_caster_material(engine, FORM_TWO_SIDED);
    if (shadows && shadows->two_sided) return KISH_OK;
    kish_disown(engine, shadows);
    return kish_failure(engine);
}

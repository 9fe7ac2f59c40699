// The public calls that set a light's shadow and list its casters.
#include "shadow/shadow.h"

#include "base/memory.h"
#include "gpu/image.h"
#include "scene/light.h"
#include "shadow/maps.h"
#include "shadow/scene_shadows.h"

enum { LEAST_MAP_SIZE = 16, MAX_BLUR_KERNEL = 256, MAX_BLUR_SCALE = 16, SPARE_CASTER_ITEMS = 64 };

kish_shadow_def kish_default_shadow_def(void) {
    return (kish_shadow_def){
        KISH_COOKIE,           .map_size = 1024,  .bias = 0.00005F, .slope_bias = 1, .lambda = 0.5F,
        .cascade_blend = 0.1F, .depth_scale = 50, .blur_kernel = 1, .blur_scale = 2, .cascade_count = MAX_CASCADES};
}

void kish_trim_shadow_maps(kish_engine* engine, Shadow* shadow, uint32_t kept) {
    while (shadow->maps.count > kept) kish_destroy_shadow_maps(engine, shadow->maps.items[--shadow->maps.count]);
    shadow->maps_used = KISH_MIN(shadow->maps_used, kept);
}

static void finish_shadow(kish_engine* engine, void* object) {
    Shadow* shadow = object;
    kish_trim_shadow_maps(engine, shadow, 0);
    kish_free(engine, (void*)shadow->maps.items);
    kish_free_casters(engine, &shadow->casters);
}

static bool copy_shadow(kish_engine* engine, const Attachment* attachment, uint32_t node, uint32_t stamp) {
    (void)stamp;
    const Shadow* source = (const Shadow*)attachment;
    Shadow* copy = kish_attach(engine, node, &kish_shadow_type, sizeof *copy);
    if (!copy || !KISH_RESIZE(engine, copy->casters.listed, source->casters.listed.count)) return false;
    copy->kind = source->kind;
    copy->def = source->def;
    for (uint32_t i = 0; i < source->casters.listed.count; i++) {
        SortItem item = source->casters.listed.items[i];
        item.key = kish_counterpart_of(&engine->nodes, (kish_node){item.key}).id;
        copy->casters.listed.items[i] = item;
    }
    return true;
}

const AttachmentType kish_shadow_type = {{KISH_TEXT("shadow"), finish_shadow}, .copy = copy_shadow};

// The light's, which starts off and without casters. NULL on failure.
static Shadow* get_shadow(kish_engine* engine, kish_node light) {
    if (!kish_resolve_component(engine, &kish_light_object_type, light)) return NULL;
    Shadow* shadow = kish_find_attachment(engine, (uint32_t)light.id, &kish_shadow_type);
    if (shadow) return shadow;
    shadow = kish_attach(engine, (uint32_t)light.id, &kish_shadow_type, sizeof *shadow);
    if (shadow) shadow->def = kish_default_shadow_def();
    return shadow;
}

static bool is_share(float value) {
    return value >= 0 && value <= 1;
}

// What is wrong with it, or NULL.
static const char* flaw_of(const kish_shadow_def* def) {
    if (def->map_size < LEAST_MAP_SIZE) return KISH_TEXT("map_size must be 16 or more");
    if (!is_share(def->darkness) || !is_share(def->edge_falloff))
        return KISH_TEXT("darkness and edge_falloff must be from 0 to 1");
    if (def->near_plane < 0 || (def->far_plane != 0 && def->far_plane <= def->near_plane))
        return KISH_TEXT("near_plane must be 0 or more, and far_plane 0 or beyond it");
    if (def->bias < 0 || def->slope_bias < 0) return KISH_TEXT("bias and slope_bias must be 0 or more");
    if (!is_share(def->lambda) || !is_share(def->cascade_blend))
        return KISH_TEXT("lambda and cascade_blend must be from 0 to 1");
    if (!def->cascade_count || def->cascade_count > MAX_CASCADES) return KISH_TEXT("cascade_count must be from 1 to 4");
    if (def->depth_scale <= 0) return KISH_TEXT("depth_scale must be above 0");
    if (!def->blur_kernel || def->blur_kernel > MAX_BLUR_KERNEL || !def->blur_scale || def->blur_scale > MAX_BLUR_SCALE)
        return KISH_TEXT("blur_kernel must be from 1 to 256, and blur_scale from 1 to 16");
    if ((uint32_t)def->blended > KISH_BLENDED_SHADOW_NONE) return KISH_TEXT("blended must be a kish_blended_shadow");
    return NULL;
}

static kish_result check_shadow(kish_engine* engine, kish_node node, const ShadowKind* kind,
                                const kish_shadow_def* def) {
    const Light* light = kish_resolve_component(engine, &kish_light_object_type, node);
    if (!light) return kish_failure(engine);
    KISH_TRY(kish_check_def(engine, def));
    size_t size = offsetof(kish_shadow_def, blur_kernel) - offsetof(kish_shadow_def, darkness);
    KISH_TRY(kish_check_finite(engine, &def->darkness, size, KISH_TEXT("the shadow")));
    const char* flaw = kind->light_types >> light->settings.type & 1 ? flaw_of(def) : kind->needs;
    if (flaw) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "%s", flaw);
    return kish_check_image_size(engine, def->map_size, def->map_size);
}

kish_result kish_set_shadow(kish_engine* engine, kish_node light, const ShadowKind* kind, const kish_shadow_def* def) {
    kish_shadow_def next = def ? *def : kish_default_shadow_def();
    KISH_TRY(check_shadow(engine, light, kind, &next));
    KISH_TRY(kish_show_shadows(engine));
    Shadow* shadow = get_shadow(engine, light);
    if (!shadow) return kish_failure(engine);
    const kish_shadow_def* old = &shadow->def;
    if (kind != shadow->kind || next.map_size != old->map_size || next.cascade_count != old->cascade_count ||
        next.blur_scale != old->blur_scale || next.blended != old->blended) {
        kish_trim_shadow_maps(engine, shadow, 0);
    }
    shadow->kind = kind;
    shadow->def = next;
    return KISH_OK;
}

kish_result kish_remove_shadow(kish_engine* engine, kish_node light) {
    Shadow* shadow = get_shadow(engine, light);
    if (!shadow) return kish_failure(engine);
    kish_trim_shadow_maps(engine, shadow, 0);
    shadow->kind = NULL;
    return KISH_OK;
}

kish_shadow_def kish_get_shadow(kish_engine* engine, kish_node light) {
    const Shadow* shadow = get_shadow(engine, light);
    return shadow ? shadow->def : kish_default_shadow_def();
}

// Puts an item for each after the first `kept` of the list.
static kish_result list_casters(kish_engine* engine, Casters* casters, uint32_t kept, const kish_node* nodes,
                                uint32_t count, bool added) {
    if (count && !nodes) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the casters are NULL");
    for (uint32_t i = 0; i < count; i++) {
        if (!kish_resolve_node(engine, nodes[i])) return kish_failure(engine);
    }
    if (!KISH_RESIZE(engine, casters->listed, (uint64_t)kept + count)) return kish_failure(engine);
    for (uint32_t i = 0; i < count; i++) casters->listed.items[kept + i] = (SortItem){nodes[i].id, added};
    casters->tidy_count = KISH_MIN(casters->tidy_count, kept);
    engine->layout_version++;
    return KISH_OK;
}

kish_result kish_set_shadow_casters(kish_engine* engine, kish_node light, const kish_node* nodes, uint32_t count) {
    Shadow* shadow = get_shadow(engine, light);
    return shadow ? list_casters(engine, &shadow->casters, 0, nodes, count, true) : kish_failure(engine);
}

static kish_result change_caster(kish_engine* engine, kish_node light, kish_node node, bool added) {
    Shadow* shadow = get_shadow(engine, light);
    if (!shadow) return kish_failure(engine);
    Casters* casters = &shadow->casters;
    // Drawing tidies the list too, but this shadow may never be drawn.
    if (casters->listed.count > casters->tidy_count * 2 + SPARE_CASTER_ITEMS && !kish_tidy_casters(engine, casters))
        return kish_failure(engine);
    return list_casters(engine, casters, casters->listed.count, &node, 1, added);
}

kish_result kish_add_shadow_caster(kish_engine* engine, kish_node light, kish_node node) {
    return change_caster(engine, light, node, true);
}

kish_result kish_remove_shadow_caster(kish_engine* engine, kish_node light, kish_node node) {
    return change_caster(engine, light, node, false);
}

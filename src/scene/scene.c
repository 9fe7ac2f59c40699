#include "scene/scene.h"

#include "base/memory.h"
#include "gpu/surface.h"
#include "scene/camera.h"

#include <math.h>

static void finish_scene(kish_engine* engine, void* object) {
    Scene* scene = object;
    for (uint32_t i = 0; i < scene->features.count; i++) kish_release(engine, scene->features.items[i].state);
    kish_free(engine, scene->features.items);
    for (uint32_t node = 1; node < engine->nodes.links.count; node++) {
        uint32_t* tag = &engine->nodes.contents.items[node].scene;
        if (*tag == kish_tag_of(scene)) *tag = 0;
    }
}

const ObjectType kish_scene_type = {KISH_TEXT("scene"), finish_scene};

static Scene* resolve_scene(kish_engine* engine, kish_scene handle) {
    return kish_resolve(engine, &kish_scene_type, handle.id);
}

kish_result kish_destroy_scene(kish_engine* engine, kish_scene scene) {
    return kish_disown_handle(engine, &kish_scene_type, scene.id);
}

Surface* kish_surface_of(kish_engine* engine, const Scene* scene) {
    Surface* surface = kish_find(engine, &kish_surface_type, scene->surface);
    return surface && surface->scene == scene->object.id && !surface->skipped ? surface : NULL;
}

kish_result kish_set_scene_surface(kish_engine* engine, kish_scene handle, kish_surface surface) {
    Scene* scene = resolve_scene(engine, handle);
    Surface* target = scene && surface.id ? kish_resolve(engine, &kish_surface_type, surface.id) : NULL;
    if (!scene || (surface.id && !target)) return kish_failure(engine);
    scene->surface = surface.id;
    if (target) target->scene = handle.id;
    return KISH_OK;
}

kish_surface kish_get_scene_surface(kish_engine* engine, kish_scene handle) {
    const Scene* scene = resolve_scene(engine, handle);
    return (kish_surface){scene ? kish_id_of(kish_surface_of(engine, scene)) : 0};
}

kish_result kish_set_scene_feature(kish_engine* engine, kish_scene handle, FeatureFn describe, void* state) {
    Scene* scene = resolve_scene(engine, handle);
    if (!scene) return kish_failure(engine);
    uint32_t index = 0;
    while (index < scene->features.count && scene->features.items[index].describe != describe) index++;
    if (index == scene->features.count && !KISH_PUSH(engine, scene->features)) return kish_failure(engine);
    Object* old = scene->features.items[index].state;
    scene->features.items[index] = (SceneFeature){describe, kish_retain(state)};
    kish_release(engine, old);
    return KISH_OK;
}

void* kish_get_scene_feature(const Scene* scene, FeatureFn describe) {
    for (uint32_t i = 0; i < scene->features.count; i++) {
        if (scene->features.items[i].describe == describe) return scene->features.items[i].state;
    }
    return NULL;
}

kish_result kish_add_to_scene(kish_engine* engine, kish_scene handle, kish_node root) {
    const Scene* scene = resolve_scene(engine, handle);
    uint32_t node = scene ? kish_resolve_node(engine, root) : 0;
    if (!node) return kish_failure(engine);
    kish_move_to_scene(engine, node, kish_tag_of(scene));
    return KISH_OK;
}

kish_result kish_remove_from_scene(kish_engine* engine, kish_scene handle, kish_node root) {
    const Scene* scene = resolve_scene(engine, handle);
    uint32_t top = scene ? kish_resolve_node(engine, root) : 0;
    if (!top) return kish_failure(engine);
    for (uint32_t node = top; node; node = kish_next_node(engine->nodes.links.items, top, node)) {
        uint32_t* tag = &engine->nodes.contents.items[node].scene;
        if (*tag == kish_tag_of(scene)) *tag = 0;
    }
    kish_change_roster(engine);
    return KISH_OK;
}

kish_result kish_set_camera(kish_engine* engine, kish_scene handle, kish_node camera) {
    Scene* scene = resolve_scene(engine, handle);
    if (!scene || !kish_resolve_component(engine, &kish_camera_type, camera)) return kish_failure(engine);
    scene->camera = camera;
    return KISH_OK;
}

kish_node kish_get_camera(kish_engine* engine, kish_scene handle) {
    const Scene* scene = resolve_scene(engine, handle);
    return scene && kish_find_index(&engine->nodes, scene->camera) ? scene->camera : (kish_node){0};
}

kish_result kish_set_clear_color(kish_engine* engine, kish_scene handle, kish_color4 color) {
    Scene* scene = resolve_scene(engine, handle);
    if (!scene) return kish_failure(engine);
    KISH_TRY(kish_check_finite(engine, &color, sizeof color, KISH_TEXT("the clear colour")));
    scene->clear_color = color;
    return KISH_OK;
}

kish_bounds kish_get_scene_bounds(kish_engine* engine, kish_scene handle) {
    const Scene* scene = resolve_scene(engine, handle);
    return kish_measure_nodes(engine, 0, scene ? kish_tag_of(scene) : 0);
}

kish_result kish_set_fixed_delta(kish_engine* engine, kish_scene handle, float seconds) {
    Scene* scene = resolve_scene(engine, handle);
    if (!scene) return kish_failure(engine);
    if (!(seconds >= 0 && seconds < INFINITY))
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the step must be 0 or more");
    scene->fixed_delta = seconds;
    return KISH_OK;
}

// 2D sprites among a scene's meshes.
#include "gpu/surface.h"
#include "render/scene_pass.h"
#include "sprite/sprite_mesh.h"

static void describe(Recipe* recipe, const Repeater* repeater) {
    kish_use_sprite_mesh(recipe, (const SpriteMesh*)repeater, &kish_wgsl_depth_sprite);
    recipe->departures.unbounded = true;
}

static float density_of(kish_engine* engine, const Surface* surface) {
    return surface ? kish_get_pixel_density(engine, (kish_surface){surface->object.id}) : 1;
}

static kish_result prepare(kish_engine* engine, const DrawItem* item, const ScenePass* pass) {
    SpriteMesh* mesh = (SpriteMesh*)item->repeater;
    float density = density_of(engine, kish_find(engine, NULL, pass->def->scene->surface));
    if (kish_draw_of(mesh)->density == density) return KISH_OK;
    ((SpriteDraw*)kish_touch_mirror(&mesh->draw, 0, sizeof(SpriteDraw)))->density = density;
    return kish_flush_mirror(engine, &mesh->draw);
}

kish_node kish_create_depth_sprites(kish_engine* engine, kish_sprite_layer layer) {
    static const Placing PLACING = {describe, prepare};
    kish_node mesh = kish_create_sprite_mesh(engine, layer, &PLACING, &(kish_billboard_def){0});
    // It has no place in the world, so it is no part of bounds, shadows or picks.
    if (mesh.id) engine->nodes.links.items[(uint32_t)mesh.id].flags |= NODE_BACKDROP;
    return mesh;
}

kish_vec3 kish_project_to_sprite(kish_engine* engine, kish_scene handle, kish_vec3 point) {
    const kish_vec3 nowhere = {0, 0, -1};
    const Scene* scene = kish_resolve(engine, &kish_scene_type, handle.id);
    if (!scene) return nowhere;
    const Surface* surface = kish_find(engine, NULL, scene->surface);
    if (!surface || !kish_find_index(&engine->nodes, scene->camera)) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the scene needs a surface and a camera");
        return nowhere;
    }
    if (!surface->size.width || !surface->size.height) return nowhere;
    View view = kish_view_through(engine, scene->camera, surface->size);
    const f32x4* columns = (const f32x4*)view.view_projection.m;
    f32x4 clip = columns[0] * point.x + columns[1] * point.y + columns[2] * point.z + columns[3];
    if (!(clip[3] > 0)) return nowhere;
    clip /= clip[3];
    float half = 0.5F / density_of(engine, surface);
    return (kish_vec3){(1 + clip[0]) * half * (float)view.size.width, (1 - clip[1]) * half * (float)view.size.height,
                       1 - clip[2]};
}

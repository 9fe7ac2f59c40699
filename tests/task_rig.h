// What the tests of the frame graph share.
#pragma once

#include "support.h"

static inline kish_texture create_target(Rig* rig, bool kept) {
    kish_target_def def = kish_default_target_def();
    def.surface = rig->surface;
    def.kept = kept;
    return kish_create_render_target(rig->engine, &def);
}

static inline kish_render_task_def task_def(const Rig* rig, kish_scene scene, kish_output output) {
    kish_render_task_def def = kish_default_render_task_def();
    def.scene = scene;
    def.camera = rig->camera;
    def.output = output;
    return def;
}

static inline kish_task add_task(Rig* rig, kish_render_task_def def) {
    kish_task task = kish_create_render_task(rig->engine, &def);
    assert_ok(rig, kish_get_error(rig->engine)->code);
    return task;
}

static inline kish_scene create_loose_scene(Rig* rig, kish_color4 clear) {
    kish_scene scene = kish_create_scene(rig->engine, (kish_surface){0});
    assert_ok(rig, kish_set_clear_color(rig->engine, scene, clear));
    return scene;
}

// A box that shows the texture, whatever the light.
static inline kish_node add_screen(Rig* rig, kish_scene scene, kish_texture texture) {
    kish_pbr_def def = kish_default_pbr_def();
    def.base_color = (kish_color4){0, 0, 0, 1};
    def.emissive = (kish_color3){1, 1, 1};
    def.emissive_map.texture = texture;
    kish_node box = kish_create_box(rig->engine, 2, kish_create_pbr_material(rig->engine, &def));
    assert_ok(rig, kish_add_to_scene(rig->engine, scene, box));
    return box;
}

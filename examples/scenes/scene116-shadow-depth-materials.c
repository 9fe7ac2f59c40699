// Babylon Lite's scene 116: under a Standard mesh and a PBR one, the depth that a light in front of each would see.
#include "props.h"

static void add_with_preview(const Gallery* gallery, kish_node mesh, float x) {
    kish_engine* engine = gallery->engine;
    add_at(gallery, mesh, (kish_vec3){x, 1, 0});

    kish_target_def target = kish_default_target_def();
    target.color_space = KISH_COLOR_SPACE_LINEAR; // shown as it is stored
    target.width = target.height * 16 / 9;
    target.multisampled = false;
    kish_texture depths = kish_create_render_target(engine, &target);
    kish_geometry_task_def task = kish_default_geometry_task_def();
    task.scene = gallery->scene;
    task.camera = kish_create_free_camera(engine, (kish_vec3){x, 1, -4}, (kish_vec3){x, 1, 0});
    kish_set_lens(engine, task.camera, (kish_lens){0.8F, 2, .far_plane = 8});
    task.channels[0] = (kish_channel_output){KISH_CHANNEL_SCREEN_DEPTH, depths};
    kish_add_to_task(engine, kish_create_geometry_task(engine, &task), mesh, (kish_material){0});

    kish_standard_def unlit = kish_default_standard_def();
    unlit.unlit = true;
    kish_material screen = kish_create_standard_material(engine, &unlit);
    kish_standard_maps_def maps = kish_default_standard_maps_def();
    maps.emissive =
        (kish_map){depths, .sampler = {.mag_filter = KISH_FILTER_NEAREST, .min_filter = KISH_FILTER_NEAREST}};
    kish_set_standard_maps(engine, screen, &maps);
    add_at(gallery, kish_create_plane(engine, 2.2F, 2.2F, screen), (kish_vec3){x, -1.6F, 0});
}

void build_scene116_shadow_depth_materials(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_camera_around(gallery, -PI / 2, PI / 2.35F, 8.5F, (kish_vec3){0, -0.25F, 0});
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, 1));

    kish_standard_def blue = kish_default_standard_def();
    blue.diffuse = (kish_color3){0.25F, 0.45F, 1};
    blue.specular_power = 96;
    kish_torus_def ring = kish_default_torus_def();
    ring.diameter = 1.6F;
    ring.thickness = 0.45F;
    ring.tessellation = 48;
    add_with_preview(gallery, kish_create_torus(engine, &ring, kish_create_standard_material(engine, &blue)), -2.25F);

    kish_material yellow = create_finish(gallery, (kish_color3){1, 0.72F, 0.22F}, 0, 0.7F);
    kish_set_pbr_unlit(engine, yellow, true);
    kish_sphere_def ball = kish_default_sphere_def();
    ball.diameter = 1.8F;
    add_with_preview(gallery, kish_create_sphere(engine, &ball, yellow), 2.25F);
}

// The depths of a coil of Gaussian splats and of the box that it runs through, from the geometry renderer.
#include "props.h"

#include <kish/shapes.h>
#include <math.h>

enum { COUNT = 120 };

void build_splat_depth(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.2F, 1.1F, 6);
    kish_set_lens(engine, kish_get_camera(engine, gallery->scene), (kish_lens){0.8F, 3, 9});
    add_at(gallery, kish_create_box(engine, 1.5F, kish_create_standard_material(engine, NULL)), (kish_vec3){0});

    kish_splat splats[COUNT];
    for (uint32_t i = 0; i < COUNT; i++) {
        float along = (float)i / COUNT * 6 - 3;
        splats[i] = (kish_splat){{along, sinf(along * 4), cosf(along * 4)},
                                 {0.16F, 0.06F, 0.1F},
                                 {255, 255, 255, 255},
                                 {(uint8_t)(i * 7), (uint8_t)(i * 13), (uint8_t)(i * 29), 200}};
    }
    kish_add_to_scene(engine, gallery->scene, kish_create_splats(engine, &(kish_splat_data){COUNT, splats}));

    kish_post_task_def copy = kish_default_post_task_def();
    copy.output.surface = kish_get_scene_surface(engine, gallery->scene);
    kish_target_def target = kish_channel_target_def(KISH_CHANNEL_NORMALIZED_DEPTH, copy.output.surface);
    copy.source = kish_create_render_target(engine, &target);
    kish_geometry_task_def geometry = kish_default_geometry_task_def();
    geometry.scene = gallery->scene;
    geometry.min_opacity = 1 - powf(1 - expf(-1), 3); // Babylon.js ends an opaque splat where it has faded to 1/e
    geometry.channels[0] = (kish_channel_output){KISH_CHANNEL_NORMALIZED_DEPTH, copy.source};
    kish_create_geometry_task(engine, &geometry);
    kish_create_post_task(engine, &copy);
}

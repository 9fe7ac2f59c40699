// A field of coloured thin instances, turned and stretched, seen from within. The GPU culls those out of sight.
#include "props.h"

#include <kish/shapes.h>

enum { DEFAULT_COUNT = 10000 };

// On a square grid, which leaves every other place to a second mesh.
static void plant(const Gallery* gallery, kish_node mesh, uint32_t count, uint32_t first) {
    uint32_t side = 1;
    while (side * side < count) side += 2;
    kish_add_to_scene(gallery->engine, gallery->scene, mesh);
    for (uint32_t i = first; i < count; i += 2) {
        uint32_t column = i % side, row = i / side;
        float size = 1 + (float)(i % 5) / (first ? 2.0F : 8.0F);
        kish_transform transform = {{(float)column * 2 - (float)side, 0, (float)row * 2 - (float)side},
                                    kish_quat_from_euler(0.3F, (float)(i % 13), 0),
                                    {first ? 1 : size, size, first ? 1 : size}};
        kish_mat4 matrix = kish_compose_mat4(&transform);
        kish_color4 color = {(float)(i % 3 + 1) / 3, (float)(i % 7 + 1) / 7, (float)(i % 11 + 1) / 11, 1};
        kish_add_thin_instance(gallery->engine, mesh, &matrix);
        kish_set_thin_instance_colors(gallery->engine, mesh, i / 2, 1, &color);
    }
}

void build_instance_field(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    uint32_t count = gallery->count ? gallery->count : DEFAULT_COUNT;
    add_orbit_camera(gallery, 1, 0.9F, 30);
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, 1));

    kish_sphere_def sphere = kish_default_sphere_def();
    sphere.segments = 4;
    plant(gallery, kish_create_sphere(engine, &sphere, create_finish(gallery, (kish_color3){1, 1, 1}, 0, 0.5F)), count,
          0);
    kish_standard_def matt = kish_default_standard_def();
    matt.specular = (kish_color3){0, 0, 0};
    plant(gallery, kish_create_box(engine, 1, kish_create_standard_material(engine, &matt)), count, 1);
}

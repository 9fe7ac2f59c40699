// A spiral of Gaussian splats that a program makes and then changes, round a box. A faded clone lies behind.
#include "props.h"

#include <kish/shapes.h>
#include <math.h>

enum { COUNT = 6000, RAISED = 1500 };

static kish_splat splats[COUNT];

static kish_splat splat_at(uint32_t i) {
    float radius = 0.4F + 2.6F * (float)i / COUNT,
          angle = radius * 2 + (float)(i % 3) * 2.094F + (float)(i % 17) * 0.05F;
    return (kish_splat){
        {radius * cosf(angle), (float)(i % 13) * 0.03F, radius * sinf(angle)},
        {0.08F, 0.01F, 0.025F},
        {(uint8_t)(255 - i / 32), (uint8_t)(60 + i % 3 * 80), (uint8_t)(i % 17 * 15), (uint8_t)(30 + i % 7 * 35)},
        {(uint8_t)(i * 7), (uint8_t)(i * 13), (uint8_t)(i * 29), 200},
    };
}

void build_splats(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.2F, 1.15F, 9);
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, 1));
    add_at(gallery, kish_create_box(engine, 1.5F, kish_create_standard_material(engine, NULL)),
           (kish_vec3){-1, 0, -0.5F});

    for (uint32_t i = 0; i < COUNT; i++) splats[i] = splat_at(i);
    kish_node cloud = kish_create_splats(engine, &(kish_splat_data){COUNT, splats});
    kish_set_scaling(engine, cloud, (kish_vec3){1, 2, 0.8F});
    add_at(gallery, cloud, (kish_vec3){-1.5F, -0.5F, -0.5F});

    kish_node clone = kish_clone_node(engine, cloud);
    kish_set_rotation(engine, clone, kish_quat_from_euler(-1, 0, 0));
    kish_set_mesh_opacity(engine, clone, 0.3F);
    add_at(gallery, clone, (kish_vec3){2, -1, 6});

    for (uint32_t i = 0; i < RAISED; i++) splats[i].position.y += 0.6F;
    kish_update_splats(engine, cloud, 0, RAISED, splats);
}

// A town of bobbing blocks under the sun. Four cascades keep its shadows sharp from the nearest block to the furthest.
#include "bobbing.h"
#include "props.h"

enum { DEFAULT_COUNT = 2000, MATERIAL_COUNT = 20 };

void build_cascaded_shadows(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    static Bobbing town;
    if (!start_bobbing(&town, gallery, DEFAULT_COUNT)) return;
    uint32_t side = 1;
    while (side * side < town.count) side++;
    float width = (float)side * 3;

    add_orbit_camera(gallery, 1, 1.25F, width * 0.4F);
    kish_set_lens(engine, kish_get_camera(engine, gallery->scene), (kish_lens){0.8F, 1, .far_plane = width * 1.2F});
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, 0.3F));
    kish_ground_def size = kish_default_ground_def();
    size.width = size.depth = width + 6;
    kish_node ground = kish_create_ground(engine, &size, kish_create_standard_material(engine, NULL));
    kish_set_receive_shadows(engine, add_at(gallery, ground, (kish_vec3){0, 0, 0}), true);

    kish_material materials[MATERIAL_COUNT];
    for (int i = 0; i < MATERIAL_COUNT; i++) {
        kish_standard_def def = kish_default_standard_def();
        def.diffuse = (kish_color3){(float)(i % 5 + 1) / 5, (float)(i % 7 + 1) / 7, (float)(i % 3 + 1) / 3};
        materials[i] = kish_create_standard_material(engine, &def);
    }
    for (uint32_t i = 0; i < town.count; i++) {
        uint32_t column = i % side, row = i / side;
        kish_node block =
            kish_create_box(engine, 0.6F + 0.6F * (float)i / (float)town.count, materials[i % MATERIAL_COUNT]);
        kish_vec3 position = {(float)column * 3 - width / 2, 1 + (float)(i % 7) / 4, (float)row * 3 - width / 2};
        town.nodes[i] = add_at(gallery, block, position);
    }

    kish_node sun = kish_create_directional_light(engine, (kish_vec3){0.6F, -1, 0.2F}, 0.7F);
    kish_add_to_scene(engine, gallery->scene, sun);
    kish_shadow_def shadow = kish_default_shadow_def();
    shadow.stabilize = true;
    kish_set_cascaded_shadow(engine, sun, &shadow);
    kish_set_shadow_casters(engine, sun, town.nodes, town.count);
}

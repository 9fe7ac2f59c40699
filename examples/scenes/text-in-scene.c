// Text as meshes: on the ground, behind a box, and coming out of it.
#include "lettering.h"
#include "props.h"

void build_text_in_scene(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.1F, 1.15F, 7);
    kish_add_to_scene(engine, gallery->scene, kish_create_directional_light(engine, (kish_vec3){-1, -2, 1.5F}, 1));
    add_at(gallery, kish_create_box(engine, 1, kish_create_standard_material(engine, NULL)), (kish_vec3){0, 0.5F, 0});

    kish_text_def def = def_in_dejavu(gallery);
    def.features[0] = NO_KERNING;
    def.size = 1.5F;
    def.color = (kish_color4){1, 0.8F, 0.2F, 1};
    add_at(gallery, kish_create_text_mesh(engine, kish_create_text(engine, "Behind", &def), NULL),
           (kish_vec3){-3.5F, 1.8F, 1.5F});

    def.size = 0.4F;
    def.max_width = 5;
    def.color = (kish_color4){0.5F, 0.9F, 1, 1};
    kish_text floor = kish_create_text(engine, "Curves stay sharp in perspective, however near they come.", &def);
    kish_node lying = add_at(gallery, kish_create_text_mesh(engine, floor, NULL), (kish_vec3){-2, 0, -1});
    kish_set_rotation(engine, lying, (kish_quat){0.70710678F, 0, 0, 0.70710678F});

    def.color = (kish_color4){1, 0.2F, 0.3F, 1};
    add_at(gallery, kish_create_text_mesh(engine, kish_create_text(engine, "Out of the box", &def), NULL),
           (kish_vec3){0.3F, 0.7F, -0.3F});
}

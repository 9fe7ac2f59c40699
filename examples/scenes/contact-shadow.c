// A table, a crate and a ball on nothing but their own shadow, which the whole sky casts.
#include "props.h"

static void add_part(const Gallery* gallery, kish_node group, kish_node part, kish_vec3 position) {
    kish_set_parent(gallery->engine, add_at(gallery, part, position), group);
}

void build_contact_shadow(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.2F, 1.15F, 5);
    kish_set_clear_color(engine, gallery->scene, (kish_color4){0.95F, 0.95F, 0.95F, 1});

    kish_node things = kish_create_transform_node(engine, "things");
    kish_material wood = create_finish(gallery, (kish_color3){0.6F, 0.3F, 0.1F}, 0, 0.6F);
    add_part(gallery, things, kish_create_cuboid(engine, (kish_vec3){1.6F, 0.1F, 1.2F}, NULL, wood),
             (kish_vec3){0, 0.85F, 0});
    for (int i = 0; i < 4; i++) {
        kish_node leg = kish_create_cuboid(engine, (kish_vec3){0.14F, 0.8F, 0.14F}, NULL, wood);
        add_part(gallery, things, leg, (kish_vec3){i & 1 ? 0.7F : -0.7F, 0.4F, i & 2 ? 0.5F : -0.5F});
    }
    kish_material paint = create_finish(gallery, (kish_color3){0.1F, 0.3F, 0.7F}, 0, 0.4F);
    add_part(gallery, things, kish_create_box(engine, 0.6F, paint), (kish_vec3){-1.5F, 0.3F, -0.3F});
    add_part(gallery, things, kish_create_sphere(engine, NULL, paint), (kish_vec3){1.5F, 0.5F, 0});

    kish_node sky =
        add_at(gallery, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, 1), (kish_vec3){0, 0, 0});
    kish_set_contact_shadow(engine, sky, NULL);
    kish_add_shadow_caster(engine, sky, things);

    kish_shadow_only_def tint = kish_default_shadow_only_def();
    tint.opacity = 0.6F;
    kish_node ground = kish_create_ground(engine, NULL, kish_create_shadow_only_material(engine, &tint));
    kish_set_scaling(engine, add_at(gallery, ground, (kish_vec3){0, 0, 0}), (kish_vec3){6, 1, 6});
    kish_set_receive_shadows(engine, ground, true);
}

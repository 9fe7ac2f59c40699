// An avenue in fog, with PBR pillars on one side and Standard ones on the other.
#include "props.h"

void build_fog(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.5F, 1.35F, 9);
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0.3F, 1, -0.5F}, 1));
    kish_fog_def fog = kish_default_fog_def();
    fog.mode = KISH_FOG_EXP2;
    fog.color = (kish_color3){0.75F, 0.8F, 0.85F};
    fog.density = 0.045F;
    kish_set_fog(engine, gallery->scene, &fog);
    kish_set_clear_color(engine, gallery->scene, (kish_color4){0.75F, 0.8F, 0.85F, 1});

    kish_pbr_def grass = plain_pbr(0.05F, 0.15F, 0.03F, 0, 1), brick = plain_pbr(0.4F, 0.06F, 0.03F, 0, 0.7F);
    add_floor(gallery, 200, kish_create_pbr_material(engine, &grass));
    kish_standard_def slate = kish_default_standard_def();
    slate.diffuse = (kish_color3){0.2F, 0.25F, 0.4F};
    kish_material sides[] = {kish_create_pbr_material(engine, &brick), kish_create_standard_material(engine, &slate)};
    for (int row = 0; row < 12; row++) {
        for (int side = 0; side < 2; side++) {
            kish_node pillar = kish_create_box(engine, 1, sides[side]);
            kish_set_scaling(engine, pillar, (kish_vec3){1, 3, 1});
            add_at(gallery, pillar, (kish_vec3){side ? 3 : -3, 1.4F, (float)row * 4 - 3});
        }
    }
}

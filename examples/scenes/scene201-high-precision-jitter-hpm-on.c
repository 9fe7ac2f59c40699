// Boxes and a pillar far from the world's zero, with edges as straight as they would be near it.
#include "far_site.h"

void build_scene201_high_precision_jitter_hpm_on(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    FarSite site = open_far_site(gallery, PI / 4, PI / 3, 25, 0.4F);
    kish_node sun = kish_create_directional_light(engine, (kish_vec3){-0.4F, -1, -0.2F}, 1);
    add_site_light(site, sun, (kish_vec3){0}, (kish_color3){1, 1, 1}, 0.3F);
    add_site_ground(site, 40, (kish_color3){0.25F, 0.25F, 0.3F}, 1);
    for (int i = 0; i < 25; i++) {
        int column = i / 5, row = i % 5;
        float x = (float)column, z = (float)row;
        add_site_box(site, 1, (kish_vec3){x * 4 - 8, 1, z * 4 - 8},
                     (kish_color3){0.3F + x * 0.15F, 0.4F, 0.3F + z * 0.15F}, 0.4F);
    }

    kish_standard_def orange = kish_default_standard_def();
    orange.diffuse = (kish_color3){0.9F, 0.5F, 0.2F};
    orange.emissive = (kish_color3){0.1F, 0.05F, 0.02F};
    orange.specular = (kish_color3){0.6F, 0.6F, 0.6F};
    kish_node pillar = kish_create_box(engine, 1, kish_create_standard_material(engine, &orange));
    kish_set_scaling(engine, put_on_site(site, pillar, (kish_vec3){0, 2, 0}), (kish_vec3){0.8F, 4, 0.8F});
}

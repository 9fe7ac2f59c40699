// Boxes and a pillar far from the world's zero, with edges as straight as they would be near it.
#include "far_site.h"

enum { SHADES = 5 };

// Each has an anchor of its own.
static void add_boxes(FarSite site, uint32_t side) {
    kish_material paints[SHADES][SHADES];
    for (int x = 0; x < SHADES; x++) {
        for (int z = 0; z < SHADES; z++) {
            paints[x][z] =
                site_paint(site, (kish_color3){0.3F + (float)x * 0.15F, 0.4F, 0.3F + (float)z * 0.15F}, 0.4F);
        }
    }
    for (uint32_t x = 0; x < side; x++) {
        for (uint32_t z = 0; z < side; z++) {
            kish_node box = kish_create_box(site.engine, 1, paints[x % SHADES][z % SHADES]);
            kish_set_anchor(site.engine, box, (kish_dvec3){x * 4.0 - (side - 1) * 2.0, 1, z * 4.0 - (side - 1) * 2.0});
            kish_attach_node(site.engine, box, site.root);
        }
    }
}

void build_scene201_high_precision_jitter_hpm_on(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    uint32_t side = SHADES;
    while (side * side < gallery->count) side++;
    FarSite site = open_far_site(gallery, PI / 4, PI / 3, (float)side * 5, 0.4F);
    kish_node sun = kish_create_directional_light(engine, (kish_vec3){-0.4F, -1, -0.2F}, 1);
    add_site_light(site, sun, (kish_vec3){0}, (kish_color3){1, 1, 1}, 0.3F);
    add_site_ground(site, 40, (kish_color3){0.25F, 0.25F, 0.3F}, 1);
    add_boxes(site, side);

    kish_standard_def orange = kish_default_standard_def();
    orange.diffuse = (kish_color3){0.9F, 0.5F, 0.2F};
    orange.emissive = (kish_color3){0.1F, 0.05F, 0.02F};
    orange.specular = (kish_color3){0.6F, 0.6F, 0.6F};
    kish_node pillar = kish_create_box(engine, 1, kish_create_standard_material(engine, &orange));
    kish_set_scaling(engine, put_on_site(site, pillar, (kish_vec3){0, 2, 0}), (kish_vec3){0.8F, 4, 0.8F});
}

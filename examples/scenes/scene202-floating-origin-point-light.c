// A point light far from the world's zero.
#include "far_site.h"

void build_scene202_floating_origin_point_light(const Gallery* gallery) {
    FarSite site = open_far_site(gallery, PI / 4, PI / 3, 14, 0.15F);
    kish_node lamp = kish_create_point_light(gallery->engine, (kish_vec3){0}, 1);
    add_site_light(site, lamp, (kish_vec3){4, 6, -2}, (kish_color3){1, 0.95F, 0.8F}, 1);
    add_site_ground(site, 40, (kish_color3){0.3F, 0.3F, 0.34F}, 0.2F);
    for (int i = 0; i < 9; i++) {
        int column = i / 3, row = i % 3;
        float x = (float)column, z = (float)row;
        add_site_box(site, 1, (kish_vec3){x * 5 - 5, 1, z * 5 - 5}, (kish_color3){0.35F + x / 4, 0.4F, 0.35F + z / 4},
                     0.5F);
    }
    add_site_ball(site, 2.5F, 0.9F);
}

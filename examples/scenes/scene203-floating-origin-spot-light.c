// A spot light far from the world's zero.
#include "far_site.h"

#include <math.h>

void build_scene203_floating_origin_spot_light(const Gallery* gallery) {
    FarSite site = open_far_site(gallery, PI / 4, PI / 3.2F, 18, 0.1F);
    kish_node spot = kish_create_spot_light(gallery->engine, (kish_vec3){0}, (kish_vec3){0, -1, 0}, PI / 4, 2, 1.5F);
    add_site_light(site, spot, (kish_vec3){0, 12, 0}, (kish_color3){1, 0.95F, 0.85F}, 1);
    add_site_ground(site, 40, (kish_color3){0.32F, 0.32F, 0.36F}, 0.2F);
    for (int i = 0; i < 6; i++) {
        float angle = (float)i * PI / 3;
        add_site_box(site, 1, (kish_vec3){cosf(angle) * 5, 0.5F, sinf(angle) * 5}, (kish_color3){0.6F, 0.45F, 0.4F},
                     0.5F);
    }
    add_site_ball(site, 1.5F, 0.9F);
}

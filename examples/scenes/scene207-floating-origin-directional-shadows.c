// Shadows far from the world's zero.
#include "far_site.h"

void build_scene207_floating_origin_directional_shadows(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    FarSite site = open_far_site(gallery, 1, 0.62F, 15, 0.2F);
    kish_node sun = kish_create_directional_light(engine, (kish_vec3){-1, -2, -1}, 0.9F);
    add_site_light(site, sun, (kish_vec3){20, 40, 20}, (kish_color3){1, 0.97F, 0.9F}, 1);
    kish_shadow_def shadow = kish_default_shadow_def();
    shadow.near_plane = 1;
    shadow.far_plane = 200;
    kish_set_pcf_shadow(engine, sun, &shadow);

    kish_add_shadow_caster(engine, sun, add_site_ball(site, 2, 0.4F));
    const kish_vec3 places[] = {{-5, 1, -4}, {5, 1, 4}, {-4, 1, 5}};
    for (int i = 0; i < 3; i++) {
        kish_color3 color = {0.35F + (float)i * 0.2F, 0.45F, 0.7F - (float)i * 0.15F};
        kish_add_shadow_caster(engine, sun, add_site_box(site, 2, places[i], color, 0.3F));
    }
    kish_set_receive_shadows(engine, add_site_ground(site, 100, (kish_color3){0.45F, 0.45F, 0.5F}, 0), true);
}

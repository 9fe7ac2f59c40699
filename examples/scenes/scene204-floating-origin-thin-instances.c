// Thin instances far from the world's zero. Their matrices are small, as they count from their mesh.
#include "far_site.h"

enum { SIDE = 5, COUNT = SIDE * SIDE };

void build_scene204_floating_origin_thin_instances(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    FarSite site = open_far_site(gallery, PI / 4, PI / 3, 22, 0.4F);
    kish_node sun = kish_create_directional_light(engine, (kish_vec3){-0.4F, -1, -0.2F}, 1);
    add_site_light(site, sun, (kish_vec3){0}, (kish_color3){1, 1, 1}, 0.3F);
    add_site_ground(site, 60, (kish_color3){0.25F, 0.25F, 0.3F}, 1);

    kish_mat4 matrices[COUNT];
    kish_color4 colors[COUNT];
    for (int i = 0; i < COUNT; i++) {
        int column = i / SIDE, row = i % SIDE;
        float x = (float)column, z = (float)row;
        kish_transform place = kish_identity_transform();
        place.position = (kish_vec3){x * 4 - 8, (float)((column + row) % 3) * 0.75F, z * 4 - 8};
        matrices[i] = kish_compose_mat4(&place);
        colors[i] = (kish_color4){0.3F + x * 0.15F, 0.4F, 0.3F + z * 0.15F, 1};
    }
    kish_node box = add_site_box(site, 1, (kish_vec3){0, 1, 0}, (kish_color3){1, 1, 1}, 0.4F);
    kish_set_thin_instances(engine, box, matrices, COUNT);
    kish_set_thin_instance_colors(engine, box, 0, COUNT, colors);
}

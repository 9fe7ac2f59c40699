// Above: a moved and turned map, the second UV set, and vertex colours. Below: two kinds of lightmap, and a hole cut
// into a tile by a ball that has no colour.
#include "showroom.h"

static kish_material add_tile(const Showroom* room, int place, kish_pbr_def def, bool colored) {
    kish_geometry_data tile = {
        .vertex_count = 4,
        .positions = (float[]){-0.55F, 0.5F, 0, 0.55F, 0.5F, 0, -0.55F, -0.5F, 0, 0.55F, -0.5F, 0},
        .normals = (float[]){0, 0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1},
        .uvs = (float[]){0, 0, 1, 0, 0, 1, 1, 1},
        .uvs2 = (float[]){0.3F, 0, 0.6F, 0.3F, 0, 0.3F, 0.3F, 0.6F},
        .colors = colored ? (float[]){1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1, 1, 1, 0, 1} : NULL,
        .index_count = 6,
        .indices = (uint32_t[]){0, 2, 1, 1, 2, 3},
    };
    kish_material material = kish_create_pbr_material(room->engine, &def);
    place_sample(room, place, kish_create_mesh(room->engine, kish_create_geometry(room->engine, &tile), material));
    return material;
}

void build_pbr_maps(const Gallery* gallery) {
    Showroom room = open_showroom(gallery);
    kish_pbr_def plain = plain_pbr(0.5F, 0.45F, 0.4F, 0, 0.7F);

    kish_pbr_def mapped = plain;
    mapped.base_color_map = room.colors;
    mapped.base_color_map.transform =
        (kish_uv_transform){0.1F, 0.3F, .rotation = 0.5F, .scale_u = 0.5F, .scale_v = 1.5F};
    add_tile(&room, 0, mapped, false);
    mapped.base_color_map = room.colors;
    mapped.base_color_map.uv_set = 1;
    add_tile(&room, 1, mapped, false);
    add_tile(&room, 2, plain, true);

    kish_lightmap_def baked = kish_default_lightmap_def();
    baked.map.texture = room.colors.texture;
    baked.level = 0.5F;
    kish_set_pbr_lightmap(room.engine, add_tile(&room, 3, plain, false), &baked);
    kish_pbr_def glowing = plain;
    glowing.emissive = (kish_color3){0.1F, 0.02F, 0};
    baked.as_shadow_map = true;
    baked.level = 1;
    kish_set_pbr_lightmap(room.engine, add_tile(&room, 4, glowing, false), &baked);

    kish_material unseen = kish_create_no_color_view(room.engine, add_tile(&room, 5, plain, false));
    kish_sphere_def small = kish_default_sphere_def();
    small.diameter = 0.6F;
    place_sample(&room, 5, kish_create_sphere(room.engine, &small, unseen));
}

// Cloth: smooth and rough sheen, a woven colour, a woven roughness, no albedo scaling, and under varnish.
#include "showroom.h"

void build_pbr_sheen(const Gallery* gallery) {
    Showroom room = open_showroom(gallery);
    for (int place = 0; place < 6; place++) {
        kish_pbr_def base = plain_pbr(0.02F, 0.03F, 0.2F, 0, 0.9F);
        kish_sheen_def sheen = kish_default_sheen_def();
        sheen.color = (kish_color3){1, 0.5F, 0.7F};
        sheen.roughness = place == 0 ? 0.3F : 0.8F;
        if (place == 2) sheen.color_map = room.colors;
        if (place == 3) sheen.roughness_map = room.patterns;
        if (place == 4) sheen.albedo_scaling = false, base = plain_pbr(0.5F, 0.4F, 0.1F, 0.5F, 0.6F);
        if (place == 5) sheen.intensity = 0.8F, base = plain_pbr(0.1F, 0.5F, 0.3F, 0, 0.9F);
        kish_material cloth = add_ball(&room, place, base);
        kish_set_pbr_sheen(room.engine, cloth, &sheen);
        kish_clearcoat_def coat = kish_default_clearcoat_def();
        coat.roughness = 0.2F;
        if (place == 5) kish_set_pbr_clearcoat(room.engine, cloth, &coat);
    }
}

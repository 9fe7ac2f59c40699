// Varnish: plain, over dimples, dimpled itself, patchy, rough in stripes, and dense enough to change the base.
#include "showroom.h"

void build_pbr_clearcoat(const Gallery* gallery) {
    Showroom room = open_showroom(gallery);
    for (int place = 0; place < 6; place++) {
        kish_pbr_def base = plain_pbr(0.35F, 0.01F, 0.02F, 0.5F, 0.5F);
        kish_clearcoat_def coat = kish_default_clearcoat_def();
        coat.roughness = 0.1F;
        coat.remap_reflectance = place == 5;
        coat.ior = place < 2 ? 1.5F : 2;
        if (place == 1) base.normal_map = room.dimples;
        if (place == 2) coat.normal_map = room.dimples, coat.normal_scale = 0.6F;
        if (place == 3) coat.intensity_map = room.patterns;
        if (place == 4) coat.roughness_map = room.patterns, coat.roughness = 0.7F;
        if (place == 5) base = plain_pbr(0.6F, 0.4F, 0.15F, 1, 0.5F);
        kish_set_pbr_clearcoat(room.engine, add_ball(&room, place, base), &coat);
    }
}

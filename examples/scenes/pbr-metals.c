// Above: brushed metal, straight, turned and by a map. Below: thin films, even, patterned and under varnish.
#include "showroom.h"

void build_pbr_metals(const Gallery* gallery) {
    Showroom room = open_showroom(gallery);
    for (int place = 0; place < 3; place++) {
        kish_pbr_def steel = plain_pbr(0.8F, 0.8F, 0.85F, 1, 0.25F);
        steel.normal_map = room.dimples;
        steel.normal_scale = 0.05F;
        kish_anisotropy_def brushed = kish_default_anisotropy_def();
        brushed.intensity = 0.7F;
        brushed.angle = (float)place * 0.9F;
        if (place == 2) brushed.map = room.patterns;
        kish_set_pbr_anisotropy(room.engine, add_ball(&room, place, steel), &brushed);
    }
    for (int place = 3; place < 6; place++) {
        kish_material metal = add_ball(&room, place, plain_pbr(0.3F, 0.3F, 0.3F, 1, 0.3F));
        kish_iridescence_def film = kish_default_iridescence_def();
        film.ior = 2;
        if (place == 4) film.intensity_map = film.thickness_map = room.patterns;
        kish_set_pbr_iridescence(room.engine, metal, &film);
        kish_clearcoat_def coat = kish_default_clearcoat_def();
        coat.roughness = 0.1F;
        if (place == 5) kish_set_pbr_clearcoat(room.engine, metal, &coat);
    }
}

// Polished metal with an occlusion map: without bent normals, with them at half strength, and at full.
#include "showroom.h"

void build_pbr_bent_normals(const Gallery* gallery) {
    Showroom room = open_showroom(gallery);
    for (int place = 0; place < 6; place++) {
        kish_pbr_def metal = plain_pbr(0.9F, 0.7F, 0.5F, 1, place < 3 ? 0.3F : 0.6F);
        metal.occlusion_map = metal.metallic_roughness_map = room.patterns;
        metal.direct_intensity = 0;
        kish_material material = add_ball(&room, place, metal);
        kish_bent_normals_def bent = kish_default_bent_normals_def();
        bent.map = room.dimples;
        bent.strength = (float)(place % 3) / 2;
        if (place % 3) kish_set_pbr_bent_normals(room.engine, material, &bent);
    }
}

// Lit from behind. Above: thin walls, plain and with maps. Below: wax that is thin, thick and uneven.
#include "showroom.h"

void build_pbr_translucency(const Gallery* gallery) {
    Showroom room = open_showroom(gallery);
    for (int place = 0; place < 6; place++) {
        kish_translucency_def def = kish_default_translucency_def();
        def.intensity = 0.8F;
        def.color = place < 3 ? (kish_color3){0.5F, 0.9F, 0.2F} : (kish_color3){1, 0.9F, 0.8F};
        def.diffusion_distance = (kish_color3){1, 0.3F, 0.15F};
        if (place == 1) def.intensity_map = room.patterns;
        if (place == 2) def.color_map = room.colors;
        if (place >= 3) def.max_thickness = place == 3 ? 0.3F : 1.5F;
        if (place == 5) def.min_thickness = 0.1F, def.thickness_map = room.patterns;
        kish_set_pbr_translucency(room.engine, add_ball(&room, place, plain_pbr(0.4F, 0.35F, 0.3F, 0, 0.4F)), &def);
    }
}

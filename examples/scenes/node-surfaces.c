// Node materials with depth and mirrors: parallax, normals in object space, cubes, and the PBR block's terms and links.
#include "showroom.h"

void build_node_surfaces(const Gallery* gallery) {
    static const char* const GRAPHS[] = {ASSET("graph-parallax.json"), ASSET("graph-relief.json"),
                                         ASSET("graph-mirrors.json"),  ASSET("graph-layers.json"),
                                         ASSET("graph-clear.json"),    ASSET("graph-suede.json")};
    Showroom room = open_showroom(gallery);
    for (int place = 0; place < 6; place++) {
        kish_material material = kish_start_loading_node_material(room.engine, GRAPHS[place], NULL, NULL);
        kish_node ball = kish_create_sphere(room.engine, NULL, material);
        place_sample(&room, place, ball);
        if (place == 2) kish_set_scaling(room.engine, ball, (kish_vec3){1.2F, 1.1F, 0.7F});
    }
}

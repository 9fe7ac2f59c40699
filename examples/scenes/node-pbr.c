// The PBR block of node materials: bare, with maps, and under each of its layers.
#include "showroom.h"

void build_node_pbr(const Gallery* gallery) {
    static const char* const GRAPHS[] = {
        ASSET("graph-maps.json"),    ASSET("graph-coat.json"), ASSET("graph-sheen.json"), ASSET("graph-film.json"),
        ASSET("graph-brushed.json"), ASSET("graph-wax.json"),  ASSET("graph-glass.json")};
    Showroom room = open_showroom(gallery);
    for (int place = 0; place < 7; place++) {
        kish_material material = kish_start_loading_node_material(room.engine, GRAPHS[place], NULL, NULL);
        kish_node ball = kish_create_sphere(room.engine, NULL, material);
        place_sample(&room, place, ball);
        if (place == 6) kish_set_position(room.engine, ball, (kish_vec3){0.6F, 0, 0.2F});
    }
}

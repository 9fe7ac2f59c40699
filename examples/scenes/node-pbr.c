// The PBR block of node materials: bare, with maps, and under each of its layers.
#include "showroom.h"

void build_node_pbr(const Gallery* gallery) {
    Showroom room = open_showroom(gallery);
    add_graph_ball(&room, 0, ASSET("graph-maps.json"));
    add_graph_ball(&room, 1, ASSET("graph-coat.json"));
    add_graph_ball(&room, 2, ASSET("graph-sheen.json"));
    add_graph_ball(&room, 3, ASSET("graph-film.json"));
    add_graph_ball(&room, 4, ASSET("graph-brushed.json"));
    add_graph_ball(&room, 5, ASSET("graph-wax.json"));
    kish_set_position(room.engine, add_graph_ball(&room, 0, ASSET("graph-glass.json")), (kish_vec3){0.6F, 0, 0.2F});
}

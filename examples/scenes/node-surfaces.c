// Node materials with depth and mirrors: parallax, normals in object space, cubes, and the PBR block's terms and links.
#include "showroom.h"

void build_node_surfaces(const Gallery* gallery) {
    Showroom room = open_showroom(gallery);
    add_graph_ball(&room, 0, ASSET("graph-parallax.json"));
    add_graph_ball(&room, 1, ASSET("graph-relief.json"));
    kish_set_scaling(room.engine, add_graph_ball(&room, 2, ASSET("graph-mirrors.json")), (kish_vec3){1.2F, 1.1F, 0.7F});
    add_graph_ball(&room, 3, ASSET("graph-layers.json"));
    add_graph_ball(&room, 4, ASSET("graph-clear.json"));
    add_graph_ball(&room, 5, ASSET("graph-suede.json"));
}

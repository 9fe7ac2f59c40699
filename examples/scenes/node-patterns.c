// Unlit node materials: maths, easing curves, colour, noise, textures, and matrices with the screen and a loop.
#include "showroom.h"

void build_node_patterns(const Gallery* gallery) {
    static const char* const GRAPHS[] = {ASSET("graph-maths.json"),    ASSET("graph-curves.json"),
                                         ASSET("graph-colors.json"),   ASSET("graph-noise.json"),
                                         ASSET("graph-textures.json"), ASSET("graph-spaces.json")};
    kish_engine* engine = gallery->engine;
    const Showroom room = {engine, gallery->scene};
    add_orbit_camera(gallery, -1.5F, 1.45F, 3.1F);
    for (int place = 0; place < 6; place++) {
        kish_material material = kish_start_loading_node_material(engine, GRAPHS[place], NULL, NULL);
        kish_node sample =
            place == 4 ? kish_create_sphere(engine, NULL, material) : kish_create_plane(engine, 1.2F, 1.05F, material);
        place_sample(&room, place, sample);
    }
}

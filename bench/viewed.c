// What `kish bench` shows in a row of viewed.mjs, as a page's scene. Its address ends in ALPHA,BETA,RADIUS,X,Y,Z,PATH.
#include "gallery.h"
#include "query.h"

#include <kish/behavior.h>

#include <stdlib.h>
#include <string.h>

static kish_scene scene;
static kish_node root;

static void start_behavior(kish_engine* engine, kish_result result, void* user) {
    (void)user;
    if (!result && kish_has_behavior(engine, root)) kish_start_behavior(engine, scene, root, NULL);
}

static float take_number(char** text) {
    float number = strtof(*text, text);
    *text += **text == ',';
    return number;
}

void build_viewed(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    scene = gallery->scene;
    char query[QUERY_CAPACITY], *rest = query;
    kish_js_read_query(query, sizeof query);
    float view[6];
    for (int i = 0; i < 6; i++) view[i] = take_number(&rest);

    kish_node camera =
        kish_create_arc_rotate_camera(engine, view[0], view[1], view[2], (kish_vec3){view[3], view[4], view[5]});
    kish_lens lens = kish_get_lens(engine, camera);
    lens.near_plane = view[2] / 100;
    lens.far_plane = view[2] * 100;
    kish_set_lens(engine, camera, lens);
    kish_set_camera(engine, scene, camera);
    kish_add_to_scene(engine, scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, 1));

    kish_load_options options = {.on_done = start_behavior};
    kish_asset asset = strstr(rest, ".ply") ? kish_start_loading_splats(engine, rest, NULL)
                                            : kish_start_loading_interactive_gltf(engine, rest, &options);
    root = kish_get_asset_root(engine, asset);
    kish_add_to_scene(engine, scene, root);
}

#include <kish/kish.h>
#include <stdio.h>

int main(int argc, char** argv) {
    kish_error error = {.message = "give a glTF model and a PNG to write"};
    kish_engine* engine = argc == 3 ? kish_create_engine(NULL, &error) : NULL;
    if (!engine) return fprintf(stderr, "%s\n", error.message), 1;
    kish_surface picture = kish_create_offscreen(engine, 1280, 720);
    kish_scene scene = kish_create_scene(engine, picture);
    kish_add_to_scene(engine, scene, kish_get_asset_root(engine, kish_load_gltf(engine, argv[1], NULL)));
    kish_set_environment(engine, scene, kish_create_studio_environment(engine));
    kish_orbit orbit = kish_get_orbit(engine, kish_create_default_camera(engine, scene));
    orbit.alpha = -orbit.alpha; // from -Z round to +Z, which a glTF model faces
    kish_set_orbit(engine, kish_get_camera(engine, scene), orbit);
    kish_render_frame(engine, 0);
    bool failed = kish_get_error(engine)->code || kish_save_png(engine, picture, argv[2]);
    if (failed) fprintf(stderr, "%s\n", kish_get_error(engine)->message);
    kish_destroy_engine(engine);
    return failed;
}

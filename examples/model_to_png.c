#include <kish/kish.h>
#include <stdio.h>

int main(int argc, char** argv) {
    kish_engine* engine = argc == 3 ? kish_create_engine(NULL, NULL) : NULL;
    if (!engine) return 1;
    kish_surface picture = kish_create_offscreen(engine, 1280, 720);
    kish_scene scene = kish_create_scene(engine, picture);
    kish_add_to_scene(engine, scene, kish_get_asset_root(engine, kish_load_gltf(engine, argv[1], NULL)));
    kish_set_environment(engine, scene, kish_create_studio_environment(engine));
    kish_create_default_camera(engine, scene);
    kish_render_frame(engine, 0);
    bool failed = kish_get_error(engine)->code || kish_save_png(engine, picture, argv[2]);
    if (failed) fprintf(stderr, "%s\n", kish_get_error(engine)->message);
    kish_destroy_engine(engine);
    return failed;
}

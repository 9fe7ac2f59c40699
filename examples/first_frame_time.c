// Times a model, from the call that loads it until the GPU has drawn it: kish-first-frame-time MODEL OUT.png
#include <kish/kish.h>

#include <stdio.h>
#include <sys/resource.h>

int main(int argc, char** argv) {
    kish_error error = {.message = "Usage: kish-first-frame-time MODEL OUT.png"};
    kish_engine* engine = argc == 3 ? kish_create_engine(NULL, &error) : NULL;
    if (!engine) return fprintf(stderr, "%s\n", error.message), argc == 3 ? 1 : 2;
    kish_surface picture = kish_create_offscreen(engine, 1280, 720);
    kish_wait_for_gpu(engine);

    double start = kish_get_time();
    kish_scene scene = kish_create_scene(engine, picture);
    kish_add_to_scene(engine, scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, 1));
    kish_add_to_scene(engine, scene, kish_get_asset_root(engine, kish_load_gltf(engine, argv[1], NULL)));
    double loaded = kish_get_time();
    kish_create_default_camera(engine, scene);
    kish_render_frame(engine, 0);
    kish_wait_for_gpu(engine);
    double drawn = kish_get_time();

    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    bool failed = kish_get_error(engine)->code || kish_save_png(engine, picture, argv[2]);
    if (failed) {
        fprintf(stderr, "%s\n", kish_get_error(engine)->message);
    } else {
        printf("{\"load_ms\": %.2f, \"first_frame_ms\": %.2f, \"peak_kb\": %ld, \"adapter\": \"%s\"}\n",
               (loaded - start) * 1000, (drawn - start) * 1000, usage.ru_maxrss, kish_get_adapter_name(engine));
    }
    kish_destroy_engine(engine);
    return failed;
}

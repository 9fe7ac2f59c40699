// Times one file, from the call until the GPU has it ready: kish-load-time texture|environment|babylon|splats|graph
// FILE
#include <kish/kish.h>
#include <kish/texture_files.h>

#include <stdio.h>
#include <string.h>

// Only splats that are in a scene go to the GPU. This one has no camera, so it draws nothing.
static uint64_t load_splats(kish_engine* engine, const char* path) {
    kish_asset asset = kish_load_splats(engine, path, NULL);
    kish_scene scene = kish_create_scene(engine, kish_create_offscreen(engine, 1, 1));
    return !kish_add_to_scene(engine, scene, kish_get_asset_root(engine, asset)) && !kish_render_frame(engine, 0);
}

// A node material's shader is compiled for the first frame that shows it.
static uint64_t load_graph(kish_engine* engine, const char* path) {
    kish_scene scene = kish_create_scene(engine, kish_create_offscreen(engine, 64, 64));
    kish_set_camera(engine, scene, kish_create_arc_rotate_camera(engine, 0, 1, 3, (kish_vec3){0}));
    kish_node box = kish_create_box(engine, 1, kish_load_node_material(engine, path, NULL, NULL));
    return !kish_add_to_scene(engine, scene, box) && !kish_render_frame(engine, 0);
}

static uint64_t load(kish_engine* engine, const char* kind, const char* path) {
    if (strcmp(kind, "splats") == 0) return load_splats(engine, path);
    if (strcmp(kind, "graph") == 0) return load_graph(engine, path);
    if (strcmp(kind, "texture") == 0) return kish_load_any_texture(engine, path, KISH_COLOR_SPACE_SRGB, NULL).id;
    if (strcmp(kind, "babylon") != 0) return kish_load_any_environment(engine, path, NULL).id;
    kish_asset asset = kish_load_babylon(engine, path, NULL);
    return asset.id && !kish_render_frame(engine, 0) ? asset.id : 0; // vertices go to the GPU with a frame
}

int main(int argc, char** argv) {
    kish_error error = {.message = "Usage: kish-load-time texture|environment|babylon|splats|graph FILE"};
    kish_engine* engine = argc == 3 ? kish_create_engine(NULL, &error) : NULL;
    if (!engine) return fprintf(stderr, "%s\n", error.message), argc == 3 ? 1 : 2;

    double start = kish_get_time();
    bool loaded = load(engine, argv[1], argv[2]);
    if (loaded) loaded = !kish_wait_for_gpu(engine);
    if (loaded) printf("%.2f\n", (kish_get_time() - start) * 1000);
    if (!loaded) fprintf(stderr, "%s\n", kish_get_error(engine)->message);
    kish_destroy_engine(engine);
    return !loaded;
}

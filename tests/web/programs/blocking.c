// The blocking calls, one after another as a native program makes them. It prints what it finds.
#include <kish/kish.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIZE = 50 }; // so that rows are padded

static void count_frame(kish_engine* engine, float delta_seconds, void* user) {
    int* frames = user;
    if (delta_seconds >= 0 && ++*frames == 3) kish_stop_engine(engine);
}

static void stay_quiet(void* user, kish_log_level level, kish_result code, const char* message) {
    (void)user, (void)level, (void)code, (void)message;
}

static void try_model(kish_engine* engine, const char* label, const char* json, size_t size) {
    kish_asset asset = kish_load_gltf(engine, "given.gltf", &(kish_load_options){.bytes = json, .size = size});
    if (asset.id) {
        kish_node node = kish_get_asset_root(engine, asset);
        while (kish_get_first_child(engine, node).id) node = kish_get_first_child(engine, node);
        printf("%s: %s %.2f\n", label, kish_get_name(engine, node), (double)kish_get_position(engine, node).y);
    } else {
        printf("%s: %s %s\n", label, kish_result_name(kish_get_error(engine)->code), kish_get_error(engine)->message);
    }
}

int main(void) {
    kish_engine_def def = kish_default_engine_def();
    def.logger.write = stay_quiet;
    kish_engine* engine = kish_create_engine(&def, NULL);
    printf("adapter: %s\n", kish_get_adapter_name(engine));
    kish_surface surface = kish_create_offscreen(engine, SIZE, SIZE);
    kish_scene scene = kish_create_scene(engine, surface);
    kish_set_clear_color(engine, scene, (kish_color4){0, 1, 0, 1});
    kish_set_environment(engine, scene, kish_load_environment(engine, "/assets/sky.env", NULL));
    kish_add_to_scene(engine, scene, kish_get_asset_root(engine, kish_load_gltf(engine, "/assets/knot.glb", NULL)));
    kish_create_default_camera(engine, scene);

    int frames = 0;
    kish_on_before_render(engine, scene, count_frame, &frames);
    kish_run_engine(engine);
    kish_wait_for_gpu(engine);
    static uint8_t pixels[SIZE * SIZE][4];
    kish_read_pixels(engine, surface, pixels, sizeof pixels);
    int covered = 0;
    for (int i = 0; i < SIZE * SIZE; i++) covered += pixels[i][0] != 0 || pixels[i][1] != 255;
    printf("frames: %d\ncovered: %d\nresult: %s\n", frames, covered, kish_result_name(kish_get_error(engine)->code));

    static const char MARKED[] =
        "\xEF\xBB\xBF{\"asset\": {\"version\": \"2.0\"}, \"extras\": [null, true, {}, [], \"\"],"
        "\"scenes\": [{\"nodes\": [0]}],"
        "\"nodes\": [{\"name\": \"caf\\u00e9 \xF0\x9F\x99\x82\", \"translation\": [0, 2.5e-1, 0]}]}";
    static const char WRONG[] =
        "{\"asset\": {\"version\": \"2.0\"}, \"scenes\": [{\"nodes\": [0]}], \"nodes\": [{\"scale\": [1, \"x\", 1]}]}";
    try_model(engine, "marked", MARKED, sizeof MARKED - 1);
    try_model(engine, "wrong", WRONG, sizeof WRONG - 1);
    try_model(engine, "cut", WRONG, 30);

    // A large load goes on from slice to slice by just such a fetch of nothing.
    kish_start_loading_gltf(engine, "empty.glb", &(kish_load_options){.bytes = ""});
    void* volatile growth = malloc(64 << 20);
    printf("grown: %s\n", kish_result_name(kish_wait_for_loads(engine)));
    free(growth);
    kish_destroy_engine(engine);
    puts("end: true");
    return 0;
}

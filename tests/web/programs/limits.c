// Loads files under limits, and prints what came of each. limits.test.mjs serves those that are not assets.
#include <kish/kish.h>
#include <stdio.h>

static void stay_quiet(void* user, kish_log_level level, kish_result code, const char* message) {
    (void)user, (void)level, (void)code, (void)message;
}

static void load_model(kish_engine* engine, const char* path) {
    kish_load_gltf(engine, path, NULL);
}

static void load_texture(kish_engine* engine, const char* path) {
    kish_load_any_texture(engine, path, KISH_COLOR_SPACE_SRGB, NULL);
}

static void load_splats(kish_engine* engine, const char* path) {
    kish_load_splats(engine, path, NULL);
}

static const struct {
    const char* name;
    void (*load)(kish_engine* engine, const char* path);
    const char* path;
    kish_limit limit;
    uint64_t value;
} CASES[] = {
    {"large file", load_model, "/assets/knot.glb", KISH_LIMIT_FILE_BYTES, 1000},
    {"stated length", load_model, "stated.glb", KISH_LIMIT_FILE_BYTES, 4 << 20},
    {"endless file", load_model, "endless.glb", KISH_LIMIT_FILE_BYTES, 4 << 20},
    {"endless image", load_texture, "endless.png", KISH_LIMIT_DECODED_BYTES, 4 << 20},
    {"small image", load_splats, "/assets/splats/ring/meta.json", KISH_LIMIT_IMAGE_PIXELS, 1},
    {"JSON", load_model, "long.gltf", KISH_LIMIT_DECODED_BYTES, 1 << 20},
    {"vast image", load_texture, "vast.png", KISH_LIMIT_IMAGE_PIXELS, 0},
    {"large image", load_texture, "large.png", KISH_LIMIT_DECODED_BYTES, 32 << 20},
    {"Draco", load_model, "draco.gltf", KISH_LIMIT_DECODED_BYTES, 32 << 20},
    {"meshopt", load_model, "meshopt.gltf", KISH_LIMIT_DECODED_BYTES, 32 << 20},
    {"Basis", load_texture, "basis.ktx2", KISH_LIMIT_DECODED_BYTES, 32 << 20},
    {"gzip", load_splats, "gzip.spz", KISH_LIMIT_DECODED_BYTES, 32 << 20},
    {"ZIP", load_splats, "zip.sog", KISH_LIMIT_DECODED_BYTES, 4 << 20},
    {"fair model", load_model, "/assets/shells.glb", KISH_LIMIT_DECODED_BYTES, 4 << 20},
    {"fair archive", load_splats, "/assets/splats/ring.sog", KISH_LIMIT_DECODED_BYTES, 4 << 20},
    {"Zstandard", load_splats, "window.spz", KISH_LIMIT_DECODED_BYTES, 4 << 20},
};

int main(void) {
    kish_engine_def def = kish_default_engine_def();
    def.logger.write = stay_quiet;
    kish_engine* engine = kish_create_engine(&def, NULL);
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        kish_clear_error(engine);
        kish_set_limit(engine, CASES[i].limit, CASES[i].value);
        CASES[i].load(engine, CASES[i].path);
        kish_set_limit(engine, CASES[i].limit, 0);
        const kish_error* error = kish_get_error(engine);
        printf("%s: %s %s\n", CASES[i].name, kish_result_name(error->code), error->message);
    }
    kish_destroy_engine(engine);
    puts("end: true");
    return 0;
}

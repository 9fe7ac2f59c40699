// Times one file, from the call until the GPU has it ready: kish-load-time texture|environment FILE
#include <kish/kish.h>
#include <kish/texture_files.h>

#include <stdio.h>
#include <string.h>

int main(int argc, char** argv) {
    kish_error error = {.message = "Usage: kish-load-time texture|environment FILE"};
    kish_engine* engine = argc == 3 ? kish_create_engine(NULL, &error) : NULL;
    if (!engine) return fprintf(stderr, "%s\n", error.message), argc == 3 ? 1 : 2;

    double start = kish_get_time();
    bool loaded = strcmp(argv[1], "texture") == 0
                      ? kish_load_any_texture(engine, argv[2], KISH_COLOR_SPACE_SRGB, NULL).id
                      : kish_load_any_environment(engine, argv[2], NULL).id;
    if (loaded) loaded = !kish_wait_for_gpu(engine);
    if (loaded) printf("%.2f\n", (kish_get_time() - start) * 1000);
    if (!loaded) fprintf(stderr, "%s\n", kish_get_error(engine)->message);
    kish_destroy_engine(engine);
    return !loaded;
}

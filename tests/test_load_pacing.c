// A load shares its uploads out among frames, and keeps no pixels that it has uploaded.
#include "support.h"

#include <png.h>
#include <stdlib.h>

enum { SIDE = 2048, IMAGE_SIZE = SIDE * SIDE * 4 };

static void large_images_are_uploaded_one_to_a_poll(void** state) {
    (void)state;
    uint8_t* black = calloc(SIDE, SIDE);
    png_image image = {.version = PNG_IMAGE_VERSION, .width = SIDE, .height = SIDE, .flags = PNG_IMAGE_FLAG_FAST};
    assert_true(png_image_write_to_file(&image, "black.png", 0, black, 0, NULL));
    free(black);
    write_text("model.gltf", "{\"asset\":{\"version\":\"2.0\"},\"textures\":[{\"source\":0},{\"source\":1}],"
                             "\"images\":[{\"uri\":\"black.png\"},{\"uri\":\"black.png\"}],\"materials\":["
                             "{\"emissiveTexture\":{\"index\":0}},{\"emissiveTexture\":{\"index\":1}}]}");

    kish_engine_def def = kish_default_engine_def();
    def.worker_count = 0; // so that both are decoded at once
    Rig rig;
    open_rig(&rig, &def);
    kish_start_loading_gltf(rig.engine, "model.gltf", NULL);
    assert_int_equal(kish_poll_loads(rig.engine), 1);
    assert_int_equal(rig.live_bytes / IMAGE_SIZE, 1);
    assert_int_equal(kish_poll_loads(rig.engine), 0);
    assert_int_equal(rig.live_bytes / IMAGE_SIZE, 0);
    assert_ok(&rig, kish_wait_for_loads(rig.engine));
    close_rig(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {FOLDER_TEST(large_images_are_uploaded_one_to_a_poll)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// A decoded image's mipmaps, which the processor makes on a software adapter, are those that the GPU would draw.
#include "random.h"
#include "screen.h"

#include <math.h>
#include <png.h>
#include <stdlib.h>

// Repeated, so that a pixel reads the level at which the image is about this many texels across.
static Picture draw_shrunk(Rig* rig, kish_texture texture, float texels) {
    kish_pbr_def def = kish_default_pbr_def();
    def.emissive = (kish_color3){1, 1, 1};
    def.emissive_map = (kish_map){texture, .transform = {.scale_u = RIG_SIZE / texels, .scale_v = RIG_SIZE / texels}};
    show_material(rig, kish_create_pbr_material(rig->engine, &def));
    return draw_picture(rig);
}

static void compare(Rig* rig, uint32_t width, uint32_t height, kish_color_space color_space) {
    uint8_t* rgba = malloc((size_t)width * height * 4);
    uint64_t seed = 1;
    for (uint32_t i = 0; i < width * height * 4; i++) {
        uint32_t wave = (uint32_t)(64 + 63 * sin(6.3 * (i / 4 % width) / width + i % 4));
        rgba[i] = (uint8_t)(wave + draw_below(&seed, 128));
    }
    png_image image = {.version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = PNG_FORMAT_RGBA};
    assert_true(png_image_write_to_file(&image, "noise.png", 0, rgba, 0, NULL));
    kish_texture decoded = kish_load_texture(rig->engine, "noise.png", color_space, NULL);
    kish_texture drawn = kish_create_texture(rig->engine, width, height, rgba, color_space);
    free(rgba);
    for (int texels = 47; texels > 2; texels /= 3) {
        Picture ours = draw_shrunk(rig, decoded, (float)texels), gpus = draw_shrunk(rig, drawn, (float)texels);
        assert_true(rmse_from_blank(gpus) > 10);
        assert_true(rmse_between(ours, gpus) < 1);
        free(ours.rgba);
        free(gpus.rgba);
    }
    kish_release_texture(rig->engine, decoded);
    kish_release_texture(rig->engine, drawn);
}

static void even_odd_and_thin_images_match_the_gpu(void** state) {
    static const uint32_t SIZES[][2] = {{256, 256}, {150, 101}, {128, 2}};
    for (int i = 0; i < 6; i++) compare(*state, SIZES[i / 2][0], SIZES[i / 2][1], (kish_color_space)(i % 2));
}

int main(void) {
    const struct CMUnitTest tests[] = {RIG_TEST(even_odd_and_thin_images_match_the_gpu)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// What Kish's own effects make of plain pictures, and of new settings.
#include "post_rig.h"

#include <math.h>

static void a_blur_spreads_a_line_by_its_kernel_even_in_32_bits(void** state) {
    Rig* rig = *state;
    kish_texture line = create_target(rig, KISH_FORMAT_RGBA32F, false);
    add_wgsl(rig, add_copy(rig, (kish_texture){0}, line),
             "fn fragment() -> vec4f { return vec4f(f32(pixel.x == 32.5) * 3); }", NULL);
    kish_effect blur = kish_add_blur(rig->engine, add_copy(rig, line, (kish_texture){0}), NULL);
    for (int away = 0; away <= 5; away++) {
        int level = away < 5 ? (int)lround(3 * 255 * exp(-4.5 * away * away / 16) / 3.3406) : 0;
        assert_pixel(rig, (uint32_t)(MIDDLE + away), 0, level, level, level);
    }
    kish_blur_def along = kish_default_blur_def();
    along.direction_x = 0, along.direction_y = 1;
    assert_ok(rig, kish_set_blur(rig->engine, blur, &along));
    assert_pixel(rig, MIDDLE, 0, 255, 255, 255);
    assert_pixel(rig, MIDDLE + 1, 0, 0, 0, 0);
}

static void image_processing_takes_floats_as_light_and_bytes_as_srgb(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_texture light = create_target(rig, KISH_FORMAT_RGBA16F, false);
    add_wgsl(rig, add_copy(rig, (kish_texture){0}, light), "fn fragment() -> vec4f { return vec4f(4, 1, 0, .5); }",
             NULL);
    kish_task task = add_copy(rig, light, (kish_texture){0});
    kish_image_processing_def def = kish_default_image_processing_def();
    def.exposure = 0.0625F;
    kish_effect first = kish_add_image_processing(engine, task, &def);
    assert_pixel(rig, 0, 0, 93, 50, 0); // half of 0.5 and 0.125, as displayed
    def.exposure = 2;
    kish_add_image_processing(engine, task, &def);
    assert_pixel(rig, 0, 0, 128, 68, 0);
    def.exposure = -1;
    kish_set_image_processing_effect(engine, first, &def);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "exposure");
}

static void effects_of_colour_take_new_settings(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_task task = add_copy(rig, (kish_texture){0}, (kish_texture){0});
    add_wgsl(rig, task, "fn fragment() -> vec4f { return vec4f(vec3f(.8, .4, .2) * f32(uv.x < .5), 1); }", NULL);
    kish_effect effect = kish_add_black_and_white(engine, task, NULL);
    assert_pixel(rig, 0, 0, 127, 127, 127);
    kish_black_and_white_def grey = kish_default_black_and_white_def();
    grey.degree = 0;
    assert_ok(rig, kish_set_black_and_white(engine, effect, &grey));
    assert_pixel(rig, 0, 0, 204, 102, 51);

    effect = kish_add_highlights(engine, task, NULL);
    assert_pixel(rig, 0, 0, 0, 0, 0);
    kish_highlights_def highlights = kish_default_highlights_def();
    highlights.exposure = 3;
    assert_ok(rig, kish_set_highlights(engine, effect, &highlights));
    assert_pixel(rig, 0, 0, 204, 102, 51);

    kish_chromatic_aberration_def lens = kish_default_chromatic_aberration_def();
    lens.direction_x = 1, lens.direction_y = 0;
    effect = kish_add_chromatic_aberration(engine, task, &lens);
    assert_pixel(rig, MIDDLE + 4, 0, 204, 0, 0);
    lens.direction_x = -1;
    assert_ok(rig, kish_set_chromatic_aberration(engine, effect, &lens));
    assert_pixel(rig, MIDDLE + 4, 0, 0, 0, 51);

    kish_texture eyes[] = {create_target(rig, KISH_FORMAT_RGBA8, false), create_target(rig, KISH_FORMAT_RGBA8, false)};
    add_wgsl(rig, add_copy(rig, (kish_texture){0}, eyes[0]), "fn fragment() -> vec4f { return vec4f(0, 1, 0, 1); }",
             NULL);
    add_wgsl(rig, add_copy(rig, (kish_texture){0}, eyes[1]), "fn fragment() -> vec4f { return vec4f(0, 0, 1, 1); }",
             NULL);
    effect = kish_add_anaglyph(engine, task, eyes[0]);
    assert_pixel(rig, 0, 0, 204, 255, 0);
    assert_ok(rig, kish_set_anaglyph(engine, effect, eyes[1]));
    assert_pixel(rig, 0, 0, 204, 0, 255);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_blur_spreads_a_line_by_its_kernel_even_in_32_bits),
        RIG_TEST(image_processing_takes_floats_as_light_and_bytes_as_srgb),
        RIG_TEST(effects_of_colour_take_new_settings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

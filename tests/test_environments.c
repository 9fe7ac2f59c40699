// Loading environments, turning them, and the backgrounds that show them.
#include "math/half.h"
#include "screen.h"

#include <kish/background.h>
#include <kish/texture_files.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 32, HEIGHT = 16 };
static const float QUARTER_TURN = 1.5707963F;

typedef enum Coding { FLAT, OLD_RUNS, PLANES } Coding;

// A quarter of red above the horizon, and an eighth of blue below.
static SmallFile make_hdr(const char* header, Coding coding, bool bottom_up) {
    SmallFile file = {0};
    put_bytes(&file, header, strlen(header));
    for (int y = 0; y < HEIGHT; y++) {
        const uint8_t* pixel =
            (y < HEIGHT / 2) != bottom_up ? (uint8_t[]){128, 0, 0, 127} : (uint8_t[]){0, 0, 128, 126};
        for (int x = 0; coding != PLANES && x < (coding == FLAT ? WIDTH : 1); x++) put_bytes(&file, pixel, 4);
        if (coding == OLD_RUNS) PUT(&file, uint8_t, 1, 1, 1, WIDTH - 1);
        if (coding == PLANES) PUT(&file, uint8_t, 2, 2, 0, WIDTH);
        for (int i = 0; coding == PLANES && i < 4; i++)
            PUT(&file, uint8_t, 2, pixel[i], pixel[i], 128 + WIDTH - 2, pixel[i]);
    }
    return file;
}

static kish_environment load_hdr(Rig* rig, const SmallFile* file) {
    return kish_load_hdr_environment(rig->engine, "made.hdr", 16, FROM(*file));
}

static kish_skybox_def plain_sky(void) {
    kish_skybox_def def = kish_default_skybox_def();
    def.dither = false;
    return def;
}

static kish_node add_sky(Rig* rig, kish_skybox_def def) {
    kish_node sky = kish_create_skybox(rig->engine, &def);
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, sky));
    return sky;
}

static void show_matt(Rig* rig) {
    kish_pbr_def def = kish_default_pbr_def();
    def.metallic = def.reflectance = 0;
    show_material(rig, kish_create_pbr_material(rig->engine, &def));
}

static void each_form_of_hdr_gives_the_same_sky(void** state) {
    Rig* rig = *state;
    const SmallFile files[] = {
        make_hdr("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 16 +X 32\n", PLANES, false),
        make_hdr("#?RGBE\n# a remark\nGAMMA=1\n\n-Y 16 +X 32\n", FLAT, false),
        make_hdr("#?RADIANCE\r\nFORMAT=32-bit_rle_rgbe\r\n\r\n+Y 16 +X 32\r\n", OLD_RUNS, true),
    };
    add_sky(rig, plain_sky());
    assert_pixel(rig, 32, 4, 0, 0, 0); // with no environment yet, there is no sky
    for (int i = 0; i < 3; i++) {
        assert_ok(rig, kish_set_environment(rig->engine, rig->scene, load_hdr(rig, &files[i])));
        assert_pixel(rig, 32, 4, displayed(0.25), 0, 0);
        assert_pixel(rig, 32, 60, 0, 0, displayed(0.125));
    }
}

static void a_bad_hdr_is_refused_with_its_cause(void** state) {
    Rig* rig = *state;
    static const struct {
        const char* header;
        kish_result code;
        const char* words;
    } CASES[] = {
        {"P6\n", KISH_ERROR_MALFORMED, "made.hdr: it is not a Radiance"},
        {"#?RADIANCE\nFORMAT=32-bit_rle_xyze\n\n-Y 16 +X 32\n", KISH_ERROR_UNSUPPORTED, "XYZ"},
        {"#?RADIANCE\n\n+X 32 -Y 16\n", KISH_ERROR_MALFORMED, "its size"},
        {"#?RADIANCE\n\n-Y 16 +X 31\n", KISH_ERROR_MALFORMED, "row 0 is not 31 pixels long"},
        {"#?RADIANCE\n\n-Y 17 +X 32\n", KISH_ERROR_TRUNCATED, "row 16"},
        {"#?RADIANCE\n\n-Y 16 +X 99999999999\n", KISH_ERROR_LIMIT, "limit"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        SmallFile file = make_hdr(CASES[i].header, PLANES, false);
        assert_int_equal(load_hdr(rig, &file).id, 0);
        assert_error(rig, CASES[i].code, CASES[i].words);
    }
    for (SmallFile file = make_hdr("#?RGBE\n\n-Y 16 +X 32\n", PLANES, false); --file.size;)
        assert_int_equal(load_hdr(rig, &file).id, 0);
    kish_load_hdr_environment(rig->engine, "a.hdr", 100, NULL);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "power of two");
    write_text("a.env", "<html>");
    kish_load_any_environment(rig->engine, "a.env", NULL);
    assert_error(rig, KISH_ERROR_MALFORMED, "a.env: it is not a Babylon .env, a Radiance .hdr or a DDS");
}

// Dimmed by as much as it is brighter, a sun beyond half floats must blur into the same glow as one within them.
static void a_sun_beyond_half_floats_keeps_its_energy(void** state) {
    Rig* rig = *state;
    kish_skybox_def def = plain_sky();
    def.blur = 0.6F;
    add_sky(rig, def);
    Picture pictures[2];
    for (int i = 0; i < 2; i++) {
        SmallFile file = make_hdr("#?RGBE\n\n-Y 16 +X 32\n", FLAT, false);
        uint8_t (*pixels)[4] = (void*)(file.data + file.size - WIDTH * HEIGHT * 4);
        memset(pixels, 0, WIDTH * HEIGHT * 4);
        memcpy(pixels[WIDTH * 7 + 16], (uint8_t[]){128, 128, 128, i ? 147 : 137}, 4); // 2^18 and 2^8
        assert_ok(rig, kish_set_environment(rig->engine, rig->scene, load_hdr(rig, &file)));
        assert_ok(rig, kish_set_environment_intensity(rig->engine, rig->scene, i ? 0x1p-16F : 0x1p-6F));
        pictures[i] = draw_picture(rig);
    }
    assert_true(rmse_between(pictures[0], pictures[1]) < 0.5 && rmse_from_blank(pictures[1]) > 10);
    free(pictures[0].rgba);
    free(pictures[1].rgba);
}

// Each face has one colour: red is 0.1 on +X, 0.2 on -X, and so on, and green is even.
static SmallFile make_dds_cube(uint32_t size, uint32_t levels) {
    SmallFile file = {0};
    put_dds_header(&file, 10, size, size, levels, true);
    uint32_t texels = 0;
    for (uint32_t level = 0; level < levels; level++) texels += (size >> level) * (size >> level);
    for (uint32_t i = 0; i < 6 * texels; i++) {
        uint32_t face = i / texels;
        PUT(&file, uint16_t, kish_to_half(0.1F * (float)(face + 1)), kish_to_half(0.5F), 0, kish_to_half(1));
    }
    return file;
}

static void even_light_comes_back_whole_from_a_matt_surface(void** state) {
    Rig* rig = *state;
    show_matt(rig);
    for (uint32_t levels = 1; levels <= 4; levels += 3) {
        SmallFile file = make_dds_cube(8, levels);
        assert_ok(rig, kish_set_environment(rig->engine, rig->scene,
                                            kish_load_any_environment(rig->engine, "a", FROM(file))));
        // The face that it looks at has 0.554 of the cosine lobe, and the four beside it share the rest.
        assert_pixel(rig, 32, 32, displayed(0.554 * 0.6 + 0.446 * 0.25), displayed(0.5), 0);
    }
}

static void the_smallest_cubes_give_the_right_diffuse_light(void** state) {
    Rig* rig = *state;
    show_matt(rig);
    for (uint32_t size = 1; size <= 2; size++) {
        SmallFile file = {0};
        put_dds_header(&file, 10, size, size, 1, true);
        for (uint32_t i = 0; i < 6 * size * size; i++) PUT(&file, uint16_t, 0, kish_to_half(0.5F), 0, kish_to_half(1));
        assert_ok(rig, kish_set_environment(rig->engine, rig->scene,
                                            kish_load_dds_environment(rig->engine, "a", FROM(file))));
        assert_pixel(rig, 32, 32, 0, displayed(0.5), 0);
    }
}

static void the_light_turns_about_any_axis(void** state) {
    Rig* rig = *state;
    SmallFile file = make_dds_cube(8, 4);
    assert_ok(rig, kish_set_environment(rig->engine, rig->scene,
                                        kish_load_dds_environment(rig->engine, "a.dds", FROM(file))));
    add_sky(rig, plain_sky());
    // A quarter turn about X takes +Y, the third face, to +Z, where the camera looks.
    kish_quat turn = kish_quat_from_axis_angle((kish_vec3){1, 0, 0}, QUARTER_TURN);
    assert_ok(rig, kish_set_environment_orientation(rig->engine, rig->scene, turn));
    assert_pixel(rig, 32, 32, displayed(0.3), displayed(0.5), 0);
}

static void the_light_and_the_sky_turn_together_or_apart(void** state) {
    Rig* rig = *state;
    SmallFile file = make_dds_cube(8, 4);
    kish_environment environment = kish_load_dds_environment(rig->engine, "a.dds", FROM(file));
    assert_ok(rig, kish_set_environment_rotation(rig->engine, rig->scene, QUARTER_TURN));
    assert_ok(rig, kish_set_environment(rig->engine, rig->scene, environment));
    kish_skybox_def def = plain_sky();
    kish_node sky = add_sky(rig, def);
    assert_pixel(rig, 32, 32, displayed(0.1), displayed(0.5), 0);
    def.rotation = QUARTER_TURN;
    assert_ok(rig, kish_set_skybox(rig->engine, sky, &def));
    assert_pixel(rig, 32, 32, displayed(0.6), displayed(0.5), 0);

    long allocations = rig->allocations;
    assert_ok(rig, kish_set_environment_intensity(rig->engine, rig->scene, 0.5F));
    assert_int_equal(rig->allocations, allocations);
    assert_pixel(rig, 32, 32, displayed(0.3), displayed(0.25), 0);

    def.environment = environment;
    def.rotation = 0;
    assert_ok(rig, kish_set_skybox(rig->engine, sky, &def));
    assert_ok(rig, kish_remove_environment(rig->engine, rig->scene));
    assert_ok(rig, kish_release_environment(rig->engine, environment)); // the skybox keeps it
    assert_pixel(rig, 32, 32, displayed(0.5), displayed(0.5), 0);
    def.blur = NAN;
    kish_set_skybox(rig->engine, sky, &def);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "blur");
    kish_set_skybox(rig->engine, rig->camera, NULL);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "no mesh");
}

// One colour in WebP faces, and no irradiance.
static SmallFile make_env(void) {
    SmallFile file = {0}, face = {0};
    put_solid_webp(&face, 1, 1, (uint8_t[]){100, 50, 0, 128});
    char manifest[512];
    int length = snprintf(
        manifest, sizeof manifest,
        "{\"version\":2,\"width\":1,\"irradiance\":null,\"imageType\":\"image/webp\",\"specular\":{\"mipmaps\":[");
    for (int i = 0; i < 6; i++) {
        length += snprintf(manifest + length, 40, "{\"position\":0,\"length\":%zu}%s", face.size, i < 5 ? "," : "]}}");
    }
    put_bytes(&file, "\x86\x16\x87\x96\xF6\xD6\x96\x36", 8);
    put_bytes(&file, manifest, (size_t)length + 1);
    put_bytes(&file, face.data, face.size);
    return file;
}

static void an_env_file_without_irradiance_is_measured_or_refused(void** state) {
    Rig* rig = *state;
    SmallFile file = make_env();
    assert_int_equal(kish_load_environment(rig->engine, "a.env", FROM(file)).id, 0);
    assert_error(rig, KISH_ERROR_UNSUPPORTED, "a.env: it has no \"irradiance\"; kish_load_any_environment");
    assert_ok(rig, kish_set_environment(rig->engine, rig->scene,
                                        kish_load_any_environment(rig->engine, "a.env", FROM(file))));
    show_matt(rig);
    assert_pixel(rig, 32, 32, 137, 68, 0);
}

static void an_env_file_may_have_webp_faces(void** state) {
    Rig* rig = *state;
    SmallFile file = make_env();
    assert_ok(rig, kish_set_environment(rig->engine, rig->scene,
                                        kish_load_any_environment(rig->engine, "a.env", FROM(file))));
    add_sky(rig, plain_sky());
    assert_pixel(rig, 32, 32, 137, 68, 0); // the colour over its divisor, which is 2^(1 / 2.2) on display
}

static void write_face(const char* face, uint32_t size, uint8_t red) {
    char path[64];
    snprintf(path, sizeof path, "64px sky #%%_%s.webp", face);
    SmallFile file = {0};
    put_solid_webp(&file, size, size, (uint8_t[]){red, 20, 0, 255});
    write_file(path, file.data, file.size);
}

static void six_images_make_a_sky_behind_everything(void** state) {
    Rig* rig = *state;
    static const char FACES[][3] = {"px", "nx", "py", "ny", "pz", "nz"}, PATH[] = "64px sky #%_px.webp";
    for (int i = 0; i < 5; i++) write_face(FACES[i], 4, (uint8_t)(40 * i));
    kish_load_cube_texture(rig->engine, PATH, NULL);
    assert_error(rig, KISH_ERROR_NOT_FOUND, "_nz.webp");
    write_face("nz", 2, 0);
    kish_load_cube_texture(rig->engine, PATH, NULL);
    assert_error(rig, KISH_ERROR_MALFORMED, "the face nz is 2 x 2, not 4 x 4");
    write_face("nz", 4, 200);

    kish_skybox_def def = plain_sky();
    def.cube = kish_start_loading_cube_texture(rig->engine, PATH, NULL);
    add_sky(rig, def);
    add_box(rig, flat_material(rig, 0, 1, 0), (kish_vec3){0, 0, 0});
    assert_ok(rig, kish_wait_for_loads(rig->engine));
    assert_pixel(rig, 32, 32, 0, 255, 0);
    assert_pixel(rig, 32, 16, 160, 20, 0);
    kish_node far_away = kish_create_free_camera(rig->engine, (kish_vec3){1e4F, 0, 0}, (kish_vec3){0, 0, 0});
    assert_ok(rig, kish_set_camera(rig->engine, rig->scene, far_away));
    assert_pixel(rig, 32, 16, 40, 20, 0);
}

static void the_ground_lies_under_the_bounds_and_is_no_part_of_them(void** state) {
    Rig* rig = *state;
    uint8_t black[6][4] = {0};
    kish_skybox_def sky = plain_sky();
    sky.cube = kish_create_cube_texture(rig->engine, 1, black);
    assert_int_equal(kish_get_skybox(rig->engine, add_sky(rig, sky)).cube.id, sky.cube.id);
    assert_ok(rig, kish_release_cube_texture(rig->engine, sky.cube)); // the sky keeps it
    kish_release_cube_texture(rig->engine, sky.cube);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "already released");
    kish_background_ground_def def = kish_default_background_ground_def();
    def.map.texture = kish_create_solid_texture(rig->engine, (kish_color4){1, 0, 1, 1}, KISH_COLOR_SPACE_LINEAR);
    def.color = (kish_color3){1, 1, 0};
    def.opacity = 0.6F;
    kish_node ground = kish_create_background_ground(rig->engine, &def);
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, ground));
    add_box(rig, flat_material(rig, 0, 1, 0), (kish_vec3){0, 0, 0});
    kish_bounds bounds = kish_get_scene_bounds(rig->engine, rig->scene);
    assert_vec3(bounds.max, 0.5F, 0.5F, 0.5F);
    assert_ok(rig, kish_place_background_ground(rig->engine, ground, bounds));
    assert_pixel(rig, 4, 60, 0, 0, 0); // the camera is level with its centre
    def.center.y = -1;
    assert_ok(rig, kish_set_background_ground(rig->engine, ground, &def));
    assert_pixel(rig, 4, 60, 153, 0, 0);
    assert_float_equal(kish_get_background_ground(rig->engine, ground).opacity, 0.6F, 0);
}

static void running_out_of_memory_leaks_nothing(void** state) {
    Rig* rig = *state;
    SmallFile file = make_hdr("#?RGBE\n\n-Y 16 +X 32\n", PLANES, false);
    for (long ahead = 1; rig->fail_allocation = rig->allocations + ahead, !load_hdr(rig, &file).id; ahead++) {
        assert_error(rig, KISH_ERROR_OUT_OF_MEMORY, "");
    }
    for (long ahead = 1; rig->fail_allocation = rig->allocations + ahead, !kish_create_skybox(rig->engine, NULL).id;
         ahead++) {
        assert_error(rig, KISH_ERROR_OUT_OF_MEMORY, "");
    }
    rig->fail_allocation = 0;
}

static void any_environment_may_load_in_the_background(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    SmallFile file = make_hdr("#?RGBE\n\n-Y 16 +X 32\n", PLANES, false);
    add_sky(rig, plain_sky());
    assert_ok(rig, kish_set_environment(engine, rig->scene, kish_load_any_environment(engine, "a", FROM(file))));
    Picture awaited = draw_picture(rig);
    assert_ok(rig,
              kish_set_environment(engine, rig->scene, kish_start_loading_any_environment(engine, "a", FROM(file))));
    assert_ok(rig, kish_wait_for_loads(engine));
    Picture started = draw_picture(rig);
    assert_true(rmse_between(awaited, started) == 0 && started.rgba[0] > 0);
    free(awaited.rgba);
    free(started.rgba);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(each_form_of_hdr_gives_the_same_sky),
        RIG_TEST(a_bad_hdr_is_refused_with_its_cause),
        RIG_TEST(a_sun_beyond_half_floats_keeps_its_energy),
        RIG_TEST(even_light_comes_back_whole_from_a_matt_surface),
        RIG_TEST(the_smallest_cubes_give_the_right_diffuse_light),
        RIG_TEST(an_env_file_without_irradiance_is_measured_or_refused),
        RIG_TEST(the_light_turns_about_any_axis),
        RIG_TEST(the_light_and_the_sky_turn_together_or_apart),
        RIG_TEST(an_env_file_may_have_webp_faces),
        RIG_TEST(six_images_make_a_sky_behind_everything),
        RIG_TEST(the_ground_lies_under_the_bounds_and_is_no_part_of_them),
        RIG_TEST(running_out_of_memory_leaks_nothing),
        RIG_TEST(any_environment_may_load_in_the_background),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Blocks of node materials that Babylon.js cannot draw, or draws at random, held to values worked out by hand.
#include "channels.h"
#include "node_graphs.h"

#define NUMBER(id, value) BLOCK(id, "Input", "'type':1,'value':" #value)
#define FROM(port, id) LINK(port, id, "output")

static void a_reflection_takes_a_cube_or_a_flat_image(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    static const uint8_t FACES[6][4] = {[4] = {0, 0, 255, 255}, [5] = {200, 100, 0, 255}};
    kish_cube_texture cube = kish_create_cube_texture(engine, 1, FACES);
    kish_material material = load(rig, GRAPH(STILL BLOCK(10, "ReflectionTexture", "'name':'sky'") RGB(10, "rgb")));
    add_box(rig, material, (kish_vec3){0});
    assert_ok(rig, kish_set_node_material_cube_texture(engine, material, "sky", cube, NULL));
    assert_pixel(rig, MIDDLE, MIDDLE, 200, 100, 0);
    kish_texture blue = kish_create_texture(engine, 1, 1, FACES[4], KISH_COLOR_SPACE_LINEAR);
    assert_ok(rig, kish_set_node_material_texture(engine, material, "sky", blue, NULL));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 255);

    kish_material painted = load(rig, GRAPH(TEXTURED("null")));
    assert_true(kish_set_node_material_cube_texture(engine, painted, "paint", cube, NULL));
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "no reflection texture \"paint\"");
    assert_true(kish_set_node_material_texture(engine, painted, "paint", (kish_texture){cube.id}, NULL));
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "texture");
}

static void the_environment_stands_in_for_a_cube_in_one_file(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    add_box(rig,
            load(rig, GRAPH(STILL RGB(10, "rgb") BLOCK(
                          10, "ReflectionTexture", "'texture':{'isCube':true,'name':'gone.env','coordinatesMode':3}"))),
            (kish_vec3){0});
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 0);
    kish_set_environment(engine, rig->scene,
                         kish_load_environment(engine, SOURCE_DIR "/examples/assets/sky.env", NULL));
    Picture picture = draw_picture(rig);
    assert_true(rmse_from_blank(picture) > 4);
    free(picture.rgba);
}

static void occlusion_darkens_only_the_foot_of_a_step(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material material = load(
        rig,
        GRAPH(STILL BLOCK(10, "DepthSource", "'name':'depth'") JOINED(11, "ScreenSize", "") RGB(12, "occlusion") BLOCK(
            12, "AmbientOcclusion",
            "'radius':0.1,'area':9,'inputs':[" LINK("source", 10, "source") "," LINK("screenSize", 11, "xy") "]")));
    static const uint8_t NEAR_OVER_FAR[] = {100, 0, 0, 255, 128, 0, 0, 255};
    kish_sampler sharp = {KISH_WRAP_CLAMP, KISH_WRAP_CLAMP, KISH_FILTER_NEAREST, KISH_FILTER_NEAREST};
    kish_texture depth = kish_create_texture(engine, 1, 2, NEAR_OVER_FAR, KISH_COLOR_SPACE_LINEAR);
    assert_ok(rig, kish_set_node_material_texture(engine, material, "depth", depth, &sharp));
    kish_add_to_scene(engine, rig->scene, kish_create_plane(engine, 9, 9, material));
    assert_pixel(rig, MIDDLE, MIDDLE - 1, 255, 255, 255);
    assert_pixel(rig, MIDDLE, RIG_SIZE - 8, 255, 255, 255);
    Picture picture = draw_picture(rig);
    unsigned sum = 0;
    for (size_t x = 0; x < RIG_SIZE; x++) sum += picture.rgba[((size_t)(MIDDLE + 1) * RIG_SIZE + x) * 4];
    free(picture.rgba);
    assert_uint_in_range(sum / RIG_SIZE, 128, 240); // the taps keep to a half of the ball
}

static void a_graph_sets_the_geometry_channels(void** state) {
    Rig* rig = *state;
    add_box(rig,
            load(rig, GRAPH_ENDING(",20", TINTED COLOR(11, "given", "0,0.6,0.8") NUMBER(12, 0.25)
                                              JOINED(20, "GeometryTextureOutput",
                                                     FROM("worldPosition", 11) "," FROM("localPosition", 11) "," FROM(
                                                         "albedo", 11) "," FROM("screenspaceDepth",
                                                                                12) "," FROM("linearVelocity", 11)))),
            (kish_vec3){0});
    static const struct {
        kish_channel channel;
        kish_vec3 expected;
    } CASES[] = {
        {KISH_CHANNEL_VIEW_DEPTH, {5.8F, 0, 0}},  {KISH_CHANNEL_LOCAL_POSITION, {0, 0.6F, 0.8F}},
        {KISH_CHANNEL_ALBEDO, {0, 0.6F, 0.8F}},   {KISH_CHANNEL_SCREEN_DEPTH, {0.25F, 0, 0}},
        {KISH_CHANNEL_VELOCITY, {0, 0.6F, 0.8F}}, {KISH_CHANNEL_WORLD_NORMAL, {0.5F, 0.5F, 0}},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        kish_texture target = add_channel(rig, CASES[i].channel);
        assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
        assert_vec3(read_texel(rig, target, MIDDLE, MIDDLE), CASES[i].expected.x, CASES[i].expected.y,
                    CASES[i].expected.z);
    }
}

#define SURFACE FROM("worldPosition", 1) "," FROM("worldNormal", 10)
#define LIT(ending)                                                                                                    \
    STILL ATTRIBUTE(10, "normal") NUMBER(11, 1) JOINED(12, "Light", SURFACE)                                           \
        JOINED(13, "PBRMetallicRoughness", SURFACE "," FROM("metallic", 11) "," FROM("roughness", 11)) ending
#define RED_AND_GREEN(green, output)                                                                                   \
    JOINED(14, "ColorSplitter", LINK("rgb", 12, "diffuseOutput"))                                                      \
    JOINED(15, "ColorMerger", LINK("r", 14, "r") "," LINK("g", green, output)) RGB(15, "rgb")

static void a_light_block_works_beside_a_pbr_block(void** state) {
    Rig* rig = *state;
    kish_add_to_scene(rig->engine, rig->scene,
                      kish_create_directional_light(rig->engine, (kish_vec3){0.8F, 0, 0.6F}, 1));
    add_box(rig, load(rig, GRAPH(LIT(RED_AND_GREEN(13, "alpha")))), (kish_vec3){0});
    assert_pixel(rig, MIDDLE, MIDDLE, 153, 255, 0);
}

static void a_numbered_light_is_the_one_that_is_read(void** state) {
    Rig* rig = *state;
    for (int i = 1; i < 3; i++)
        kish_add_to_scene(rig->engine, rig->scene,
                          kish_create_point_light(rig->engine, (kish_vec3){0}, 0.2F * (float)i));
    add_box(rig,
            load(rig, GRAPH(STILL RGB(10, "intensity")
                                BLOCK(10, "LightInformation", "'lightId':1,'inputs':[" FROM("worldPosition", 1) "]"))),
            (kish_vec3){0});
    assert_pixel(rig, MIDDLE, MIDDLE, 102, 102, 102);
}

static void the_clipped_part_is_not_picked(void** state) {
    Rig* rig = *state;
    kish_material material =
        load(rig, GRAPH_ENDING(",20",
                               TINTED BLOCK(20, "ClipPlanes", "'name':'cut','inputs':[" FROM("worldPosition", 1) "]")));
    kish_node box = add_box(rig, material, (kish_vec3){0});
    assert_pixel(rig, MIDDLE + 4, MIDDLE, 255, 0, 0);
    assert_ok(rig, kish_set_node_material_floats(rig->engine, material, "cut", (float[]){1, 0, 0, 0}, 4));
    kish_hit hit;
    assert_ok(rig, kish_pick(rig->engine, rig->scene, MIDDLE + 4, MIDDLE, NULL, &hit));
    assert_false(hit.mesh.id);
    assert_ok(rig, kish_pick(rig->engine, rig->scene, MIDDLE - 4, MIDDLE, NULL, &hit));
    assert_int_equal(hit.mesh.id, box.id);
}

#define DEBUGGED(active)                                                                                               \
    GRAPH_ENDING(",20", TINTED COLOR(11, "probe", "0,0,1")                                                             \
                            BLOCK(20, "NodeMaterialDebug", "'isActive':" active ",'inputs':[" FROM("debug", 11) "]"))

static void small_graphs_give_their_colors(void** state) {
    Rig* rig = *state;
    static const struct {
        const char* graph;
        int rgb[3];
    } CASES[] = {
        {DEBUGGED("true"), {0, 0, 255}},
        {DEBUGGED("false"), {255, 0, 0}},
        {GRAPH_ENDING(",20", TINTED JOINED(20, "PrePassOutput", FROM("worldNormal", 10))), {255, 0, 0}},
        // The box's face is 4.5 away, and the near plane 0.1.
        {GRAPH(STILL BLOCK(10, "Input", "'systemValue':1") BLOCK(11, "Input", "'systemValue':4")
                   JOINED(12, "Transform", FROM("vector", 1) "," FROM("transform", 10)) JOINED(
                       13, "ShadowMap", FROM("worldPosition", 12) "," FROM("viewProjection", 11)) RGB(13, "depth")),
         {249, 255, 255}},
        // The matrix turns X to Y.
        {GRAPH(STILL ATTRIBUTE(10, "uv") COLOR(11, "texel", "1,0.5,0.5") RGB(13, "output")
                   BLOCK(12, "Input", "'type':128,'value':[0,1,0,0,-1,0,0,0,0,0,1,0,0,0,0,1]")
                       BLOCK(13, "PerturbNormal",
                             "'useObjectSpaceNormalMap':true,'inputs':[" FROM("worldNormal", 1) "," FROM(
                                 "uv", 10) "," FROM("normalMapColor", 11) "," FROM("world", 12) "]")),
         {0, 255, 0}},
    };
    kish_node box = add_box(rig, flat_material(rig, 0, 0, 0), (kish_vec3){0});
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_ok(rig, kish_set_material(rig->engine, box, load(rig, CASES[i].graph)));
        assert_pixel(rig, MIDDLE, MIDDLE, CASES[i].rgb[0], CASES[i].rgb[1], CASES[i].rgb[2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_reflection_takes_a_cube_or_a_flat_image),
        RIG_TEST(the_environment_stands_in_for_a_cube_in_one_file),
        RIG_TEST(occlusion_darkens_only_the_foot_of_a_step),
        RIG_TEST(a_graph_sets_the_geometry_channels),
        RIG_TEST(a_light_block_works_beside_a_pbr_block),
        RIG_TEST(a_numbered_light_is_the_one_that_is_read),
        RIG_TEST(the_clipped_part_is_not_picked),
        RIG_TEST(small_graphs_give_their_colors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

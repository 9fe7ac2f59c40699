// Node materials: their inputs and textures, how they join the rest of the engine, and what is refused.
#include "channels.h"
#include "node_graphs.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void inputs_are_set_by_name_and_meshes_still_batch(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material material = load(rig, GRAPH(TINTED));
    kish_node box = add_box(rig, material, (kish_vec3){0});
    kish_node twin = kish_clone_node(engine, box);
    kish_set_material(engine, twin, load(rig, GRAPH(STILL COLOR(10, "other", "0,0,1") RGB(10, "output"))));
    kish_set_position(engine, twin, (kish_vec3){1.5F, 0, 0});
    kish_add_to_scene(engine, rig->scene, twin);
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
    assert_pixel(rig, 56, MIDDLE, 0, 0, 255);
    assert_int_equal(kish_get_stats(engine).draws, 1);

    float read[3];
    assert_ok(rig, kish_set_node_material_floats(engine, material, "tint", (float[]){0, 1, 0.2F}, 3));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 255, 51);
    assert_true(kish_set_node_material_float(engine, material, "tint", 1));
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "takes 3 floats");
    assert_true(kish_set_node_material_float(engine, material, "other", 1));
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "no input \"other\"");
    assert_true(kish_set_node_material_floats(engine, material, "tint", (float[]){NAN, 0, 0}, 3));
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "tint");
    assert_ok(rig, kish_get_node_material_floats(engine, material, "tint", read, 3));
    assert_vec3(((kish_vec3){read[0], read[1], read[2]}), 0, 1, 0.2F);
}

static void time_runs_and_a_name_is_never_code(void** state) {
    Rig* rig = *state;
    kish_material material =
        load(rig, GRAPH(STILL BLOCK(10, "Input", "'type':1,'animationType':1,'value':0.2,'name':'};$>shade;@self%s'")
                            RGB(10, "output")));
    add_box(rig, material, (kish_vec3){0});
    assert_pixel(rig, MIDDLE, MIDDLE, 51, 51, 51);
    assert_ok(rig, kish_render_frame(rig->engine, 1));
    assert_pixel(rig, MIDDLE, MIDDLE, 204, 204, 204);
    assert_ok(rig, kish_set_node_material_float(rig->engine, material, "};$>shade;@self%s", 0.4F));
    assert_pixel(rig, MIDDLE, MIDDLE, 102, 102, 102);
}

static void textures_are_set_by_name_and_lie_upright(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    static const uint8_t RED_OVER_GREY[] = {255, 0, 0, 255, 100, 100, 100, 255};
    kish_texture texture = kish_create_texture(engine, 1, 2, RED_OVER_GREY, KISH_COLOR_SPACE_SRGB);
    for (int for_gltf = 0; for_gltf < 2; for_gltf++) {
        kish_material material =
            load_as(rig, "graph.json", GRAPH(TEXTURED("null")), &(kish_node_material_def){.for_gltf = for_gltf});
        kish_node plane = kish_create_plane(engine, 2, 2, material);
        kish_add_to_scene(engine, rig->scene, plane);
        assert_pixel(rig, MIDDLE, 24, 0, 0, 0);
        kish_sampler sharp = {.mag_filter = KISH_FILTER_NEAREST};
        assert_ok(rig, kish_set_node_material_texture(engine, material, "paint", texture, &sharp));
        assert_true(kish_set_node_material_texture(engine, material, "paint", (kish_texture){1}, NULL));
        assert_error(rig, KISH_ERROR_INVALID_HANDLE, "texture");
        assert_true(kish_set_node_material_texture(engine, material, "nothing", texture, NULL));
        assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "no texture \"nothing\"");
        assert_pixel(rig, MIDDLE, 24, 255, 0, 0);
        assert_pixel(rig, MIDDLE, 40, 100, 100, 100);
        kish_destroy_node(engine, plane);
    }
}

// Escapes it as a JSON string, with `before` in front and a brace behind.
static char* wrap(const char* before, const char* text) {
    char* wrapped = calloc(strlen(before) + strlen(text) * 2 + 4, 1);
    char* at = stpcpy(stpcpy(wrapped, before), "'");
    for (; *text; *at++ = *text++) {
        if (*text == '\'' || *text == '\\') *at++ = '\\';
    }
    stpcpy(at, "'}");
    return wrapped;
}

static void a_snippet_with_a_mark_and_an_embedded_image_loads(void** state) {
    Rig* rig = *state;
    char* payload = wrap(
        "{'nodeMaterial':",
        GRAPH(TEXTURED("{'name':'gone.png','base64String':'data:image/png;base64,"
                       "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGPgOiEHAAHQAPEkXJH0AAAAAElFTkSuQmCC"
                       "'}")));
    char* snippet = wrap("\xEF\xBB\xBF{'id':'ABC','jsonPayload':", payload);
    add_box(rig, load(rig, snippet), (kish_vec3){0});
    free(payload);
    free(snippet);
    assert_pixel(rig, MIDDLE, MIDDLE, 10, 200, 30);
}

static void images_stay_within_the_folder(void** state) {
    Rig* rig = *state;
    static const char OUTSIDE[] = GRAPH(TEXTURED("{'name':'../tile.png'}"));
    assert_false(load_as(rig, SOURCE_DIR "/examples/assets/dusk/graph.json", OUTSIDE, NULL).id);
    assert_error(rig, KISH_ERROR_ACCESS_DENIED, "/texture/name");
    assert_true(load_as(rig, "graph.json", OUTSIDE, &(kish_node_material_def){.skips_images = true}).id);
}

#define SHIFTED                                                                                                        \
    ATTRIBUTE(20, "position")                                                                                          \
    COLOR(21, "shift", "8,0,0")                                                                                        \
    JOINED(1, "Add", LINK("left", 20, "output") "," LINK("right", 21, "output"))                                       \
    COLOR(10, "tint", "0,1,0") RGB(10, "output")

static void moved_vertices_are_drawn_picked_and_recorded(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node box = add_box(rig, load(rig, GRAPH(SHIFTED)), (kish_vec3){-8, 0, 0});
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 255, 0);
    kish_hit hit;
    assert_ok(rig, kish_pick(engine, rig->scene, MIDDLE, MIDDLE, NULL, &hit));
    assert_int_equal(hit.mesh.id, box.id);

    kish_texture depths = add_channel(rig, KISH_CHANNEL_VIEW_DEPTH);
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_float_equal(read_texel(rig, depths, MIDDLE, MIDDLE).x, 4.5F, 1e-3F);
}

static void instances_move_it_as_any_material(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node box = add_box(rig, load(rig, GRAPH(TINTED)), (kish_vec3){0});
    kish_mat4 aside = kish_compose_mat4(&(kish_transform){{1.5F, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}});
    assert_ok(rig, kish_add_thin_instance(engine, box, &aside));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 0);
    assert_pixel(rig, 56, MIDDLE, 255, 0, 0);
}

// Draws the scene with each material on the mesh in turn.
static double difference_between(Rig* rig, kish_node mesh, kish_material first, kish_material second, kish_vec3 shift) {
    assert_ok(rig, kish_set_material(rig->engine, mesh, first));
    Picture expected = draw_picture(rig);
    assert_ok(rig, kish_set_material(rig->engine, mesh, second));
    assert_ok(rig, kish_set_position(rig->engine, mesh, kish_add_vec3(kish_get_position(rig->engine, mesh), shift)));
    Picture drawn = draw_picture(rig);
    double rmse = rmse_between(drawn, expected);
    assert_true(rmse_from_blank(expected) > 4);
    free(expected.rgba);
    free(drawn.rgba);
    return rmse;
}

static void skins_and_morphs_move_it_as_any_material(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node root =
        kish_get_asset_root(engine, kish_load_gltf(engine, SOURCE_DIR "/examples/assets/character.glb", NULL));
    assert_ok(rig, kish_add_to_scene(engine, rig->scene, root));
    kish_animation_group walk = kish_get_animation(engine, root, 0);
    assert_ok(rig, kish_go_to_time(engine, walk, 0.3F));
    kish_node body = kish_find_node(engine, root, "Body");
    assert_ok(rig, kish_set_morph_target_weight(engine, body, 0, 1));
    kish_material colored = load(rig, GRAPH(STILL ATTRIBUTE(10, "color") RGB(10, "output")));
    kish_node mesh = kish_get_first_child(engine, body).id ? kish_get_first_child(engine, body) : body;
    assert_true(difference_between(rig, mesh, flat_material(rig, 1, 1, 1), colored, (kish_vec3){0}) < 0.5);
}

static void moved_vertices_cast_their_shadow(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node wall = kish_create_plane(engine, 6, 6, kish_create_standard_material(engine, NULL));
    kish_set_position(engine, wall, (kish_vec3){0, 0, 2});
    kish_set_receive_shadows(engine, wall, true);
    kish_add_to_scene(engine, rig->scene, wall);
    kish_node spot = kish_create_spot_light(engine, (kish_vec3){-3, 0, -4}, (kish_vec3){3, 0, 4}, 1.2F, 1, 1);
    kish_add_to_scene(engine, rig->scene, spot);
    kish_material green = flat_material(rig, 0, 1, 0);
    kish_node box = add_box(rig, green, (kish_vec3){0});
    kish_shadow_def def = kish_default_shadow_def();
    def.near_plane = 1; // by default the planes fit the casters' own boxes
    def.far_plane = 20;
    assert_ok(rig, kish_set_pcf_shadow(engine, spot, &def));
    assert_ok(rig, kish_set_shadow_casters(engine, spot, &box, 1));
    assert_pixel(rig, 48, MIDDLE, 0, 0, 0);
    assert_true(difference_between(rig, box, green, load(rig, GRAPH(SHIFTED)), (kish_vec3){-8, 0, 0}) < 0.5);
}

// Two loops that add the block 11 to the block 10. `iterations` is a member of each, and `port` a further input.
#define LOOP(id, start, start_output, iterations, port)                                                                \
    BLOCK(id, "Loop", "'iterations':" #iterations ",'inputs':[" LINK("input", start, start_output) port "]")
#define READ(id, loop) JOINED(id, "StorageRead", LINK("loopID", loop, "loopID"))
#define WRITE(id, loop, value)                                                                                         \
    JOINED(id, "StorageWrite", LINK("loopID", loop, "loopID") "," LINK("value", value, "output"))
#define NESTED(iterations, port)                                                                                       \
    STILL COLOR(10, "start", "0,0,0") COLOR(11, "step", "1e-5,0,0") LOOP(20, 10, "output", iterations, port)           \
        READ(21, 20) LOOP(30, 21, "value", iterations, port) READ(31, 30)                                              \
            JOINED(32, "Add", LINK("left", 31, "value") "," LINK("right", 11, "output")) WRITE(33, 30, 32)             \
                WRITE(22, 20, 30) RGB(20, "output")

static void loops_inside_each_other_end(void** state) {
    Rig* rig = *state;
    assert_false(load(rig, GRAPH(NESTED(4096, ""))).id);
    assert_error(rig, KISH_ERROR_LIMIT, "16384 iterations in all");
    kish_material material = load(rig, GRAPH(BLOCK(12, "Input", "'type':1,'name':'count','value':128")
                                                 NESTED(4, "," LINK("iterations", 12, "output"))));
    kish_set_scaling(rig->engine, add_box(rig, material, (kish_vec3){0}), (kish_vec3){0.2F, 0.2F, 0.2F});
    assert_pixel(rig, MIDDLE, MIDDLE, 42, 0, 0);
    assert_ok(rig, kish_set_node_material_float(rig->engine, material, "count", 1e9F));
    assert_pixel(rig, MIDDLE, MIDDLE, 84, 0, 0);
}

static void faults_are_named_with_their_paths(void** state) {
    Rig* rig = *state;
    static const struct {
        const char* graph;
        kish_result code;
        const char* words;
    } FAULTS[] = {
        {GRAPH(JOINED(10, "Custom", "") STILL RGB(10, "output")), KISH_ERROR_UNSUPPORTED,
         "/blocks/0: the block \"BABYLON.CustomBlock\""},
        {GRAPH(JOINED(10, "Negate", LINK("value", 10, "output")) STILL RGB(10, "output")), KISH_ERROR_CYCLE,
         "/blocks/0/inputs/0/targetBlockId: the NegateBlock"},
        {GRAPH(JOINED(10, "Add", LINK("left", 1, "output")) STILL RGB(10, "output")), KISH_ERROR_MALFORMED,
         "/blocks/0: the AddBlock's input \"right\""},
        {GRAPH(RGB(2, "output") STILL), KISH_ERROR_MALFORMED, "/blocks/0/inputs/0: it takes 3 floats, not a matrix"},
        {GRAPH(JOINED(10, "Add", LINK("left", 1, "output") "," LINK("right", 3, "output")) STILL RGB(10, "output")),
         KISH_ERROR_MALFORMED, "/blocks/0/inputs/1: it takes 3 floats, not 4 floats"},
        {GRAPH(RGB(77, "output") STILL), KISH_ERROR_MALFORMED, "no block has this id"},
        {GRAPH(RGB(1, "sideways") STILL), KISH_ERROR_UNSUPPORTED, "the output \"sideways\""},
        {GRAPH(STILL TINTED), KISH_ERROR_MALFORMED, "/blocks/1/id: another block has this id"},
        {GRAPH(JOINED(1, "FrontFacing", "") RGB(1, "output")), KISH_ERROR_UNSUPPORTED,
         "cannot lead to the vertex output"},
        {GRAPH(BLOCK(10, "Loop", "'iterations':1e6,'inputs':[" LINK("input", 1, "output") "]") STILL RGB(10, "output")),
         KISH_ERROR_LIMIT, "4096 iterations"},
        {GRAPH(TEXTURED("{'isCube':true}")), KISH_ERROR_MALFORMED, "only a ReflectionTextureBlock takes a cube"},
        {GRAPH(BLOCK(10, "ReflectionTexture", "'coordinatesMode':4") STILL RGB(10, "rgb")), KISH_ERROR_UNSUPPORTED,
         "/blocks/0: the coordinatesMode 4"},
        {"{'blocks':[],'outputNodes':[]}", KISH_ERROR_MALFORMED, "VertexOutputBlock"},
        {"{'meshes':[]}", KISH_ERROR_MALFORMED, "blocks"},
    };
    for (size_t i = 0; i < sizeof FAULTS / sizeof *FAULTS; i++) {
        assert_false(load(rig, FAULTS[i].graph).id);
        assert_error(rig, FAULTS[i].code, FAULTS[i].words);
    }
}

static void running_out_of_memory_anywhere_is_an_error(void** state) {
    Rig* rig = *state;
    long failures = 0;
    for (kish_material material = {0}; !material.id; failures++) {
        rig->fail_allocation = rig->allocations + failures + 1;
        material = load(rig, GRAPH(TEXTURED("null")));
        rig->fail_allocation = 0;
        if (!material.id) assert_error(rig, KISH_ERROR_OUT_OF_MEMORY, "");
    }
    assert_true(failures > 5);
}

static void a_material_may_load_in_the_background(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    write_json("graph.json", GRAPH(TINTED));
    add_box(rig, kish_start_loading_node_material(engine, "graph.json", NULL, NULL), (kish_vec3){0});
    assert_ok(rig, kish_wait_for_loads(engine));
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(inputs_are_set_by_name_and_meshes_still_batch),
        RIG_TEST(time_runs_and_a_name_is_never_code),
        RIG_TEST(textures_are_set_by_name_and_lie_upright),
        RIG_TEST(a_snippet_with_a_mark_and_an_embedded_image_loads),
        RIG_TEST(images_stay_within_the_folder),
        RIG_TEST(moved_vertices_are_drawn_picked_and_recorded),
        RIG_TEST(instances_move_it_as_any_material),
        RIG_TEST(skins_and_morphs_move_it_as_any_material),
        RIG_TEST(moved_vertices_cast_their_shadow),
        RIG_TEST(loops_inside_each_other_end),
        RIG_TEST(faults_are_named_with_their_paths),
        RIG_TEST(running_out_of_memory_anywhere_is_an_error),
        RIG_TEST(a_material_may_load_in_the_background),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

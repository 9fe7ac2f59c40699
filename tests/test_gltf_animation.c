// Animated glTF, through the loader and the command line.
#include "animation/deformer.h"
#include "program.h"
#include "support.h"

#include <kish/animation.h>
#include <kish/deform.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Two red triangles that make a unit square, as two primitives of one array, whose first vertex neither uses. The
// first clip slides its joint to x = 1, and the second applies a sparse target that lifts the top corners by 1.
static const char MODEL[] =
    "{'asset':{'version':'2.0'},'scenes':[{'nodes':[0,1]}],"
    "'nodes':[{'name':'square','mesh':0,'skin':0},{'name':'joint'}],'skins':[{'joints':[1]}],"
    "'meshes':[{'extras':{'targetNames':['tall']},'primitives':["
    "{'attributes':{'POSITION':0,'JOINTS_0':3,'WEIGHTS_0':4},'indices':1,'material':0,'targets':[{'POSITION':5}]},"
    "{'attributes':{'POSITION':0,'JOINTS_0':3,'WEIGHTS_0':4},'indices':2,'material':0,'targets':[{'POSITION':5}]}]}],"
    "'materials':[{'emissiveFactor':[1,0,0]}],"
    "'animations':[{'channels':[{'sampler':0,'target':{'node':1,'path':'translation'}}],"
    "'samplers':[{'input':6,'output':7}]},"
    "{'name':'grow','channels':[{'sampler':0,'target':{'node':0,'path':'weights'}}],'samplers':[{'input':6,'output':6}]"
    "}],"
    "'accessors':[{'bufferView':0,'componentType':5126,'count':5,'type':'VEC3'},"
    "{'bufferView':0,'byteOffset':60,'componentType':5121,'count':3,'type':'SCALAR'},"
    "{'bufferView':0,'byteOffset':63,'componentType':5121,'count':3,'type':'SCALAR'},"
    "{'componentType':5121,'count':5,'type':'VEC4'},"
    "{'bufferView':0,'byteOffset':68,'componentType':5121,'normalized':true,'count':5,'type':'VEC4'},"
    "{'componentType':5126,'count':5,'type':'VEC3','sparse':{'count':2,"
    "'indices':{'bufferView':0,'byteOffset':66,'componentType':5121},'values':{'bufferView':0,'byteOffset':88}}},"
    "{'bufferView':0,'byteOffset':112,'componentType':5126,'count':2,'type':'SCALAR'},"
    "{'bufferView':0,'byteOffset':120,'componentType':5126,'count':2,'type':'VEC3'}],"
    "'bufferViews':[{'buffer':0,'byteLength':148}],'buffers':[{'uri':'data.bin','byteLength':148}]}";

static const struct {
    float positions[15];
    uint8_t indices[6], lifted[2], weights[20];
    float lifts[6], times[2], places[6], not_a_number;
} DATA = {{9, 9, 9, 0.5F, -0.5F, 0, -0.5F, -0.5F, 0, 0.5F, 0.5F, 0, -0.5F, 0.5F, 0},
          {1, 2, 3, 3, 2, 4},
          {3, 4},
          {0, 0, 0, 0, 90, 0, 0, 0, 90, 90, 0, 0, 0, 0, 0, 0, 255, 0, 0, 0},
          {0, 1, 0, 0, 1, 0},
          {0, 1},
          {0, 0, 0, 1, 0, 0},
          NAN};

// With the first `old` replaced.
static void write_model(const char* old, const char* replacement) {
    const char* at = strstr(MODEL, old);
    assert_non_null(at);
    char text[sizeof MODEL + 256];
    snprintf(text, sizeof text, "%.*s%s%s", (int)(at - MODEL), MODEL, replacement, at + strlen(old));
    write_json("model.gltf", text);
    write_file("data.bin", &DATA, sizeof DATA);
}

static kish_node show(Rig* rig, kish_asset asset) {
    kish_node root = kish_get_asset_root(rig->engine, asset);
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, root));
    return root;
}

static void the_first_clip_plays_until_another_is_chosen(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    const char* const edits[][2] = {{"", ""}, {"'nodes':[0,1]", "'nodes':[0]"}};
    for (size_t i = 0; i < 2; i++) {
        write_model(edits[i][0], edits[i][1]);
        kish_asset asset = kish_load_gltf(engine, "model.gltf", NULL);
        kish_node root = show(rig, asset), square = kish_find_node(engine, root, "square");
        assert_ok(rig, kish_render_frame(engine, 0.75F));
        assert_vec3(kish_get_world_bounds(engine, root).min, -1.25F, -0.5F, 0);
        assert_pixel(rig, 15, 37, 255, 0, 0);
        assert_pixel(rig, 32, 32, 0, 0, 0);

        assert_ok(rig, kish_go_to_time(engine, kish_find_animation(engine, root, "grow"), 9));
        assert_vec3(kish_get_world_bounds(engine, root).max, 0.5F, 1.5F, 0);
        assert_pixel(rig, 27, 12, 255, 0, 0);
        assert_pixel(rig, 37, 12, 255, 0, 0);
        assert_pixel(rig, 27, 38, 255, 0, 0);
        assert_string_equal(kish_get_morph_target_name(engine, square, 0), "tall");
        assert_float_equal(kish_get_morph_target_weight(engine, square, 0), 1, 0);
        assert_ok(rig, kish_destroy_asset(engine, asset));
    }
}

static void a_loader_has_only_the_features_that_it_is_given(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    write_model("", "");
    const kish_gltf_feature* features[] = {kish_gltf_animations(), kish_gltf_morph_targets(), NULL};
    kish_node bare = show(rig, kish_load_gltf_with(engine, "model.gltf", NULL, NULL));
    assert_int_equal(kish_get_animation_count(engine, bare), 0);
    assert_vec3(kish_get_world_bounds(engine, bare).max, 0.5F, 0.5F, 0); // nor the vertex that nothing uses
    kish_node unskinned = show(rig, kish_load_gltf_with(engine, "model.gltf", NULL, features));
    for (uint32_t i = 0; i < 2; i++)
        assert_ok(rig, kish_go_to_time(engine, kish_get_animation(engine, unskinned, i), 1));
    assert_vec3(kish_get_world_bounds(engine, unskinned).max, 0.5F, 1.5F, 0);
    kish_node skinned = show(
        rig, kish_load_gltf_with(engine, "model.gltf", NULL, (const kish_gltf_feature*[]){kish_gltf_skins(), NULL}));
    kish_set_position(engine, kish_find_node(engine, skinned, "joint"), (kish_vec3){0, 2, 0});
    assert_float_equal(kish_get_world_bounds(engine, skinned).max.y, 2.5F, 1e-3);

    write_model("'scenes'", "'extensionsRequired':['KHR_mesh_quantization'],'scenes'");
    assert_true(kish_load_gltf(engine, "model.gltf", NULL).id);
    kish_load_gltf_with(engine, "model.gltf", NULL, features);
    assert_error(rig, KISH_ERROR_UNSUPPORTED, "KHR_mesh_quantization");
}

#define POINTS_MOVED_BY(accessor) "{'attributes':{'POSITION':0},'mode':0,'targets':[{'POSITION':" #accessor "}]},"

static void primitives_share_the_targets_of_the_same_accessors(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    write_model("'primitives':[", "'primitives':[" POINTS_MOVED_BY(5) POINTS_MOVED_BY(5) POINTS_MOVED_BY(0));
    const kish_gltf_feature* features[] = {kish_gltf_morph_targets(), NULL};
    kish_node root = show(rig, kish_load_gltf_with(engine, "model.gltf", NULL, features));
    const MorphTargets* targets[4];
    kish_node part = kish_get_first_child(engine, kish_find_node(engine, root, "square"));
    for (int i = 0; i < 4; i++, part = kish_get_next_sibling(engine, part))
        targets[i] = ((const Deformer*)kish_deformer_of(&engine->nodes.contents.items[(uint32_t)part.id]))->targets;
    assert_ptr_equal(targets[0], targets[1]);
    assert_ptr_not_equal(targets[0], targets[2]);
    assert_ptr_not_equal(targets[0], targets[3]); // it has only some of those vertices
}

static void a_wrong_file_is_refused_with_the_place_and_the_cause(void** state) {
    Rig* rig = *state;
    const char* const cases[][3] = {
        {"'byteOffset':112", "'byteOffset':116", "/accessors/6: the keys' times are not sorted"},
        {"'count':2,'type':'SCALAR'", "'count':0,'type':'SCALAR'", "/animations/0/samplers/0: there are no keys"},
        {"'count':2,'type':'VEC3'", "'count':1,'type':'VEC3'", "its 2 keys need 2 output elements, and it has 1"},
        {"'output':7", "'output':7,'interpolation':'CUBICSPLINE'", "need 6 output elements"},
        {"'output':7", "'output':6", "its output has 1 components, not 3"},
        {"'output':6", "'output':1", "/animations/1/samplers/0"},
        {"'byteOffset':120", "'byteOffset':124", "/accessors/7: a key's value is NaN"},
        {"'sampler':0", "'sampler':1", "/animations/0/channels/0/sampler: the index 1 is out of range"},
        {"'translation'", "'shear'", "\"shear\""},
        {"'JOINTS_0':3", "'JOINTS_0':4", "joint is out of range for the skin, which has 1 joints"},
        {",'WEIGHTS_0':4", "", "only one of JOINTS_0 and WEIGHTS_0"},
        {"'count':5,'type':'VEC4'", "'count':4,'type':'VEC4'", "JOINTS_0 has 4 elements"},
        {"'joints':[1]", "'joints':[2]", "/skins/0/joints/0: the index 2 is out of range"},
        {"'joints':[1]", "'joints':[]", "it has no joints"},
        {"'joints':[1]", "'joints':[1],'inverseBindMatrices':0", "inverseBindMatrices"},
        {"{'name':'joint'}],'skins':[{'joints':[1]", "{},{'children':[3]},{'children':[2]}],'skins':[{'joints':[2]",
         "cycle"},
        {"[{'POSITION':5}]", "[{'POSITION':7}]", "POSITION has 2 elements"},
        {"[{'POSITION':5}]", "[{},{}]", "another primitive of the mesh has 2"},
        {"'skin':0", "'skin':0,'weights':[1,2]", "/nodes/0/weights: it must hold 1 numbers"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_model(cases[i][0], cases[i][1]);
        kish_asset asset = kish_start_loading_gltf(rig->engine, "model.gltf", NULL);
        kish_wait_for_loads(rig->engine);
        assert_error(rig, KISH_ERROR_MALFORMED, cases[i][2]);
        kish_node root = kish_get_asset_root(rig->engine, asset);
        assert_true(!kish_get_first_child(rig->engine, root).id && !kish_get_animation_count(rig->engine, root));
    }
}

static void primitives_that_share_an_array_take_only_their_own_vertices(void** state) {
    Rig* rig = *state;
    enum { VERTICES = 100000 }; // which no bytes stand behind
    write_model("{'bufferView':0,'componentType':5126,'count':5,", "{'componentType':5126,'count':100000,");
    long before = rig->live_bytes;
    assert_true(kish_load_gltf_with(rig->engine, "model.gltf", NULL, NULL).id);
    assert_true(rig->live_bytes - before < VERTICES);
}

static Outcome render(const char* animation, const char* time, const char* last_flag) {
    static const char KISH[] = PROGRAM_DIR "/kish";
    return run_program(WORDS(KISH, "render", "model.gltf", "-o", "out.png", "--size", "64x64", "--env", "none",
                             "--animation", animation, "--time", time, last_flag));
}

static bool is_red_at(uint32_t x, uint32_t y) {
    Picture picture = load_picture("out.png");
    bool red = picture.rgba[(y * picture.width + x) * 4] > 200;
    free(picture.rgba);
    return red;
}

static void the_command_line_poses_and_frames_the_model(void** state) {
    (void)state;
    write_model("'emissiveFactor'", "'doubleSided':true,'emissiveFactor'");
    const char* camera = "--camera=-1.5708,1.5708,5"; // which looks at the unposed centre
    assert_int_equal(render("0", "7.25", camera).status, 0);
    assert_true(is_red_at(12, 32) && !is_red_at(30, 32));
    assert_int_equal(render("1", "1", camera).status, 0);
    assert_true(is_red_at(32, 12) && !is_red_at(12, 32));
    assert_int_equal(render("0", "1", NULL).status, 0);
    assert_true(is_red_at(32, 32) && is_red_at(20, 32) && is_red_at(44, 32));
    Outcome outcome = render("2", "0", NULL);
    assert_true(outcome.status == 1 && strstr(outcome.err, "there is no animation 2: the model has 2"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_first_clip_plays_until_another_is_chosen),
        RIG_TEST(a_loader_has_only_the_features_that_it_is_given),
        RIG_TEST(primitives_share_the_targets_of_the_same_accessors),
        RIG_TEST(a_wrong_file_is_refused_with_the_place_and_the_cause),
        RIG_TEST(primitives_that_share_an_array_take_only_their_own_vertices),
        FOLDER_TEST(the_command_line_poses_and_frames_the_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

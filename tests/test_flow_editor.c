// Graphs as Babylon.js's Flow Graph Editor saves them. Quotes are single here.
#include "flow.h"

#include <math.h>

#define SOCKET(id, name, links) "{'uniqueId':'" id "','name':'" name "','connectedPointIds':[" links "]}"
#define BLOCK(name, config, inputs, outputs, entries, exits)                                                           \
    "{'className':'FlowGraph" name "Block','config':{" config "},'dataInputs':[" inputs "],'dataOutputs':[" outputs    \
    "],'signalInputs':[" entries "],'signalOutputs':[" exits "]}"
#define BOX "{'id':'box','name':'box','className':'Mesh'}"

static kish_result load_blocks(Rig* rig, kish_node root, const char* context, const char* blocks) {
    char text[8192];
    int size =
        snprintf(text, sizeof text, "{'_flowGraphs':[{'executionContexts':[{%s}],'allBlocks':[%s]}]}", context, blocks);
    restore_quotes(text);
    return kish_load_flow_graph(rig->engine, root, "graph.json",
                                &(kish_load_options){.bytes = text, .size = (size_t)size});
}

static kish_node add_named_box(Rig* rig) {
    kish_node box = add_box(rig, flat_material(rig, 1, 1, 1), (kish_vec3){0});
    kish_set_name(rig->engine, box, "box");
    return box;
}

static void a_loop_adds_up_and_a_click_uses_the_sum(void** state) {
    Rig* rig = *state;
    kish_node box = add_named_box(rig);
    // clang-format off
    assert_ok(rig, load_blocks(rig, box,
        "'_userVariables':{'sum':0.5},'_connectionValues':{'end':{'value':4,'className':'FlowGraphInteger'},"
        "'size':{'value':[2,3,4],'className':'Vector3'}}",
        BLOCK("SceneReadyEvent", "", "", "", "", SOCKET("o", "out", "") "," SOCKET("ready", "done", "'loop'")) ","
        BLOCK("ForLoop", "", SOCKET("end", "endIndex", ""), SOCKET("i", "index", ""), SOCKET("loop", "in", ""),
              SOCKET("body", "executionFlow", "'store'")) ","
        BLOCK("GetVariable", "'variable':'sum'", "", SOCKET("sum", "value", ""), "", "") ","
        BLOCK("Add", "", SOCKET("a", "a", "'i'") "," SOCKET("b", "b", "'sum'"), SOCKET("more", "value", ""), "", "") ","
        BLOCK("SetVariable", "'variable':'sum'", SOCKET("v", "value", "'more'"), "", SOCKET("store", "in", ""), "") ","
        BLOCK("MeshPickEvent", "'targetMesh':" BOX, "", "", "", SOCKET("picked", "done", "'lift','grow'")) ","
        BLOCK("SetProperty", "'target':" BOX ",'propertyName':'position.y'", SOCKET("y", "value", "'sum'"), "",
              SOCKET("lift", "in", ""), "") ","
        BLOCK("SetProperty", "'target':" BOX ",'propertyName':'scaling'", SOCKET("size", "value", ""), "",
              SOCKET("grow", "in", ""), "")));
    // clang-format on
    kish_behavior behavior = kish_start_behavior(rig->engine, rig->scene, box, NULL);
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    assert_int_equal(kish_find_behavior_variable(rig->engine, behavior, "sum"), 0);
    assert_true(number_in(rig, behavior, 0) == 6.5);
    assert_ok(rig, kish_set_behavior_variable(rig->engine, behavior, 0, &(kish_flow_value){.numbers = {7}}));
    assert_ok(rig, kish_select_node(rig->engine, behavior, box));
    assert_vec3(kish_get_position(rig->engine, box), 0, 7, 0);
    assert_vec3(kish_get_transform(rig->engine, box).scaling, 2, 3, 4);
}

static void an_event_carries_its_values(void** state) {
    Rig* rig = *state;
    kish_node box = add_named_box(rig);
    // clang-format off
    assert_ok(rig, load_blocks(rig, box, "",
        BLOCK("SceneTickEvent", "", "", "", "", SOCKET("tick", "done", "'send'")) ","
        BLOCK("Constant", "'value':3", "", SOCKET("three", "output", ""), "", "") ","
        BLOCK("SendCustomEvent", "'eventId':'go','eventData':{'x':{'type':'number'}}", SOCKET("x", "x", "'three'"), "",
              SOCKET("send", "in", ""), "") ","
        BLOCK("ReceiveCustomEvent", "'eventId':'go'", "", SOCKET("got", "x", ""), "", SOCKET("heard", "done", "'move'")) ","
        BLOCK("SetProperty", "'target':" BOX ",'propertyName':'position.x'", SOCKET("to", "value", "'got'"), "",
              SOCKET("move", "in", ""), "")));
    // clang-format on
    assert_ok(rig, kish_advance_behavior(rig->engine, kish_start_behavior(rig->engine, rig->scene, box, NULL), 0));
    assert_vec3(kish_get_position(rig->engine, box), 3, 0, 0);
}

#define GIVEN(name, value) "{'name':'" name "','defaultValue':" value "}"
#define READY BLOCK("SceneReadyEvent", "", "", "", "", SOCKET("ready", "done", "'go'"))
#define GO SOCKET("go", "in", "")

static void step(Rig* rig, kish_behavior behavior, float seconds) {
    assert_ok(rig, kish_advance_behavior(rig->engine, behavior, seconds));
}

static void a_file_that_babylon_saved_interpolates_a_property(void** state) {
    Rig* rig = *state;
    kish_node lift = kish_create_transform_node(rig->engine, "lift");
    assert_ok(rig, kish_load_flow_graph(rig->engine, lift, SOURCE_DIR "/examples/assets/lift.json", NULL));
    kish_behavior behavior = kish_start_behavior(rig->engine, (kish_scene){0}, lift, NULL);
    step(rig, behavior, 0);
    assert_vec3(kish_get_position(rig->engine, lift), 0, 1, 0);
    step(rig, behavior, 0.59375F); // a quarter of the way along the curve
    assert_vec3(kish_get_position(rig->engine, lift), 0, 1 + 2 * 0.15625F, 0);
}

static void frames_of_an_animation_loop_until_one_is_reached(void** state) {
    Rig* rig = *state;
    kish_node root =
        load_graph(rig, SLIDE "'scenes':[{'nodes':[0,1]}],'nodes':[{'name':'box'},{'name':'low'}],", "", START(0));
    kish_node low = kish_find_node(rig->engine, root, "low");
    // clang-format off
    assert_ok(rig, load_blocks(rig, root, "",
        READY "," BLOCK("GetAsset", "'type':'AnimationGroup'", GIVEN("index", "0"), SOCKET("first", "value", ""), "", "") ","
        BLOCK("PlayAnimation", "", SOCKET("g", "animationGroup", "'first'") "," GIVEN("speed", "0") ","
              GIVEN("loop", "true") "," GIVEN("from", "30") "," GIVEN("to", "0"), "", GO, "") ","
        BLOCK("MeshPickEvent", "'targetMesh':" BOX, "", "", "", SOCKET("picked", "done", "'stop'")) ","
        BLOCK("StopAnimation", "", GIVEN("animationGroup", "{'name':'slide','className':'AnimationGroup'}") ","
              GIVEN("stopAtFrame", "54"), "", SOCKET("stop", "in", ""), "")));
    // clang-format on
    kish_add_to_scene(rig->engine, rig->scene, root);
    kish_behavior behavior = kish_start_behavior(rig->engine, rig->scene, root, NULL);
    const float places[] = {0.5F, 0.8F, 0.6F, 0.9F, 0.9F};
    for (int frame = 0; frame < 5; frame++) {
        if (frame == 3)
            assert_ok(rig, kish_select_node(rig->engine, behavior, kish_find_node(rig->engine, root, "box")));
        assert_ok(rig, kish_render_frame(rig->engine, frame == 3 ? 0.35F : 0.3F));
        assert_vec3(kish_get_position(rig->engine, low), places[frame], 0, 0);
    }
}

static void an_interpolated_value_turns_a_node_that_a_variable_names(void** state) {
    Rig* rig = *state;
    kish_node box = add_named_box(rig);
    // clang-format off
    assert_ok(rig, load_blocks(rig, box, "'_userVariables':{'it':" BOX "}",
        READY "," BLOCK("ValueInterpolation", "", GIVEN("startValue", "1") "," GIVEN("endValue", "3") ","
                        GIVEN("duration", "2"), SOCKET("angle", "value", ""), GO, "") ","
        BLOCK("GetVariable", "'variable':'it'", "", SOCKET("it", "value", ""), "", "") ","
        BLOCK("SceneTickEvent", "", "", "", "", SOCKET("tick", "done", "'turn'")) ","
        BLOCK("SetProperty", "'propertyName':'rotation.y'", SOCKET("o", "object", "'it'") ","
              SOCKET("v", "value", "'angle'"), "", SOCKET("turn", "in", ""), "")));
    // clang-format on
    kish_behavior behavior = kish_start_behavior(rig->engine, (kish_scene){0}, box, NULL);
    step(rig, behavior, 0);
    step(rig, behavior, 1);
    assert_float_equal(kish_get_transform(rig->engine, box).rotation.y, sinf(1), 1e-4);
}

static void what_it_cannot_run_is_refused_by_name(void** state) {
    Rig* rig = *state;
    kish_node box = add_named_box(rig);
    load_blocks(rig, box, "", BLOCK("CodeExecution", "", "", "", "", ""));
    assert_error(rig, KISH_ERROR_UNSUPPORTED, "/_flowGraphs/0/allBlocks/0: the block FlowGraphCodeExecutionBlock");
    load_blocks(rig, box, "", BLOCK("GetProperty", "'object':" BOX ",'propertyName':'other'", "", "", "", ""));
    assert_error(rig, KISH_ERROR_UNSUPPORTED, "the property \"other\"");
    load_blocks(rig, box, "", BLOCK("MeshPickEvent", "'targetMesh':{'name':'ball'}", "", "", "", ""));
    assert_error(rig, KISH_ERROR_MALFORMED, "the model has no node \"ball\"");
    load_blocks(rig, box, "", BLOCK("Sin", "", SOCKET("a", "a", "'gone'"), "", "", ""));
    assert_error(rig, KISH_ERROR_MALFORMED, "dataInputs/0/connectedPointIds/0: no socket");
    load_blocks(rig, box, "", BLOCK("GetAsset", "'type':'Mesh'", "", "", "", ""));
    assert_error(rig, KISH_ERROR_UNSUPPORTED, "only an AnimationGroup");
    load_blocks(rig, box, "", BLOCK("PlayAnimation", "", "", "", "", ""));
    assert_error(rig, KISH_ERROR_MALFORMED, "it names no animation");
    assert_false(kish_has_behavior(rig->engine, box));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_loop_adds_up_and_a_click_uses_the_sum),
        RIG_TEST(an_event_carries_its_values),
        RIG_TEST(a_file_that_babylon_saved_interpolates_a_property),
        RIG_TEST(frames_of_an_animation_loop_until_one_is_reached),
        RIG_TEST(an_interpolated_value_turns_a_node_that_a_variable_names),
        RIG_TEST(what_it_cannot_run_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

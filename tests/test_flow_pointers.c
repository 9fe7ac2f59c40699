// What pointers read and write, and the animations that they tell of.
#include "flow.h"

#include <math.h>

#define OWN "/extensions/KHR_interactivity"
#define REF(text) "{'type':9,'value':['" text "']}"
#define LIGHT "/extensions/KHR_lights_punctual/lights/"

// Node 0 has a camera and a light, node 1 a morph target, node 2 a matrix, and node 3 is in no scene.
static const char MODEL[] = SLIDE
    "'extensionsUsed':['KHR_lights_punctual','EXT_other'],'scenes':[{'nodes':[0,1,2]}],"
    "'cameras':[{'type':'perspective','perspective':{'yfov':0.5,'znear':1,'aspectRatio':2}}],"
    "'meshes':[{'primitives':[{'mode':0,'attributes':{'POSITION':1},'targets':[{'POSITION':1}]}],'weights':[0.25]}],"
    "'nodes':[{'name':'eye','camera':0,'extensions':{'KHR_lights_punctual':{'light':0}}},{'name':'low','mesh':0},"
    "{'matrix':[1,0,0,0,0,1,0,0,0,0,1,0,7,0,0,1]},{'translation':[3,0,0]}],";

static void pointers_read_what_the_object_model_says(void** state) {
    Rig* rig = *state;
    static const struct {
        const char *pointer, *parameters;
        kish_flow_type type;
        bool valid;
        double first;
    } CASES[] = {
        {"/cameras/0/perspective/yfov", "", 2, true, 0.5},
        {"/cameras/0/perspective/aspectRatio", "", 2, true, 2},
        {"/cameras/0/perspective/zfar", "", 2},
        {"/cameras/0/orthographic/znear", "", 2},
        {LIGHT "0/intensity", "", 2, true, 4},
        {LIGHT "0/spot/outerConeAngle", "", 2},
        {LIGHT "1/color", "", 4, true, 0.75},
        {"/nodes/1/weights/0", "", 2, true, 0.25},
        {"/nodes/1/weights/1", "", 2},
        {"/nodes/1/weights.length", "", 1, true, 1},
        {"/nodes/1/weights", "", 1},
        {"/nodes/2/translation", "", 4, true, 7},
        {"/nodes/2/scale", "", 4},
        {"/nodes/02/translation", "", 4},
        {"/nodes/[a~1b]/translation", "'a/b':" INT(3), 4, true, 3},
        {"/nodes/{n}/translation", "'n':" REF("/nodes/3"), 4, true, 3},
        {"/nodes/{n}/translation", "'n':" REF("/meshes/0"), 4},
        {"/nodes/0/extras/{{n}}", "", 2},
        {"/animations/{a}" OWN "/maxTime", "'a':" REF("/animations/0"), 2, true, 1},
        {"/animations/0" OWN "/minTime", "", 2, true, 0},
        {OWN "/activeCamera/position", "", 4, true, 0},
        {OWN "/activeCamera/perspective/aspectRatio", "", 2, true, 1},
        {OWN "/asset/extensions/KHR_lights_punctual/enabled", "", 0, true, 1},
        {OWN "/asset/extensions/EXT_other/enabled", "", 0},
        {OWN "/events/{e}", "'e':" REF("/nodes/0"), 9},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char graph[64], nodes[1024];
        snprintf(graph, sizeof graph, "'variables':[{'type':%d},{'type':0}],", CASES[i].type);
        snprintf(nodes, sizeof nodes,
                 START(2) NODE("pointer/get", "'pointer':{'value':['%s']},'type':{'value':[%d]}", "%s", "")
                     STORE(0, OF(1), OUT(3)) STORE(1, FROM(1, "isValid"), ""),
                 CASES[i].pointer, CASES[i].type, CASES[i].parameters);
        kish_behavior behavior =
            kish_start_behavior(rig->engine, rig->scene, load_graph(rig, MODEL, graph, nodes), NULL);
        assert_ok(rig, kish_advance_behavior(rig->engine, behavior, 0));
        double value = number_in(rig, behavior, 0);
        if (number_in(rig, behavior, 1) != CASES[i].valid || (CASES[i].valid && !(fabs(value - CASES[i].first) < 1e-5)))
            fail_msg("%s gave %g", CASES[i].pointer, value);
    }
}

#define SET(pointer, value, flows) NODE("pointer/set", POINTER(pointer, 2), "'value':" FLOAT(value), flows)

static void lenses_lights_and_weights_can_be_set(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node root =
        load_graph(rig, MODEL, "'variables':[{'type':2}],",
                   START(1) SET("/cameras/0/perspective/yfov", 1.25, OUT(2)) SET(LIGHT "0/intensity", 9, OUT(3))
                       SET("/nodes/1/weights/0", 0.1, OUT(5))
                           NODE("pointer/get", POINTER("/nodes/1/weights/0", 2), "", "") STORE(0, OF(4), ""));
    kish_behavior behavior = kish_start_behavior(engine, rig->scene, root, NULL);
    assert_ok(rig, kish_advance_behavior(engine, behavior, 0));
    assert_true(number_in(rig, behavior, 0) == 0.1); // and not the float nearest to it
    assert_true(kish_get_lens(engine, kish_find_camera(engine, root, 0)).fov == 1.25F);
    assert_true(kish_get_morph_target_weight(engine, kish_find_node(engine, root, "low"), 0) == 0.1F);
    kish_node light = kish_get_first_child(engine, kish_find_node(engine, root, "eye"));
    if (light.id == kish_find_camera(engine, root, 0).id) light = kish_get_next_sibling(engine, light);
    assert_true(kish_get_light(engine, light).intensity == 9);
}

#define FACT(name, type) NODE("pointer/get", POINTER("/animations/0" OWN "/" name, type), "", "")

static void an_animation_stops_at_a_time_that_lies_in_its_way(void** state) {
    Rig* rig = *state;
    static const struct {
        double start, end, stop;
        double last, playhead, ender; // 1 for the start's `done`, and 2 for the stop's
    } CASES[] = {
        {0.5, 3, 1.25, 1.25, 0.25, 2}, {0.5, -3, -0.25, -0.25, 0.75, 2}, {0.5, 2, 0.25, 2, 1, 1}, {0.5, 2, 2, 2, 1, 1}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char nodes[4096];
        // clang-format off
        snprintf(nodes, sizeof nodes,
            FACT("isPlaying", 0) FACT("playhead", 2) FACT("virtualPlayhead", 2)
            NODE("event/onTick", "", "", OUT(4))
            NODE("variable/set", SETTING("variables", 0, 1, 2), "'0':" OF(0) ",'1':" OF(1) ",'2':" OF(2), "")
            START(6)
            NODE("animation/start", "", "'animation':" REF("/animations/0") ",'startTime':" FLOAT(%g) ",'endTime':"
                 FLOAT(%g) ",'speed':" FLOAT(1), OUT(7) ",'done':" OF(8))
            NODE("animation/stopAt", "", "'animation':" REF("/animations/0") ",'stopTime':" FLOAT(%g), "'done':" OF(9))
            STORE(3, INT(1), "") STORE(3, INT(2), ""),
            CASES[i].start, CASES[i].end, CASES[i].stop);
        // clang-format on
        kish_behavior behavior =
            run_graph(rig, MODEL, "'variables':[{'type':0},{'type':2},{'type':2},{'type':1}],", nodes);
        assert_ok(rig, kish_advance_behavior(rig->engine, behavior, 0.5F));
        assert_true(number_in(rig, behavior, 0) == 1);
        assert_ok(rig, kish_advance_behavior(rig->engine, behavior, 5));
        const double expected[] = {0, CASES[i].playhead, CASES[i].last, CASES[i].ender};
        for (uint32_t k = 0; k < 4; k++) assert_float_equal(number_in(rig, behavior, k), expected[k], 1e-6);
    }
}

static void refs_say_whether_they_are_events_or_waiting_delays(void** state) {
    Rig* rig = *state;
    // clang-format off
    kish_behavior behavior = run_graph(rig, MODEL, "'variables':[{'type':0},{'type':0},{'type':0},{'type':0}],",
        START(1) NODE("flow/setDelay", "", "'duration':" FLOAT(1), "")
        NODE("event/onSelect,'extension':'KHR_node_selectability'", "", "", "")
        NODE("pointer/get", POINTER(OWN "/delays/{d}", 9), "'d':" FROM(1, "lastDelay"), "")
        NODE("pointer/get", POINTER(OWN "/events/{e}", 9), "'e':" FROM(0, "event"), "")
        NODE("pointer/get", POINTER(OWN "/events/{e}", 9), "'e':" FROM(2, "event"), "")
        NODE("ref/eq", "", "'a':" REF("/nodes/9") ",'b':{'type':9}", "")
        NODE("event/onTick", "", "", OUT(8))
        NODE("variable/set", SETTING("variables", 0, 1, 2, 3),
             "'0':" FROM(3, "isValid") ",'1':" FROM(4, "isValid") ",'2':" FROM(5, "isValid") ",'3':" OF(6), ""));
    // clang-format on
    for (uint32_t i = 0; i < 4; i++) assert_true(number_in(rig, behavior, i) == (i != 2));
    assert_ok(rig, kish_advance_behavior(rig->engine, behavior, 2));
    assert_true(number_in(rig, behavior, 0) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(pointers_read_what_the_object_model_says),
        RIG_TEST(lenses_lights_and_weights_can_be_set),
        RIG_TEST(an_animation_stops_at_a_time_that_lies_in_its_way),
        RIG_TEST(refs_say_whether_they_are_events_or_waiting_delays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

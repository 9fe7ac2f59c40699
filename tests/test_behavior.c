// Graphs as they run: flows, time, events, pointers, clicks, limits and faults.
#include "flow.h"
#include "gallery.h"

#include <glob.h>
#include <math.h>
#include <unistd.h>

#define COUNTER "'variables':[{'name':'count','type':1}],"
// Three nodes, of which the last adds 1 to variable 0.
#define COUNT_UP(first, second, flows)                                                                                 \
    NODE("variable/get", SETTING("variable", 0), "", "")                                                               \
    NODE("math/add", "", "'a':" OF(first) ",'b':" INT(1), "") STORE(0, OF(second), flows)
#define TWO_NODES                                                                                                      \
    "'scenes':[{'nodes':[0]}],'nodes':[{'name':'top','children':[1],'translation':[1,0,0]},{'name':'low'}],"
#define CURVE "'p1':" VALUE(3, 0, 0) ",'p2':" VALUE(3, 1, 1)

static void advance(Rig* rig, kish_behavior behavior, float seconds) {
    assert_ok(rig, kish_advance_behavior(rig->engine, behavior, seconds));
}

static void gates_let_through_what_they_should(void** state) {
    Rig* rig = *state;
    static const struct {
        const char* gate;
        int count; // after four ticks of a second
    } CASES[] = {
        {NODE("flow/for", "", "'startIndex':" INT(2) ",'endIndex':" INT(5), "'loopBody':" OF(2)), 12},
        {NODE("flow/doN", "", "'n':" INT(3), OUT(2)), 3},
        {NODE("flow/multiGate", "", "", "'a':" OF(2) ",'b':" OF(2)), 2},
        {NODE("flow/multiGate", SETTING("isLoop", true), "", "'a':" OF(2) ",'b':" OF(2)), 2}, // half a configuration
        {NODE("flow/multiGate", SETTING("isLoop", true) "," SETTING("isRandom", false), "", "'a':" OF(2) ",'b':" OF(2)),
         4},
        // In UTF-16's order, the gate is entered and reset before it is entered again.
        {NODE("flow/sequence", "", "", "'a':" OF(5) ",'\uFFFD':" OF(5) ",'\U0001F855':" FROM(5, "reset"))
             NODE("flow/doN", "", "'n':" INT(1), OUT(2)),
         5},
        {NODE("flow/throttle", "", "'duration':" FLOAT(1.5), OUT(2)), 2},
        {NODE("flow/throttle", "", "'duration':" FLOAT(-1), "'err':" OF(2)), 4},
        {NODE("flow/setDelay", "", "'duration':" FLOAT(1.5), "'done':" OF(2)), 2},
        {NODE("flow/switch", SETTING("cases", 1, -7), "'selection':" INT(-7), "'-7':" OF(2)), 4},
        {NODE("flow/switch", SETTING("cases", 1), "'selection':" INT(-7), "'1':" OF(2)), 0},
        {NODE("flow/sequence", "", "", "'0':" FROM(5, "1") ",'1':" FROM(5, "0") ",'2':" FROM(5, "reset"))
             NODE("flow/waitAll", SETTING("inputFlows", 2), "", "'completed':" OF(2)),
         4},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char nodes[2048];
        snprintf(nodes, sizeof nodes, COUNT_UP(0, 1, "") NODE("event/onTick", "", "", OUT(4)) "%s", CASES[i].gate);
        kish_behavior behavior = run_graph(rig, "", COUNTER, nodes);
        for (int tick = 0; tick < 3; tick++) advance(rig, behavior, 1);
        if (number_in(rig, behavior, 0) != CASES[i].count)
            fail_msg("%s: %g", CASES[i].gate, number_in(rig, behavior, 0));
    }
}

static void hear_event(kish_engine* engine, const char* name, const kish_flow_value* values, uint32_t count,
                       void* user) {
    (void)engine;
    snprintf(strchr(user, 0), 50, "[%s %u %s=%g]", name, count, values->name, values->numbers[0]);
}

static void hear_log(kish_engine* engine, const char* message, void* user) {
    (void)engine;
    snprintf(strchr(user, 0), 50, "[%s]", message);
}

static void events_pass_both_ways(void** state) {
    Rig* rig = *state;
    char heard[256] = "";
    kish_node root = load_graph(
        rig, "", "'events':[{'id':'ask','values':{'n':" INT(4) "}},{'id':'tell','values':{'m':{'type':1}}}],",
        NODE("event/receive", SETTING("event", 0), "", OUT(1))
            NODE("debug/log", "'message':{'value':['{{n}} is {n}, %s']}", "'n':" FROM(0, "n"), OUT(2))
                NODE("event/send", SETTING("event", 1), "'m':" FROM(0, "n"), ""));
    kish_behavior_options options = {.on_event = hear_event, .on_log = hear_log, .user = heard};
    kish_behavior behavior = kish_start_behavior(rig->engine, rig->scene, root, &options);
    assert_ok(rig, kish_send_behavior_event(rig->engine, behavior, "ask", &(kish_flow_value){"n", .numbers = {9}}, 1));
    assert_ok(rig, kish_send_behavior_event(rig->engine, behavior, "ask", NULL, 0));
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    assert_string_equal(heard, "[{n} is 9, %s][{n} is 4, %s][tell 1 m=9][tell 1 m=4]");
    assert_false(kish_get_behavior_state(rig->engine, behavior).busy);
    kish_send_behavior_event(rig->engine, behavior, "other", NULL, 0);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "no event \"other\"");
}

static void pointers_move_a_clone_and_not_its_original(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node root = load_graph(
        rig, TWO_NODES, "'variables':[{'type':1,'value':[1]},{'type':8}],",
        START(2) NODE("variable/get", SETTING("variable", 0), "", "")
            NODE("pointer/interpolate", POINTER("/nodes/[n]/translation", 4),
                 "'n':" OF(1) ",'value':" VALUE(4, 0, 8, 0) ",'duration':" FLOAT(2) "," CURVE, "'done':" OF(4))
                NODE("pointer/get", POINTER("/nodes/{n}/globalMatrix", 8), "'n':{'type':9,'value':['/nodes/1']}", "")
                    STORE(1, OF(3), ""));
    kish_node clone = kish_clone_node(engine, root);
    kish_set_position(engine, clone, (kish_vec3){50, 0, 0});
    kish_behavior behavior = kish_start_behavior(engine, (kish_scene){0}, clone, NULL);
    advance(rig, behavior, 0);
    advance(rig, behavior, 0.5F);
    assert_vec3(kish_get_position(engine, kish_find_node(engine, clone, "low")), 0, 2, 0);
    assert_vec3(kish_get_position(engine, kish_find_node(engine, root, "low")), 0, 0, 0);
    long allocations = rig->allocations;
    advance(rig, behavior, 2);
    assert_int_equal(rig->allocations, allocations);
    kish_flow_value matrix = kish_get_behavior_variable(engine, behavior, 1);
    assert_true(matrix.numbers[12] == 1 && matrix.numbers[13] == 8);
    kish_destroy_node(engine, clone);
    kish_advance_behavior(engine, behavior, 1);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "behaviour");
}

static void a_pointer_at_nothing_takes_the_error_flow(void** state) {
    const char* pointers[] = {"/nodes/2/scale", "/nodes/0/rotation", "/materials/0/emissiveFactor", "/nodes/-1/scale",
                              "/"};
    for (size_t i = 0; i < sizeof pointers / sizeof *pointers; i++) {
        char nodes[1024];
        snprintf(nodes, sizeof nodes,
                 COUNT_UP(0, 1, "") START(4)
                     NODE("pointer/set", POINTER("%s", 4), "'value':" VALUE(4, 1, 1, 1), "'err':" OF(2)),
                 pointers[i]);
        assert_true(number_in(*state, run_graph(*state, TWO_NODES, COUNTER, nodes), 0) == 1);
    }
}

static void an_animation_ends_where_it_is_told_and_lets_go(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node root = load_graph(
        rig, TWO_NODES SLIDE, COUNTER,
        COUNT_UP(0, 1, "") START(4)
            NODE("animation/start", "",
                 "'animation':" INT(0) ",'startTime':" FLOAT(0.5) ",'endTime':" FLOAT(1.75) ",'speed':" FLOAT(2),
                 "'done':" OF(2)));
    kish_node low = kish_find_node(engine, root, "low");
    kish_add_to_scene(engine, rig->scene, root);
    kish_behavior behavior = kish_start_behavior(engine, rig->scene, root, NULL);
    const float places[] = {0.5F, 0.1F, 0.7F, 0.75F, 0.75F};
    for (int frame = 0; frame < 5; frame++) {
        assert_ok(rig, kish_render_frame(engine, 0.3F));
        assert_vec3(kish_get_position(engine, low), places[frame], 0, 0);
        assert_true(number_in(rig, behavior, 0) == (frame >= 3));
    }
    kish_set_position(engine, low, (kish_vec3){5, 0, 0});
    assert_ok(rig, kish_render_frame(engine, 0.3F));
    assert_vec3(kish_get_position(engine, low), 5, 0, 0);
}

static void point(Rig* rig, kish_input_type type, float x, uint32_t buttons) {
    assert_ok(rig, kish_send_input(rig->engine, rig->surface, &(kish_input){type, x, 32, .buttons = buttons}));
}

static void click(Rig* rig, float from, float to) {
    point(rig, KISH_INPUT_POINTER_DOWN, from, KISH_BUTTON_LEFT);
    point(rig, KISH_INPUT_POINTER_UP, to, 0);
}

static void clicks_and_hovering_rise_to_the_node_that_listens(void** state) {
    Rig* rig = *state;
    kish_node root = load_graph(
        rig, TWO_NODES, "'variables':[{'type':1},{'type':4},{'type':1}],",
        COUNT_UP(0, 1, OUT(4)) NODE("event/onSelect,'extension':'KHR_node_selectability'", SETTING("nodeIndex", 0), "",
                                    OUT(2)) STORE(1, FROM(3, "selectionPoint"), OUT(5))
            NODE("pointer/set", POINTER("/nodes/0/extensions/KHR_node_selectability/selectable", 0),
                 "'value':" BOOL(false),
                 "") NODE("event/onHoverIn,'extension':'KHR_node_hoverability'", SETTING("nodeIndex", 0), "", OUT(7))
                STORE(2, FROM(6, "hoverNodeIndex"), "")
                    NODE("event/onHoverOut,'extension':'KHR_node_hoverability'", SETTING("nodeIndex", 0), "", OUT(9))
                        STORE(2, INT(-5), ""));
    kish_add_to_scene(rig->engine, rig->scene, root);
    kish_node box = add_box(rig, flat_material(rig, 1, 1, 1), (kish_vec3){-1, 0, 0});
    kish_attach_node(rig->engine, box, kish_find_node(rig->engine, root, "low"));
    kish_behavior behavior = kish_start_behavior(rig->engine, rig->scene, root, NULL);
    click(rig, 2, 2);
    click(rig, 10, 32);
    assert_true(number_in(rig, behavior, 0) == 0);
    click(rig, 32, 32);
    click(rig, 32, 32);
    assert_true(number_in(rig, behavior, 0) == 1);
    assert_true(fabs(fabs(kish_get_behavior_variable(rig->engine, behavior, 1).numbers[2]) - 0.5) < 1e-4);
    point(rig, KISH_INPUT_POINTER_MOVE, 32, 0);
    assert_true(number_in(rig, behavior, 2) == 1);
    point(rig, KISH_INPUT_POINTER_MOVE, 2, 0);
    assert_true(number_in(rig, behavior, 2) == -5);
}

#define ON(op, extension, next)                                                                                        \
    NODE("event/" op ",'extension':'KHR_node_" extension "'", SETTING("nodeIndex", 0), "", OUT(next))

static void a_hidden_node_is_hovered_when_it_moves_under_the_pointer(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node root =
        load_graph(rig, TWO_NODES, COUNTER,
                   COUNT_UP(0, 1, "") ON("onHoverIn", "hoverability", 2) ON("onSelect", "selectability", 2));
    kish_add_to_scene(engine, rig->scene, root);
    kish_node box = add_box(rig, flat_material(rig, 1, 1, 1), (kish_vec3){0, 9, 0}),
              low = kish_find_node(engine, root, "low");
    kish_attach_node(engine, box, low);
    kish_set_visible(engine, low, false);
    kish_set_visible(engine, add_box(rig, flat_material(rig, 1, 1, 1), (kish_vec3){0, 0, -2}),
                     false); // not the model's
    kish_behavior behavior = kish_start_behavior(engine, rig->scene, root, NULL);
    point(rig, KISH_INPUT_POINTER_MOVE, 32, 0);
    assert_true(number_in(rig, behavior, 0) == 0);
    kish_set_position(engine, box, (kish_vec3){-1, 0, 0});
    advance(rig, behavior, 0);
    advance(rig, behavior, 0);
    assert_true(number_in(rig, behavior, 0) == 1);
    click(rig, 32, 32);
    assert_true(number_in(rig, behavior, 0) == 2);
    kish_set_visible(engine, root, false);
    click(rig, 32, 32);
    assert_true(number_in(rig, behavior, 0) == 2);
}

static void only_the_event_that_is_named_is_stopped(void** state) {
    for (int named = 3; named <= 4; named++) {
        char nodes[2048];
        snprintf(nodes, sizeof nodes,
                 COUNT_UP(0, 1, "") NODE("event/onStart", "", "", "") NODE("event/onTick", "", "", OUT(5))
                     NODE("event/stopPropagation", "",
                          "'event':{'node':%d,'socket':'event'},'stopImmediate':" BOOL(true), "")
                         NODE("event/onTick", "", "", OUT(2)),
                 named);
        assert_true(number_in(*state, run_graph(*state, "", COUNTER, nodes), 0) == (named == 3));
    }
}

static void a_graph_that_never_ends_is_stopped(void** state) {
    Rig* rig = *state;
    const char* graphs[] = {
        START(1) NODE("flow/while", "", "'condition':" BOOL(true), ""),
        START(1) NODE("flow/sequence", "", "", "'0':" OF(1) ",'1':" OF(1)),
        START(1) NODE("event/send", SETTING("event", 0), "", "") NODE("event/receive", SETTING("event", 0), "", OUT(1)),
    };
    for (size_t i = 0; i < sizeof graphs / sizeof *graphs; i++) {
        kish_behavior behavior =
            kish_start_behavior(rig->engine, rig->scene, load_graph(rig, "", "'events':[{}],", graphs[i]),
                                &(kish_behavior_options){.step_budget = 50000});
        assert_int_equal(kish_advance_behavior(rig->engine, behavior, 0), KISH_ERROR_LIMIT);
        assert_error(rig, KISH_ERROR_LIMIT, "may never end");
        assert_false(kish_get_behavior_state(rig->engine, behavior).running);
        assert_ok(rig, kish_render_frame(rig->engine, 0));
    }
}

static void an_unknown_extension_does_nothing(void** state) {
    kish_behavior behavior =
        run_graph(*state, "", "'variables':[" FLOAT(1) "," INT(1) "],",
                  START(2) NODE("math/add,'extension':'EXT_other','outputValueSockets':{'x':{'type':2}}", "", "",
                                OUT(3)) STORE(0, FROM(1, "x"), OUT(1)) STORE(1, INT(2), ""));
    assert_true(isnan(number_in(*state, behavior, 0)));
    assert_true(number_in(*state, behavior, 1) == 1);
}

static void a_constant_may_be_written_as_the_other_kind_of_number(void** state) {
    Rig* rig = *state;
    kish_behavior behavior = run_graph(rig, "", "'variables':[" FLOAT(2) "," INT(1) "],",
                                       START(3) NODE("variable/get", SETTING("variable", 0), "", "")
                                           NODE("math/div", "", "'a':" INT(1) ",'b':" OF(1), "") STORE(0, OF(2), OUT(4))
                                               STORE(1, FLOAT(7), ""));
    assert_true(number_in(rig, behavior, 0) == 0.5);
    assert_true(number_in(rig, behavior, 1) == 7);
    kish_node root = load_graph(rig, "", "'variables':[" INT(1) "],", STORE(0, FLOAT(0.5), ""));
    assert_false(kish_start_behavior(rig->engine, rig->scene, root, NULL).id);
    assert_error(rig, KISH_ERROR_MALFORMED, "cannot take a value of type float");
}

static void a_fault_is_named_with_its_path(void** state) {
    Rig* rig = *state;
    static const struct {
        const char* nodes;
        kish_result code;
        const char* words;
    } CASES[] = {
        {NODE("math/other", "", "", ""), KISH_ERROR_UNSUPPORTED,
         "graphs/0/declarations/0: the operation \"math/other\""},
        {NODE("math/add", "", "'a':" INT(1), ""), KISH_ERROR_MALFORMED, "nodes/0: math/add needs the value \"b\""},
        {NODE("math/add", "", "'a':" INT(1) ",'b':" FLOAT(1), ""), KISH_ERROR_MALFORMED,
         "nodes/0/values/b: its type is float"},
        {NODE("math/sin", "", "'a':" BOOL(true), ""), KISH_ERROR_MALFORMED, "cannot take a value of type bool"},
        {NODE("math/sin", "", "'a':" OF(0), ""), KISH_ERROR_CYCLE, "nodes/0/values/a: this value depends on itself"},
        {NODE("math/sin", "", "'a':" VALUE(4, 1), ""), KISH_ERROR_MALFORMED, "a/value: its type needs 3 values"},
        {START(7), KISH_ERROR_MALFORMED, "flows/out/node: the index 7 is out of range"},
        {START(1) STORE(0, FROM(0, "x"), ""), KISH_ERROR_MALFORMED, "event/onStart has no output \"x\""},
        {STORE(3, INT(1), ""), KISH_ERROR_MALFORMED, "variable/value/0: the index 3"},
        {NODE("pointer/get", POINTER("/nodes/{n", 1), "", ""), KISH_ERROR_MALFORMED,
         "a parameter must be a whole step"},
        {NODE("pointer/get", POINTER("/nodes/0/extras/n}", 1), "", ""), KISH_ERROR_MALFORMED, "must be doubled"},
        {NODE("pointer/get", POINTER("/nodes/~2", 1), "", ""), KISH_ERROR_MALFORMED, "0 or 1 after each ~"},
        {NODE("pointer/get", POINTER("/nodes/[n]/weights/[n]", 2), "'n':" INT(0), ""), KISH_ERROR_MALFORMED,
         "another input called \"n\""},
        {NODE("pointer/set", POINTER("/nodes/[value]/x", 1), "'value':" INT(0), ""), KISH_ERROR_MALFORMED,
         "another input called \"value\""},
        {NODE("math/Pi", "", "", "") NODE("math/abs", "", "'a':{'node':0,'type':1}", ""), KISH_ERROR_MALFORMED,
         "its source gives float"},
        {NODE("math/abs", "", "'a':{'node':0,'value':[1]}", ""), KISH_ERROR_MALFORMED, "both a node and a value"},
        {NODE("math/Pi", "", "", "") NODE("math/Pi,'name':'again'", "", "", ""), KISH_ERROR_MALFORMED,
         "\"math/Pi\" is there twice"},
        {NODE("variable/interpolate", SETTING("variable", 0) "," SETTING("useSlerp", true), "", ""),
         KISH_ERROR_MALFORMED, "only a float4"},
        {NODE("variable/set", "'variables':{'value':[]}", "", ""), KISH_ERROR_MALFORMED, "it must name a variable"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        kish_node root = load_graph(rig, "", COUNTER, CASES[i].nodes);
        assert_ok(rig, kish_get_error(rig->engine)->code);
        assert_false(kish_start_behavior(rig->engine, rig->scene, root, NULL).id);
        assert_error(rig, CASES[i].code, CASES[i].words);
        assert_false(load_graph(rig, "'extensionsRequired':['KHR_interactivity'],", COUNTER, CASES[i].nodes).id);
        assert_error(rig, CASES[i].code, CASES[i].words);
    }
}

static void note_verdict(kish_engine* engine, const char* name, const kish_flow_value* values, uint32_t count,
                         void* user) {
    (void)engine, (void)values, (void)count;
    *(int*)user += (strcmp(name, "test/onSuccess") == 0) - 100 * (strcmp(name, "test/onFailed") == 0);
}

// Where a model's own check is wrong, this is what the file and the specification give.
static const struct {
    const char* variable;
    double value;
} CORRECTIONS[] = {
    // The material is called DoubleSided, but the file does not make it so.
    {"pointer/CoreReadOnlyPointers_GetTests_/materials/{}/doubleSided", 0},
    // Its pointer lacks the ".length", and pointer/get never finds a whole list of weights valid.
    {"pointer/CoreReadOnlyPointers_GetTests_/nodes/{}/weights.length", 0},
    {"pointer/CoreReadOnlyPointers_GetTests_/nodes/{}/weights.length isValid", 0},
    // It expects all 302 nodes, where the object model counts the roots.
    {"pointer/CoreReadOnlyPointers_GetTests_/scenes/0/nodes.length", 1},
    // Both control points are (1, 1), so the easing function is y = x. It expects 8.75, from a curve's parameter of
    // 0.5.
    {"variable/interpolate_Value at 50%", 5},
};

static bool meets_correction(Rig* rig, kish_behavior behavior, const char* check) {
    for (size_t i = 0; i < sizeof CORRECTIONS / sizeof *CORRECTIONS; i++) {
        if (strcmp(check, CORRECTIONS[i].variable) != 0) continue;
        char name[256];
        snprintf(name, sizeof name, "TestResult_%s", check);
        double value = number_in(rig, behavior, (uint32_t)kish_find_behavior_variable(rig->engine, behavior, name));
        return fabs(value - CORRECTIONS[i].value) < 0.1; // the models' own margin
    }
    return false;
}

// Khronos's tests judge themselves, and have a description beside them. The games are played by clicking everything.
static void the_public_models_give_their_results(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    glob_t files;
    if (glob(GALLERY_PUBLIC_ASSETS "/interactivity/*/*.glb", 0, NULL, &files)) skip();
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char* path = files.gl_pathv[i];
        char description[1024];
        snprintf(description, sizeof description, "%.*sjson", (int)strlen(path) - 3, path);
        bool is_game = access(description, F_OK) != 0;
        int verdict = 0;
        kish_node root = kish_get_asset_root(engine, kish_load_interactive_gltf(engine, path, NULL));
        kish_behavior behavior =
            kish_start_behavior(engine, (kish_scene){0}, root,
                                &(kish_behavior_options){.seed = 1, .on_event = note_verdict, .user = &verdict});
        for (int frame = 0; frame < 600; frame++) {
            advance(rig, behavior, 1.0F / 60);
            for (kish_node node = root; is_game && frame % 50 == 49 && node.id;) {
                assert_ok(rig, kish_select_node(engine, behavior, node));
                kish_node next = kish_get_first_child(engine, node);
                for (; !next.id && node.id; node = kish_get_parent(engine, node))
                    next = kish_get_next_sibling(engine, node);
                node = next;
            }
        }
        assert_ok(rig, kish_get_error(engine)->code);
        bool is_at_odds = false;
        for (uint32_t k = 0; k < kish_get_behavior_state(engine, behavior).variable_count; k++) {
            kish_flow_value value = kish_get_behavior_variable(engine, behavior, k);
            if (!strstr(value.name, "HasPassed") || value.numbers[0] != 0) continue;
            if (!meets_correction(rig, behavior, value.name + strlen("TestResult_HasPassed_")))
                fail_msg("%s: %s", path, value.name);
            is_at_odds = true;
        }
        if (!is_at_odds && verdict != !is_game) fail_msg("%s: its verdict is %d", path, verdict);
    }
    globfree(&files);
}

static void a_model_with_a_graph_may_load_in_the_background(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_asset asset = kish_start_loading_interactive_gltf(engine, SOURCE_DIR "/examples/assets/carousel.glb", NULL);
    assert_false(kish_has_behavior(engine, kish_get_asset_root(engine, asset)));
    assert_ok(rig, kish_wait_for_loads(engine));
    assert_true(kish_has_behavior(engine, kish_get_asset_root(engine, asset)));
    const kish_gltf_feature* features[] = {kish_gltf_interactivity(), kish_gltf_animations(), NULL};
    for (int skipped = 0; skipped < 2; skipped++) {
        asset = kish_load_gltf_with(engine, SOURCE_DIR "/examples/assets/carousel.glb", NULL, features + skipped);
        assert_int_equal(kish_has_behavior(engine, kish_get_asset_root(engine, asset)), !skipped);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(gates_let_through_what_they_should),
        RIG_TEST(events_pass_both_ways),
        RIG_TEST(pointers_move_a_clone_and_not_its_original),
        RIG_TEST(a_pointer_at_nothing_takes_the_error_flow),
        RIG_TEST(an_animation_ends_where_it_is_told_and_lets_go),
        RIG_TEST(clicks_and_hovering_rise_to_the_node_that_listens),
        RIG_TEST(a_hidden_node_is_hovered_when_it_moves_under_the_pointer),
        RIG_TEST(only_the_event_that_is_named_is_stopped),
        RIG_TEST(a_graph_that_never_ends_is_stopped),
        RIG_TEST(an_unknown_extension_does_nothing),
        RIG_TEST(a_constant_may_be_written_as_the_other_kind_of_number),
        RIG_TEST(a_fault_is_named_with_its_path),
        RIG_TEST(the_public_models_give_their_results),
        RIG_TEST(a_model_with_a_graph_may_load_in_the_background),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

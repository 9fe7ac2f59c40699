// Flow graphs and node materials that are damaged, or whose surroundings are destroyed as they run.
#include "flow.h"
#include "random.h"

#include <ctype.h>

enum { ROUNDS = 150 };

// A member's value that is a number or a string, or an array's first.
static size_t pick_value(uint64_t* seed, const char* json, size_t size, size_t* length) {
    for (;;) {
        size_t at = 2 + draw_below(seed, (uint32_t)size - 3);
        if (!(json[at - 1] == ':' || json[at - 1] == '[' || (json[at - 1] == ' ' && json[at - 2] == ':'))) continue;
        if (json[at] != '"' && !isdigit((unsigned char)json[at])) continue;
        *length = json[at] == '"' ? strcspn(json + at + 1, "\"") + 2 : strcspn(json + at, ",]}");
        if (at + *length <= size) return at;
    }
}

// One value takes the place of another, and the size stays.
static void damage(uint64_t* seed, char* json, size_t size) {
    static const char* const ODD[] = {"-1", "0", "7", "[]", "{}", "\"\"", "null", "1e39", "true", "4294967295"};
    for (;;) {
        size_t room = 0, length = 0, at = pick_value(seed, json, size, &room);
        const char* other = json + pick_value(seed, json, size, &length);
        if (!draw_below(seed, 4))
            length = strlen(other = ODD[draw_below(seed, sizeof ODD / sizeof *ODD)]);
        else if ((*other == '"') != (json[at] == '"'))
            continue;
        if (length > room) continue;
        memmove(json + at, other, length);
        memset(json + at + length, ' ', room - length);
        return;
    }
}

// The rig finds what leaks.
static void expect_a_named_error(Rig* rig, const char* file) {
    assert_error(rig, kish_get_error(rig->engine)->code, file);
}

static void damaged_materials_load_or_are_refused(void** state) {
    Rig* rig = *state;
    static const char* const NAMES[] = {"maths", "spaces", "noise", "bumps", "swell", "glass", "floor", "curves"};
    uint64_t seed = 1;
    uint32_t refused = 0;
    for (uint32_t round = 0; round < ROUNDS; round++) {
        char path[1024];
        snprintf(path, sizeof path, SOURCE_DIR "/examples/assets/graph-%s.json", NAMES[round % 8]);
        size_t size;
        char* json = read_file(path, &size);
        for (uint32_t i = 0; i <= round % 3; i++) damage(&seed, json, size);
        kish_material material =
            kish_load_node_material(rig->engine, "graph.json", &(kish_node_material_def){.skips_images = true},
                                    &(kish_load_options){.bytes = json, .size = size});
        free(json);
        refused += !material.id;
        if (!material.id) expect_a_named_error(rig, "graph.json");
    }
    assert_uint_in_range(refused, 1, ROUNDS - 1);
}

static void damaged_behaviors_run_or_are_refused(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    uint64_t seed = 1;
    uint32_t refused = 0;
    for (uint32_t round = 0; round < ROUNDS; round++) {
        size_t size;
        char* glb = read_file(SOURCE_DIR "/examples/assets/carousel.glb", &size);
        uint32_t json_size;
        memcpy(&json_size, glb + 12, sizeof json_size);
        for (uint32_t i = 0; i <= round % 3; i++) damage(&seed, glb + 20, json_size);
        kish_asset asset =
            kish_load_interactive_gltf(engine, "game.glb", &(kish_load_options){.bytes = glb, .size = size});
        free(glb);
        kish_node root = asset.id ? kish_get_asset_root(engine, asset) : (kish_node){0};
        kish_behavior behavior = {0};
        if (root.id && !kish_has_behavior(engine, root)) continue;
        if (root.id)
            behavior = kish_start_behavior(engine, rig->scene, root, &(kish_behavior_options){.step_budget = 50000});
        refused += !behavior.id;
        if (!behavior.id) expect_a_named_error(rig, "game.glb");
        kish_result result = KISH_OK;
        for (int i = 0; behavior.id && i < 8 && !result; i++) result = kish_advance_behavior(engine, behavior, 0.7F);
        if (result) assert_error(rig, KISH_ERROR_LIMIT, "may never end");
        if (root.id) assert_ok(rig, kish_destroy_node(engine, root));
    }
    assert_uint_in_range(refused, 1, ROUNDS - 1);
}

typedef struct Wrecker {
    int victim, calls;
    kish_node root;
    kish_scene scene;
    kish_behavior behavior;
} Wrecker;

static void wreck(kish_engine* engine, const char* message, void* user) {
    (void)message;
    Wrecker* wrecker = user;
    if (wrecker->calls++) return;
    if (wrecker->victim == 0) kish_destroy_node(engine, wrecker->root);
    if (wrecker->victim == 1) kish_destroy_scene(engine, wrecker->scene);
    if (wrecker->victim == 2) kish_destroy_behavior(engine, wrecker->behavior);
}

static void a_graph_s_callback_may_destroy_what_it_runs_on(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    for (int victim = 0; victim < 3; victim++) {
        Wrecker wrecker = {victim, .scene = kish_create_scene(engine, (kish_surface){0})};
        wrecker.root =
            load_graph(rig, "'nodes':[{}],'scenes':[{'nodes':[0]}],", "",
                       NODE("event/onTick", "", "", OUT(1)) NODE("debug/log", "'message':{'value':['now']}", "", OUT(2))
                           NODE("pointer/set", POINTER("/nodes/0/scale", 4), "'value':" VALUE(4, 1, 2, 3), ""));
        assert_ok(rig, kish_add_to_scene(engine, wrecker.scene, wrecker.root));
        wrecker.behavior = kish_start_behavior(engine, wrecker.scene, wrecker.root,
                                               &(kish_behavior_options){.on_log = wreck, .user = &wrecker});
        assert_ok(rig, kish_advance_behavior(engine, wrecker.behavior, 0));
        assert_ok(rig, kish_render_frame(engine, 0));
        assert_true(kish_advance_behavior(engine, wrecker.behavior, 0));
        assert_error(rig, KISH_ERROR_INVALID_HANDLE, "behaviour");
        assert_int_equal(wrecker.calls, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(damaged_materials_load_or_are_refused),
        RIG_TEST(damaged_behaviors_run_or_are_refused),
        RIG_TEST(a_graph_s_callback_may_destroy_what_it_runs_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

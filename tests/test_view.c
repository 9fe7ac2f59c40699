// kish view on a real display, worked with a real pointer and keyboard, and judged by the screen and the title bar.
#include "desktop.h"
#include "drag.h"
#include "kish_command.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ASSET(name) (SOURCE_DIR "/examples/assets/" name)
#define drop(...) drop_files(WORDS(__VA_ARGS__))
#define SMALL "--size", "200x150"

enum { RED, GREEN, BLUE };

// An unlit triangle of this colour, which is blue in its one variant, with a camera that looks away from it. The first
// animation holds it still, and the second takes it far off.
static void write_model(const char* path, const char* color, const char* buffer) {
    char text[2048];
    snprintf(text, sizeof text,
             "{\"asset\":{\"version\":\"2.0\"},\"scenes\":[{\"nodes\":[0,1]}],"
             "\"nodes\":[{\"mesh\":0},{\"camera\":0,\"translation\":[0,0,-1]}],"
             "\"cameras\":[{\"type\":\"perspective\",\"perspective\":{\"yfov\":1,\"znear\":0.1}}],"
             "\"extensions\":{\"KHR_materials_variants\":{\"variants\":[{\"name\":\"sea\\u001b\"}]}},"
             "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0},\"material\":0,"
             "\"extensions\":{\"KHR_materials_variants\":{\"mappings\":[{\"material\":1,\"variants\":[0]}]}}}]}],"
             "\"materials\":[{\"pbrMetallicRoughness\":{\"baseColorFactor\":[%s,1]},\"doubleSided\":true,"
             "\"extensions\":{\"KHR_materials_unlit\":{}}},{\"pbrMetallicRoughness\":{\"baseColorFactor\":[0,0,1,1]},"
             "\"doubleSided\":true,\"extensions\":{\"KHR_materials_unlit\":{}}}],\"animations\":["
             "{\"name\":\"stay\",\"channels\":[{\"sampler\":0,\"target\":{\"node\":0,\"path\":\"translation\"}}],"
             "\"samplers\":[{\"input\":1,\"output\":2}]},"
             "{\"name\":\"leave\",\"channels\":[{\"sampler\":0,\"target\":{\"node\":0,\"path\":\"translation\"}}],"
             "\"samplers\":[{\"input\":1,\"output\":3}]}],"
             "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"},"
             "{\"bufferView\":0,\"byteOffset\":8,\"componentType\":5126,\"count\":2,\"type\":\"SCALAR\"},"
             "{\"componentType\":5126,\"count\":2,\"type\":\"VEC3\"},"
             "{\"bufferView\":0,\"byteOffset\":36,\"componentType\":5126,\"count\":2,\"type\":\"VEC3\"}],"
             "\"bufferViews\":[{\"buffer\":0,\"byteLength\":60}],\"buffers\":[{\"uri\":\"%s\",\"byteLength\":60}]}",
             color, buffer);
    write_text(path, text);
}

static void write_buffer(const char* path, float side) {
    write_file(path, (float[]){0, 0, 0, side, 0, 0, 0, side, 0, 0, 50, 0, 0, 50, 0}, 60);
}

// The pixels on the screen that are that primary colour.
static long count(int primary) {
    Picture screen = photograph_desktop();
    long found = 0;
    for (const uint8_t* at = screen.rgba; at < screen.rgba + (size_t)screen.width * screen.height * 4; at += 4) {
        found += at[primary] > 200 && at[(primary + 1) % 3] < 60 && at[(primary + 2) % 3] < 60;
    }
    free(screen.rgba);
    return found;
}

static bool title_has(const char* words) {
    return strstr(run_program(WORDS("xdotool", "getactivewindow", "getwindowname")).out, words);
}

static bool file_has(const char* path, const char* words) {
    char* text = read_file(path, NULL);
    bool found = strstr(text, words);
    free(text);
    return found;
}

static pid_t open_viewer(const char* const* words) {
    open_desktop();
    pid_t viewer = start_program("viewer", words);
    take_window("\\| Kish$");
    return viewer;
}

static Outcome close_viewer(pid_t viewer, const char* key) {
    xdotool("key", key);
    Outcome outcome = finish_program("viewer", viewer);
    if (outcome.status) fail_msg("it ended with %d: %s", outcome.status, outcome.err);
    close_desktop();
    return outcome;
}

// Gives the triangle's area on the screen.
static long view_triangle(pid_t* viewer) {
    write_model("a.gltf", "1,0,0", "a.bin");
    write_buffer("a.bin", 1);
    *viewer = open_viewer(WORDS(KISH, "view", "a.gltf", SMALL));
    wait_for(count(RED) > 3000);
    usleep(50000); // the frame may have been half copied
    return count(RED);
}

static void keys_switch_the_variant_the_animation_and_the_camera(void** state) {
    (void)state;
    pid_t viewer;
    long area = view_triangle(&viewer);
    wait_for(title_has("a.gltf | playing 1/2 stay | 1 triangle, ") && title_has(" 1 draw, "));
    xdotool("key", "v");
    wait_for(count(BLUE) == area && title_has("| variant sea? |"));
    xdotool("key", "shift+v", "n");
    wait_for(count(BLUE) + count(RED) == 0 && title_has("playing 2/2 leave | 1 tri"));
    xdotool("key", "p");
    wait_for(title_has("paused 2/2"));
    xdotool("key", "n");
    wait_for(count(RED) == area && title_has("playing 1/2"));
    xdotool("key", "c");
    wait_for(count(RED) == 0 && title_has("camera 1/1"));
    xdotool("key", "c", "h");
    wait_for(count(RED) == area && file_has("viewer.out", "F12"));
    assert_string_equal(close_viewer(viewer, "Escape").err, "");

    viewer = open_viewer(WORDS(KISH, "view", "a.gltf", SMALL, "--file-camera", "0", "--variant", "sea\x1b"));
    wait_for(title_has("camera 1/1"));
    xdotool("key", "c");
    wait_for(count(BLUE) == area);
    close_viewer(viewer, "Escape");
}

// The graph paints the triangle blue, and then loops for ever.
static void a_click_runs_the_models_graph_and_an_endless_one_is_reported(void** state) {
    (void)state;
    write_text("a.gltf",
               "{\"asset\":{\"version\":\"2.0\"},\"scenes\":[{\"nodes\":[0]}],\"nodes\":[{\"mesh\":0}],"
               "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0},\"material\":0}]}],"
               "\"materials\":[{\"pbrMetallicRoughness\":{\"baseColorFactor\":[1,0,0,1]},\"doubleSided\":true,"
               "\"extensions\":{\"KHR_materials_unlit\":{}}}],\"accessors\":[{\"bufferView\":0,"
               "\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"}],\"bufferViews\":[{\"buffer\":0,"
               "\"byteLength\":36}],\"buffers\":[{\"uri\":\"a.bin\",\"byteLength\":36}],"
               "\"extensions\":{\"KHR_interactivity\":{\"graphs\":[{\"types\":[{\"signature\":\"float4\"},{"
               "\"signature\":\"bool\"}],"
               "\"declarations\":[{\"op\":\"event/onSelect\","
               "\"extension\":\"KHR_node_selectability\"},{\"op\":\"pointer/set\"},{\"op\":\"flow/while\"}],"
               "\"nodes\":[{\"declaration\":0,\"configuration\":{\"nodeIndex\":{\"value\":[0]}},"
               "\"flows\":{\"out\":{\"node\":1}}},{\"declaration\":1,"
               "\"configuration\":{\"pointer\":{\"value\":[\"/materials/0/pbrMetallicRoughness/baseColorFactor\"]},"
               "\"type\":{\"value\":[0]}},\"values\":{\"value\":{\"type\":0,\"value\":[0,0,1,1]}},"
               "\"flows\":{\"out\":{\"node\":2}}},{\"declaration\":2,\"values\":{\"condition\":{\"type\":1,"
               "\"value\":[true]}}}]}]}}}");
    write_file("a.bin", (float[]){-1, -1, 0, 1, -1, 0, 0, 1, 0}, 36);
    pid_t viewer = open_viewer(WORDS(KISH, "view", "a.gltf", SMALL));
    wait_for(count(RED) > 3000);
    xdotool("getactivewindow", "mousemove", "--window", "%1", "--polar", "0", "0", "sleep", "0.3", "click", "1");
    wait_for(count(BLUE) > 3000 && count(RED) == 0);
    assert_non_null(strstr(close_viewer(viewer, "Escape").err, "may never end"));
}

// Its own camera looks away from its triangle.
static void a_babylon_scene_keeps_the_view_when_its_light_changes(void** state) {
    (void)state;
    write_text("a.babylon", "{\"materials\":[{\"id\":\"m\",\"emissive\":[1,0,0],\"disableLighting\":true}],"
                            "\"meshes\":[{\"materialId\":\"m\",\"positions\":[0,0,0,1,0,0,0,1,0],\"indices\":[0,1,2]}],"
                            "\"cameras\":[{\"position\":[0,0,2]}]}");
    pid_t viewer = open_viewer(WORDS(KISH, "view", "a.babylon", SMALL));
    wait_for(count(RED) > 3000);
    xdotool("key", "b", "b", "Tab");
    wait_for(title_has("| flying |"));
    usleep(100000);
    assert_true(count(RED) > 3000);
    xdotool("key", "c");
    wait_for(count(RED) == 0 && title_has("camera 1/1"));
    assert_string_equal(close_viewer(viewer, "Escape").err, "");
}

static void it_orbits_and_flies_and_frames_again(void** state) {
    (void)state;
    pid_t viewer;
    long area = view_triangle(&viewer);
    xdotool("key", "p", "sleep", "0.3", "mousedown", "1", "mousemove_relative", "100", "0", "mouseup", "1");
    wait_for(count(RED) < area * 3 / 4);
    xdotool("key", "f", "Tab");
    wait_for(title_has("| flying |") && count(RED) == area);
    xdotool("key", "Tab");
    wait_for(!title_has("| flying |"));
    usleep(100000);
    assert_true(labs(count(RED) - area) < 10);
    xdotool("key", "Tab");
    wait_for(title_has("| flying |"));
    xdotool("keydown", "s");
    wait_for(count(RED) < area * 3 / 4);
    xdotool("keyup", "s", "key", "f");
    wait_for(count(RED) == area && !title_has("| flying |"));

    // It is idle by now, and must notice that it has been uncovered.
    xdotool("sleep", "0.2", "getactivewindow", "windowmove", "790", "100");
    wait_for(count(RED) == 0);
    xdotool("sleep", "0.2", "getactivewindow", "windowmove", "100", "100");
    wait_for(count(RED) == area);
    close_viewer(viewer, "alt+F4");
}

static void a_changed_file_is_reloaded_and_a_bad_one_leaves_the_old_model(void** state) {
    (void)state;
    pid_t viewer;
    long area = view_triangle(&viewer);
    xdotool("key", "p");
    write_model("new.gltf", "0,1,0", "a.bin");
    assert_int_equal(rename("new.gltf", "a.gltf"), 0);
    wait_for(count(GREEN) == area && title_has("Reloaded | a.gltf | paused"));

    assert_int_equal(truncate("a.gltf", 300), 0);
    wait_for(title_has("KISH_ERROR_") && file_has("viewer.err", "kish: a.gltf: "));
    assert_int_equal(count(GREEN), area);
    write_model("a.gltf", "1,0,0", "later.bin");
    wait_for(title_has("later.bin") && title_has("KISH_ERROR_NOT_FOUND"));
    xdotool("key", "v");
    wait_for(count(BLUE) == area);

    // The camera and the variant stay, so a triangle of half the side has a quarter of the area.
    write_buffer("later.bin", 0.5F);
    wait_for(count(BLUE) > area / 6 && count(BLUE) < area / 3 && title_has("Reloaded"));
    close_viewer(viewer, "Escape");
}

static void files_can_be_dropped_on_it(void** state) {
    (void)state;
    write_model("a \"b\" é.gltf", "1,0,0", "a.bin");
    write_model("big.gltf", "0,1,0", "big.bin");
    write_buffer("a.bin", 1);
    write_buffer("big.bin", 20);
    write_text("bad.glb", "glTF");
    write_text("bad.hdr", "#?RADIANCE");
    pid_t viewer = open_viewer(WORDS(KISH, "view", SMALL));
    assert_true(title_has("Drop a model here"));
    drop("a \"b\" é.gltf");
    wait_for(count(RED) > 3000 && title_has("a \"b\" é.gltf"));
    drop("bad.glb");
    wait_for(title_has("bad.glb: the file is cut short"));
    drop("bad.hdr");
    wait_for(title_has("bad.hdr: "));
    long area = count(RED);
    assert_true(area > 3000);
    xdotool("key", "v");
    wait_for(count(BLUE) == area);
    drop("a.bin", "big.gltf", "big.bin");
    wait_for(labs(count(GREEN) - area) < 20);

    drop(ASSET("sky.env"));
    wait_for(title_has("| light sky.env |"));
    xdotool("key", "e");
    wait_for(title_has("| light none |"));
    xdotool("key", "e");
    wait_for(!title_has("| light "));
    close_viewer(viewer, "Escape");
}

// The pixels on the screen that are the overlay's red.
static long count_alarm(void) {
    Picture screen = photograph_desktop();
    long found = 0;
    for (const uint8_t* at = screen.rgba; at < screen.rgba + (size_t)screen.width * screen.height * 4; at += 4) {
        found += at[0] > 130 && at[0] < 170 && at[1] < 50 && at[2] < 50;
    }
    free(screen.rgba);
    return found;
}

// On a green backdrop, whatever is not green is the overlay.
static void the_overlay_has_the_state_the_keys_and_errors(void** state) {
    (void)state;
    enum { WHOLE = 400 * 300 };
    write_model("a.gltf", "0,1,0", "a.bin");
    write_buffer("a.bin", 1);
    pid_t viewer = open_viewer(WORDS(KISH, "view", "a.gltf", "--size", "400x300", "--background", "#00ff00"));
    wait_for(count(GREEN) > WHOLE / 2 && count(GREEN) < WHOLE - 5000);
    xdotool("key", "p", "i");
    wait_for(count(GREEN) == WHOLE);
    xdotool("sleep", "0.2", "key", "h");
    wait_for(count(GREEN) < WHOLE - 20000);
    xdotool("key", "h");
    wait_for(count(GREEN) == WHOLE);
    long before = count_alarm();
    assert_int_equal(truncate("a.gltf", 300), 0);
    wait_for(count_alarm() > before + 3000);
    close_viewer(viewer, "Escape");
}

static Picture take_screenshot(const char* name) {
    xdotool("key", "F12");
    wait_for(title_has(name));
    return load_picture(name);
}

static void screenshots_replace_nothing_and_show_the_light_that_was_chosen(void** state) {
    (void)state;
    write_text("knot-1.png", "precious");
    pid_t viewer = open_viewer(WORDS(KISH, "view", ASSET("knot.glb"), SMALL, "--env", ASSET("sky.env")));
    Picture room = take_screenshot("knot-2.png");
    xdotool("key", "b");
    Picture backdrop = take_screenshot("knot-3.png");
    xdotool("key", "b", "shift+e");
    Picture studio = take_screenshot("knot-4.png");
    Outcome outcome = close_viewer(viewer, "Escape");
    assert_true(file_has("knot-1.png", "precious"));
    assert_true(room.width == 200 && room.height == 150 && rmse_from_blank(studio) > 10);
    assert_true(rmse_between(room, backdrop) > 10 && rmse_between(room, studio) > 10);

    char flags[3][100];
    assert_int_equal(sscanf(strstr(outcome.out, "knot-4.png"), "%*s %99s %99s %99s", flags[0], flags[1], flags[2]), 3);
    outcome =
        run_program(WORDS(KISH, "render", ASSET("knot.glb"), "-o", "same.png", SMALL, flags[0], flags[1], flags[2]));
    assert_int_equal(outcome.status, 0);
    Picture same = load_picture("same.png");
    assert_true(rmse_between(studio, same) < 1);
    free(room.rgba), free(backdrop.rgba), free(studio.rgba), free(same.rgba);
}

static void a_first_model_that_cannot_be_loaded_ends_it(void** state) {
    (void)state;
    open_desktop();
    Outcome outcome = run_program(WORDS(KISH, "view", "absent.glb"));
    assert_int_equal(outcome.status, 1);
    assert_non_null(strstr(outcome.err, "absent.glb: "));
    close_desktop();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(keys_switch_the_variant_the_animation_and_the_camera),
        FOLDER_TEST(a_babylon_scene_keeps_the_view_when_its_light_changes),
        FOLDER_TEST(a_click_runs_the_models_graph_and_an_endless_one_is_reported),
        FOLDER_TEST(it_orbits_and_flies_and_frames_again),
        FOLDER_TEST(a_changed_file_is_reloaded_and_a_bad_one_leaves_the_old_model),
        FOLDER_TEST(files_can_be_dropped_on_it),
        FOLDER_TEST(the_overlay_has_the_state_the_keys_and_errors),
        FOLDER_TEST(screenshots_replace_nothing_and_show_the_light_that_was_chosen),
        FOLDER_TEST(a_first_model_that_cannot_be_loaded_ends_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

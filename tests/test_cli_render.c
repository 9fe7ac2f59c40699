// What kish render draws. Most tests list their pictures for one kish batch, which is the same code on one device.
#include "kish_command.h"

#include <math.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct Extent {
    int left, top, right, bottom; // the last two are past the end
} Extent;

static void draw_all(const char* lines) {
    write_json("jobs.jsonl", lines);
    assert_says(run_program(WORDS(KISH, "batch", "jobs.jsonl", "-o", ".", "--size", "64x48", "--tonemap", "none")), 0,
                "");
}

// Of the pixels that differ from the first.
static Extent extent_of(const char* path) {
    Picture picture = load_picture(path);
    Extent extent = {INT16_MAX, INT16_MAX};
    for (int i = 0; i < (int)(picture.width * picture.height); i++) {
        if (memcmp(picture.rgba + i * 4, picture.rgba, 4) == 0) continue;
        int x = i % (int)picture.width, y = i / (int)picture.width;
        extent = (Extent){x < extent.left ? x : extent.left, y < extent.top ? y : extent.top,
                          x < extent.right ? extent.right : x + 1, y + 1};
    }
    free(picture.rgba);
    return extent;
}

static void assert_extent(const char* path, Extent wanted, int slack) {
    Extent found = extent_of(path);
    if (abs(found.left - wanted.left) > slack || abs(found.top - wanted.top) > slack ||
        abs(found.right - wanted.right) > slack || abs(found.bottom - wanted.bottom) > slack) {
        fail_msg("%s is drawn from %d,%d to %d,%d", path, found.left, found.top, found.right, found.bottom);
    }
}

static double rmse_of_files(const char* a, const char* b) {
    Picture first = load_picture(a), second = load_picture(b);
    double rmse = rmse_between(first, second);
    free(first.rgba), free(second.rgba);
    return rmse;
}

static void the_framing_touches_the_vertices_and_is_centred(void** state) {
    (void)state;
    draw_all("{'model':'" SOURCE_DIR "/examples/assets/knot.glb','size':[300,100],'output':'wide.png'}\n"
             "{'model':'" SOURCE_DIR "/examples/assets/knot.glb','size':[100,300],'output':'tall.png'}");
    Extent wide = extent_of("wide.png"), tall = extent_of("tall.png");
    assert_true(abs(wide.top - 5) <= 1 && abs(wide.bottom - 95) <= 1 && abs(wide.left + wide.right - 300) <= 3);
    assert_true(abs(tall.left - 5) <= 1 && abs(tall.right - 95) <= 1 && abs(tall.top + tall.bottom - 300) <= 3);
}

static void cameras_put_a_square_where_their_numbers_say(void** state) {
    (void)state;
    write_squares("a.gltf", "'nodes':[{'mesh':0},{'camera':0,'name':'Hero','translation':[1,0,4]}],"
                            "'cameras':[{'type':'perspective','perspective':{'yfov':1.5707963,'znear':0.1}}],"
                            "'scenes':[{'nodes':[0,1]}]");
    draw_all("{'model':'a.gltf','output':'own.png','file-camera':'Hero'}\n"
             "{'model':'a.gltf','output':'flat.png','view':'front','fov':0,'size':[60,40]}\n"
             "{'model':'a.gltf','output':'lens.png','intrinsics':[40,20,30,16],"
             "'camera_matrix':[[1,0,0,1],[0,1,0,-1],[0,0,1,4],[0,0,0,1]]}\n"
             "{'model':'a.gltf','output':'rolled.png','intrinsics':[24,24,32,24],"
             "'camera-matrix':[0,-1,0,1, 1,0,0,0, 0,0,1,4]}");
    assert_extent("own.png", (Extent){20, 18, 32, 30}, 0);
    assert_extent("flat.png", (Extent){12, 2, 48, 38}, 0);
    assert_extent("lens.png", (Extent){10, 6, 30, 16}, 0);
    assert_extent("rolled.png", (Extent){26, 12, 38, 24}, 0);
    assert_says(run_program(WORDS(KISH, "render", "a.gltf", "-o", "a.png", "--file-camera", "1")), 1,
                "there is no camera 1: it has 1");
}

static void a_model_far_from_zero_is_drawn_as_one_at_zero(void** state) {
    (void)state;
    write_squares("near.gltf", "'nodes':[{'mesh':2,'rotation':[0,0.38,0,0.925]}],'scenes':[{'nodes':[0]}]");
    write_squares("far.gltf", "'nodes':[{'mesh':2,'rotation':[0,0.38,0,0.925],'translation':[500000,100,5000000]}],"
                              "'scenes':[{'nodes':[0]}]");
    const char* const views[][2] = {
        {"'ground':'shadow'", "'ground':'shadow'"},
        {"'camera':[1,1,5],'target':[1,0,0]", "'camera':[1,1,5],'target':[-499999,100,5000000]"},
        {"'camera-matrix':[1,0,0,1, 0,1,0,0, 0,0,1,4]", "'camera-matrix':[1,0,0,500001, 0,1,0,100, 0,0,1,5000004]"}};
    for (int i = 0; i < 3; i++) {
        char jobs[512];
        snprintf(jobs, sizeof jobs,
                 "{'model':'far.gltf','output':'far%d.png','background':'204060',%s}\n"
                 "{'model':'near.gltf','output':'near%d.png','background':'204060',%s}",
                 i, views[i][1], i, views[i][0]);
        draw_all(jobs);
    }
    assert_true(extent_of("near0.png").right && extent_of("near1.png").right && extent_of("near2.png").right);
    assert_true(rmse_of_files("near0.png", "far0.png") < 1);
    assert_true(rmse_of_files("near1.png", "far1.png") < 1);
    assert_true(rmse_of_files("near2.png", "far2.png") < 1);
    Outcome printed = run_program(WORDS(KISH, "render", "far.gltf", "-o", "a.png", "--size", "8x8", "--json",
                                        "--camera-matrix", "1,0,0,500001,0,1,0,100,0,0,1,5000004"));
    assert_non_null(strstr(printed.out, "[1,0,0,500001,0,1,0,100,0,0,1,5000004,"));
}

static void cameras_are_counted_depth_first(void** state) {
    (void)state;
    write_squares("a.gltf",
                  "'nodes':[{'camera':0,'name':'c','children':[1,3]},{'children':[2]},{'camera':0,'name':'a'},"
                  "{'camera':0,'name':'b'},{'mesh':0},{'camera':0,'name':'d'}],'scenes':[{'nodes':[0,4,5]}],"
                  "'cameras':[{'type':'perspective','perspective':{'yfov':1,'znear':1}}]");
    assert_says(run_program(WORDS(KISH, "info", "a.gltf", "--json")), 0, "\"cameras\":[\"a\",\"b\",\"c\",\"d\"]");
    assert_says(run_program(WORDS(KISH, "render", "a.gltf", "-o", "a.png", "--file-camera", "4")), 1, "it has 4");
}

static Outcome render_small(void) {
    return run_program(WORDS(KISH, "render", "a.gltf", "-o", "a.png", "--size", "32x32", "--env", "none"));
}

static void what_is_missing_from_a_picture_is_said_with_the_models_name(void** state) {
    (void)state;
    write_squares("a.gltf", "'nodes':[{'mesh':0,'camera':0}],'scenes':[{'nodes':[0]}],"
                            "'cameras':[{'type':'perspective','perspective':{'yfov':45,'znear':1}}]");
    Outcome outcome = render_small();
    assert_true(!outcome.status && strstr(outcome.err, "a.gltf: /cameras/0 is left out") &&
                !strstr(outcome.err, "colour"));

    write_squares("a.gltf", "'nodes':[{'mesh':0}],'scenes':[{'nodes':[0]}],'animations':[{'samplers':"
                            "[{'input':1,'output':2}],'channels':[{'sampler':0,'target':{'node':0,'path':'scale'}}]}]");
    outcome = render_small();
    assert_true(!outcome.status && strstr(outcome.err, "a.gltf: the picture is all one colour; if its animation"));

    char members[3000] = "'extensions':{'KHR_lights_punctual':{'lights':[{'type':'point'}]}},'nodes':[{'mesh':2}";
    char roots[128] = "0";
    for (int i = 1; i <= 33; i++) {
        size_t used = strlen(members);
        snprintf(members + used, sizeof members - used, ",{'extensions':{'KHR_lights_punctual':{'light':0}}}");
        snprintf(roots + strlen(roots), sizeof roots - strlen(roots), ",%d", i);
    }
    snprintf(members + strlen(members), sizeof members - strlen(members), "],'scenes':[{'nodes':[%s]}]", roots);
    write_squares("a.gltf", members);
    assert_says(render_small(), 1, "a.gltf: a scene may show 32 lights");
}

static void the_printed_camera_draws_the_same_picture(void** state) {
    (void)state;
    Outcome first = run_program(WORDS(KISH, "render", KNOT, "-o", "a.png", "--size", "64x48", "--json"));
    char matrix[512], intrinsics[128];
    assert_int_equal(
        sscanf(strstr(first.out, "\"matrix\""), "\"matrix\":[%511[^]]],\"intrinsics\":[%127[^]]", matrix, intrinsics),
        2);
    assert_says(run_program(WORDS(KISH, "render", KNOT, "-o", "b.png", "--size", "64x48", "--camera-matrix", matrix,
                                  "--intrinsics", intrinsics)),
                0, "");
    assert_true(rmse_of_files("a.png", "b.png") < 1);
}

// The greatest difference between a cut-out laid over a grey and the picture that was drawn over it.
static int error_over(const char* cut_out, int grey, const char* drawn) {
    Picture top = load_picture(cut_out), whole = load_picture(drawn);
    int worst = 0;
    for (size_t i = 0; i < (size_t)top.width * top.height * 4; i++) {
        int alpha = top.rgba[i | 3],
            error = abs((top.rgba[i] * alpha + grey * (255 - alpha) + 127) / 255 - whole.rgba[i]);
        if (i % 4 < 3 && error > worst) worst = error;
    }
    free(top.rgba), free(whole.rgba);
    return worst;
}

static void a_cut_out_has_straight_alpha_at_edges_and_through_blending_and_glass(void** state) {
    (void)state;
    write_squares("plain.gltf", "'nodes':[{'mesh':0},{'mesh':1,'translation':[1,1,1]}],'scenes':[{'nodes':[0,1]}]");
    write_squares("glass.gltf", "'nodes':[{'mesh':0},{'mesh':2,'translation':[1,1,1]}],'scenes':[{'nodes':[0,1]}]");
    draw_all("{'model':'plain.gltf','background':'transparent'}\n"
             "{'model':'plain.gltf','background':'#808080','output':'plain-grey.png'}\n"
             "{'model':'glass.gltf','background':'transparent','output':'cut.png'}\n"
             "{'model':'glass.gltf','background':'white','output':'white.png'}\n"
             "{'model':'glass.gltf','background':'000','output':'black.png'}\n"
             "{'model':'glass.gltf','background':'white','output':'tiles.png','tile':40}");
    assert_int_in_range(error_over("plain.gltf.png", 128, "plain-grey.png"), 0, 2);
    Picture plain = load_picture("plain.gltf.png"), glass = load_picture("cut.png");
    int red_edges = 0, half_green = 0, clear_glass = 0;
    for (int i = 0; i < 64 * 48 * 4; i += 4) {
        const uint8_t* pixel = plain.rgba + i;
        red_edges += pixel[0] >= 253 && pixel[3] > 0 && pixel[3] < 255;
        half_green += pixel[1] >= 253 && abs(pixel[3] - 128) <= 1;
        clear_glass += glass.rgba[i + 3] > 0 && glass.rgba[i + 3] < 100;
    }
    assert_true(plain.rgba[3] == 0 && red_edges > 20 && half_green > 200 && clear_glass > 200);
    free(plain.rgba), free(glass.rgba);
    assert_int_in_range(error_over("cut.png", 255, "white.png"), 0, 1);
    assert_true(rmse_of_files("tiles.png", "white.png") < 0.5);
}

static void tiles_leave_no_seams_and_pass_the_devices_limit(void** state) {
    (void)state;
    write_squares("a.gltf", ONE_SQUARE);
    assert_int_equal(symlink(KNOT, "knot.glb"), 0);
    draw_all("{'model':'knot.glb','output':'whole.png','size':'101x77','background':'environment','camera':[1,1,4]}\n"
             "{'model':'knot.glb','output':'tiled.png','size':'101x77','background':'environment','camera':[1,1,4],"
             "'tile':32}\n"
             "{'model':'a.gltf','output':'long.png','size':'20000x4','camera':[1.5707963,1.5707963,1],"
             "'intrinsics':[9000,9000,10000,2]}\n"
             "{'model':'a.gltf','output':'coarse.png'}\n"
             "{'model':'a.gltf','output':'fine.png','supersample':3}");
    assert_true(rmse_of_files("whole.png", "tiled.png") < 1);
    assert_extent("long.png", (Extent){1000, 0, 19000, 4}, 1);
    int shades[2] = {0};
    for (int fine = 0; fine < 2; fine++) {
        Picture picture = load_picture(fine ? "fine.png" : "coarse.png");
        bool seen[256] = {0};
        for (int i = 0; i < 64 * 48; i++) seen[picture.rgba[i * 4 + 1]] = true;
        for (int i = 0; i < 256; i++) shades[fine] += seen[i];
        free(picture.rgba);
    }
    assert_true(shades[0] == 5 && shades[1] > 15 && rmse_of_files("coarse.png", "fine.png") < 6);
}

static void sequences_hold_every_frame_in_the_picture(void** state) {
    (void)state;
    write_squares("a.gltf",
                  "'nodes':[{'mesh':0}],'scenes':[{'nodes':[0]}],'animations':[{'name':'Slide','samplers':"
                  "[{'input':1,'output':2}],'channels':[{'sampler':0,'target':{'node':0,'path':'translation'}}]}]");
    draw_all("{'model':'a.gltf','output':'slide.png','range':'all','fps':2,'animation':'Slide','view':'front','size':'"
             "80x60'}\n"
             "{'model':'a.gltf','output':'turn.png','turntable':8,'view':'front'}\n"
             "{'model':'a.gltf','output':'turn.gif','turntable':3}\n"
             "{'model':'a.gltf','output':'turn.webp','turntable':3}\n"
             "{'model':'a.gltf','output':'each.webp','turntable':2,'numbered':true}\n"
             "{'model':'a.gltf','output':'still.JPG'}");
    assert_extent("slide-0000.png", (Extent){4, 12, 40, 48}, 1);
    assert_extent("slide-0001.png", (Extent){40, 12, 76, 48}, 1);
    assert_true(access("slide-0002.png", F_OK) != 0 && access("each-0001.webp", F_OK) == 0);
    Extent front = extent_of("turn-0000.png"), oblique = extent_of("turn-0001.png");
    assert_extent("turn-0004.png", front, 1);
    assert_true(oblique.right - oblique.left < front.right - front.left && oblique.top > 0 && oblique.top < front.top);
    const char* const marks[][2] = {{"turn.gif", "NETSCAPE"}, {"turn.webp", "ANMF"}, {"still.JPG", "JFIF"}};
    for (int i = 0; i < 3; i++) {
        size_t size;
        char* file = read_file(marks[i][0], &size);
        assert_non_null(memmem(file, size, marks[i][1], strlen(marks[i][1])));
        free(file);
    }
}

static void a_turntable_keeps_the_studios_lights_in_place(void** state) {
    (void)state;
    write_squares("a.gltf", ONE_SQUARE);
    draw_all("{'model':'a.gltf','output':'a.png','turntable':4,'background':'environment','camera':[1,1,900]}");
    assert_true(rmse_of_files("a-0000.png", "a-0001.png") < 2);
}

static void depth_normals_and_ids_are_exact(void** state) {
    (void)state;
    write_squares("a.gltf", "'nodes':[{'mesh':0,'name':'far \\u001b\\' one','translation':[-1,0,0]},"
                            "{'mesh':0,'name':'near','translation':[1,0,1],'rotation':[0,0.3826834,0,0.9238795]}],"
                            "'scenes':[{'nodes':[0,1]}]");
    assert_says(run_program(WORDS(KISH, "render", "a.gltf", "--depth", "d.npy", "--normals", "n.npy", "--ids", "i.png",
                                  "--size", "64x48", "--tile", "20", "--camera-matrix", "1,0,0,0,0,1,0,0,0,0,1,5",
                                  "--intrinsics", "40,40,32,24")),
                0, "");
    char *depth_file = read_file("d.npy", NULL), *normal_file = read_file("n.npy", NULL);
    const float* depths = (float*)(depth_file + 128);
    const kish_vec3* normals = (kish_vec3*)(normal_file + 128);
    Picture ids = load_picture("i.png");
    int counts[3] = {0};
    for (int i = 0; i < 64 * 48; i++) {
        int id = ids.rgba[i * 4];
        assert_true(id < 3 && !ids.rgba[i * 4 + 1]);
        counts[id % 3]++;
        float across = ((float)(i % 64) + 0.5F - 32) / 40; // the turned square's plane is x + z = 2
        float depth = id == 2 ? 3 / (1 - across) : (float)id * 5;
        assert_float_equal(depths[i], depth, 0.01);
        assert_vec3(normals[i], id == 2 ? (float)M_SQRT1_2 : 0, 0, id == 2 ? (float)M_SQRT1_2 : (float)id);
    }
    assert_true(counts[1] == 16 * 16 && counts[2] > 150);
    char* legend = read_file("i.legend.json", NULL);
    assert_non_null(strstr(legend, "{\"id\":1,\"rgb\":[1,0,0],\"name\":\"far \\u001b\\\" one\""));
    assert_non_null(strstr(legend, "{\"id\":2,\"rgb\":[2,0,0],\"name\":\"near\""));
    free(legend), free(ids.rgba), free(depth_file), free(normal_file);
}

static void a_babylon_scene_is_drawn_as_babylon_js_draws_it(void** state) {
    (void)state;
    static const char YARD[] = SOURCE_DIR "/examples/assets/yard.babylon";
    assert_says(run_program(WORDS(KISH, "render", YARD, "-o", "a.png", "--size", "640x360", "--time", "0.048", "--env",
                                  "none")),
                0, "");
    double rmse = rmse_of_files("a.png", SOURCE_DIR "/tests/references/babylon-file.png");
    if (rmse >= 1) fail_msg("the RMSE is %g", rmse);
}

// White with no material: 1 draws lines between the square's corners, and 5 fills it.
static void write_white_square(const char* path, int mode) {
    write_squares("a.gltf", ONE_SQUARE);
    char* text = read_file("a.gltf", NULL);
    char* primitive = strstr(text, "\"mode\":5,\"material\":0");
    memset(primitive + 8, ' ', 13);
    primitive[7] = (char)('0' + mode);
    write_text(path, text);
    free(text);
}

static int darkest_of(const char* path, long* total_darkness) {
    Picture picture = load_picture(path);
    int darkest = 255;
    *total_darkness = 0;
    for (size_t i = 0; i < (size_t)picture.width * picture.height; i++) {
        if (picture.rgba[i * 4] < darkest) darkest = picture.rgba[i * 4];
        *total_darkness += 255 - picture.rgba[i * 4];
    }
    assert_int_equal(picture.rgba[0], 255);
    free(picture.rgba);
    return darkest;
}

static void white_things_show_on_the_default_white_and_lines_keep_their_weight(void** state) {
    (void)state;
    write_white_square("lines.gltf", 1);
    write_white_square("sheet.gltf", 5);
    draw_all("{'model':'sheet.gltf','output':'sheet.png','tonemap':'neutral'}\n"
             "{'model':'sheet.gltf','output':'asked.png','tonemap':'neutral','background':'white'}\n"
             "{'model':'lines.gltf','output':'lines.png','tonemap':'neutral'}\n"
             "{'model':'lines.gltf','output':'coarse.png','exposure':0}\n"
             "{'model':'lines.gltf','output':'fine.png','exposure':0,'supersample':3,'tile':64}");
    long coarse, fine;
    assert_int_in_range(darkest_of("sheet.png", &fine), 190, 210);
    assert_int_in_range(darkest_of("asked.png", &fine), 215, 254);
    assert_int_in_range(darkest_of("lines.png", &fine), 110, 150);
    darkest_of("coarse.png", &coarse);
    darkest_of("fine.png", &fine);
    assert_true(coarse > 255L * 40 && labs(fine - coarse) < coarse / 10);
    assert_extent("fine.png", extent_of("coarse.png"), 1);
}

static void flags_that_cannot_work_are_refused_at_once(void** state) {
    (void)state;
    const char* const cases[][5] = {
        {"cannot be transparent", "-o", "a.jpg", "--background", "transparent"},
        {"at most 16383", "-o", "a.webp", "--size", "20000x10"},
        {"over the limit output-pixels=536870912", "-o", "a.png", "--size", "40000x40000"},
        {"depth must be", "-o", "a.png", "--depth", "d.png"},
        {"two outputs", "-o", "a.png", "--ids", "./a.png"},
        {"takes frames only", "-o", "-", "--turntable", "2"},
        {"did you mean --background transparent?", "-o", "a.png", "--transparent", "x"},
        {"only one of", "--view", "top", "--camera", "1,1,1"},
        {"row by row", "-o", "a.png", "--camera-matrix", "1,0,0,0,0,1,0,0,0,0,1,0,1,2,3,1"},
        {"neither mirror", "-o", "a.png", "--camera-matrix", "-1,0,0,0,0,1,0,0,0,0,1,0"},
        {"--intrinsics needs", "-o", "a.png", "--intrinsics", "1,1,1,1"},
        {"belongs to kish batch", "-o", "a.png", "--shard", "1/2"},
        {"did you mean --background?", "-o", "a.png", "--backgroudn", "white"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char* const* words = cases[i];
        assert_says(run_program(WORDS(KISH, "render", KNOT, words[1], words[2], words[3], words[4])), 2, words[0]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(the_framing_touches_the_vertices_and_is_centred),
        FOLDER_TEST(cameras_put_a_square_where_their_numbers_say),
        FOLDER_TEST(a_model_far_from_zero_is_drawn_as_one_at_zero),
        FOLDER_TEST(cameras_are_counted_depth_first),
        FOLDER_TEST(what_is_missing_from_a_picture_is_said_with_the_models_name),
        FOLDER_TEST(the_printed_camera_draws_the_same_picture),
        FOLDER_TEST(a_cut_out_has_straight_alpha_at_edges_and_through_blending_and_glass),
        FOLDER_TEST(tiles_leave_no_seams_and_pass_the_devices_limit),
        FOLDER_TEST(sequences_hold_every_frame_in_the_picture),
        FOLDER_TEST(a_turntable_keeps_the_studios_lights_in_place),
        FOLDER_TEST(depth_normals_and_ids_are_exact),
        FOLDER_TEST(a_babylon_scene_is_drawn_as_babylon_js_draws_it),
        FOLDER_TEST(white_things_show_on_the_default_white_and_lines_keep_their_weight),
        FOLDER_TEST(flags_that_cannot_work_are_refused_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

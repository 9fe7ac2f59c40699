// The kish command, as its users run it.
#include "kish_command.h"

#include <stdlib.h>
#include <string.h>

static const char SKY[] = SOURCE_DIR "/examples/assets/sky.env";

static void render_draws_the_scene_that_its_flags_describe(void** state) {
    (void)state;
    assert_says(run_program(WORDS(KISH, "render", KNOT, "-o", "out.png", "--adapter", "software", "--size", "320x240",
                                  "--env", SKY, "--camera", "-1,1.1,3.5", "--target", "0,0.8,0.1", "--tonemap",
                                  "standard", "--exposure", "1.3", "--contrast", "0.8")),
                0, "");
    Picture picture = load_picture("out.png"), reference = load_picture(SOURCE_DIR "/tests/references/cli-render.png");
    assert_true(rmse_between(picture, reference) < 1 && rmse_from_blank(reference) > 10);
    free(picture.rgba);
    free(reference.rgba);
}

static void with_no_flags_and_no_environment_the_model_is_framed_whole(void** state) {
    (void)state;
    assert_says(run_program(WORDS("env", "-i", "LSAN_OPTIONS=detect_leaks=0", KISH, "render", KNOT, "-o", "out.png")),
                0, "");
    Picture picture = load_picture("out.png");
    assert_true(picture.width == 1280 && picture.height == 720);
    size_t top = picture.height, bottom = 0;
    for (size_t i = 0; i < (size_t)picture.width * picture.height; i++) {
        if (memcmp(picture.rgba + i * 4, picture.rgba, 3) == 0) continue;
        bottom = i / picture.width;
        if (bottom < top) top = bottom;
    }
    assert_true(top > 0 && bottom < 719 && bottom - top > 720 / 2);
    free(picture.rgba);
}

static void the_ground_shadow_lies_under_the_model_and_within_the_picture(void** state) {
    (void)state;
    size_t shaded[2] = {0};
    for (int i = 0; i < 2; i++) {
        assert_says(run_program(WORDS(KISH, "render", KNOT, "-o", "out.png", "--size", "96x96", "--env", "none",
                                      "--background", "transparent", "--ground", i ? "shadow" : "none")),
                    0, "");
        Picture picture = load_picture("out.png");
        for (size_t at = 0; at < (size_t)96 * 96; at++) {
            const uint8_t* pixel = picture.rgba + at * 4;
            size_t x = at % 96, y = at / 96;
            if (x % 95 == 0 || y % 95 == 0) assert_true(pixel[3] <= 1);
            if (pixel[0] || pixel[1] || pixel[2] || pixel[3] < 8 || pixel[3] % 64 > 60 || pixel[3] % 64 == 0) continue;
            assert_true(y > 32); // black, and not the share of a pixel that an edge covers
            shaded[i]++;
        }
        free(picture.rgba);
    }
    assert_true(shaded[0] == 0 && shaded[1] > 300);
}

static void a_model_lends_its_variants_and_its_environment(void** state) {
    (void)state;
    const char* showcase = SOURCE_DIR "/examples/assets/showcase.glb";
    const char* flags[][2] = {{"--scene", "0"}, {"--variant", "Teal"}, {"--env", "studio"}};
    Picture pictures[3];
    for (int i = 0; i < 3; i++) {
        assert_says(
            run_program(WORDS(KISH, "render", showcase, "-o", "out.png", "--size", "96x48", flags[i][0], flags[i][1])),
            0, "");
        pictures[i] = load_picture("out.png");
    }
    assert_true(rmse_between(pictures[0], pictures[1]) > 2 && rmse_between(pictures[0], pictures[2]) > 2);
    for (int i = 0; i < 3; i++) free(pictures[i].rgba);
    assert_says(run_program(WORDS(KISH, "render", showcase, "-o", "out.png", "--variant", "Pink")), 1,
                "no variant \"Pink\"");
    assert_says(run_program(WORDS(KISH, "render", showcase, "-o", "out.png", "--scene", "1")), 1,
                "its count of scenes is 1");
}

static void bench_prints_its_figures(void** state) {
    (void)state;
    Outcome outcome = run_program(WORDS(KISH, "bench", KNOT, "--frames", "3", "--size", "32x32", "--env", "none"));
    const char* const keys[] = {"{\"cpu_ms\":", "\"frame_ms\":", "\"first_frame_ms\":", "\"draws\":4,",
                                "\"adapter\":\""};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) assert_says(outcome, 0, keys[i]);
}

static void wrong_usage_is_status_two(void** state) {
    (void)state;
    assert_says(run_program(WORDS(KISH, "--help")), 0, "Usage");
    assert_says(run_program(WORDS(KISH)), 2, "a command is needed");
    assert_says(run_program(WORDS(KISH, "draw", KNOT)), 2, "unknown command 'draw'");
    assert_says(run_program(WORDS(KISH, "render", KNOT)), 2, "-o");
    assert_says(run_program(WORDS(KISH, "render", KNOT, "-o", "a.bmp")), 2, "must be a .png");
    assert_says(run_program(WORDS(KISH, "render", KNOT, "-o", "a.png", "--sise", "1x1")), 2, "did you mean --size?");
    assert_says(run_program(WORDS(KISH, "render", KNOT, "-o", "a.png", "--size", "12")), 2, "WIDTHxHEIGHT");
    assert_says(run_program(WORDS(KISH, "render", KNOT, "-o", "a.png", "--camera", "1,2,nan")), 2, "--camera");
    assert_says(run_program(WORDS(KISH, "render", KNOT, "-o")), 2, "needs a value");
}

static void help_the_manual_and_completion_know_each_flag(void** state) {
    (void)state;
    assert_says(run_program(WORDS(KISH, "bench", "--help")), 0, "Examples:");
    assert_says(run_program(WORDS(KISH, "rendr")), 2, "did you mean render?");
    assert_says(run_program(WORDS(KISH, "--version")), 0, "\nadapter: ");
    const char* const askings[][3] = {{"help", "batch", "--shard I/N"},
                                      {"manual", NULL, ".B \\-\\-shard I/N\n(batch)"},
                                      {"completion", "zsh", "'--shard=[Run only"},
                                      {"completion", "fish", "-l shard -r"},
                                      {"completion", "bash", "complete "}};
    for (size_t i = 0; i < sizeof askings / sizeof *askings; i++) {
        assert_int_equal(run_program(WORDS(KISH, askings[i][0], askings[i][1])).status, 0);
        char* text = read_file("program.out", NULL);
        assert_non_null(strstr(text, askings[i][2]));
        write_text("kish.bash", text);
        free(text);
    }
    static const char COMPLETE[] =
        "source kish.bash; COMP_WORDS=(kish \"$@\"); COMP_CWORD=$#; _kish; echo \"<${COMPREPLY[*]}>\"";
    assert_says(run_program(WORDS("bash", "-c", COMPLETE, "-", "ba")), 0, "<batch>");
    assert_says(run_program(WORDS("bash", "-c", COMPLETE, "-", "batch", "--sh")), 0, "<--shard>");
    assert_says(run_program(WORDS("bash", "-c", COMPLETE, "-", "render", "--tonemap", "n")), 0, "<none neutral>");
    assert_says(run_program(WORDS("bash", "-c", COMPLETE, "-", "render", "kish.")), 0, "<kish.bash>");
}

static void zsh_and_fish_complete_too(void** state) {
    (void)state;
    if (run_program(WORDS("which", "zsh", "fish")).status != 0) skip();
    static const char FISH[] = "$argv[1] completion fish | source; complete -C \"kish $argv[2]\"";
    assert_says(run_program(WORDS("fish", "--no-config", "-c", FISH, "--", KISH, "render --background tr")), 0,
                "transparent");
    assert_says(run_program(WORDS("fish", "--no-config", "-c", FISH, "--", KISH, "--v")), 0, "--version");
    // Only a shell on a terminal completes. Each Tab has to finish its word for echo to print the line whole.
    static const char ZSH[] = "zmodload zsh/zpty; zpty inner zsh -fi\n"
                              "zpty -w inner \"autoload compinit; compinit -uD; source <('$0' completion zsh); kish() "
                              "{ echo \\$@ >> typed }\"\n"
                              "zpty -w inner $'kish ren\\t--backg\\ttr\\t' ; zpty -w inner $'kish --v\\t; exit'; zpty "
                              "-r inner > /dev/null; cat typed";
    assert_says(run_program(WORDS("zsh", "-fc", ZSH, KISH)), 0, "render --background=transparent\n--version\n");
}

static void a_picture_can_go_to_a_pipe(void** state) {
    (void)state;
    assert_says(
        run_program(WORDS("sh", "-c", "\"$0\" render \"$1\" -o - --size 8x4 --env none | cat > piped.png", KISH, KNOT)),
        0, "");
    Picture picture = load_picture("piped.png");
    assert_int_equal(picture.width, 8);
    free(picture.rgba);
    write_text("log", "kept");
    assert_says(run_program(WORDS("sh", "-c", "\"$0\" render \"$1\" -o - --size 8x4 --env none >> log", KISH, KNOT)), 0,
                "");
    char* log = read_file("log", NULL);
    assert_memory_equal(log, "kept\x89PNG", 8);
    free(log);
}

static void a_runtime_folder_that_is_gone_does_no_harm(void** state) {
    (void)state;
    assert_says(run_program(WORDS("env", "XDG_RUNTIME_DIR=gone", KISH, "info", KNOT, "--adapter", "software")), 0,
                "triangles");
}

static void a_failure_is_status_one_and_spares_the_output(void** state) {
    (void)state;
    write_text("out.png", "precious");
    size_t size;
    char* whole = read_file(KNOT, &size);
    write_file("half.glb", whole, size / 2);
    free(whole);
    write_text("sly.gltf", "{\"asset\":{\"version\":\"2.0\"},\"extensionsRequired\":[\"\\u001b[2J\"]}");

    assert_says(run_program(WORDS(KISH, "render", "absent.glb", "-o", "out.png")), 1,
                "absent.glb: No such file or directory (KISH_ERROR_NOT_FOUND)");
    assert_says(run_program(WORDS(KISH, "render", "half.glb", "-o", "out.png")), 1, "half.glb: the file is cut short");
    assert_says(run_program(WORDS(KISH, "render", "sly.gltf", "-o", "out.png")), 1, "the extension ?[2J is");
    assert_says(run_program(WORDS(KISH, "render", KNOT, "-o", "out.png", "--env", "sly.gltf")), 1, "sly.gltf: ");
    assert_says(run_program(WORDS("env", "-i", "LSAN_OPTIONS=detect_leaks=0", KISH, "view", KNOT)), 1,
                "KISH_ERROR_NO_DISPLAY");
    assert_says(run_program(WORDS(KISH, "info", "out.png")), 1, "its name ends in none of .gltf .glb");
    write_squares("model", ONE_SQUARE);
    assert_says(run_program(WORDS(KISH, "render", "model", "-o", "./model")), 1, "the model is read from this file");

    char* kept = read_file("out.png", NULL);
    assert_string_equal(kept, "precious");
    free(kept);
}

static void a_headless_program_does_not_load_sdl(void** state) {
    (void)state;
    Outcome outcome = run_program(
        WORDS("env", "LD_DEBUG=files", KISH, "render", KNOT, "-o", "out.png", "--size", "8x8", "--env", "none"));
    assert_int_equal(outcome.status, 0);
    char* loaded = read_file("program.err", NULL);
    assert_true(strstr(loaded, "libwgpu_native") && !strstr(loaded, "SDL"));
    free(loaded);
}

static void the_readme_program_works(void** state) {
    (void)state;
    static const char PROGRAM[] = PROGRAM_DIR "/kish-model-to-png";
    assert_says(run_program(WORDS(PROGRAM, "absent.glb", "out.png")), 1, "absent.glb");
    assert_says(run_program(WORDS(PROGRAM, KNOT, "out.png")), 0, "");
    Picture picture = load_picture("out.png");
    assert_true(rmse_from_blank(picture) > 10);
    free(picture.rgba);

    assert_says(run_program(WORDS(PROGRAM)), 1, "give a glTF model");
    assert_says(run_program(WORDS("env", "XDG_RUNTIME_DIR=gone", PROGRAM, KNOT, "out.png")), 1, "gone");
    write_squares("front.gltf", "'nodes':[{'mesh':1}],'scenes':[{'nodes':[0]}]"); // it has no back
    assert_says(run_program(WORDS(PROGRAM, "front.gltf", "out.png")), 0, "");
    picture = load_picture("out.png");
    assert_true(rmse_from_blank(picture) > 10);
    free(picture.rgba);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(render_draws_the_scene_that_its_flags_describe),
        FOLDER_TEST(with_no_flags_and_no_environment_the_model_is_framed_whole),
        FOLDER_TEST(the_ground_shadow_lies_under_the_model_and_within_the_picture),
        FOLDER_TEST(a_model_lends_its_variants_and_its_environment),
        FOLDER_TEST(bench_prints_its_figures),
        FOLDER_TEST(wrong_usage_is_status_two),
        FOLDER_TEST(help_the_manual_and_completion_know_each_flag),
        FOLDER_TEST(zsh_and_fish_complete_too),
        FOLDER_TEST(a_picture_can_go_to_a_pipe),
        FOLDER_TEST(a_runtime_folder_that_is_gone_does_no_harm),
        FOLDER_TEST(a_failure_is_status_one_and_spares_the_output),
        FOLDER_TEST(a_headless_program_does_not_load_sdl),
        FOLDER_TEST(the_readme_program_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The command line on files of splats.
#include "gallery_config.h"
#include "kish_command.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static void a_stray_splat_does_not_spoil_the_framing(void** state) {
    (void)state;
    size_t size;
    kish_splat* splats = (kish_splat*)read_file(GALLERY_ASSETS "/splats/ring.splat", &size);
    mkdir("in", 0700);
    write_file("in/clean.splat", splats, size);
    splats[7].position.x = 5000;
    write_file("in/stray.splat", splats, size);
    free(splats);
    write_text("in/meta.json", "{}"); // no SOG's
    assert_int_equal(run_program(WORDS(KISH, "batch", "in", "-o", ".", "--size", "64x48")).status, 0);
    Picture clean = load_picture("clean.png"), stray = load_picture("stray.png");
    assert_true(rmse_from_blank(clean) > 40);
    assert_true(rmse_between(clean, stray) < 4);
    free(clean.rgba), free(stray.rgba);
}

static void tiles_leave_no_seams(void** state) {
    (void)state;
    static const char RING[] = GALLERY_ASSETS "/splats/ring.ply";
    for (int i = 0; i < 2; i++) {
        const char *name = i ? "tiled.png" : "whole.png", *tile = i ? "32" : "128";
        Outcome outcome = run_program(WORDS(KISH, "render", RING, "-o", name, "--size", "128x96", "--tile", tile,
                                            "--camera", "0.3,1.4,1.6", "--env", "none"));
        assert_says(outcome, 0, "");
    }
    Picture whole = load_picture("whole.png"), tiled = load_picture("tiled.png");
    assert_true(rmse_from_blank(whole) > 20);
    assert_true(rmse_between(whole, tiled) < 0.2);
    free(whole.rgba), free(tiled.rgba);
}

static void a_sog_folder_is_one_model(void** state) {
    (void)state;
    static const char FOLDER[] = GALLERY_ASSETS "/splats/ring";
    assert_non_null(strstr(run_program(WORDS(KISH, "info", FOLDER, "--json")).out, "\"splats\":300,"));
    assert_int_equal(run_program(WORDS(KISH, "batch", FOLDER, "-o", ".", "--size", "32x32")).status, 0);
    assert_int_equal(access("ring.png", F_OK), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_stray_splat_does_not_spoil_the_framing),
        FOLDER_TEST(tiles_leave_no_seams),
        FOLDER_TEST(a_sog_folder_is_one_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

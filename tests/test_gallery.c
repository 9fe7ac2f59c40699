// Holds the gallery scene named on the command line to Babylon.js's picture of it, on both ways of drawing, and
// to the picture that Babylon Lite publishes under its name, if there is one.
#include "native_gallery.h"
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const GalleryScene* entry;
static char reference_path[1024], published_path[1024];

// The second also draws with bundles, as a browser does.
typedef enum Way { AS_USUAL, WITH_A_LOSS } Way;

static Picture usual;

// The frames of draw_gallery_picture, with the device lost after the first. Temporal anti-aliasing forgets the frames
// before a loss, so its scene has the loss before any.
static kish_result draw_through_a_loss(kish_engine* engine) {
    int frames_before = strcmp(entry->name, "post-effects") != 0;
    kish_result result = kish_keep_recoverable(engine, NULL);
    for (int frame = 0; frame < 3 && !result; frame++) {
        if (frame == frames_before) result = kish_lose_device(engine);
        if (!result) result = kish_render_frame(engine, 0.016F);
    }
    return result;
}

// The scene goes on as it would in a window, but smaller, which is quicker.
static void assert_steady_frames_allocate_nothing(Rig* rig) {
    enum { SETTLING = 4, STEADY = 3 };
    assert_ok(rig, kish_resize_surface(rig->engine, rig->surface, 64, 36));
    for (int frame = 0; frame < SETTLING + STEADY; frame++) {
        long before = rig->allocations;
        assert_ok(rig, kish_render_frame(rig->engine, 0.016F));
        long blocks = rig->allocations - before;
        uint32_t objects = kish_get_stats(rig->engine).gpu_objects_created;
        if (frame >= SETTLING && (blocks || objects)) {
            fail_msg("frame %d allocates %ld times, and creates %u GPU objects", frame, blocks, objects);
        }
    }
}

static void compare_with(const char* path, double limit, Way way) {
    Picture reference = load_picture(path);
    kish_engine_def def = kish_default_engine_def();
    def.multi_draw = way == AS_USUAL;
    Rig rig;
    open_rig(&rig, &def);
    assert_ok(&rig, kish_resize_surface(rig.engine, rig.surface, reference.width, reference.height));

    Gallery gallery = {.engine = rig.engine};
    kish_result result = open_gallery_scene(entry, rig.surface, &gallery);
    if (result == KISH_ERROR_NOT_FOUND && strstr(kish_get_error(rig.engine)->message, GALLERY_PUBLIC_ASSETS) &&
        access(GALLERY_PUBLIC_ASSETS, F_OK) != 0) {
        print_message("The public assets are not there.\n");
        free(reference.rgba);
        close_rig(&rig);
        skip();
    }
    assert_ok(&rig, result);
    assert_ok(&rig, way == WITH_A_LOSS ? draw_through_a_loss(rig.engine) : draw_gallery_picture(rig.engine));
    assert_ok(&rig, kish_get_error(rig.engine)->code);
    Picture picture = read_picture(&rig);
    double rmse = rmse_between(picture, reference);
    print_message("RMSE %.3f\n", rmse);
    assert_true(rmse < limit);
    assert_true(rmse_from_blank(reference) > 4 * limit); // an empty frame must not pass
    if (way == WITH_A_LOSS && usual.rgba) assert_true(rmse_between(picture, usual) == 0);
    free(usual.rgba);
    usual = picture;
    free(reference.rgba);
    if (way == AS_USUAL && path == reference_path) assert_steady_frames_allocate_nothing(&rig);
    close_rig(&rig);
}

static void matches_with_multi_draw(void** state) {
    (void)state;
    compare_with(reference_path, 1, AS_USUAL);
}

static void matches_with_bundles_after_a_device_loss(void** state) {
    (void)state;
    compare_with(reference_path, 1, WITH_A_LOSS);
}

// Those were drawn on another rasteriser. In this one scene, that puts Lite itself at 1.65.
static void matches_the_published_picture(void** state) {
    (void)state;
    compare_with(published_path, strcmp(entry->name, "scene214-cascaded-shadows") ? 1 : 2, AS_USUAL);
}

int main(int argc, char** argv) {
    entry = argc == 2 ? find_gallery_scene(argv[1]) : NULL;
    const struct CMUnitTest tests[] = {cmocka_unit_test(matches_with_multi_draw),
                                       cmocka_unit_test(matches_with_bundles_after_a_device_loss)};
    const struct CMUnitTest published[] = {cmocka_unit_test(matches_the_published_picture)};
    if (!entry) return 2;
    snprintf(reference_path, sizeof reference_path, "%s/tests/references/%s.png", SOURCE_DIR, entry->name);
    snprintf(published_path, sizeof published_path, "%s/goldens/%s.png", GALLERY_PUBLIC_ASSETS, entry->name);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    return failures + (access(published_path, F_OK) == 0 ? cmocka_run_group_tests(published, NULL, NULL) : 0);
}

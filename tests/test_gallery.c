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

static void compare_with(const char* path, double limit, bool multi_draw) {
    Picture reference = load_picture(path);
    kish_engine_def def = kish_default_engine_def();
    def.multi_draw = multi_draw;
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
    assert_ok(&rig, draw_gallery_picture(rig.engine));
    assert_ok(&rig, kish_get_error(rig.engine)->code);
    Picture picture = read_picture(&rig);
    double rmse = rmse_between(picture, reference);
    print_message("RMSE %.3f\n", rmse);
    assert_true(rmse < limit);
    assert_true(rmse_from_blank(reference) > 4 * limit); // an empty frame must not pass
    free(picture.rgba);
    free(reference.rgba);
    close_rig(&rig);
}

static void matches_with_multi_draw(void** state) {
    (void)state;
    compare_with(reference_path, 1, true);
}

static void matches_with_bundles(void** state) {
    (void)state;
    compare_with(reference_path, 1, false);
}

// Those were drawn on another rasteriser. In this one scene, that puts Lite itself at 1.65.
static void matches_the_published_picture(void** state) {
    (void)state;
    compare_with(published_path, strcmp(entry->name, "scene214-cascaded-shadows") ? 1 : 2, true);
}

int main(int argc, char** argv) {
    entry = argc == 2 ? find_gallery_scene(argv[1]) : NULL;
    const struct CMUnitTest tests[] = {cmocka_unit_test(matches_with_multi_draw),
                                       cmocka_unit_test(matches_with_bundles)};
    const struct CMUnitTest published[] = {cmocka_unit_test(matches_the_published_picture)};
    if (!entry) return 2;
    snprintf(reference_path, sizeof reference_path, "%s/tests/references/%s.png", SOURCE_DIR, entry->name);
    snprintf(published_path, sizeof published_path, "%s/goldens/%s.png", GALLERY_PUBLIC_ASSETS, entry->name);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    return failures + (access(published_path, F_OK) == 0 ? cmocka_run_group_tests(published, NULL, NULL) : 0);
}

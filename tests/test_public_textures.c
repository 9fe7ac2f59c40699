// Each public texture and environment loads, or is refused by name for a reason that is true of it.
#include "screen.h"

#include <ftw.h>
#include <kish/texture_files.h>
#include <string.h>

static Rig* rig;
static int loaded;

static void load_as_texture(const char* path) {
    if (kish_load_any_texture(rig->engine, path, KISH_COLOR_SPACE_SRGB, NULL).id) {
        loaded++;
        return;
    }
    const char* message = kish_get_error(rig->engine)->message;
    print_message("%s\n", message);
    assert_non_null(strstr(message, path));
    assert_error(rig, KISH_ERROR_UNSUPPORTED, strstr(path, "array") ? "an array of" : "which this device lacks");
}

static int load_file(const char* path, const struct stat* status, int kind, struct FTW* place) {
    (void)status, (void)place;
    if (kind != FTW_F) return 0;
    if (strstr(path, ".hdr")) {
        loaded += kish_load_hdr_environment(rig->engine, path, 32, NULL).id != 0;
    } else if (strstr(path, ".env") || (strstr(path, "/env/") && strstr(path, ".dds"))) {
        loaded += kish_load_any_environment(rig->engine, path, NULL).id != 0;
    } else {
        load_as_texture(path);
    }
    assert_ok(rig, kish_get_error(rig->engine)->code);
    return 0;
}

static void each_file_loads_or_is_refused_by_name(void** state) {
    rig = *state;
    assert_int_equal(nftw(public_file("env"), load_file, 8, 0), 0);
    assert_int_equal(nftw(public_file("textures"), load_file, 8, 0), 0);
    print_message("%d files loaded\n", loaded);
    assert_true(loaded > 0);
    assert_int_not_equal(kish_load_cube_texture(rig->engine, public_file("env/skybox/skybox_px.jpg"), NULL).id, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {RIG_TEST(each_file_loads_or_is_refused_by_name)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

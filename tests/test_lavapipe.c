// The file in which lavapipe keeps its memory.
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int count_mappings_of(const char* name) {
    FILE* maps = fopen("/proc/self/maps", "re");
    if (!maps) abort();
    int count = 0;
    for (char line[4096]; fgets(line, sizeof line, maps);) count += strstr(line, name) != NULL;
    fclose(maps);
    return count;
}

static void each_engine_draws_in_memory_of_its_own_and_not_in_a_folder(void** state) {
    (void)state;
    assert_int_equal(setenv("XDG_RUNTIME_DIR", ".", true), 0);
    Rig red, green;
    open_rig(&red, NULL);
    add_box(&red, flat_material(&red, 1, 0, 0), (kish_vec3){0});
    assert_pixel(&red, MIDDLE, MIDDLE, 255, 0, 0);
    open_rig(&green, NULL);
    add_box(&green, flat_material(&green, 0, 1, 0), (kish_vec3){0});
    assert_pixel(&green, MIDDLE, MIDDLE, 0, 255, 0);
    assert_pixel(&red, MIDDLE, MIDDLE, 255, 0, 0);
    assert_int_equal(count_mappings_of("mesa-shared"), 0);
    assert_true(count_mappings_of("memfd:") > 0);
    close_rig(&green);
    close_rig(&red);
}

static void a_folder_that_it_cannot_write_in_is_named(void** state) {
    (void)state;
    write_text("plain-file", "");
    const char* const folders[] = {"gone", "plain-file"};
    for (int i = 0; i < 2; i++) {
        assert_int_equal(setenv("XDG_RUNTIME_DIR", folders[i], true), 0);
        kish_error error;
        assert_null(kish_create_engine(NULL, &error));
        assert_int_equal(error.code, KISH_ERROR_IO);
        assert_true(strstr(error.message, folders[i]) && strstr(error.message, "XDG_RUNTIME_DIR"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(each_engine_draws_in_memory_of_its_own_and_not_in_a_folder),
        FOLDER_TEST(a_folder_that_it_cannot_write_in_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

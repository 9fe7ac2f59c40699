// A native program pays only for what it uses: kish-sphere is the gallery's `sphere`, linked alone.
#include "support.h"

#include <stdlib.h>
#include <string.h>

static void a_sphere_holds_no_other_feature(void** state) {
    (void)state;
    size_t size;
    char* program = read_file(PROGRAM_DIR "/kish-sphere", &size);
    // Each is text that the feature cannot work without: a part of a shader, a key of a file, or a library.
    static const char* const USED[] = {"@fragment", "specular_light"};
    static const char* const UNUSED[] = {"fn ggx(",          "texture_cube<",      "texture_depth",
                                         "baseColorTexture", "lodGenerationScale", "libpng16.so",
                                         "libsimdjson.so"};
    for (size_t i = 0; i < sizeof USED / sizeof *USED; i++)
        assert_non_null(memmem(program, size, USED[i], strlen(USED[i])));
    for (size_t i = 0; i < sizeof UNUSED / sizeof *UNUSED; i++) {
        if (memmem(program, size, UNUSED[i], strlen(UNUSED[i]))) fail_msg("kish-sphere holds %s", UNUSED[i]);
    }
    free(program);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_sphere_holds_no_other_feature)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// What the libraries export, and that a native program pays only for what it uses.
#include "program.h"
#include "support.h"

#include <ctype.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// kish-sphere is the gallery's `sphere`, linked alone.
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

// The names that the headers declare with KISH_API, each between two newlines. The caller frees it.
static char* list_public_functions(void) {
    char* list;
    size_t size;
    FILE* stream = open_memstream(&list, &size);
    glob_t headers;
    assert_int_equal(glob(SOURCE_DIR "/include/kish/*.h", 0, NULL, &headers), 0);
    for (size_t i = 0; i < headers.gl_pathc; i++) {
        char* text = read_file(headers.gl_pathv[i], NULL);
        for (const char* at = text; (at = strstr(at, "\nKISH_API "));) {
            const char* name = at = strchr(at, '(');
            while (isalnum((unsigned char)name[-1]) || name[-1] == '_') name--;
            fprintf(stream, "\n%.*s\n", (int)(at - name), name);
        }
        free(text);
    }
    globfree(&headers);
    fclose(stream);
    return list;
}

// Strikes the symbols that `library` lets other programs see off `list`, and fails for any that is not on it.
static void strike_exports(char* list, const char* table, const char* library) {
    assert_int_equal(run_program(WORDS("readelf", "--wide", table, library)).status, 0);
    char* symbols = read_file("program.out", NULL);
    for (char *rest = symbols, *line; (line = strsep(&rest, "\n"));) {
        char binding[16], visibility[16], section[16], name[256], entry[260];
        if (sscanf(line, "%*[ 0-9]: %*s %*s %*s %15s %15s %15s %255s", binding, visibility, section, name) != 4)
            continue;
        if (strcmp(section, "UND") == 0 || strcmp(binding, "LOCAL") == 0) continue;
        // In an archive: C++'s inline functions, which the linker merges, and the mark that a sanitizer leaves.
        bool merged = strcmp(binding, "GLOBAL") != 0 || strstr(name, "_asan");
        if (merged && strcmp(table, "--syms") == 0) continue;
        // A C++ name has letters for its kind, and its length, before it.
        const char* plain = strncmp(name, "_Z", 2) == 0 ? name + strspn(name, "_ZNKTVIS0123456789") : name;
        if (strncmp(plain, "kish_", strlen("kish_")) != 0) fail_msg("%s has the symbol %s", library, name);
        if (strcmp(visibility, "HIDDEN") == 0) continue;
        char* found = strstr(list, (snprintf(entry, sizeof entry, "\n%s\n", name), entry));
        if (!found) fail_msg("%s exports %s, which no public header declares", library, name);
        if (found) memset(found, ' ', strlen(entry));
    }
    free(symbols);
}

static void assert_exports_are_public(const char* table, const char* pattern) {
    char* list = list_public_functions();
    assert_non_null(strstr(list, "\nkish_create_engine\n"));
    glob_t libraries;
    assert_int_equal(glob(pattern, 0, NULL, &libraries), 0);
    for (size_t i = 0; i < libraries.gl_pathc; i++) strike_exports(list, table, libraries.gl_pathv[i]);
    globfree(&libraries);
    const char* left = strstr(list, "kish_");
    if (left) fail_msg("%s does not export %.*s", pattern, (int)strcspn(left, "\n"), left);
    free(list);
}

static void the_shared_library_exports_the_public_functions_and_no_more(void** state) {
    (void)state;
    assert_exports_are_public("--dyn-syms", PROGRAM_DIR "/libkish.so");
}

static void the_static_libraries_do_too_and_all_their_other_names_start_with_kish(void** state) {
    (void)state;
    assert_exports_are_public("--syms", PROGRAM_DIR "/libkish*.a");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sphere_holds_no_other_feature),
        FOLDER_TEST(the_shared_library_exports_the_public_functions_and_no_more),
        FOLDER_TEST(the_static_libraries_do_too_and_all_their_other_names_start_with_kish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

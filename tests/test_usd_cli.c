// The command line on USD files.
#include "usd_stage.h"

static const char CUBE[] = STAGE("") "def Cube \"C\" {\n}\n";

static void the_missing_plugin_is_named(void** state) {
    (void)state;
    write_text("cube.usda", CUBE);
    setenv("KISH_USD_PLUGIN", "./absent", 1);
    assert_says(run_program(WORDS(KISH, "info", "cube.usda")), 1, "make usd");
}

static void commands_find_the_plugin_and_it_prints_nothing(void** state) {
    (void)state;
    need_plugin();
    unsetenv("KISH_USD_PLUGIN");
    // OpenUSD warns of a binding that lacks its schema.
    write_text("cube.USD", STAGE("") "def Material \"M\" {\n}\ndef Cube \"C\" {\nrel material:binding = </M>\n}\n");
    Outcome outcome = run_program(WORDS(KISH, "info", "cube.USD", "--json"));
    assert_says(outcome, 0, "\"triangles\":12,");
    assert_string_equal(outcome.err, "");
    assert_says(outcome, 0, "\"usd\":{\"reader\":\"OpenUSD");
    outcome = run_program(WORDS(KISH, "info", "cube.USD"));
    assert_says(outcome, 0, "Read by");
    assert_null(strstr(outcome.out, "glTF"));
    write_text("cut.usdc", "PXR-USDC");
    outcome = run_program(WORDS(KISH, "render", "cut.usdc", "-o", "cut.png"));
    assert_says(outcome, 1, "cut.usdc");
    assert_string_equal(strchr(outcome.err, '\n'), "\n");
}

static void only_an_over_may_lack_its_file(void** state) {
    (void)state;
    need_plugin();
    write_text("over.usda", STAGE("") "def Cube \"C\" {\n}\nover \"A\" (references = @gone.usda@) {\n}\n");
    Outcome outcome = run_program(WORDS(KISH, "info", "over.usda"));
    assert_says(outcome, 0, "12 triangles");
    assert_non_null(strstr(outcome.err, "/A is left out: gone.usda was not found"));
    write_text("def.usda", STAGE("") "def Cube \"C\" {\n}\ndef \"A\" (references = @gone.usda@) {\n}\n");
    assert_says(run_program(WORDS(KISH, "info", "def.usda")), 1, "KISH_ERROR_NOT_FOUND");
}

static void what_cannot_be_shown_is_named(void** state) {
    (void)state;
    need_plugin();
    write_text("lit.usda", STAGE("") "def Cube \"C\" {\n}\ndef SphereLight \"A\" {\n}\ndef SphereLight \"B\" {\n}\n"
                                     "def BasisCurves \"Hair\" {\n}\ndef Points \"Dust\" {\n}\n");
    Outcome outcome = run_program(WORDS(KISH, "info", "lit.usda"));
    assert_says(outcome, 0, "12 triangles");
    assert_non_null(strstr(outcome.err, "/A and 1 more are left out: SphereLight prims are not supported"));
    assert_non_null(strstr(outcome.err, "/Hair is left out: BasisCurves"));
    assert_non_null(strstr(outcome.err, "/Dust is left out: Points"));
}

static void a_stage_s_other_files_are_known(void** state) {
    (void)state;
    need_plugin();
    write_text("cube.usda", CUBE);
    write_text("top.usda", STAGE("subLayers = [@cube.usda@]"));
    assert_says(run_program(WORDS(KISH, "info", "top.usda")), 0, "in 2 files");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(the_missing_plugin_is_named),     FOLDER_TEST(commands_find_the_plugin_and_it_prints_nothing),
        FOLDER_TEST(only_an_over_may_lack_its_file),  FOLDER_TEST(what_cannot_be_shown_is_named),
        FOLDER_TEST(a_stage_s_other_files_are_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Files that crash, stall or swell OpenUSD, and plug-ins that the test writes to do the same at will.
#include "usd_stage.h"

#include <errno.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>

static const char CUBE[] = STAGE("") "def Cube \"C\" {\n}\n";

static void assert_no_process_is_left(void) {
    assert_true(waitpid(-1, NULL, WNOHANG) < 0 && errno == ECHILD);
}

static void use_script(const char* commands) {
    char text[256];
    snprintf(text, sizeof text, "#!/bin/sh\n%s\n", commands);
    write_text("plugin", text);
    assert_int_equal(chmod("plugin", 0700), 0);
    setenv("KISH_USD_PLUGIN", "./plugin", 1);
    write_text("cube.usda", CUBE);
}

static void a_plugin_that_goes_wrong_gives_an_error(void** state) {
    Rig* rig = *state;
    static const struct {
        const char* commands;
        kish_result code;
        const char* words;
    } CASES[] = {
        {"kill -SEGV $$", KISH_ERROR_MALFORMED, "cube.usda: it is probably damaged: OpenUSD crashed on it (Segm"},
        {"kill -TERM $$", KISH_ERROR_IO, "was told to end"},
        {"exec yes >&3", KISH_ERROR_MALFORMED, "crashed"},
        {"exit 127", KISH_ERROR_UNSUPPORTED, "lacks OpenUSD: run `make usd`"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        use_script(CASES[i].commands);
        assert_false(kish_load_usd(rig->engine, "cube.usda", NULL).id);
        assert_error(rig, CASES[i].code, CASES[i].words);
    }
    assert_no_process_is_left();
}

static void the_programs_signals_are_not_the_plugins(void** state) {
    Rig* rig = *state;
    signal(SIGABRT, SIG_IGN);
    use_script("kill -ABRT $$");
    assert_false(kish_load_usd(rig->engine, "cube.usda", NULL).id);
    signal(SIGABRT, SIG_DFL);
    assert_error(rig, KISH_ERROR_MALFORMED, "(Abort");

    signal(SIGCHLD, SIG_IGN);
    assert_false(kish_load_usd(rig->engine, "cube.usda", NULL).id);
    signal(SIGCHLD, SIG_DFL);
    assert_error(rig, KISH_ERROR_MALFORMED, "crashed");
    assert_no_process_is_left();
}

static void a_cancelled_load_ends_its_process(void** state) {
    Rig* rig = *state;
    use_script(": >started; exec sleep infinity");
    setenv("KISH_USD_SECONDS", "1e6", 1);
    alarm(60); // ends the test if the load is waited for
    kish_asset asset = kish_start_loading_usd(rig->engine, "cube.usda", NULL);
    while (access("started", F_OK) != 0) assert_int_equal(kish_poll_loads(rig->engine), 1);
    assert_ok(rig, kish_destroy_asset(rig->engine, asset));
    assert_int_equal(kish_poll_loads(rig->engine), 0);
    alarm(0);
    unsetenv("KISH_USD_SECONDS");
    assert_no_process_is_left();
}

// Its references double 40 times, inside variants, where they are not counted beforehand.
static void write_endless_stage(const char* path) {
    char text[16384] = STAGE("") "class \"L0\" {\n}\n";
    for (int i = 1; i <= 40; i++) {
        size_t used = strlen(text);
        snprintf(
            text + used, sizeof text - used,
            "def \"L%d\" (variantSets = \"v\"\nvariants = {\nstring v = \"a\"\n}) {\nvariantSet \"v\" = { \"a\" {\n"
            "def \"A\" (references = </L%d>) {\n}\ndef \"B\" (references = </L%d>) {\n}\n}\n}\n}\n",
            i, i - 1, i - 1);
    }
    write_text(path, text);
}

static void load_within(Rig* rig, const char* variable, const char* limit, const char* path) {
    setenv(variable, limit, 1);
    kish_asset asset = kish_load_usd(rig->engine, path, NULL);
    unsetenv(variable);
    assert_false(asset.id);
}

static void time_and_memory_are_bounded(void** state) {
    Rig* rig = *state;
    need_plugin();
    write_endless_stage("endless.usda");
    load_within(rig, "KISH_USD_SECONDS", "0.3", "endless.usda");
    assert_error(rig, KISH_ERROR_LIMIT, "needed over 0.3 s");
    load_within(rig, "KISH_USD_MEMORY", "100", "endless.usda");
    assert_error(rig, KISH_ERROR_LIMIT, "needed over 100 MiB");
    load_within(rig, "KISH_USD_MEMORY", "plenty", "endless.usda");
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "KISH_USD_MEMORY must be a number");
    assert_no_process_is_left();
    show_stage(rig, CUBE);
}

static void a_damaged_binary_layer_loads_or_is_refused(void** state) {
    Rig* rig = *state;
    need_plugin();
    Outcome written = run_program(WORDS("env", "LD_LIBRARY_PATH=" SOURCE_DIR "/.toolchain/native/lib",
                                        SOURCE_DIR "/.toolchain/usd/bin/usdcat", "--mask", "/Block,/Posts", "--flatten",
                                        SOURCE_DIR "/tests/references/usd-stage.usda", "-o", "whole.usdc"));
    assert_says(written, 0, "");
    show_file(rig, "whole.usdc", NULL);
    size_t size, refused = 0;
    char* bytes = read_file("whole.usdc", &size);
    enum { ROUNDS = 20 };
    for (size_t round = 0; round < ROUNDS; round++) {
        char* byte = &bytes[size - 1 - round * size / ROUNDS];
        *byte ^= 0x55;
        bool loaded = kish_load_usd(rig->engine, "bad.usdc", &(kish_load_options){.bytes = bytes, .size = size}).id;
        *byte ^= 0x55;
        if (!loaded) assert_error(rig, kish_get_error(rig->engine)->code, "bad.usdc: ");
        refused += !loaded;
    }
    free(bytes);
    assert_true(refused);
    assert_no_process_is_left();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_plugin_that_goes_wrong_gives_an_error),    RIG_TEST(the_programs_signals_are_not_the_plugins),
        RIG_TEST(a_cancelled_load_ends_its_process),          RIG_TEST(time_and_memory_are_bounded),
        RIG_TEST(a_damaged_binary_layer_loads_or_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

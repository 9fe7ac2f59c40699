// Static glTF: files that are right, files as people save them, and files that are wrong.
#include "gltf_square.h"
#include "program.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void each_spelling_of_a_model_gives_its_picture(void** state) {
    Rig* rig = *state;
    write_file("my data é.bin", &DATA, sizeof DATA);
    write_file("100%41.bin", &DATA, sizeof DATA);
    assert_int_equal(mkdir("sub", 0700), 0);
    write_file("sub/data.bin", &DATA, sizeof DATA);
    const char* const* spellings[] = {
        NULL,
        EDITS("{", "\xEF\xBB\xBF\r\n{"),
        EDITS("'scene':0,", "", "'count':4", "'count':0.4e1", "'mesh':0",
              "'mesh':0.0,'skin':null,'extras':[{},123456789012345678901234567890]"),
        EDITS("'translation':[-1,0,0]", "'matrix':[1,0,0,0,0,1,0,0,0,0,1,0,-1,0,0,1]"),
        EDITS("'translation'", "'scale':[-1,1,1],'translation'"),
        EDITS("'indices':1", "'mode':5"),
        EDITS("'translation'", "'translation':[9,9,9],'translation'"),
        EDITS("'primitives':[", "'primitives':[{'attributes':{}},"),
        EDITS("'bufferView':0,'componentType':5126", "'bufferView':2,'normalized':true,'componentType':5120"),
        EDITS("'scene':0", "'extensionsUsed':['ACME_unknown'],'scene':0"),
        EDITS("data.bin", "my%20data%20%C3%A9.bin"),
        EDITS("data.bin", "my data é.bin"),
        EDITS("data.bin", "100%41.bin"),
        EDITS("data.bin", "SUB/Data.BIN"),
        EDITS("data.bin", "my%20data%20%C3%A9.bin?version=2#top"),
        EDITS("'emissiveFactor'", "'alphaCutoff':3.4028235e38,'emissiveFactor'"),
        EDITS("'emissiveFactor'", "'alphaCutoff':1.7976931348623157e308,'emissiveFactor'"),
        EDITS("data.bin", ".\\\\sub\\\\data.bin"),
        EDITS("data.bin", "data:application/octet-stream;base64,"
                          "AAAAPwAAAL8AAAAAAAAAvwAAAL8AAAAAAAAAPwAAAD8AAAAAAAAAvwAAAD8AAAAAAAABAAIAAgABAAMA"),
    };
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++)
        assert_shows_the_square(rig, load_edited(rig, "model.GLTF", spellings[i], NULL));
}

// Few systems have such a locale installed, so the test compiles its own.
static void a_decimal_comma_changes_no_picture(void** state) {
    Rig* rig = *state;
    write_text("numbers", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");
    write_text("letters",
               "<code_set_name> ANSI_X3.4-1968\n<escape_char> /\nCHARMAP\n<U0000>..<U007F> /x00\nEND CHARMAP\n");
    run_program(WORDS("localedef", "-c", "-f", "./letters", "-i", "./numbers", "./comma"));
    setenv("LOCPATH", ".", 1);
    assert_non_null(setlocale(LC_NUMERIC, "comma"));
    unsetenv("LOCPATH");
    assert_string_equal(localeconv()->decimal_point, ",");

    kish_asset asset =
        load_edited(rig, "model.gltf", EDITS("[1,0,0]", "[0.5,2.5e-1,0]", "[-1,0,0]", "[-0.95,0,0]"), NULL);
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, kish_get_asset_root(rig->engine, asset)));
    assert_pixel(rig, 47, 32, 186, 136, 0);
    setlocale(LC_NUMERIC, "C");
}

static void lines_without_normals_are_unlit(void** state) {
    Rig* rig = *state;
    const char* white = "'pbrMetallicRoughness':{'baseColorFactor':[1,1,1,1]}";
    kish_asset asset =
        load_edited(rig, "model.gltf", EDITS("'indices':1", "'mode':3", "'emissiveFactor':[1,0,0]", white), NULL);
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, kish_get_asset_root(rig->engine, asset)));
    Picture picture = draw_picture(rig);
    assert_true(rmse_from_blank(picture) > 10); // the scene has no light
    free(picture.rgba);
}

static void a_map_can_take_any_uv_set(void** state) {
    Rig* rig = *state;
    const char* map = "'textures':[{'source':0}],'images':[{'uri':'" SOURCE_DIR "/examples/assets/patterns.png'}],"
                      "'materials':[{'emissiveTexture':{'index':0,'texCoord':0},";
    const char* sets[][2] = {{"'TEXCOORD_0':2,'POSITION'", "'texCoord':0"},
                             {"'TEXCOORD_3':2,'POSITION'", "'texCoord':3"},
                             {"'TEXCOORD_0':2,'POSITION'", "'texCoord':3"},
                             {"'TEXCOORD_12':2,'POSITION'", "'texCoord':12"}};
    Picture pictures[4];
    for (int i = 0; i < 4; i++) {
        const char* const* edits =
            EDITS("'materials':[{", map, "'POSITION'", sets[i][0], "'texCoord':0", sets[i][1], "[1,0,0]", "[1,1,1]",
                  "'SCALAR'}", "'SCALAR'},{'bufferView':0,'componentType':5126,'count':4,'type':'VEC2'}");
        kish_asset asset = load_edited(rig, "model.gltf", edits, &(kish_load_options){.root = "/"});
        assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, kish_get_asset_root(rig->engine, asset)));
        pictures[i] = draw_picture(rig);
        assert_ok(rig, kish_destroy_asset(rig->engine, asset));
    }
    assert_true(rmse_between(pictures[0], pictures[1]) == 0 && rmse_between(pictures[0], pictures[2]) > 1);
    assert_true(rmse_between(pictures[0], pictures[3]) == 0);
    for (int i = 0; i < 4; i++) free(pictures[i].rgba);

    const char* five = "'textures':[{'source':0}],'images':[{'uri':'a.png'}],'materials':["
                       "{'emissiveTexture':{'index':0,'texCoord':9},'normalTexture':{'index':0,'texCoord':3}},"
                       "{'emissiveTexture':{'index':0,'texCoord':0},'normalTexture':{'index':0,'texCoord':1}},"
                       "{'emissiveTexture':{'index':0,'texCoord':2},";
    const char* users = "'primitives':[{'attributes':{'POSITION':0},'material':1},"
                        "{'attributes':{'POSITION':0},'material':2},";
    assert_int_equal(load_edited(rig, "model.gltf", EDITS("'materials':[{", five, "'primitives':[", users), NULL).id,
                     0);
    assert_error(rig, KISH_ERROR_LIMIT, "/materials/2/emissiveTexture: the file's maps use more than 4 UV sets");
}

static void a_sparse_accessor_replaces_some_elements(void** state) {
    Rig* rig = *state;
    const char* sparse = "'sparse':{'count':2,'indices':{'bufferView':1,'byteOffset':8,'componentType':5123},"
                         "'values':{'bufferView':0,'byteOffset':24}},'componentType':5126";
    kish_asset asset = load_edited(rig, "model.gltf", EDITS("'bufferView':0,'componentType':5126", sparse), NULL);
    kish_bounds bounds = kish_get_world_bounds(rig->engine, kish_get_asset_root(rig->engine, asset));
    assert_vec3(bounds.min, 0.5F, 0, 0);
    assert_vec3(bounds.max, 1.5F, 0.5F, 0);
}

static void a_glb_loads_whole_and_is_refused_at_every_shorter_length(void** state) {
    Rig* rig = *state;
    char* json = edited_model(EDITS("'uri':'data.bin',", ""));
    uint32_t json_words = ((uint32_t)strlen(json) + 3) / 4, words = 7 + json_words + sizeof DATA / 4;
    uint32_t glb[512] = {0x46546C67, 2, words * 4, json_words * 4, 0x4E4F534A};
    memcpy(&glb[5], json, strlen(json) + 1);
    memcpy(&glb[5 + json_words], (uint32_t[]){sizeof DATA, 0x004E4942}, 8);
    memcpy(&glb[7 + json_words], &DATA, sizeof DATA);
    free(json);
    kish_load_options options = {.bytes = glb, .size = (size_t)words * 4};
    assert_shows_the_square(rig, kish_load_gltf(rig->engine, "memory.glb", &options));
    while (--options.size >= 4) {
        assert_int_equal(kish_load_gltf(rig->engine, "memory.glb", &options).id, 0);
        assert_error(rig, KISH_ERROR_TRUNCATED, "memory.glb: the file is cut short");
    }
}

static void each_flaw_is_named_with_its_place(void** state) {
    Rig* rig = *state;
    write_file("short.bin", &DATA, 50);
    write_file("twin.bin", &DATA, sizeof DATA);
    write_file("TWIN.bin", &DATA, sizeof DATA);
    write_text("bad.png", "\x89PNG and no more");
    // It is long enough to pass for the buffer.
    write_text("pointer.bin",
               "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a214614ab2935c943f9e0ff69d22e\nsize 76\n");
    const char* textured =
        "'textures':[{'source':0}],'images':[{'uri':'bad.png'}],'materials':[{'normalTexture':{'index':0},";
    const struct {
        const char* const* edits;
        kish_result code;
        const char* words;
    } flaws[] = {
        {EDITS("{", "// mine\n{"), KISH_ERROR_MALFORMED, "it does not start with a brace"},
        {EDITS("{", "\n<!DOCTYPE html>{"), KISH_ERROR_MALFORMED, "it is HTML or XML, not JSON"},
        {EDITS("{", "\xFF\xFE{"), KISH_ERROR_MALFORMED, "encoded as UTF-16"},
        {EDITS("{", "\x1F\x8B{"), KISH_ERROR_MALFORMED, "it is packed by gzip"},
        {EDITS("data.bin", "pointer.bin"), KISH_ERROR_MALFORMED, "pointer.bin: it is only a Git LFS pointer"},
        {EDITS("76}]}", "76}]"), KISH_ERROR_MALFORMED, "model.gltf: its JSON is not valid"},
        {EDITS("'scene':0,", "\n'scene':0\n  "), KISH_ERROR_MALFORMED, "not valid near line 3, column 3: a comma"},
        {EDITS("data.bin", "Twin.bin"), KISH_ERROR_NOT_FOUND, "Twin.bin: No such file"},
        {EDITS("data.bin", "dat?.*"), KISH_ERROR_NOT_FOUND, "No such file"},
        {EDITS("'asset'", "'assets'"), KISH_ERROR_MALFORMED, "\"asset\" is missing"},
        {EDITS("2.0", "1.0"), KISH_ERROR_UNSUPPORTED, "glTF 1.0"},
        {EDITS("'scene':0", "'extensionsRequired':['ACME_x']"), KISH_ERROR_UNSUPPORTED, "ACME_x"},
        {EDITS("'mesh':0", "'mesh':1"), KISH_ERROR_MALFORMED, "model.gltf: /nodes/1/mesh: the index 1 is out of range"},
        {EDITS("'mesh':0", "'mesh':-1"), KISH_ERROR_MALFORMED, "/nodes/1/mesh: -1 is not a whole number"},
        {EDITS("'mesh':0", "'children':[0]"), KISH_ERROR_MALFORMED,
         "/nodes/1/children/0: node 0 has two parents, or is part of a cycle"},
        {EDITS("[-1,0,0]", "[-1,0]"), KISH_ERROR_MALFORMED, "/nodes/0/translation: it must hold 3 numbers"},
        {EDITS("[-1,0,0]", "[1e99,0,0]"), KISH_ERROR_MALFORMED, "/nodes/0/translation/0: 1e+99 is too large"},
        {EDITS("'top'", "7"), KISH_ERROR_MALFORMED, "/nodes/0/name: it must be a string"},
        {EDITS("'count':4", "'count':4000000000"), KISH_ERROR_MALFORMED,
         "/accessors/0: its 4000000000 elements run past"},
        {EDITS("'count':4", "'count':3"), KISH_ERROR_MALFORMED, "/meshes/0/primitives/0: an index is out of range"},
        {EDITS("'bufferView':0,", "", "'count':4", "'count':100000000"), KISH_ERROR_LIMIT,
         "/accessors/0: without a bufferView"},
        {EDITS("VEC3", "VEC2"), KISH_ERROR_MALFORMED, "POSITION has 2 components"},
        {EDITS("5123", "5122"), KISH_ERROR_MALFORMED, "/accessors/1: it must hold unsigned"},
        {EDITS("'byteLength':48", "'byteLength':480"), KISH_ERROR_MALFORMED, "/bufferViews/0: it runs past"},
        {EDITS("'emissiveFactor'", "'alphaMode':'HALF','x'"), KISH_ERROR_MALFORMED, "/materials/0/alphaMode: \"HALF\""},
        {EDITS("'materials':[{", textured), KISH_ERROR_BAD_IMAGE, "model.gltf: /images/0: bad.png: "},
        {EDITS("data.bin", "short.bin"), KISH_ERROR_TRUNCATED, "/buffers/0: the data is cut short: it has 50 of 76"},
        {EDITS("data.bin", "absent.bin"), KISH_ERROR_NOT_FOUND, "/buffers/0: absent.bin: No such file"},
        {EDITS("data.bin", "data:;base64,@@"), KISH_ERROR_MALFORMED, "not base64"},
        {EDITS("data.bin", "file:///data.bin"), KISH_ERROR_ACCESS_DENIED, "URL"},
    };
    for (size_t i = 0; i < sizeof flaws / sizeof *flaws; i++) {
        assert_int_equal(load_edited(rig, "model.gltf", flaws[i].edits, NULL).id, 0);
        assert_error(rig, flaws[i].code, flaws[i].words);
    }
    kish_load_gltf(rig->engine, ".", NULL);
    assert_error(rig, KISH_ERROR_IO, "not a file");
}

static void a_model_reads_only_within_its_folder_or_root(void** state) {
    Rig* rig = *state;
    assert_int_equal(mkdir("in", 0700) | mkdir("inside", 0700) | symlink("../data.bin", "in/link.bin"), 0);
    write_file("inside/data.bin", &DATA, sizeof DATA);
    const char* const escapes[] = {"../data.bin",        "%2E%2E/data.bin", "link.bin",
                                   "../inside/data.bin", "../DATA.bin",     "LINK.bin"};
    for (size_t i = 0; i < sizeof escapes / sizeof *escapes; i++) {
        load_edited(rig, "in/model.gltf", EDITS("data.bin", escapes[i]), NULL);
        assert_error(rig, KISH_ERROR_ACCESS_DENIED, "--root");
        assert_shows_the_square(rig, kish_load_gltf(rig->engine, "in/model.gltf", &(kish_load_options){.root = "."}));
    }
}

static kish_result lend_data(void* user, const char* path, const void** bytes, size_t* size) {
    if (strcmp(path, "pack/data.bin") != 0 && strcmp(path, "data.bin") != 0) return KISH_ERROR_NOT_FOUND;
    ++*(atomic_int*)user;
    *bytes = &DATA;
    *size = sizeof DATA;
    return KISH_OK;
}

static void take_back(void* user, const void* bytes) {
    *(atomic_int*)user -= bytes == &DATA;
}

static void a_file_hook_stands_in_for_the_disk_under_the_same_rule(void** state) {
    (void)state;
    atomic_int lent = 0;
    kish_engine_def def = kish_default_engine_def();
    def.files = (kish_file_reader){lend_data, take_back, &lent};
    Rig rig;
    open_rig(&rig, &def);
    const char* const uris[] = {"./x/../data.bin", "../data.bin"};
    for (int i = 0; i < 2; i++) {
        char* json = edited_model(EDITS("data.bin", uris[i]));
        kish_asset asset =
            kish_load_gltf(rig.engine, "pack/model.gltf", &(kish_load_options){.bytes = json, .size = strlen(json)});
        free(json);
        if (i == 0) assert_shows_the_square(&rig, asset);
    }
    assert_error(&rig, KISH_ERROR_ACCESS_DENIED, "outside");
    kish_load_gltf(rig.engine, "other.gltf", NULL);
    assert_error(&rig, KISH_ERROR_NOT_FOUND, "other.gltf");
    assert_int_equal(lent, 0);
    close_rig(&rig);
}

typedef struct Watcher {
    float progress;
    int ends;
    kish_result result;
} Watcher;

static void on_progress(kish_engine* engine, float fraction, void* user) {
    (void)engine;
    assert_true(fraction > ((Watcher*)user)->progress && fraction <= 1);
    ((Watcher*)user)->progress = fraction;
}

static void on_done(kish_engine* engine, kish_result result, void* user) {
    (void)engine;
    ((Watcher*)user)->ends++;
    ((Watcher*)user)->result = result;
}

static void a_background_load_reports_and_can_be_cancelled(void** state) {
    Rig* rig = *state;
    const char* knot = SOURCE_DIR "/examples/assets/knot.glb";
    Watcher whole = {0}, cancelled = {0}, failed = {0};
    kish_load_options options = {.on_progress = on_progress, .on_done = on_done, .user = &whole};
    kish_node root = kish_get_asset_root(rig->engine, kish_start_loading_gltf(rig->engine, knot, &options));
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, root));
    options.user = &cancelled;
    assert_ok(rig, kish_destroy_asset(rig->engine, kish_start_loading_gltf(rig->engine, knot, &options)));
    options.user = &failed;
    kish_start_loading_gltf(rig->engine, "absent.glb", &options);
    assert_int_equal(kish_get_first_child(rig->engine, root).id, 0);

    while (kish_poll_loads(rig->engine)) assert_ok(rig, kish_render_frame(rig->engine, 0));
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    assert_int_equal(kish_get_stats(rig->engine).meshes_drawn, 4);
    assert_true(whole.ends == 1 && whole.result == KISH_OK && whole.progress == 1);
    assert_true(cancelled.ends == 0 && failed.ends == 1 && failed.result == KISH_ERROR_NOT_FOUND);
}

static void loading_and_unloading_holds_memory_flat(void** state) {
    Rig* rig = *state;
    long settled = 0;
    for (int round = 0; round < 20; round++) {
        assert_shows_the_square(rig, load_edited(rig, "model.gltf", NULL, NULL));
        if (round == 2) settled = rig->live_bytes;
    }
    assert_int_equal(rig->live_bytes, settled);
}

static void an_engine_can_end_at_any_stage_of_a_load(void** state) {
    for (int polls = 0; polls < 6; polls++) {
        Rig rig;
        open_rig_on_device(&rig, NULL, kish_get_webgpu(((Rig*)*state)->engine));
        assert_int_not_equal(kish_start_loading_gltf(rig.engine, SOURCE_DIR "/examples/assets/knot.glb", NULL).id, 0);
        for (int i = 0; i < polls; i++) {
            usleep(2000);
            kish_poll_loads(rig.engine);
        }
        close_rig(&rig);
    }
}

static void a_failure_in_the_background_reaches_someone_once(void** state) {
    Rig* rig = *state;
    Watcher released = {0};
    kish_load_options options = {.on_done = on_done, .user = &released};
    kish_environment environment = kish_start_loading_environment(rig->engine, "absent.env", &options);
    assert_ok(rig, kish_set_environment(rig->engine, rig->scene, environment));
    assert_ok(rig, kish_release_environment(rig->engine, environment));
    assert_int_equal(kish_run_engine(rig->engine), KISH_ERROR_NOT_FOUND);
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    assert_error(rig, KISH_ERROR_NOT_FOUND, "absent.env");
    assert_int_equal(released.ends, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(each_spelling_of_a_model_gives_its_picture),
        RIG_TEST(a_decimal_comma_changes_no_picture),
        RIG_TEST(lines_without_normals_are_unlit),
        RIG_TEST(a_map_can_take_any_uv_set),
        RIG_TEST(a_sparse_accessor_replaces_some_elements),
        RIG_TEST(a_glb_loads_whole_and_is_refused_at_every_shorter_length),
        RIG_TEST(each_flaw_is_named_with_its_place),
        RIG_TEST(a_model_reads_only_within_its_folder_or_root),
        cmocka_unit_test(a_file_hook_stands_in_for_the_disk_under_the_same_rule),
        RIG_TEST(a_background_load_reports_and_can_be_cancelled),
        RIG_TEST(loading_and_unloading_holds_memory_flat),
        RIG_TEST(an_engine_can_end_at_any_stage_of_a_load),
        RIG_TEST(a_failure_in_the_background_reaches_someone_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

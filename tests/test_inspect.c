// What a model holds and costs: the library's calls, and kish info.
#include "base/memory.h"
#include "kish_command.h"
#include "platform/json.h"
#include "screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define ASSET(name) (SOURCE_DIR "/examples/assets/" name)
#define HOSTILE "a\\u001b[2J\\n\\\"b\\\\\\u009b\\u202e"

// Two nodes share a triangle. Its material uses one 8 x 4 image, as colour and as data; a variant uses a 2 x 2 one.
static const char MODEL[] =
    "{\"asset\":{\"version\":\"2.0\",\"generator\":\"" HOSTILE "\",\"copyright\":7},"
    "\"extensionsUsed\":[\"KHR_materials_variants\",\"ACME_teleport\"],"
    "\"extensionsRequired\":[\"KHR_materials_variants\"],"
    "\"extensions\":{\"KHR_materials_variants\":{\"variants\":[{\"name\":\"" HOSTILE "\"}]}},"
    "\"scene\":1,\"scenes\":[{\"name\":\"empty\"},{\"nodes\":[0,1,2]}],"
    "\"nodes\":[{\"mesh\":0},{\"mesh\":0,\"translation\":[0,0,3]},{\"name\":\"eye\",\"camera\":0}],"
    "\"cameras\":[{\"type\":\"perspective\",\"perspective\":{\"yfov\":1,\"znear\":1}}],"
    "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0},\"material\":0,"
    "\"extensions\":{\"KHR_materials_variants\":{\"mappings\":[{\"material\":1,\"variants\":[0]}]}}}]}],"
    "\"materials\":[{\"name\":\"" HOSTILE "\",\"emissiveTexture\":{\"index\":0},\"normalTexture\":{\"index\":0}},"
    "{\"emissiveTexture\":{\"index\":1}}],\"textures\":[{\"source\":0},{\"source\":1}],"
    "\"images\":[{\"uri\":\"wide%20one.webp\"},{\"uri\":\"small.webp\",\"name\":\"small\"},{\"uri\":\"unused.png\"}],"
    "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"}],"
    "\"bufferViews\":[{\"buffer\":0,\"byteLength\":36}],\"buffers\":[{\"uri\":\"a.bin\",\"byteLength\":36}]}";

enum { WIDE_BYTES = (32 + 8 + 2 + 1) * 4, SMALL_BYTES = (4 + 1) * 4, WEBP_FILE_BYTES = 34 };

static void write_image(const char* path, uint32_t width, uint32_t height) {
    SmallFile file = {0};
    put_solid_webp(&file, width, height, (uint8_t[]){1, 2, 3, 255});
    write_file(path, file.data, file.size);
}

static void write_model(void) {
    assert_int_equal(mkdir("in", 0700), 0);
    write_text("in/a.gltf", MODEL);
    write_file("in/a.bin", (float[]){0, 0, 0, 1, 0, 0, 0, 2, 0}, 36);
    write_image("in/wide one.webp", 8, 4);
    write_image("in/small.webp", 2, 2);
}

static void note_file(const char* model, const char* path, void* stream) {
    fprintf(stream, "%s>%s;", model, path);
}

static void a_model_counts_what_it_shares_once(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    write_model();
    kish_node root = kish_get_asset_root(engine, kish_load_gltf(engine, "in/a.gltf", NULL));
    kish_model_stats stats = kish_measure_model(engine, root);
    assert_ok(rig, kish_get_error(engine)->code);
    assert_true(stats.meshes == 2 && stats.instances == 2 && stats.triangles == 2 && stats.cameras == 1);
    assert_true(stats.geometries == 1 && stats.vertices == 3 && stats.materials == 1 && stats.lights == 0);
    assert_true(stats.textures == 2 && stats.texture_bytes == 2UL * WIDE_BYTES);
    assert_uint_in_range(stats.geometry_bytes, 3 * 12 + 3 * 4, 80);

    kish_node pair = kish_create_transform_node(engine, NULL), clone = kish_clone_node(engine, root);
    kish_attach_node(engine, root, pair);
    kish_attach_node(engine, clone, pair);
    kish_set_thin_instance_count(engine, clone, 10);
    kish_model_stats both = kish_measure_model(engine, pair);
    assert_true(both.nodes == stats.nodes * 2 + 1 && both.meshes == 4 && both.instances == 22 && both.triangles == 22);
    assert_true(both.geometry_bytes == stats.geometry_bytes && both.texture_bytes == stats.texture_bytes);

    assert_int_equal(kish_measure_model(engine, (kish_node){12345}).nodes, 0);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "node");
}

static void skins_and_morph_targets_count(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    static const float POINTS[9] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    kish_geometry geometry =
        kish_create_geometry(engine, &(kish_geometry_data){3, POINTS, .topology = KISH_TOPOLOGY_POINTS});
    kish_node mesh = kish_create_mesh(engine, geometry, flat_material(rig, 1, 1, 1));
    uint64_t plain = kish_measure_model(engine, mesh).other_bytes;
    kish_node joints[] = {rig->camera, kish_create_transform_node(engine, NULL)};
    kish_set_skin(engine, mesh, &(kish_skin_data){2, joints, NULL, 1, (uint32_t[]){0, 1, 1}, (float[]){1, 1, 1}});
    assert_ok(rig, kish_set_morph_targets(engine, mesh, (kish_morph_target[3]){{.positions = POINTS}}, 3));
    kish_model_stats stats = kish_measure_model(engine, mesh);
    assert_true(stats.skinned_meshes == 1 && stats.joints == 2 && stats.morphing_meshes == 1);
    assert_true(stats.morph_targets == 3 && stats.points == 3 && stats.triangles == 0 && stats.other_bytes > plain);
    assert_null(kish_get_gltf_info(engine, mesh));
}

static void a_file_says_what_it_is_and_which_files_it_needs(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    write_model();
    char asked[1024] = "";
    FILE* stream = fmemopen(asked, sizeof asked, "w");
    kish_on_file_request(engine, note_file, stream);
    kish_asset asset = kish_load_gltf(engine, "in/a.gltf", NULL);
    assert_int_equal(kish_load_gltf(engine, "absent.glb", NULL).id, 0);
    assert_error(rig, KISH_ERROR_NOT_FOUND, "absent.glb");
    kish_on_file_request(engine, NULL, NULL);
    fclose(stream);
    assert_string_equal(asked, "in/a.gltf>in/a.gltf;in/a.gltf>in/a.bin;in/a.gltf>in/wide one.webp;"
                               "in/a.gltf>in/wide%20one.webp;in/a.gltf>in/small.webp;absent.glb>absent.glb;");

    kish_node clone = kish_clone_node(engine, kish_get_asset_root(engine, asset));
    kish_destroy_asset(engine, asset);
    const kish_gltf_info* info = kish_get_gltf_info(engine, clone);
    assert_string_equal(info->version, "2.0");
    assert_string_equal(info->copyright, "");
    assert_true(info->scenes.count == 2 && info->scene == 1 && info->materials.count == 2 && info->images.count == 3);
    assert_string_equal(info->scenes.items[0], "empty");
    assert_string_equal(info->images.items[0], "wide%20one.webp");
    assert_string_equal(info->images.items[1], "small");
    assert_true(info->textures[0].width == 8 && info->textures[0].bytes == 2UL * WIDE_BYTES);
    assert_true(info->textures[1].bytes == SMALL_BYTES && info->textures[2].width == 0);
    assert_true(info->extensions.count == 2 && info->required_extensions.count == 1);
    assert_int_equal(info->ignored_extensions.count, 1);
    assert_string_equal(info->ignored_extensions.items[0], "ACME_teleport");
}

static void assert_is_inert(const char* output) {
    for (const char* at = output; *at; at++) assert_true(*at == '\n' || (*at >= ' ' && *at <= '~'));
}

static void the_command_prints_text_that_cannot_steer_a_terminal(void** state) {
    (void)state;
    write_model();
    Outcome info = run_program(WORDS(KISH, "info", "in/a.gltf"));
    assert_int_equal(info.status, 0);
    assert_is_inert(info.out);
    assert_says(info, 0, "\nMade by     a?[2J \"b\\??\n");
    assert_says(info, 0, "2 meshes, 2 materials, 2 textures\nGeometry    3 vertices, drawn as 2 triangles\n");
    assert_says(info, 0, "1 wide, 2 high, 3 deep");
    assert_says(info, 0, "kB in 4 files");
    assert_says(info, 0, "364 B of textures");
    assert_says(info, 0, "Cameras      0  eye\n");
    assert_says(info, 0, "ACME_teleport (ignored)");

    info = run_program(WORDS(KISH, "info", ASSET("character.glb")));
    assert_says(info, 0, " joints in ");
    assert_says(info, 0, "Animations   0  ");
    assert_int_equal(remove("in/a.bin"), 0);
    info = run_program(WORDS(KISH, "info", "in/a.gltf", "--json"));
    assert_true(info.status == 1 && !*info.out);
    assert_says(info, 1, "a.bin");
}

static const Json* member(const Json* object, const char* key) {
    for (uint32_t i = 0; i < object->count; i++) {
        if (strcmp(object->items[i].key, key) == 0) return &object->items[i];
    }
    fail_msg("there is no %s", key);
    return object;
}

static void the_command_prints_json_that_gives_names_back_unchanged(void** state) {
    Rig* rig = *state;
    write_model();
    Outcome info = run_program(WORDS(KISH, "info", "in/a.gltf", "--json"));
    assert_is_inert(info.out);
    Json* json = kish_parse_json(rig->engine, info.out, strlen(info.out));
    assert_non_null(json);
    const char* name = "a\x1b[2J\n\"b\\\xc2\x9b\xe2\x80\xae"; // NOLINT(misc-misleading-bidirectional)
    assert_string_equal(member(json, "variants")->items[0].string, name);
    assert_string_equal(member(member(json, "gltf"), "materials")->items[0].string, name);
    assert_int_equal(member(json, "triangles")->number, 2);
    assert_int_equal(member(json, "files")->count, 4);
    assert_int_equal(member(json, "file_bytes")->number, strlen(MODEL) + 36 + 2UL * WEBP_FILE_BYTES);
    assert_int_equal(member(member(json, "gpu_bytes"), "textures")->number, 2 * WIDE_BYTES + SMALL_BYTES);
    assert_int_equal(member(member(json, "bounds"), "max")->items[2].number, 3);
    kish_free(rig->engine, json);

    info = run_program(WORDS(KISH, "info", "in/a.gltf", "--json", "--scene", "0"));
    assert_says(info, 0, "\"bounds\":null");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_model_counts_what_it_shares_once),
        RIG_TEST(skins_and_morph_targets_count),
        RIG_TEST(a_file_says_what_it_is_and_which_files_it_needs),
        FOLDER_TEST(the_command_prints_text_that_cannot_steer_a_terminal),
        RIG_TEST(the_command_prints_json_that_gives_names_back_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

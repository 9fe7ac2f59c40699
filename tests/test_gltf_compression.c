// Draco and meshopt, in files made by their own encoders. Each is a red square, which a skin and a morph target move.
#include "draco_writer.h"
#include "support.h"

#include <meshoptimizer.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const float POSITIONS[] = {0.5F, -0.5F, 0, -0.5F, -0.5F, 0, 0.5F, 0.5F, 0, -0.5F, 0.5F, 0};
static const float RAISED[] = {0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0};
static const uint32_t INDICES[] = {0, 1, 2, 2, 1, 3};
#define SIX(...) {__VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__}
static const uint8_t JOINTS[] = SIX(1, 0, 0, 0), WEIGHTS[] = SIX(255, 0, 0, 0);

// The blanks are the extension, the primitive's end, five bufferViews and more buffers.
#define MODEL                                                                                                          \
    "{'asset':{'version':'2.0'},'extensionsRequired':['%s'],'scenes':[{'nodes':[0,1,2]}],"                             \
    "'nodes':[{'mesh':0,'skin':0},{},{'translation':[-1,0,0]}],'skins':[{'joints':[1,2]}],"                            \
    "'materials':[{'emissiveFactor':[1,0,0]}],'meshes':[{'weights':[1],'primitives':[{'material':0,'indices':1,"       \
    "'attributes':{'POSITION':0,'JOINTS_0':2,'WEIGHTS_0':3},'targets':[{'POSITION':4}]%s}]}],"                         \
    "'accessors':[{'bufferView':0,'componentType':5126,'count':4,'type':'VEC3'},"                                      \
    "{'bufferView':1,'componentType':5123,'count':6,'type':'SCALAR'},"                                                 \
    "{'bufferView':2,'componentType':5121,'count':4,'type':'VEC4'},"                                                   \
    "{'bufferView':3,'componentType':5121,'normalized':true,'count':4,'type':'VEC4'},"                                 \
    "{'bufferView':4,'componentType':5126,'count':4,'type':'VEC3'}],"                                                  \
    "'bufferViews':[%s],'buffers':[{'uri':'data.bin','byteLength':%zu}%s]}"

typedef struct Model {
    char text[4096];
    uint8_t data[2048];
    size_t size;
} Model;

static void replace(Model* model, const char* old, const char* replacement) {
    char* at = strstr(model->text, old);
    if (!at) fail_msg("the model lacks %s", old);
    char* rest = strdup(at + strlen(old));
    snprintf(at, sizeof model->text - (size_t)(at - model->text), "%s%s", replacement, rest);
    free(rest);
}

static Model draco_model(void) {
    Model model = {0};
    float corners[6][3];
    for (size_t i = 0; i < 6; i++) memcpy(corners[i], &POSITIONS[(size_t)INDICES[i] * 3], sizeof corners[i]);
    memcpy(model.data, RAISED, sizeof RAISED);
    size_t size = write_draco(6, corners[0], JOINTS, WEIGHTS, model.data + sizeof RAISED, 1024);
    assert_int_not_equal(size, 0);
    model.size = sizeof RAISED + size;
    char views[256];
    snprintf(views, sizeof views, "{'buffer':0,'byteLength':48},{'buffer':0,'byteOffset':48,'byteLength':%zu}", size);
    snprintf(model.text, sizeof model.text, MODEL, "KHR_draco_mesh_compression",
             ",'extensions':{'KHR_draco_mesh_compression':{'attributes':{'POSITION':0,'JOINTS_0':1,'WEIGHTS_0':2},"
             "'bufferView':1}}",
             views, model.size, "");
    const char* links[] = {"'bufferView':0,", "'bufferView':1,", "'bufferView':2,", "'bufferView':3,"};
    for (size_t i = 0; i < 4; i++) replace(&model, links[i], "");
    replace(&model, "'bufferView':4", "'bufferView':0");
    return model;
}

static Model meshopt_model(const char* extension, int version, const char* index_mode) {
    Model model = {0};
    uint32_t filtered[12];
    meshopt_encodeFilterExp(filtered, 4, 12, 15, POSITIONS, meshopt_EncodeExpSeparate);
    const struct {
        const void* values;
        size_t count, stride;
    } streams[] = {{filtered, 4, 12}, {NULL, 6, 2}, {JOINTS, 4, 4}, {WEIGHTS, 4, 4}, {RAISED, 4, 12}};
    char views[2048] = "", fallback[256];
    for (size_t i = 0; i < 5; i++) {
        uint8_t* out = model.data + model.size;
        size_t count = streams[i].count, stride = streams[i].stride, size;
        if (streams[i].values) {
            size = meshopt_encodeVertexBufferLevel(out, 400, streams[i].values, count, stride, 2, version);
        } else {
            size = (*index_mode == 'T' ? meshopt_encodeIndexBuffer : meshopt_encodeIndexSequence)(out, 400, INDICES, 6);
        }
        assert_int_not_equal(size, 0);
        snprintf(views + strlen(views), sizeof views - strlen(views),
                 "%s{'buffer':1,'byteLength':%zu,'extensions':{'%s':{'buffer':0,'byteOffset':%zu,'byteLength':%zu,"
                 "'count':%zu,'byteStride':%zu,'mode':'%s','filter':'%s'}}}",
                 i ? "," : "", count * stride, extension, model.size, size, count, stride,
                 streams[i].values ? "ATTRIBUTES" : index_mode, i ? "NONE" : "EXPONENTIAL");
        model.size += size;
    }
    snprintf(fallback, sizeof fallback, ",{'uri':'absent.bin','byteLength':48,'extensions':{'%s':{'fallback':true}}}",
             extension);
    snprintf(model.text, sizeof model.text, MODEL, extension, "", views, model.size, fallback);
    return model;
}

static kish_asset load(Rig* rig, Model model) {
    write_json("model.gltf", model.text);
    write_file("data.bin", model.data, model.size);
    return kish_load_gltf(rig->engine, "model.gltf", NULL);
}

static Model edited(Model model, const char* old, const char* replacement) {
    replace(&model, old, replacement);
    return model;
}

static void assert_shows_the_moved_square(Rig* rig, Model model) {
    kish_asset asset = load(rig, model);
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, kish_get_asset_root(rig->engine, asset)));
    assert_pixel(rig, 42, 22, 255, 0, 0);
    assert_pixel(rig, 52, 12, 255, 0, 0);
    assert_pixel(rig, 32, 17, 0, 0, 0);
    assert_pixel(rig, 47, 32, 0, 0, 0);
    assert_ok(rig, kish_destroy_asset(rig->engine, asset));
}

static void assert_refused(Rig* rig, Model model, kish_result code, const char* words) {
    assert_int_equal(load(rig, model).id, 0);
    assert_error(rig, code, words);
}

static void draco_feeds_meshes_and_skins_beside_morph_targets(void** state) {
    Model model = draco_model();
    assert_shows_the_moved_square(*state, model);
    assert_shows_the_moved_square(*state, edited(model, "'indices':1", "'mode':5"));
    assert_shows_the_moved_square(*state, edited(model, "'count':4", "'count':6"));
}

static void meshopt_feeds_meshes_skins_and_morph_targets(void** state) {
    assert_shows_the_moved_square(*state, meshopt_model("EXT_meshopt_compression", 0, "TRIANGLES"));
    assert_shows_the_moved_square(*state, meshopt_model("KHR_meshopt_compression", 1, "INDICES"));
}

static void bad_draco_data_is_named(void** state) {
    Model model = draco_model();
    assert_refused(*state, edited(model, "'JOINTS_0':1", "'JOINTS_0':7"), KISH_ERROR_MALFORMED, "no attribute 7");
    assert_refused(*state, edited(model, "{'POSITION':0,'JOINTS_0':1", "{'POSITION':1,'JOINTS_0':1"),
                   KISH_ERROR_MALFORMED, "POSITION has 4 components");
    char whole[32], cut[32];
    snprintf(whole, sizeof whole, "48,'byteLength':%zu", model.size - sizeof RAISED);
    for (size_t size = 0; size < model.size - sizeof RAISED; size += 3) {
        snprintf(cut, sizeof cut, "48,'byteLength':%zu", size);
        assert_refused(*state, edited(model, whole, cut), KISH_ERROR_MALFORMED, "Draco data");
    }
    model.data[sizeof RAISED] = 'X';
    assert_refused(*state, model, KISH_ERROR_MALFORMED, "KHR_draco_mesh_compression: the Draco data is corrupt");
}

static void bad_meshopt_data_is_named(void** state) {
    Model model = meshopt_model("KHR_meshopt_compression", 1, "TRIANGLES");
    const char* cases[][3] = {
        {"'byteStride':12", "'byteStride':6", "4 elements of 6 bytes"},
        {"'byteStride':12", "'byteStride':260", "4 elements of 260 bytes"},
        {"'count':6,'byteStride'", "'count':5,'byteStride'", "5 elements of 2 bytes"},
        {"EXPONENTIAL", "QUATERNION", "4 elements of 12 bytes"},
        {"EXPONENTIAL", "SEPIA", "filter"},
        {"'count':4,'byteStride'", "'count':300000000,'byteStride'", "cannot hold 300000000"},
        {"'count':4,'byteStride'", "'count':400,'byteStride'", "the meshopt data is corrupt"},
        {"'byteOffset':0", "'byteOffset':4000", "past the end"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_refused(*state, edited(model, cases[i][0], cases[i][1]), KISH_ERROR_MALFORMED, cases[i][2]);
    assert_refused(*state, edited(model, "'scenes'", "'images':[{'bufferView':0}],'scenes'"), KISH_ERROR_UNSUPPORTED,
                   "its bufferView is compressed");
}

static void a_loader_without_the_decoder_names_the_extension(void** state) {
    Rig* rig = *state;
    assert_ok(rig, kish_destroy_asset(rig->engine, load(rig, draco_model())));
    assert_int_equal(kish_load_gltf_with(rig->engine, "model.gltf", NULL, NULL).id, 0);
    assert_error(rig, KISH_ERROR_UNSUPPORTED, "KHR_draco_mesh_compression");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(draco_feeds_meshes_and_skins_beside_morph_targets),
        RIG_TEST(meshopt_feeds_meshes_skins_and_morph_targets),
        RIG_TEST(bad_draco_data_is_named),
        RIG_TEST(bad_meshopt_data_is_named),
        RIG_TEST(a_loader_without_the_decoder_names_the_extension),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

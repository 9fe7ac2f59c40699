// Loaders that are given only some of glTF's features.
#include "gltf_square.h"

#include <kish/behavior.h>
#include <kish/inspect.h>

static kish_node square_of(Rig* rig, kish_node root) {
    return kish_find_node(rig->engine, root, "square");
}

// The model that was last written, with one feature. Null on failure.
static kish_node load_with(Rig* rig, const kish_gltf_feature* feature) {
    kish_engine* engine = rig->engine;
    kish_asset asset =
        kish_start_loading_gltf_with(engine, "model.gltf", NULL, (const kish_gltf_feature*[]){feature, NULL});
    return kish_wait_for_loads(engine) ? (kish_node){0} : kish_get_asset_root(engine, asset);
}

static void each_feature_alone_meets_its_required_extension(void** state) {
    Rig* rig = *state;
    static const struct {
        const kish_gltf_feature* (*feature)(void);
        const char* name;
    } CASES[] = {
        {kish_gltf_animation_pointer, "KHR_animation_pointer"},
        {kish_gltf_draco_mesh_compression, "KHR_draco_mesh_compression"},
        {kish_gltf_gaussian_splatting, "KHR_gaussian_splatting"},
        {kish_gltf_lights_image_based, "EXT_lights_image_based"},
        {kish_gltf_lights_punctual, "KHR_lights_punctual"},
        {kish_gltf_materials_anisotropy, "KHR_materials_anisotropy"},
        {kish_gltf_materials_clearcoat, "KHR_materials_clearcoat"},
        {kish_gltf_materials_diffuse_transmission, "KHR_materials_diffuse_transmission"},
        {kish_gltf_materials_dispersion, "KHR_materials_dispersion"},
        {kish_gltf_materials_emissive_strength, "KHR_materials_emissive_strength"},
        {kish_gltf_materials_ior, "KHR_materials_ior"},
        {kish_gltf_materials_iridescence, "KHR_materials_iridescence"},
        {kish_gltf_materials_sheen, "KHR_materials_sheen"},
        {kish_gltf_materials_specular, "KHR_materials_specular"},
        {kish_gltf_materials_transmission, "KHR_materials_transmission"},
        {kish_gltf_materials_unlit, "KHR_materials_unlit"},
        {kish_gltf_materials_variants, "KHR_materials_variants"},
        {kish_gltf_materials_volume, "KHR_materials_volume"},
        {kish_gltf_mesh_gpu_instancing, "EXT_mesh_gpu_instancing"},
        {kish_gltf_mesh_quantization, "KHR_mesh_quantization"},
        {kish_gltf_node_hoverability, "KHR_node_hoverability"},
        {kish_gltf_node_selectability, "KHR_node_selectability"},
        {kish_gltf_node_visibility, "KHR_node_visibility"},
        {kish_gltf_texture_basisu, "KHR_texture_basisu"},
        {kish_gltf_texture_transform, "KHR_texture_transform"},
        {kish_gltf_texture_webp, "EXT_texture_webp"},
        {kish_gltf_xmp_json_ld, "KHR_xmp_json_ld"},
        {kish_gltf_materials_specular_glossiness, "KHR_materials_pbrSpecularGlossiness"},
        {kish_gltf_ext_meshopt_compression, "EXT_meshopt_compression"},
        {kish_gltf_khr_meshopt_compression, "KHR_meshopt_compression"},
    };
    enum { COUNT = sizeof CASES / sizeof *CASES };
    for (size_t i = 0; i < COUNT; i++) {
        char members[128];
        snprintf(members, sizeof members, "'scene':0,'extensionsRequired':['%s'],", CASES[i].name);
        load_edited(rig, "model.gltf", EDITS("'scene':0,", members), NULL);
        load_with(rig, CASES[(i + 1) % COUNT].feature());
        assert_error(rig, KISH_ERROR_UNSUPPORTED, CASES[i].name);
        assert_true(square_of(rig, load_with(rig, CASES[i].feature())).id);
    }
}

static void parts_of_the_core_are_read_only_with_their_features(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    load_edited(rig, "model.gltf",
                EDITS("'scene':0", "'cameras':[{'type':'orthographic','orthographic':{'ymag':1,'znear':0}}]",
                      "'mesh':0", "'mesh':0,'camera':0,'extras':7"),
                NULL);
    kish_node bare = load_with(rig, NULL);
    assert_false(kish_find_camera(engine, bare, 0).id);
    assert_true(kish_find_camera(engine, load_with(rig, kish_gltf_cameras()), 0).id);
    assert_null(kish_get_gltf_extras(engine, square_of(rig, bare), KISH_GLTF_NODE));
    assert_true(
        kish_get_gltf_extras(engine, square_of(rig, load_with(rig, kish_gltf_extras())), KISH_GLTF_NODE)->number == 7);
    assert_null(kish_get_gltf_info(engine, bare));
    assert_string_equal(kish_get_gltf_info(engine, load_with(rig, kish_gltf_infos()))->version, "2.0");

    copy_file(SOURCE_DIR "/examples/assets/tile.png", "tile.png");
    load_edited(rig, "model.gltf",
                EDITS("'scene':0", "'textures':[{'source':0}],'images':[{'uri':'tile.png'}]", "[1,0,0]",
                      "[1,0,0],'emissiveTexture':{'index':0,'texCoord':9}"),
                NULL);
    kish_material material = kish_get_material(engine, square_of(rig, load_with(rig, kish_gltf_uv_sets())));
    assert_int_equal(kish_get_pbr_material(engine, material).emissive_map.uv_set, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(each_feature_alone_meets_its_required_extension),
        RIG_TEST(parts_of_the_core_are_read_only_with_their_features),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// glTF's extensions and optional parts: what each gives, and how each is refused.
#include "gltf_square.h"
#include "screen.h"

#include <kish/animation.h>
#include <math.h>

// NOLINTBEGIN(bugprone-suspicious-missing-comma): the macros join pieces of JSON

// Where the square's parts take more members.
#define TOP(members) "'scene':0,", "'scene':0," members ","
#define NODE(members) "'mesh':0", "'mesh':0," members
#define MATERIAL(extensions) "'emissiveFactor'", "'extensions':{" extensions "},'emissiveFactor'"
#define ACCESSORS(more) "'SCALAR'}]", "'SCALAR'}," more "]"
#define assert_near(actual, expected) assert_true(fabsf((actual) - (expected)) < 1e-4F)

// Accessor 2 is the times 0 and 1; accessors 3 to 5 are two values each, of 1 to 3 floats, counting from 1.
static const float KEYS[] = {0, 1, 2, 3, 4, 5, 6};
#define KEY_ACCESSOR(offset, type)                                                                                     \
    "{'bufferView':3,'byteOffset':" #offset ",'componentType':5126,'count':2,'type':'" type "'}"
#define WITH_KEYS                                                                                                      \
    "76}]", "76},{'uri':'keys.bin','byteLength':28}]", "'byteStride':4}",                                              \
        "'byteStride':4},{'buffer':1,'byteLength':28}",                                                                \
        ACCESSORS(KEY_ACCESSOR(0, "SCALAR") "," KEY_ACCESSOR(4, "SCALAR") "," KEY_ACCESSOR(                            \
            4, "VEC2") "," KEY_ACCESSOR(4, "VEC3"))
#define ANIMATION(channels)                                                                                            \
    "'animations':[{'samplers':[{'input':2,'output':2},{'input':2,'output':3},{'input':2,'output':4},"                 \
    "{'input':2,'output':5}],'channels':[" channels "]}]"
// Sampler 0 goes from 0 to 1, and the others have that many floats.
#define POINTER(sampler, path)                                                                                         \
    "{'sampler':" #sampler ",'target':{'path':'pointer','extensions':{'KHR_animation_pointer':{'pointer':'" path "'}}" \
    "}}"

#define LIGHT(json)                                                                                                    \
    TOP("'extensions':{'KHR_lights_punctual':{'lights':[" json "]}}"),                                                 \
        NODE("'extensions':{'KHR_lights_punctual':{'light':0}}")
#define CAMERA(json) TOP("'cameras':[" json "]"), NODE("'camera':0")
#define TEXTURE(json, uri) TOP("'textures':[" json "],'images':[{'uri':'" uri "'},{'uri':'absent.png'}]")
#define EMISSIVE_MAP(more) "'emissiveFactor'", "'emissiveTexture':{'index':0" more "},'emissiveFactor'"
#define INSTANCES(attributes) NODE("'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{" attributes "}}}")
#define VARIANTS(mappings)                                                                                             \
    TOP("'extensions':{'KHR_materials_variants':{'variants':[{'name':'Lime'},{'name':'Plain'}]}}"), "[1,0,0]}",        \
        "[1,0,0]},{'emissiveFactor':[0,1,0]}", "'indices':1",                                                          \
        "'indices':1,'extensions':{'KHR_materials_variants':{'mappings':[" mappings "]}}"
#define IMAGE_LIGHT(json)                                                                                              \
    TOP("'images':[{'uri':'tile.png'}],'extensions':{'EXT_lights_image_based':{'lights':[{" json "}]}}"),              \
        "'nodes':[0]", "'nodes':[0],'extensions':{'EXT_lights_image_based':{'light':0}}"
#define NINE_COLORS "'irradianceCoefficients':[[1,1,1],[0,0,0],[0,0,0],[0,0,0],[0,0,0],[0,0,0],[0,0,0],[0,0,0],[0,0,0]]"

static kish_asset try_model(Rig* rig, const char* const* edits) {
    write_file("keys.bin", KEYS, sizeof KEYS);
    copy_file(SOURCE_DIR "/examples/assets/tile.png", "tile.png");
    copy_file(SOURCE_DIR "/examples/assets/tile.webp", "tile.webp");
    return load_edited(rig, "model.gltf", edits, NULL);
}

static kish_node show(Rig* rig, const char* const* edits) {
    kish_node root = kish_get_asset_root(rig->engine, try_model(rig, edits));
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, root));
    return root;
}

static kish_node square_of(Rig* rig, kish_node root) {
    return kish_find_node(rig->engine, root, "square");
}

static kish_material material_of(Rig* rig, kish_node root) {
    return kish_get_material(rig->engine, square_of(rig, root));
}

static void material_extensions_become_layers(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material material = material_of(
        rig, show(rig, EDITS(MATERIAL("'KHR_materials_volume':{'thicknessFactor':2,'attenuationDistance':3},"
                                      "'KHR_materials_ior':{'ior':2},'KHR_materials_dispersion':{'dispersion':0.5},"
                                      "'KHR_materials_transmission':{'transmissionFactor':0.75},"
                                      "'KHR_materials_emissive_strength':{'emissiveStrength':4},"
                                      "'KHR_materials_clearcoat':{'clearcoatRoughnessFactor':0.25},"
                                      "'KHR_materials_sheen':{'sheenColorFactor':[0,0.5,0]},"
                                      "'KHR_materials_specular':{'specularFactor':0.5},"
                                      "'KHR_materials_anisotropy':{'anisotropyRotation':1},"
                                      "'KHR_materials_iridescence':{'iridescenceFactor':1,'iridescenceIor':1.75}"))));
    kish_transmission_def glass = kish_get_pbr_transmission(engine, material);
    assert_true(glass.intensity == 0.75F && glass.thickness == 2 && glass.attenuation_distance == 3);
    assert_true(glass.ior == 2 && glass.dispersion == 0.5F);
    assert_near(kish_get_pbr_material(engine, material).reflectance, 1.0F / 9);
    assert_near(kish_get_pbr_material(engine, material).emissive.r, 4);
    kish_clearcoat_def coat = kish_get_pbr_clearcoat(engine, material);
    assert_true(coat.intensity == 0 && coat.roughness == 0.25F && !coat.remap_reflectance);
    assert_near(kish_get_pbr_sheen(engine, material).color.g, 0.5F);
    assert_near(kish_get_pbr_specular(engine, material).weight, 0.5F);
    assert_near(kish_get_pbr_anisotropy(engine, material).angle, 1);
    assert_near(kish_get_pbr_iridescence(engine, material).ior, 1.75F);

    material = material_of(
        rig, show(rig, EDITS(MATERIAL("'KHR_materials_diffuse_transmission':{'diffuseTransmissionFactor':0.5},"
                                      "'KHR_materials_volume':{'thicknessFactor':2},"
                                      "'KHR_materials_pbrSpecularGlossiness':{'diffuseFactor':[0,1,0,1],"
                                      "'glossinessFactor':0.25}"))));
    assert_near(kish_get_pbr_translucency(engine, material).intensity, 0.5F);
    assert_near(kish_get_pbr_translucency(engine, material).max_thickness, 2);
    assert_near(kish_get_pbr_specular_glossiness(engine, material).glossiness, 0.25F);
    assert_near(kish_get_pbr_material(engine, material).base_color.r, 0);
}

static void an_unlit_material_shows_its_base_colour_alone(void** state) {
    Rig* rig = *state;
    show(rig, EDITS(MATERIAL("'KHR_materials_unlit':{}"), "'emissiveFactor'",
                    "'pbrMetallicRoughness':{'baseColorFactor':[0,0,1,1]},'emissiveFactor'"));
    assert_pixel(rig, 47, 32, 0, 0, 255);
}

static void a_texture_takes_another_source_and_a_transform(void** state) {
    Rig* rig = *state;
    kish_node root =
        show(rig, EDITS(TEXTURE("{'source':1,'extensions':{'EXT_texture_webp':{'source':0}}}", "tile.webp"),
                        EMISSIVE_MAP(",'extensions':{'KHR_texture_transform':{'offset':[1,2],'texCoord':1}}")));
    kish_map map = kish_get_pbr_material(rig->engine, material_of(rig, root)).emissive_map;
    assert_true(kish_get_texture_info(rig->engine, map.texture).width > 0);
    assert_true(map.uv_set == 1 && map.transform.offset_v == 2 && map.transform.scale_u == 1);
}

static void a_ktx2_image_is_shown(void** state) {
    Rig* rig = *state;
    // One green texel of R8G8B8A8_SRGB, after the header and the level's place.
    const uint32_t file[] = {0x58544BAB, 0xBB303220, 0x0A1A0A0D, 43, 1, 1, 1, 0, 0,
                             1,          1,          [20] = 104, 0,  4, 0, 4, 0, 0xFF00FF00};
    write_file("green.ktx2", file, sizeof file);
    show(rig, EDITS(TEXTURE("{'extensions':{'KHR_texture_basisu':{'source':0}}}", "green.ktx2"), EMISSIVE_MAP(""),
                    "[1,0,0]", "[1,1,1]"));
    assert_pixel(rig, 47, 32, 0, 255, 0);
}

static void a_node_carries_its_light_and_camera(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node root =
        show(rig, EDITS(LIGHT("{'name':'lamp','type':'spot','intensity':7,'spot':{'outerConeAngle':0.5}}")));
    kish_light light = kish_get_light(engine, kish_find_node(engine, root, "lamp"));
    assert_true(light.type == KISH_LIGHT_SPOT && light.intensity == 7 && light.angle == 1);
    assert_int_equal(kish_find_camera(engine, root, 0).id, 0);
    kish_remove_from_scene(engine, rig->scene, root);

    // Seen from glTF's +Z, with no far plane, what is at -X is on the left.
    root = show(rig, EDITS(TOP("'cameras':[{'type':'perspective','perspective':{'yfov':0.8,'znear':0.1}}]"),
                           "'nodes':[0]", "'nodes':[0,2]", "'mesh':0}", "'mesh':0},{'camera':0,'translation':[0,0,5]}",
                           "'emissiveFactor'", "'doubleSided':true,'emissiveFactor'"));
    assert_ok(rig, kish_set_camera(engine, rig->scene, kish_find_camera(engine, root, 0)));
    assert_pixel(rig, 17, 32, 255, 0, 0);
    assert_pixel(rig, 47, 32, 0, 0, 0);
    assert_int_equal(kish_find_camera(engine, root, 1).id, 0);
}

static void what_the_picture_does_not_need_cannot_fail_a_load(void** state) {
    Rig* rig = *state;
#define UNUSED_MATERIAL "[1,0,0]}", "[1,0,0]},{'emissiveTexture':{'index':0}}"
    const char* const* const cases[] = {
        EDITS(TEXTURE("{}", "absent.png"), EMISSIVE_MAP("")),
        EDITS(TEXTURE("{'extensions':{'EXT_texture_webp':{}}}", "absent.png"), EMISSIVE_MAP("")),
        EDITS(TEXTURE("{'source':1}", "absent.png"), UNUSED_MATERIAL),
        EDITS(TEXTURE("{'extensions':{'KHR_texture_basisu':{'source':0}}}", "absent.ktx2"), UNUSED_MATERIAL),
        EDITS(CAMERA("{'type':'perspective','perspective':{'yfov':45,'znear':1}}")),
        EDITS(CAMERA("{'type':'perspective','perspective':{'yfov':1,'znear':0}}")),
        EDITS(CAMERA("{'type':'orthographic','orthographic':{'ymag':1,'znear':2,'zfar':1}}")),
        EDITS(CAMERA("{'type':'orthographic','orthographic':{'ymag':0,'znear':1}}")),
        EDITS(CAMERA("{}")),
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        kish_asset model = try_model(rig, cases[i]);
        assert_ok(rig, kish_get_error(rig->engine)->code);
        assert_false(kish_find_camera(rig->engine, kish_get_asset_root(rig->engine, model), 0).id);
        assert_shows_the_square(rig, model);
    }
    assert_false(try_model(rig, EDITS(TEXTURE("{'source':1}", "absent.png"), VARIANTS("{'material':1,'variants':[0]}"),
                                      "[0,1,0]", "[0,1,0],'emissiveTexture':{'index':0}"))
                     .id);
    assert_error(rig, KISH_ERROR_NOT_FOUND, "absent.png");
}

static void normals_that_are_all_zero_count_as_absent(void** state) {
    Rig* rig = *state;
    kish_add_to_scene(rig->engine, rig->scene, kish_create_directional_light(rig->engine, (kish_vec3){0, 0, 1}, 2));
#define LIT "'emissiveFactor':[1,0,0]", "'pbrMetallicRoughness':{'metallicFactor':0}"
#define ZERO_NORMALS                                                                                                   \
    ACCESSORS("{'componentType':5126,'count':4,'type':'VEC3'}"), "'POSITION':0", "'POSITION':0,'NORMAL':2"
    const char* const* const cases[] = {EDITS(LIT), EDITS(LIT, ZERO_NORMALS), EDITS(LIT, "'count':6", "'count':3"),
                                        EDITS(LIT, ZERO_NORMALS, "'count':6", "'count':3")};
    Picture pictures[4];
    for (int i = 0; i < 4; i++) {
        kish_node root = show(rig, cases[i]);
        pictures[i] = draw_picture(rig);
        kish_remove_from_scene(rig->engine, rig->scene, root);
    }
    for (int i = 0; i < 4; i += 2) {
        assert_true(rmse_from_blank(pictures[i]) > 10 && rmse_between(pictures[i], pictures[i + 1]) == 0);
        free(pictures[i].rgba), free(pictures[i + 1].rgba);
    }
}

static void any_scene_can_be_chosen(void** state) {
    Rig* rig = *state;
    const char* const* edits = EDITS("[{'nodes':[0]}]", "[{},{'nodes':[0]}]");
    assert_int_equal(square_of(rig, show(rig, edits)).id, 0);
    assert_shows_the_square(rig, load_edited(rig, "model.gltf", edits, &(kish_load_options){.scene = 2}));
    assert_int_equal(load_edited(rig, "model.gltf", edits, &(kish_load_options){.scene = 3}).id, 0);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "its count of scenes is 2");
}

static void instances_stand_in_for_their_mesh_in_one_draw(void** state) {
    Rig* rig = *state;
    kish_node root = show(rig, EDITS(INSTANCES("'TRANSLATION':0")));
    kish_bounds bounds = kish_get_world_bounds(rig->engine, root);
    assert_vec3(bounds.min, 0, -1, 0);
    assert_vec3(bounds.max, 2, 1, 0);
    assert_pixel(rig, 58, 21, 255, 0, 0);
    assert_int_equal(kish_get_stats(rig->engine).meshes_drawn, 4);
    assert_int_equal(kish_get_stats(rig->engine).draw_calls, 1);
}

static void many_instances_become_thin_ones(void** state) {
    Rig* rig = *state;
    // All are at the origin but for three, which a sparse accessor puts at the square's corners.
    kish_node root = show(rig, EDITS(ACCESSORS("{'componentType':5126,'count':2000,'type':'VEC3','sparse':{'count':3,"
                                               "'indices':{'bufferView':1,'componentType':5123},"
                                               "'values':{'bufferView':0}}}"),
                                     INSTANCES("'TRANSLATION':2")));
    kish_bounds bounds = kish_get_world_bounds(rig->engine, root);
    assert_vec3(bounds.min, 0, -1, 0);
    assert_vec3(bounds.max, 2, 1, 0);
    assert_pixel(rig, 58, 43, 255, 0, 0);
    assert_int_equal(kish_get_stats(rig->engine).meshes_drawn, 1);
    assert_int_equal(kish_get_thin_instance_count(rig->engine, kish_get_first_child(rig->engine, square_of(rig, root))),
                     2000);
}

static void each_clone_has_a_variant_of_its_own(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_asset asset = try_model(rig, EDITS(VARIANTS("{'material':1,'variants':[0]}")));
    kish_node original = kish_get_asset_root(engine, asset), root = kish_clone_node(engine, original);
    assert_ok(rig, kish_select_variant(engine, original, "Lime"));
    assert_ok(rig, kish_destroy_asset(engine, asset));
    assert_ok(rig, kish_add_to_scene(engine, rig->scene, root));
    assert_string_equal(kish_get_variant_name(engine, root, 1), "Plain");
    assert_null(kish_get_variant_name(engine, root, 2));
    assert_pixel(rig, 47, 32, 255, 0, 0);
    assert_ok(rig, kish_select_variant(engine, root, "Lime"));
    kish_select_variant(engine, root, "Teal");
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "no variant \"Teal\"");
    assert_pixel(rig, 47, 32, 0, 255, 0);
    assert_ok(rig, kish_select_variant(engine, root, "Plain"));
    assert_pixel(rig, 47, 32, 255, 0, 0);
}

static void pointers_drive_materials_lights_and_cameras(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    // clang-format off
    kish_node original = show(rig, EDITS(
        WITH_KEYS, TEXTURE("{'source':0}", "tile.png"), EMISSIVE_MAP(""), MATERIAL("'KHR_materials_transmission':{}"),
        LIGHT("{'name':'lamp','type':'spot'}"), CAMERA("{'type':'orthographic','orthographic':{'ymag':1,'znear':0}}"),
        TOP(ANIMATION(POINTER(3, "/materials/0/emissiveFactor") ","
                      POINTER(1, "/materials/0/extensions/KHR_materials_emissive_strength/emissiveStrength") ","
                      POINTER(0, "/materials/0/extensions/KHR_materials_transmission/transmissionFactor") ","
                      POINTER(1, "/materials/0/extensions/KHR_materials_ior/ior") ","
                      POINTER(0, "/materials/0/pbrMetallicRoughness/roughnessFactor") ","
                      POINTER(2, "/materials/0/emissiveTexture/extensions/KHR_texture_transform/scale") ","
                      POINTER(1, "/extensions/KHR_lights_punctual/lights/0/spot/outerConeAngle") ","
                      POINTER(1, "/cameras/0/orthographic/ymag") ","
                      POINTER(3, "/nodes/1/translation") ","
                      POINTER(1, "/materials/0/extensions/ACME_unknown/value")))));
    // clang-format on
    kish_node root = kish_clone_node(engine, original);
    assert_ok(rig, kish_destroy_node(engine, original));
    kish_animation_group group = kish_get_animation(engine, root, 0);
    assert_ok(rig, kish_go_to_time(engine, group, 0.75F));
    kish_material material = material_of(rig, root);
    kish_pbr_def def = kish_get_pbr_material(engine, material);
    assert_near(def.emissive.r, 3.25F * 1.75F);
    assert_near(def.roughness, 0.75F);
    assert_near(def.emissive_map.transform.scale_v, 3.5F);
    assert_near(kish_get_pbr_transmission(engine, material).intensity, 0.75F);
    assert_near(kish_get_pbr_transmission(engine, material).ior, 1.75F);
    assert_near(kish_get_light(engine, kish_find_node(engine, root, "lamp")).angle, 3.5F);
    assert_near(kish_get_lens(engine, kish_find_camera(engine, root, 0)).orthographic_height, 3.5F);
    assert_vec3(kish_get_position(engine, square_of(rig, root)), 3.25F, 4.25F, 5.25F);

    assert_ok(rig, kish_stop_animation(engine, group));
    def = kish_get_pbr_material(engine, material);
    assert_true(def.emissive.r == 1 && def.emissive.g == 0 && def.roughness == 1);
    assert_near(kish_get_lens(engine, kish_find_camera(engine, root, 0)).orthographic_height, 2);
}

static void a_pointer_may_name_one_weight(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    const char* targets = "'indices':1,'targets':[{'POSITION':0},{'POSITION':0}]";
    kish_node root = kish_clone_node(
        engine, show(rig, EDITS(WITH_KEYS, "'indices':1", targets, TOP(ANIMATION(POINTER(0, "/nodes/1/weights/1"))))));
    assert_ok(rig, kish_go_to_time(engine, kish_get_animation(engine, root, 0), 0.25F));
    assert_near(kish_get_morph_target_weight(engine, square_of(rig, root), 0), 0);
    assert_near(kish_get_morph_target_weight(engine, square_of(rig, root), 1), 0.25F);

    try_model(rig, EDITS(WITH_KEYS, "'indices':1", targets, TOP(ANIMATION(POINTER(0, "/nodes/1/weights/2")))));
    assert_error(rig, KISH_ERROR_MALFORMED, "needs an index below 2");
}

static void a_morphed_colour_is_at_most_one(void** state) {
    Rig* rig = *state;
    // The target adds 64 to the red of the square's first side, and takes as much from the other's.
    show(rig, EDITS(ACCESSORS("{'componentType':5126,'count':4,'type':'VEC3'},"
                              "{'bufferView':2,'componentType':5120,'count':4,'type':'VEC3'}"),
                    "'POSITION':0}", "'POSITION':0,'COLOR_0':2},'targets':[{'COLOR_0':3}]", "'primitives'",
                    "'weights':[1],'primitives'", MATERIAL("'KHR_materials_unlit':{}")));
    assert_pixel(rig, 47, 32, 182, 180, 0); // just short of half way from 0 to 1
}

static void no_pointer_changes_an_ior_of_zero(void** state) {
    Rig* rig = *state;
    kish_node root = show(rig, EDITS(WITH_KEYS, MATERIAL("'KHR_materials_ior':{'ior':0}"),
                                     TOP(ANIMATION(POINTER(1, "/materials/0/extensions/KHR_materials_ior/ior")))));
    assert_ok(rig, kish_go_to_time(rig->engine, kish_get_animation(rig->engine, root, 0), 0.5F));
    assert_near(kish_get_pbr_material(rig->engine, material_of(rig, root)).reflectance, 1);
}

static void a_hidden_node_can_be_shown_by_a_pointer(void** state) {
    Rig* rig = *state;
    kish_node root =
        show(rig, EDITS(WITH_KEYS, "'name':'top'", "'extensions':{'KHR_node_visibility':{'visible':false}}",
                        TOP(ANIMATION(POINTER(0, "/nodes/0/extensions/KHR_node_visibility/visible")))));
    kish_animation_group group = kish_get_animation(rig->engine, root, 0);
    assert_ok(rig, kish_go_to_time(rig->engine, group, 1));
    assert_pixel(rig, 47, 32, 255, 0, 0);
    assert_ok(rig, kish_stop_animation(rig->engine, group));
    assert_pixel(rig, 47, 32, 0, 0, 0);
}

static void extras_and_metadata_stay_with_their_nodes(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node root = show(
        rig, EDITS(NODE("'extras':{'door':{'keys':[7,'brass']}}"), "'emissiveFactor'", "'extras':true,'emissiveFactor'",
                   TOP("'extras':'all','extensions':{'KHR_xmp_json_ld':{'packets':[{},{'dc:title':'Square'}]}}"),
                   "'2.0'", "'2.0','extensions':{'KHR_xmp_json_ld':{'packet':1}}"));
    kish_node square = square_of(rig, root);
    const kish_json* keys =
        kish_find_json(kish_find_json(kish_get_gltf_extras(engine, square, KISH_GLTF_NODE), "door"), "keys");
    assert_true(keys->type == KISH_JSON_ARRAY && keys->count == 2 && keys->items[0].number == 7);
    assert_string_equal(keys->items[1].string, "brass");
    assert_int_equal(kish_get_gltf_extras(engine, square, KISH_GLTF_MATERIAL)->type, KISH_JSON_BOOLEAN);
    assert_null(kish_find_json(kish_get_gltf_extras(engine, square, KISH_GLTF_MESH), "door"));
    assert_string_equal(kish_get_gltf_extras(engine, root, KISH_GLTF_FILE)->string, "all");
    assert_string_equal(kish_find_json(kish_get_gltf_xmp(engine, root, KISH_GLTF_ASSET), "dc:title")->string, "Square");
    assert_int_equal(kish_get_gltf_xmp(engine, root, KISH_GLTF_FILE)->count, 2);
}

static void each_flaw_is_named_with_its_place(void** state) {
    Rig* rig = *state;
    const struct {
        const char* const* edits;
        const char* words;
    } flaws[] = {
        {EDITS(MATERIAL("'KHR_materials_unlit':1")),
         "/materials/0/extensions/KHR_materials_unlit: it must be an object"},
        {EDITS(MATERIAL("'KHR_materials_sheen':{'sheenColorFactor':[1]}")), "sheen/sheenColorFactor: it must hold 3"},
        {EDITS(MATERIAL("'KHR_materials_specular':{'specularFactor':'1'}")),
         "specular/specularFactor: it must be a number"},
        {EDITS(MATERIAL("'KHR_materials_clearcoat':{'clearcoatTexture':{'index':0}}")),
         "clearcoatTexture/index: the index 0"},
        {EDITS(MATERIAL("'KHR_materials_ior':{'ior':-1}")), "KHR_materials_ior: the ior is negative"},
        {EDITS(MATERIAL(
             "'KHR_materials_transmission':{'transmissionFactor':1},'KHR_materials_volume':{'thicknessFactor':-1}")),
         "KHR_materials_volume: transmission needs"},
        {EDITS(TEXTURE("{'source':0}", "tile.png"),
               EMISSIVE_MAP(",'extensions':{'KHR_texture_transform':{'scale':2}}")),
         "KHR_texture_transform/scale: it must be an array"},
        {EDITS(TEXTURE("{'extensions':{'EXT_texture_webp':{'source':2}}}", "tile.webp"), EMISSIVE_MAP("")),
         "/textures/0/extensions/EXT_texture_webp/source: the index 2"},
        {EDITS(TEXTURE("{'extensions':{'KHR_texture_basisu':{'source':0}}}", "tile.png"), EMISSIVE_MAP("")),
         "/images/0: it is not a KTX"},
        {EDITS(LIGHT("{'type':'area'}")), "/extensions/KHR_lights_punctual/lights/0/type: \"area\""},
        {EDITS(LIGHT("{'type':'point','range':-1}")), "/lights/0: a light needs"},
        {EDITS(LIGHT("")), "/nodes/1/extensions/KHR_lights_punctual/light: the index 0"},
        {EDITS(CAMERA("{'type':'perspective','perspective':{'yfov':'wide','znear':1}}")),
         "/cameras/0/perspective/yfov: it must be a number"},
        {EDITS(NODE("'extensions':{'KHR_node_visibility':{'visible':0}}")), "visible: it must be true or false"},
        {EDITS(INSTANCES("'ROTATION':0")), "instancing/attributes: ROTATION has 4 elements of 3 components"},
        {EDITS(VARIANTS("{'material':1,'variants':[2]}")), "/mappings/0/variants/0: the index 2"},
        {EDITS(WITH_KEYS, TOP(ANIMATION(POINTER(1, "/materials/1/alphaCutoff")))),
         "/pointer: \"/materials/1/alphaCutoff\" needs an index below 1"},
        {EDITS(WITH_KEYS, TOP(ANIMATION(POINTER(2, "/materials/0/alphaCutoff")))),
         "/samplers/2: its output has 2 components, not 1"},
        {EDITS(IMAGE_LIGHT("")), "/lights/0: \"irradianceCoefficients\" is missing"},
        {EDITS(IMAGE_LIGHT(NINE_COLORS ",'specularImageSize':3,'specularImages':[[]]")), "a size of 3 and 1 levels"},
        {EDITS(IMAGE_LIGHT(NINE_COLORS ",'specularImageSize':2,'specularImages':[[0]]")),
         "/specularImages/0: it must hold 6"},
        {EDITS(IMAGE_LIGHT(NINE_COLORS ",'specularImageSize':2,'specularImages':[[0,0,0,0,0,0]]")),
         "/specularImages: face 0 of level 0"},
        {EDITS(TOP("'extensions':{'KHR_xmp_json_ld':{'packets':[]}}"),
               NODE("'extensions':{'KHR_xmp_json_ld':{'packet':0}}")),
         "KHR_xmp_json_ld/packet: the index 0"},
    };
    for (size_t i = 0; i < sizeof flaws / sizeof *flaws; i++) {
        if (try_model(rig, flaws[i].edits).id) fail_msg("it was not refused for %s", flaws[i].words);
        assert_error(rig, KISH_ERROR_MALFORMED, flaws[i].words);
    }
    assert_int_equal(
        try_model(rig, EDITS(ACCESSORS("{'componentType':5126,'count':5000000,'type':'VEC3'}"), INSTANCES("'SCALE':2")))
            .id,
        0);
    assert_error(rig, KISH_ERROR_LIMIT, "/nodes/1: it is over the limit instances=");
}

static void a_load_fails_cleanly_wherever_memory_runs_out(void** state) {
    Rig* rig = *state;
    const char* const* edits =
        EDITS(WITH_KEYS, VARIANTS("{'material':1,'variants':[0]}"), INSTANCES("'TRANSLATION':0"), NODE("'extras':[1]"),
              CAMERA("{'type':'perspective','perspective':{'yfov':1,'znear':1}}"), MATERIAL("'KHR_materials_sheen':{}"),
              TOP(ANIMATION(POINTER(1, "/materials/0/alphaCutoff"))));
    long failures = 0;
    for (long nth = 1; rig->allocations >= rig->fail_allocation; nth++) {
        rig->fail_allocation = rig->allocations + nth;
        kish_asset asset = try_model(rig, edits);
        if (asset.id) assert_ok(rig, kish_destroy_asset(rig->engine, asset));
        if (!asset.id) assert_error(rig, KISH_ERROR_OUT_OF_MEMORY, "");
        failures += !asset.id;
    }
    rig->fail_allocation = 0;
    assert_true(failures > 30);
}

// NOLINTEND(bugprone-suspicious-missing-comma)

static void a_models_image_based_light_is_given_to_a_scene(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    assert_false(kish_has_gltf_environment(engine, kish_get_asset_root(engine, try_model(rig, NULL))));
    SmallFile face = {0};
    put_solid_webp(&face, 1, 1, (uint8_t[]){128, 255, 128, 255});
    write_file("face.webp", face.data, face.size);
    kish_asset asset = try_model(
        rig, EDITS(IMAGE_LIGHT(NINE_COLORS ",'intensity':0.5,'specularImageSize':1,'specularImages':[[0,0,0,0,0,0]]"),
                   "tile.png", "face.webp"));
    kish_node root = kish_get_asset_root(engine, asset);
    assert_true(kish_has_gltf_environment(engine, root));
    assert_ok(rig, kish_use_gltf_environment(engine, rig->scene, root));
    kish_pbr_def mirror = kish_default_pbr_def();
    mirror.roughness = 0;
    add_box(rig, kish_create_pbr_material(engine, &mirror), (kish_vec3){0});
    assert_pixel(rig, MIDDLE, MIDDLE, displayed(0.11), displayed(0.5), displayed(0.11));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(material_extensions_become_layers),
        RIG_TEST(an_unlit_material_shows_its_base_colour_alone),
        RIG_TEST(a_texture_takes_another_source_and_a_transform),
        RIG_TEST(a_ktx2_image_is_shown),
        RIG_TEST(a_node_carries_its_light_and_camera),
        RIG_TEST(what_the_picture_does_not_need_cannot_fail_a_load),
        RIG_TEST(normals_that_are_all_zero_count_as_absent),
        RIG_TEST(any_scene_can_be_chosen),
        RIG_TEST(instances_stand_in_for_their_mesh_in_one_draw),
        RIG_TEST(many_instances_become_thin_ones),
        RIG_TEST(each_clone_has_a_variant_of_its_own),
        RIG_TEST(pointers_drive_materials_lights_and_cameras),
        RIG_TEST(a_pointer_may_name_one_weight),
        RIG_TEST(a_morphed_colour_is_at_most_one),
        RIG_TEST(no_pointer_changes_an_ior_of_zero),
        RIG_TEST(a_hidden_node_can_be_shown_by_a_pointer),
        RIG_TEST(extras_and_metadata_stay_with_their_nodes),
        RIG_TEST(each_flaw_is_named_with_its_place),
        RIG_TEST(a_load_fails_cleanly_wherever_memory_runs_out),
        RIG_TEST(a_models_image_based_light_is_given_to_a_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

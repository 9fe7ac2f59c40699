// The .babylon loader. The gallery's `babylon-file` holds its picture to Babylon.js's.
#include "gallery_config.h"
#include "screen.h"

#include <glob.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define TRIANGLE "'positions':[-1,-1,0, 1,-1,0, 0,1,0],'indices':[0,1,2]"
#define MESH(rest) "{'meshes':[{'id':'a','name':'a'," rest "}]}"
#define TEXTURED(texture)                                                                                              \
    "{'materials':[{'id':'m','diffuseTexture':" texture "}],'meshes':[{'materialId':'m'," TRIANGLE "}]}"

static kish_node load_text(Rig* rig, const char* text) {
    write_json("scene.babylon", text);
    kish_node root = kish_get_asset_root(rig->engine, kish_load_babylon(rig->engine, "scene.babylon", NULL));
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, root));
    return root;
}

static kish_node part_of(Rig* rig, kish_node root, const char* name) {
    return kish_get_first_child(rig->engine, kish_find_node(rig->engine, root, name));
}

static kish_vec3 place_of(Rig* rig, kish_node root, const char* name, kish_vec3 point) {
    kish_mat4 world = kish_get_world_matrix(rig->engine, kish_find_node(rig->engine, root, name));
    return kish_transform_point(&world, point);
}

static void reads_numbers_however_they_are_written(void** state) {
    Rig* rig = *state;
    kish_node root = load_text(
        rig, "\xEF\xBB\xBF{'metadata':{'positions':[[1],'\\\\'],'note':'\\'uvs\\':[1]'},'meshes':[{'name':'a',\r\n"
             "'positions' :\t[ 1E2 , -2.5e-3,0.30000001192092896,\n 0,123456789012345678901234,-0,"
             "0.000000000000000000000125e+22, 1e-60, 7 ],'uvs':[ ],'uvs2':[null,0,0,0,0,0],'indices':[0,1.0,2e0]}]}");
    float positions[9];
    kish_geometry geometry = kish_get_geometry(rig->engine, part_of(rig, root, "a"));
    assert_ok(rig, kish_read_geometry(rig->engine, geometry, &(kish_geometry_arrays){3, positions}));
    const float expected[] = {100, -2.5e-3F, 0.3F, 0, 123456789012345678901234.0F, 0, 1.25F, 0, 7};
    assert_memory_equal(positions, expected, sizeof expected);
}

static void submeshes_instances_and_shared_geometry(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node root = load_text(
        rig,
        "{'materials':[{'id':'red','emissive':[1,0,0]},{'id':'green','emissive':[0,1,0]}],"
        "'multiMaterials':[{'id':'both','materials':['red','green']}],"
        "'geometries':{'vertexData':[{'id':'g','positions':[-1,-1,0,1,-1,0,1,1,0,-1,1,0],'indices':[0,1,2,0,2,3]}]},"
        "'meshes':[{'name':'a','geometryId':'g','materialId':'both','instances':[{'name':'b','position':[9,0,0]}],"
        "'subMeshes':[{'materialIndex':1,'indexStart':0,'indexCount':3},{'indexStart':3,'indexCount':3}]}]}");
    assert_pixel(rig, 40, 40, 0, 255, 0);
    assert_pixel(rig, 24, 24, 255, 0, 0);
    kish_geometry geometry = kish_get_geometry(engine, part_of(rig, root, "a"));
    assert_int_equal(kish_get_geometry_info(engine, geometry).vertex_count, 3);
    assert_int_equal(kish_get_geometry(engine, part_of(rig, root, "b")).id, geometry.id);
    assert_vec3(kish_get_world_bounds(engine, root).max, 10, 1, 0);
}

static void flat_shading_culled_fronts_coarser_levels_and_area_lights(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node root = load_text(
        rig, "{'lights':[{'name':'area','type':4}],'materials':[{'id':'inside','cullBackFaces':false}],"
             "'geometries':{'vertexData':[{'id':'g','normals':[0,1,0,0,1,0,0,1,0]," TRIANGLE "}]},'meshes':["
             "{'name':'fine','geometryId':'g','lodMeshIds':['far'],'lodDistances':[50],'useFlatShading':true},"
             "{'name':'far','id':'far','geometryId':'g','materialId':'inside'}]}");
    kish_node fine = part_of(rig, root, "fine"), far = part_of(rig, root, "far");
    assert_true(kish_is_visible(engine, fine) && !kish_is_visible(engine, far));
    kish_geometry_info flat = kish_get_geometry_info(engine, kish_get_geometry(engine, fine)),
                       inside = kish_get_geometry_info(engine, kish_get_geometry(engine, far));
    assert_true(!flat.has_normals && inside.has_normals && flat.clockwise != inside.clockwise);
    assert_true(kish_get_light(engine, kish_find_node(engine, root, "area")).intensity == 0);
}

static void pbr_materials_have_their_factors_and_flags(void** state) {
    Rig* rig = *state;
    assert_ok(rig, kish_save_picture_png(&(kish_picture){1, 1, (uint8_t[]){128, 128, 128, 255}}, "a.png", NULL));
    kish_node root = load_text(
        rig,
        "{'materials':[{'id':'m','customType':'BABYLON.PBRMaterial','unlit':true,'albedo':[1,0,0],"
        "'albedoTexture':{'name':'a.png','level':0.5,'gammaSpace':false},'emissive':[0,1,0],'emissiveIntensity':0.25,"
        "'metallicTexture':{'name':'a.png'},'useAmbientOcclusionFromMetallicTextureRed':true}],"
        "'meshes':[{'name':'a','materialId':'m','uvs':[0,0,0,0,0,0]," TRIANGLE "}]}");
    kish_pbr_def def = kish_get_pbr_material(rig->engine, kish_get_material(rig->engine, part_of(rig, root, "a")));
    assert_true(def.emissive.g == 0.25F && def.occlusion_map.texture.id);
    assert_pixel(rig, 32, 32, displayed(0.5 * 128 / 255), displayed(0.25), 0);
}

static void a_cube_goes_by_its_url_rather_than_its_name(void** state) {
    write_json("scene.babylon",
               "{'materials':[{'id':'m','reflectionTexture':{'isCube':true,'name':'sky','url':'day'}}],"
               "'meshes':[{'materialId':'m'," TRIANGLE "}]}");
    assert_int_equal(kish_load_babylon(((Rig*)*state)->engine, "scene.babylon", NULL).id, 0);
    assert_error(*state, KISH_ERROR_NOT_FOUND, "day_");
}

static void a_clone_has_its_own_camera_and_the_settings(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node root =
        load_text(rig, "{'clearColor':[0,0,1],'activeCameraID':'b','cameras':[{'id':'a'},{'id':'b','name':'b'}]}");
    kish_node clone = kish_clone_node(engine, root);
    assert_ok(rig, kish_use_babylon_scene(engine, rig->scene, clone));
    assert_int_equal(kish_get_camera(engine, rig->scene).id, kish_find_node(engine, clone, "b").id);
    assert_pixel(rig, 0, 0, 0, 0, 255);
    assert_false(kish_get_babylon_info(engine, rig->camera).found);
    assert_true(kish_use_babylon_scene(engine, rig->scene, rig->camera));
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "not the root");
}

static void plays_ranges_groups_and_held_keys(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node root = load_text(
        rig,
        "{'transformNodes':[{'id':'a','name':'a','position':[0,5,0],'ranges':[{'name':'late','from':10,'to':20}],'"
        "animations':["
        "{'property':'position.x','framePerSecond':10,'keys':[{'frame':0,'values':[0]},{'frame':20,'values':[4]}]},"
        "{'property':'position.z','framePerSecond':10,'keys':[{'frame':0,'values':[1,null,null,1]},{'frame':15,'values'"
        ":[2]}]},"
        "{'property':'visibility','keys':[]}]},{'id':'b','name':'b'}],"
        "'animationGroups':[{'name':'spin','targetedAnimations':[{'targetId':'b','animation':{'property':'rotation',"
        "'framePerSecond':4,'keys':[{'frame':0,'values':[0,0,0]},{'frame':4,'values':[0,6.2831853,0]}]}}]}]}");
    assert_int_equal(kish_get_animation_count(engine, root), 2);
    kish_animation_group late = kish_find_animation(engine, root, "late");
    assert_false(kish_get_animation_state(engine, late).playing);
    assert_ok(rig, kish_go_to_time(engine, late, 0));
    assert_vec3(place_of(rig, root, "a", (kish_vec3){0}), 2, 5, 1);
    assert_ok(rig, kish_go_to_frame(engine, late, 16));
    assert_vec3(place_of(rig, root, "a", (kish_vec3){0}), 3.2F, 5, 2);
    assert_ok(rig, kish_go_to_time(engine, kish_find_animation(engine, root, "spin"), 0.75F));
    assert_vec3(place_of(rig, root, "b", (kish_vec3){0, 0, 1}), -1, 0, 0);
}

static void a_group_joins_lanes_and_has_its_speed_and_spread_tangents(void** state) {
    Rig* rig = *state;
#define DRIVES(node, property, from, to)                                                                               \
    "{'targetId':'" node "','animation':{'property':'" property                                                        \
    "','framePerSecond':4,'keys':[{'frame':0,'values':[" from "]},{'frame':4,'values':[" to "]}]}}"
    static const char X[] = DRIVES("a", "position.x", "0", "2"), Y[] = DRIVES("a", "position.y", "0", "4");
    static const char BETWEEN[] = DRIVES("b", "position.z", "0", "6");
    static const char HELD[] = DRIVES("a", "rotationQuaternion", "0,0,0,1, 0,0,0,0, 0,0,0,0, 1", "0,1,0,0");
    char text[1024];
    snprintf(text, sizeof text,
             "{'transformNodes':[{'id':'a','name':'a'},{'id':'b','name':'b'}],"
             "'animationGroups':[{'name':'go','speedRatio':3,'targetedAnimations':[%s,%s,%s,%s]}]}",
             X, BETWEEN, Y, HELD);
    kish_node root = load_text(rig, text);
    kish_animation_group go = kish_find_animation(rig->engine, root, "go");
    assert_true(kish_get_animation_state(rig->engine, go).speed == 3);
    assert_ok(rig, kish_go_to_time(rig->engine, go, 0.5F));
    assert_vec3(place_of(rig, root, "a", (kish_vec3){0, 0, 1}), 1, 2, 1);
    assert_vec3(place_of(rig, root, "b", (kish_vec3){0}), 0, 0, 3);
}

static void packed_joints_move_their_vertices(void** state) {
    Rig* rig = *state;
#define BONE(name, parent) "{'name':'" name "','parentBoneIndex':" parent ",'matrix':[1,0,0,0,0,1,0,0,0,0,1,0,0,1,0,1]}"
    kish_node root = load_text(rig, "{'skeletons':[{'id':0,'bones':[" BONE("hip", "-1") "," BONE(
                                        "arm", "0") "]}],"
                                                    "'meshes':[{'skeletonId':0,'position':[2,0,0]," TRIANGLE
                                                    ",'matricesIndices':[0,0,256],"
                                                    "'matricesWeights':[1,0,0,0, 1,0,0,0, 0,1,0,0]}]}");
    assert_ok(rig, kish_set_position(rig->engine, kish_find_node(rig->engine, root, "arm"), (kish_vec3){0, 4, 0}));
    assert_vec3(kish_get_world_bounds(rig->engine, root).max, 3, 4, 0);
}

// The casters share an id, as meshes of one name do, and stand beside the view.
static void each_shadow_generator_shades_the_receivers(void** state) {
    Rig* rig = *state;
    static const char* const FILTERS[] = {"'usePoissonSampling':true", "'useBlurExponentialShadowMap':true",
                                          "'className':'CascadedShadowGenerator','shadowMaxZ':8"};
    for (size_t i = 0; i < sizeof FILTERS / sizeof *FILTERS; i++) {
        char text[1024];
        snprintf(text, sizeof text,
                 "{'lights':[{'id':'sun','type':1,'direction':[1,0,1],'intensity':1.415,'specular':[0,0,0]},"
                 "{'id':'bulb','type':0,'intensity':0}],'meshes':[{'scaling':[9,9,9],'receiveShadows':true," TRIANGLE
                 "},{'id':'a','position':[-4,0,-4]," TRIANGLE "},{'id':'a','position':[-4,3,-4]," TRIANGLE "}],"
                 "'shadowGenerators':[{'lightId':'bulb'},"
                 "{'lightId':'sun','mapSize':128,'darkness':0.4,'renderList':['a','gone'],%s}]}",
                 FILTERS[i]);
        kish_node root = load_text(rig, text), clone = kish_clone_node(rig->engine, root);
        kish_destroy_node(rig->engine, root);
        kish_add_to_scene(rig->engine, rig->scene, clone);
        assert_pixel(rig, 32, 38, 102, 102, 102);
        assert_pixel(rig, 58, 38, 255, 255, 255);
        kish_destroy_node(rig->engine, clone);
    }
}

static void a_blended_mesh_casts_only_if_its_generator_says_so(void** state) {
    Rig* rig = *state;
    for (int casts = 0; casts <= 1; casts++) {
        char text[1024];
        snprintf(text, sizeof text,
                 "{'lights':[{'id':'sun','type':1,'direction':[1,0,1],'intensity':1.415,'specular':[0,0,0]}],"
                 "'materials':[{'id':'m','alpha':0.5}],'meshes':[{'scaling':[9,9,9],'receiveShadows':true," TRIANGLE
                 "},{'id':'a','materialId':'m','position':[-4,0,-4]," TRIANGLE "}],"
                 "'shadowGenerators':[{'lightId':'sun','mapSize':128,'renderList':['a'],'transparencyShadow':%s}]}",
                 casts ? "true" : "false");
        kish_node root = load_text(rig, text);
        kish_add_to_scene(rig->engine, rig->scene, root);
        int shade = casts ? 0 : 255;
        assert_pixel(rig, 32, 38, shade, shade, shade);
        kish_destroy_node(rig->engine, root);
    }
}

static void reads_textures_that_are_made_for_gpus(void** state) {
    Rig* rig = *state;
    SmallFile flat = {0}, cube = {0};
    put_dds_header(&flat, 28, 1, 2, 1, false);
    PUT(&flat, uint8_t, 255, 0, 0, 255, 0, 255, 0, 255);
    write_file("flat.dds", flat.data, flat.size);
    put_dds_header(&cube, 28, 1, 1, 1, true);
    for (int face = 0; face < 6; face++) PUT(&cube, uint8_t, 0, 0, 200, 255);
    write_file("cube.dds", cube.data, cube.size);
#define GLOWING(maps)                                                                                                  \
    "{'materials':[{'id':'m'," maps "}],'meshes':[{'materialId':'m','uvs':[0,0,1,0,0.5,1]," TRIANGLE "}]}"
    load_text(rig, GLOWING("'emissiveTexture':{'name':'flat.dds','samplingMode':1},"
                           "'reflectionTexture':{'name':'cube.dds','isCube':true}"));
    assert_pixel(rig, 32, 24, 255, 0, 200);
    assert_pixel(rig, 32, 40, 0, 255, 200);

    write_json("bad.babylon", GLOWING("'emissiveTexture':{'name':'cube.dds'}"));
    assert_false(kish_load_babylon(rig->engine, "bad.babylon", NULL).id);
    assert_error(rig, KISH_ERROR_UNSUPPORTED, "/materials/0/emissiveTexture/name");
}

static void names_each_fault_and_its_place(void** state) {
    Rig* rig = *state;
    static const struct {
        const char* text;
        kish_result code;
        const char* words;
    } CASES[] = {
        {"", KISH_ERROR_TRUNCATED, "empty"},
        {"{'meshes':[{'positions':[1,2,", KISH_ERROR_MALFORMED, "JSON"},
        {"{'meshes':[{'positions':[1,\n2,\n3],\n'name':nope}]}", KISH_ERROR_MALFORMED, "line 4"},
        {"{'asset':{'version':'2.0'},'meshes':[]}", KISH_ERROR_MALFORMED, "glTF"},
        {"{'blocks':[]}", KISH_ERROR_MALFORMED, "no .babylon scene"},
        {"{'meshes':[3]}", KISH_ERROR_MALFORMED, "/meshes/0: it must be an object"},
        {MESH("'positions':[0,0,'x']"), KISH_ERROR_MALFORMED, "/meshes/0/positions/2: it must be a number"},
        {MESH("'positions':[0,null,0]"), KISH_ERROR_MALFORMED, "/meshes/0/positions/1: it must be a number"},
        {MESH("'scaling':[1,null,1]"), KISH_ERROR_MALFORMED, "/meshes/0/scaling/1: it must be a number"},
        {MESH("'animations':[{'property':'position.x','keys':[{'frame':0,'values':[null]}]}],'autoAnimate':true"),
         KISH_ERROR_MALFORMED, "/keys/0/values/0"},
        {MESH(TRIANGLE ",'thinInstances':{'instancesCount':1,'matrixData':[]}"), KISH_ERROR_MALFORMED, "0 matrices"},
        {"{'lights':[],'shadowGenerators':[{'lightId':'a'}]}", KISH_ERROR_MALFORMED, "/shadowGenerators/0"},
        {"{'lights':[{'id':'a','type':1,'direction':[0,0,1]}],'shadowGenerators':[{'lightId':'a','mapSize':0}]}",
         KISH_ERROR_MALFORMED, "/shadowGenerators/0: map_size"},
        {MESH("'positions':[0,0,1e60]"), KISH_ERROR_MALFORMED, "/meshes/0/positions/2"},
        {MESH("'positions':{'':7}"), KISH_ERROR_MALFORMED, "/meshes/0/positions"},
        {MESH("'positions':[0,0,0,1]"), KISH_ERROR_MALFORMED, "/meshes/0/positions"},
        {MESH(TRIANGLE ",'uvs':[0,0]"), KISH_ERROR_MALFORMED, "/meshes/0/uvs: 3 vertices"},
        {MESH("'positions':[0,0,0],'indices':[0,0,1]"), KISH_ERROR_MALFORMED, "/meshes/0/indices: item 2 is 1"},
        {MESH("'positions':[0,0,0],'indices':[0,0.5,0]"), KISH_ERROR_MALFORMED, "/meshes/0/indices/1"},
        {MESH(TRIANGLE ",'subMeshes':[{'indexStart':3,'indexCount':3}]"), KISH_ERROR_MALFORMED,
         "/meshes/0/subMeshes/0"},
        {MESH("'geometryId':'g'"), KISH_ERROR_MALFORMED, "\"g\""},
        {MESH("'delayLoadingFile':'a.bin'"), KISH_ERROR_UNSUPPORTED, "a.bin"},
        {MESH("'position':[1,2]"), KISH_ERROR_MALFORMED, "/meshes/0/position"},
        {"{'meshes':[{'id':'a','parentId':'b'},{'id':'b','parentId':'a'}]}", KISH_ERROR_CYCLE, "/meshes/0"},
        {MESH("'animations':[{'property':'scaling','keys':[{'frame':0,'values':[1]}]}]"), KISH_ERROR_MALFORMED,
         "/meshes/0/animations/0/keys/0"},
        {"{'skeletons':[{'id':0,'bones':[{'parentBoneIndex':0}]}],'meshes':[{'skeletonId':0,'matricesIndices':[0,0,0]"
         "," TRIANGLE "}]}",
         KISH_ERROR_MALFORMED, "/skeletons/0/bones/0"},
        {"{'lights':[{}]}", KISH_ERROR_MALFORMED, "/lights/0"},
        {"{'cameras':[{'fov':-1}]}", KISH_ERROR_MALFORMED, "/cameras/0"},
        {"{'meshes':[],'fogMode':7}", KISH_ERROR_MALFORMED, "/fogMode"},
        {TEXTURED("{'name':'none.png'}"), KISH_ERROR_NOT_FOUND, "/materials/0/diffuseTexture/name"},
        {TEXTURED("{'name':'../outside.png'}"), KISH_ERROR_ACCESS_DENIED, "outside.png"},
        {TEXTURED("{'base64String':'data:image/png;base64,AAAA'}"), KISH_ERROR_BAD_IMAGE, "base64String"},
    };
    assert_int_equal(mkdir("inside", 0700), 0);
    write_text("outside.png", "");
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        write_json("inside/bad.babylon", CASES[i].text);
        if (kish_load_babylon(rig->engine, "inside/bad.babylon", NULL).id) fail_msg("%s loaded", CASES[i].text);
        assert_error(rig, CASES[i].code, CASES[i].words);
    }
    assert_pixel(rig, 32, 32, 0, 0, 0);
}

static void survives_each_failed_allocation(void** state) {
    Rig* rig = *state;
    write_json(
        "scene.babylon",
        "{'materials':[{'id':'m'}],'skeletons':[{'id':0,'bones':[" BONE(
            "hip", "-1") "]}],'cameras':[{}],"
                         "'shadowGenerators':[{'lightId':'l','renderList':['a']}],"
                         "'lights':[{'id':'l','type':1,'direction':[0,0,1],'excludedMeshesIds':['a']}],'meshes':[{'id':"
                         "'a','name':'a','materialId':'"
                         "m','skeletonId':0," TRIANGLE
                         ",'matricesIndices':[0,0,0],'matricesWeights':[1,0,0,0,1,0,0,0,1,0,0,0],'autoAnimate':true,"
                         "'animations':[{'property':'position.x','keys':[{'frame':0,'values':[0]}]}]}]}");
    long step = 1;
    for (;; step++) {
        rig->fail_allocation = rig->allocations + step;
        kish_asset asset = kish_load_babylon(rig->engine, "scene.babylon", NULL);
        bool failed = rig->allocations >= rig->fail_allocation;
        rig->fail_allocation = 0;
        if (!failed && asset.id) break;
        if (!asset.id) assert_error(rig, KISH_ERROR_OUT_OF_MEMORY, "");
    }
    assert_true(step > 20);
}

static void draws_the_public_scenes(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_add_to_scene(engine, rig->scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, 1));
    glob_t files;
    if (glob(GALLERY_PUBLIC_ASSETS "/babylon/*/*.babylon", 0, NULL, &files)) skip();
    for (size_t i = 0; i < files.gl_pathc; i++) {
        kish_asset asset = kish_load_babylon(rig->engine, files.gl_pathv[i], NULL);
        assert_ok(rig, kish_get_error(rig->engine)->code);
        kish_node root = kish_get_asset_root(engine, asset);
        assert_ok(rig, kish_add_to_scene(engine, rig->scene, root));
        kish_bounds bounds = kish_get_world_bounds(engine, root);
        kish_vec3 size = kish_subtract_vec3(bounds.max, bounds.min);
        kish_vec3 middle = kish_add_vec3(bounds.min, kish_scale_vec3(size, 0.5F));
        float radius = kish_length_vec3(size);
        kish_node camera = kish_create_arc_rotate_camera(engine, -1.2F, 1.2F, radius, middle);
        assert_ok(rig, kish_set_lens(engine, camera, (kish_lens){0.8F, radius / 9, .far_plane = radius * 2}));
        assert_ok(rig, kish_set_camera(engine, rig->scene, camera));
        Picture picture = draw_picture(rig);
        double contrast = rmse_from_blank(picture);
        free(picture.rgba);
        if (contrast < 5) fail_msg("%s is blank: %g", files.gl_pathv[i], contrast);
        assert_ok(rig, kish_destroy_asset(engine, asset));
    }
    globfree(&files);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(reads_numbers_however_they_are_written),
        RIG_TEST(submeshes_instances_and_shared_geometry),
        RIG_TEST(flat_shading_culled_fronts_coarser_levels_and_area_lights),
        RIG_TEST(pbr_materials_have_their_factors_and_flags),
        RIG_TEST(a_cube_goes_by_its_url_rather_than_its_name),
        RIG_TEST(a_clone_has_its_own_camera_and_the_settings),
        RIG_TEST(plays_ranges_groups_and_held_keys),
        RIG_TEST(a_group_joins_lanes_and_has_its_speed_and_spread_tangents),
        RIG_TEST(packed_joints_move_their_vertices),
        RIG_TEST(each_shadow_generator_shades_the_receivers),
        RIG_TEST(a_blended_mesh_casts_only_if_its_generator_says_so),
        RIG_TEST(reads_textures_that_are_made_for_gpus),
        RIG_TEST(names_each_fault_and_its_place),
        RIG_TEST(survives_each_failed_allocation),
        RIG_TEST(draws_the_public_scenes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

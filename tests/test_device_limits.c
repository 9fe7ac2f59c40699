// Meshes with everything on them at once. Each draws, or is refused by the name of the limit that it passes.
#include "shader_rig.h"

#include <stdlib.h>

typedef enum Extra {
    LAYERS = 1 << 0,
    SHADOWS = 1 << 1,
    CLUSTERS = 1 << 2,
    PROBES = 1 << 3,
    INSTANCES = 1 << 4,
    DEFORMED = 1 << 5,
    FADED = 1 << 6,
    PLUGIN = 1 << 7,
    CHANNELS = 1 << 8,
    GLASS = 1 << 9,
    ALL = (1 << 10) - 1,
} Extra;

typedef struct Burden {
    uint32_t extras;
    uint32_t map_count, uv_sets; // different ones, which the material's maps take in turn
    uint32_t shadow_count, varying_count;
} Burden;

// A square with every attribute, of which only a file can give four UV sets.
static kish_node load_square(Rig* rig) {
    static const float VALUES[] = {-1, -1, 0, 1, 1, -1, 0, 1, 1, 1, 0, 1, -1, 1, 0, 1,  // positions and UVs
                                   0,  0,  1, 0, 0, 0,  1, 0, 0, 0, 1, 0, 0,  0, 1, 0,  // normals
                                   1,  1,  1, 1, 1, 1,  1, 1, 1, 1, 1, 1, 1,  1, 1, 1}; // tangents and colours
    write_file("a.bin", VALUES, sizeof VALUES);
    write_json("a.gltf",
               "{'asset':{'version':'2.0'},'scenes':[{'nodes':[0]}],'nodes':[{'mesh':0,'name':'square'}],"
               "'buffers':[{'uri':'a.bin','byteLength':192}],"
               "'bufferViews':[{'buffer':0,'byteLength':192,'byteStride':16}],'accessors':["
               "{'bufferView':0,'componentType':5126,'count':4,'type':'VEC3'},"
               "{'bufferView':0,'componentType':5126,'count':4,'type':'VEC2'},"
               "{'bufferView':0,'componentType':5126,'count':4,'type':'VEC3','byteOffset':64},"
               "{'bufferView':0,'componentType':5126,'count':4,'type':'VEC4','byteOffset':128}],"
               "'images':[{'uri':'a.png'}],'textures':[{'source':0}],'materials':[{'emissiveTexture':{'index':0},"
               "'normalTexture':{'index':0,'texCoord':1},'occlusionTexture':{'index':0,'texCoord':2},"
               "'pbrMetallicRoughness':{'baseColorTexture':{'index':0,'texCoord':3}}}],"
               "'meshes':[{'primitives':[{'mode':6,'material':0,'attributes':{'POSITION':0,'NORMAL':2,'TANGENT':3,"
               "'COLOR_0':3,'TEXCOORD_0':1,'TEXCOORD_1':1,'TEXCOORD_2':1,'TEXCOORD_3':1}}]}]}");
    copy_file(SOURCE_DIR "/examples/assets/tile.png", "a.png");
    kish_asset asset = kish_load_gltf(rig->engine, "a.gltf", NULL);
    assert_ok(rig, kish_get_error(rig->engine)->code);
    kish_node node = kish_find_node(rig->engine, kish_get_asset_root(rig->engine, asset), "square");
    while (kish_get_first_child(rig->engine, node).id) node = kish_get_first_child(rig->engine, node);
    return kish_create_mesh(rig->engine, kish_get_geometry(rig->engine, node), flat_material(rig, 0, 0, 0));
}

typedef struct Maps {
    const Burden* burden;
    kish_texture texture;
    uint32_t count;
} Maps;

// A transform makes it another map, and the anisotropy another sampler.
static kish_map next_map(Maps* maps) {
    uint32_t number = maps->count++ % maps->burden->map_count;
    return (kish_map){maps->texture,
                      {.anisotropy = 1 + number % 16},
                      number % maps->burden->uv_sets,
                      {.offset_u = 1 + (float)number}};
}

#define SET_LAYER(name, ...)                                                                                           \
    do {                                                                                                               \
        kish_##name##_def def = kish_default_##name##_def();                                                           \
        __VA_ARGS__;                                                                                                   \
        kish_set_pbr_##name(engine, material, &def);                                                                   \
    } while (0)

static void add_layers(kish_engine* engine, kish_material material, Maps* maps) {
    SET_LAYER(specular, def.color_map = next_map(maps), def.weight_map = next_map(maps));
    SET_LAYER(clearcoat, def.intensity_map = next_map(maps), def.roughness_map = next_map(maps),
              def.normal_map = next_map(maps));
    SET_LAYER(sheen, def.color_map = next_map(maps), def.roughness_map = next_map(maps));
    SET_LAYER(anisotropy, def.map = next_map(maps));
    SET_LAYER(iridescence, def.intensity_map = next_map(maps), def.thickness_map = next_map(maps));
    SET_LAYER(translucency, def.max_thickness = 1, def.intensity_map = next_map(maps), def.color_map = next_map(maps),
              def.thickness_map = next_map(maps));
    SET_LAYER(lightmap, def.map = next_map(maps));
    SET_LAYER(bent_normals, def.map = next_map(maps));
}

static void add_plugin(kish_engine* engine, kish_material material, uint32_t varying_count, int number) {
    static const char* const NAMES[] = {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k"};
    kish_shader_varying varyings[11];
    for (uint32_t i = 0; i < varying_count; i++) varyings[i] = (kish_shader_varying){NAMES[i], KISH_SHADER_VEC4};
    kish_shader_source source = {"fn lit(rgb: vec3f) -> vec3f { return rgb * tint; }",
                                 UNIFORMS({"tint", KISH_SHADER_F32, {1}}),
                                 .defines = &(kish_shader_define){"NUMBER", KISH_SHADER_I32, number},
                                 .define_count = 1,
                                 .varyings = varyings,
                                 .varying_count = varying_count};
    kish_set_material_plugin(engine, material, kish_create_shader(engine, &source), NULL);
}

static kish_material make_pbr(kish_engine* engine, const Burden* burden, kish_environment environment) {
    Maps maps = {burden, kish_create_solid_texture(engine, (kish_color4){0.5F, 0.5F, 1, 1}, KISH_COLOR_SPACE_LINEAR)};
    kish_pbr_def pbr = kish_default_pbr_def();
    pbr.emissive = (kish_color3){1, 1, 1};
    pbr.double_sided = pbr.specular_antialiasing = true;
    kish_map* const own[] = {&pbr.normal_map, &pbr.base_color_map, &pbr.metallic_roughness_map, &pbr.occlusion_map,
                             &pbr.emissive_map};
    for (int i = 0; i < 5; i++) *own[i] = next_map(&maps);
    kish_material material = kish_create_pbr_material(engine, &pbr);
    if (burden->extras & LAYERS) add_layers(engine, material, &maps);
    if (burden->extras & GLASS)
        SET_LAYER(transmission, def.thickness = def.dispersion = 1, def.intensity_map = next_map(&maps),
                  def.thickness_map = next_map(&maps));
    kish_probe probe = {environment, .reach = {KISH_VOLUME_SPHERE, .size = {9}}};
    if (burden->extras & PROBES) SET_LAYER(probes, def.set = kish_create_probe_set(engine, &probe, 1, 0));
    if (burden->extras & PLUGIN) add_plugin(engine, material, burden->varying_count, 0);
    return material;
}

static void add_shadows(Rig* rig, kish_node mesh, uint32_t count) {
    static kish_result (*const KINDS[])(kish_engine*, kish_node, const kish_shadow_def*) = {
        kish_set_pcf_shadow, kish_set_cascaded_shadow, kish_set_esm_shadow, kish_set_contact_shadow};
    kish_shadow_def def = kish_default_shadow_def();
    def.map_size = 16;
    for (uint32_t i = 0; i < count; i++) {
        kish_node light = (i % 4 == 3 ? kish_create_hemispheric_light
                                      : kish_create_directional_light)(rig->engine, (kish_vec3){0, 1, 1}, 1);
        KINDS[i % 4](rig->engine, light, &def);
        kish_add_shadow_caster(rig->engine, light, mesh);
        kish_add_to_scene(rig->engine, rig->scene, light);
    }
    kish_set_receive_shadows(rig->engine, mesh, true);
}

static void deform(kish_engine* engine, kish_node mesh) {
    static const float OFFSETS[12], WEIGHTS[] = {1, 1, 1, 1};
    kish_node joint = kish_create_transform_node(engine, NULL);
    kish_set_morph_targets(engine, mesh, &(kish_morph_target){"a", OFFSETS, OFFSETS, OFFSETS}, 1);
    kish_set_skin(engine, mesh, &(kish_skin_data){1, &joint, NULL, 1, (uint32_t[4]){0}, WEIGHTS});
}

static void add_channels(Rig* rig, kish_node mesh) {
    static const kish_channel WANTED[] = {KISH_CHANNEL_VELOCITY, KISH_CHANNEL_MESH_ID, KISH_CHANNEL_LOCAL_POSITION,
                                          KISH_CHANNEL_COLOR};
    kish_geometry_task_def def = kish_default_geometry_task_def();
    def.scene = rig->scene;
    for (int i = 0; i < 4; i++) {
        kish_target_def target = kish_channel_target_def(WANTED[i], rig->surface);
        target.kept = true;
        def.channels[i] = (kish_channel_output){WANTED[i], kish_create_render_target(rig->engine, &target)};
    }
    kish_add_to_task(rig->engine, kish_create_geometry_task(rig->engine, &def), mesh, (kish_material){0});
}

static kish_node build(Rig* rig, const Burden* burden) {
    kish_engine* engine = rig->engine;
    kish_node mesh = load_square(rig);
    kish_environment environment = kish_load_environment(engine, SOURCE_DIR "/examples/assets/sky.env", NULL);
    kish_set_environment(engine, rig->scene, environment);
    kish_fog_def fog = kish_default_fog_def();
    kish_set_fog(engine, rig->scene, &fog);
    kish_set_material(engine, mesh, make_pbr(engine, burden, environment));
    kish_add_to_scene(engine, rig->scene, mesh);
    if (burden->extras & SHADOWS) add_shadows(rig, mesh, burden->shadow_count);
    if (burden->extras & CLUSTERS)
        kish_set_clustered_lights(engine, rig->scene, &(kish_clustered_light){{0, 0, -1}, 5, {1, 1, 1}, 1}, 1);
    if (burden->extras & DEFORMED) deform(engine, mesh);
    if (burden->extras & INSTANCES) {
        kish_set_thin_instance_count(engine, mesh, 2);
        kish_set_thin_instance_colors(engine, mesh, 0, 1, &(kish_color4){1, 0.5F, 1, 1});
    }
    if (burden->extras & FADED) kish_set_mesh_opacity(engine, mesh, 0.9F);
    if (burden->extras & CHANNELS) add_channels(rig, mesh);
    return mesh;
}

static void on_device(WGPURequestDeviceStatus status, WGPUDevice device, WGPUStringView message, void* place,
                      void* unused) {
    (void)status, (void)message, (void)unused;
    *(WGPUDevice*)place = device;
}

static void assert_draws(Rig* rig, kish_node mesh) {
    Picture picture = draw_picture(rig);
    assert_true(rmse_from_blank(picture) > 20);
    free(picture.rgba);
    kish_hit hit;
    assert_ok(rig, kish_pick(rig->engine, rig->scene, MIDDLE, MIDDLE, NULL, &hit));
    assert_int_equal(hit.mesh.id, mesh.id);
    assert_ok(rig, kish_get_error(rig->engine)->code);
}

static void all_features_draw_with_all_uv_sets(void** state) {
    assert_draws(*state, build(*state, &(Burden){ALL & ~PLUGIN, .map_count = 4, .uv_sets = 4, .shadow_count = 4}));
}

static void all_features_draw_with_all_shadows_and_a_plugin(void** state) {
    assert_draws(*state, build(*state, &(Burden){ALL, 1, 1, KISH_MAX_SHADOWS, .varying_count = 3}));
}

static void too_many_textures_are_refused(void** state) {
    Rig* rig = *state;
    kish_node mesh = build(rig, &(Burden){LAYERS, .map_count = 30, .uv_sets = 4});
    assert_error(rig, KISH_ERROR_LIMIT, "may use 16 textures");

    // These fit the material, but not the scene too.
    kish_set_material(rig->engine, mesh, make_pbr(rig->engine, &(Burden){LAYERS, 13, 4}, (kish_environment){0}));
    add_shadows(rig, mesh, 1);
    assert_ok(rig, kish_get_error(rig->engine)->code);
    assert_int_equal(kish_render_frame(rig->engine, 0), KISH_ERROR_LIMIT);
    assert_error(rig, KISH_ERROR_LIMIT, "may use 16 textures");
    kish_set_pbr_sheen(rig->engine, kish_get_material(rig->engine, mesh), NULL);
    assert_draws(rig, mesh);
}

static void too_many_varyings_are_refused(void** state) {
    Rig* rig = *state;
    kish_node mesh = build(rig, &(Burden){ALL & ~(LAYERS | GLASS | PROBES | PLUGIN), 1, 1, 1});
    kish_material material = make_material(rig, (kish_shader_source){FRAGMENT("return vec4f(shadow_at(position));")},
                                           (kish_render_state){.cull = KISH_CULL_NONE});
    kish_set_material(rig->engine, mesh, material);
    add_plugin(rig->engine, material, 11, 0);
    assert_error(rig, KISH_ERROR_LIMIT, "would need 13 varyings, and may have 12");
    add_plugin(rig->engine, material, 9, 0);
    assert_draws(rig, mesh);

    // With what the geometry task adds, this is more than the device has.
    add_plugin(rig->engine, material, 1, 0);
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    assert_error(rig, KISH_ERROR_SHADER, "64 inter-stage components above the limit of 60");
}

static void too_many_plugins_are_refused(void** state) {
    Rig* rig = *state;
    kish_node mesh = build(rig, &(Burden){0, 1, 1});
    for (int i = 0; i < 100 && !kish_get_error(rig->engine)->code; i++)
        add_plugin(rig->engine, kish_get_material(rig->engine, mesh), 0, i);
    assert_error(rig, KISH_ERROR_LIMIT, "a shader may have 256 ");
}

static kish_engine* lender;

// A host's device, with no more than WebGPU's default limits.
static int set_up_modest_rig(void** state) {
    kish_webgpu webgpu = kish_get_webgpu(lender);
    WGPURequestDeviceCallbackInfo answer = {
        .mode = WGPUCallbackMode_AllowSpontaneous, .callback = on_device, .userdata1 = (void*)&webgpu.device};
    wgpuAdapterRequestDevice(webgpu.adapter, &(WGPUDeviceDescriptor){0}, answer);
    *state = malloc(sizeof(Rig));
    open_rig_on_device(*state, NULL, webgpu);
    wgpuDeviceRelease(webgpu.device);
    return set_up_folder(state);
}

#define MODEST_TEST(test) cmocka_unit_test_setup_teardown(test, set_up_modest_rig, tear_down_rig)

int main(void) {
    const struct CMUnitTest tests[] = {
        MODEST_TEST(all_features_draw_with_all_uv_sets), MODEST_TEST(all_features_draw_with_all_shadows_and_a_plugin),
        MODEST_TEST(too_many_textures_are_refused),      MODEST_TEST(too_many_varyings_are_refused),
        MODEST_TEST(too_many_plugins_are_refused),
    };
    kish_engine_def def = kish_default_engine_def();
    def.adapter = KISH_ADAPTER_SOFTWARE;
    lender = kish_create_engine(&def, NULL);
    int failures = !lender || cmocka_run_group_tests(tests, NULL, NULL);
    kish_destroy_engine(lender);
    return failures;
}

// How layers compose, what they cost, and the values of the lobes. The gallery holds their pictures to Babylon.js.
#include "screen.h"

#include "base/memory.h"
#include "material/pbr/layer.h"
#include "shader/composer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { PLAIN_VERTEX = 1 << ATTRIBUTE_POSITION | 1 << ATTRIBUTE_NORMAL | 1 << ATTRIBUTE_UV0 };

static kish_material create_pbr(Rig* rig, float grey) {
    kish_pbr_def def = kish_default_pbr_def();
    def.base_color = (kish_color4){grey, grey, grey, 1};
    def.metallic = 0;
    def.roughness = 0.5F;
    return kish_create_pbr_material(rig->engine, &def);
}

static kish_map solid_map(Rig* rig, uint8_t r, uint8_t g, uint8_t b, uint8_t a) {
    return (kish_map){.texture =
                          kish_create_texture(rig->engine, 1, 1, (uint8_t[]){r, g, b, a}, KISH_COLOR_SPACE_LINEAR)};
}

static Material* material_of(Rig* rig, kish_material handle) {
    return kish_find(rig->engine, &kish_material_type, handle.id);
}

static WGPURenderPipeline pipeline_of(Rig* rig, kish_material handle) {
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    assert_non_null(material_of(rig, handle)->states[0].pipeline);
    return material_of(rig, handle)->states[0].pipeline;
}

static const Recipe* recipe_of(Rig* rig, kish_material handle, AttributeSet offered, bool has_environment) {
    static Recipe scene, recipe;
    kish_begin_recipe(&scene, rig->engine, NULL, 0);
    kish_use(&scene, &kish_wgsl_mesh);
    scene.has_environment = has_environment;
    kish_begin_recipe(&recipe, rig->engine, &scene, offered);
    kish_describe_material(&recipe, material_of(rig, handle), material_of(rig, handle)->def);
    assert_ok(rig, recipe.result);
    return &recipe;
}

static bool uses(const Recipe* recipe, const Wgsl* wgsl) {
    for (uint32_t i = 0; i < recipe->use_count; i++) {
        if (recipe->uses[i].wgsl == wgsl) return true;
    }
    return false;
}

static void equal_features_share_a_pipeline_and_others_do_not(void** state) {
    Rig* rig = *state;
    kish_material a = create_pbr(rig, 0.2F), b = create_pbr(rig, 0.8F);
    add_box(rig, a, (kish_vec3){-1, 0, 0});
    add_box(rig, b, (kish_vec3){1, 0, 0});
    WGPURenderPipeline plain = pipeline_of(rig, a);
    assert_ptr_equal(pipeline_of(rig, b), plain);

    kish_clearcoat_def coat = kish_default_clearcoat_def();
    assert_ok(rig, kish_set_pbr_clearcoat(rig->engine, b, &coat));
    assert_ptr_not_equal(pipeline_of(rig, b), plain);
    assert_ptr_equal(pipeline_of(rig, a), plain);
    uint32_t made = rig->engine->gpu.lasting.count;
    assert_ok(rig, kish_set_pbr_clearcoat(rig->engine, b, NULL));
    assert_ptr_equal(pipeline_of(rig, b), plain);
    assert_int_equal(rig->engine->gpu.lasting.count, made);
}

static void new_numbers_rebuild_and_allocate_nothing(void** state) {
    Rig* rig = *state;
    kish_material material = create_pbr(rig, 0.5F);
    add_box(rig, material, (kish_vec3){0});
    kish_sheen_def sheen = kish_default_sheen_def();
    assert_ok(rig, kish_set_pbr_sheen(rig->engine, material, &sheen));
    pipeline_of(rig, material);
    long allocations = rig->allocations;
    uint32_t layout = rig->engine->layout_version;
    sheen.roughness = 0.25F;
    assert_ok(rig, kish_set_pbr_sheen(rig->engine, material, &sheen));
    pipeline_of(rig, material);
    assert_int_equal(rig->allocations, allocations);
    assert_int_equal(rig->engine->layout_version, layout);
    assert_float_equal(kish_get_pbr_sheen(rig->engine, material).roughness, 0.25F, 0);
}

static void tangents_are_read_only_for_a_map_that_needs_them(void** state) {
    Rig* rig = *state;
    AttributeSet tangent = 1 << ATTRIBUTE_TANGENT;
    kish_material material = create_pbr(rig, 1);
    assert_false(recipe_of(rig, material, PLAIN_VERTEX | tangent, false)->taken & tangent);
    kish_clearcoat_def coat = kish_default_clearcoat_def();
    coat.normal_map = solid_map(rig, 128, 128, 255, 255);
    assert_ok(rig, kish_set_pbr_clearcoat(rig->engine, material, &coat));
    assert_true(recipe_of(rig, material, PLAIN_VERTEX | tangent, false)->taken & tangent);
    assert_true(uses(recipe_of(rig, material, PLAIN_VERTEX, false), &kish_wgsl_derived_frame));
}

static size_t shader_length(Rig* rig, kish_material material, bool has_environment) {
    char* text = kish_compose(recipe_of(rig, material, PLAIN_VERTEX, has_environment));
    size_t length = strlen(text);
    kish_free(rig->engine, text);
    return length;
}

static void a_tangent_of_no_length_leaves_the_normal_as_it_is(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    static const float POSITIONS[] = {-2, -2, 0, 2, -2, 0, 0, 2, 0}, NORMALS[] = {0, 0, -1, 0, 0, -1, 0, 0, -1},
                       UVS[6] = {0}, TANGENTS[] = {1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1};
    kish_geometry geometry = kish_create_geometry(
        engine, &(kish_geometry_data){3, POSITIONS, .normals = NORMALS, .uvs = UVS, .tangents = TANGENTS});
    kish_pbr_def def = kish_default_pbr_def();
    def.metallic = 0;
    def.normal_map = solid_map(rig, 128, 128, 255, 255);
    kish_add_to_scene(engine, rig->scene, kish_create_mesh(engine, geometry, kish_create_pbr_material(engine, &def)));
    kish_add_to_scene(engine, rig->scene, kish_create_directional_light(engine, (kish_vec3){0, 0, 1}, 1));
    Picture whole = draw_picture(rig);
    assert_ok(rig,
              kish_update_vertices(engine, geometry, 0, &(kish_geometry_data){1, .tangents = (float[]){0, 0, 0, 1}}));
    Picture flawed = draw_picture(rig);
    assert_true(rmse_from_blank(whole) > 20 && rmse_between(whole, flawed) < 1);
    free(whole.rgba), free(flawed.rgba);
}

static void a_shader_holds_only_what_is_in_use(void** state) {
    Rig* rig = *state;
    kish_material material = create_pbr(rig, 1);
    size_t plain = shader_length(rig, material, false);
    assert_true(shader_length(rig, material, true) > plain);
    assert_false(uses(recipe_of(rig, material, PLAIN_VERTEX, false), &kish_wgsl_image_based_light));

    kish_sheen_def sheen = kish_default_sheen_def();
    assert_ok(rig, kish_set_pbr_sheen(rig->engine, material, &sheen));
    const Recipe* recipe = recipe_of(rig, material, PLAIN_VERTEX, true);
    assert_true(uses(recipe, &kish_wgsl_sheen) && uses(recipe, &kish_wgsl_image_based_light));
    assert_false(uses(recipe, &kish_wgsl_clearcoat));
    assert_ok(rig, kish_set_pbr_sheen(rig->engine, material, NULL));
    assert_int_equal(shader_length(rig, material, false), plain);
}

static void the_order_of_setting_does_not_matter(void** state) {
    Rig* rig = *state;
    kish_material a = create_pbr(rig, 1), b = create_pbr(rig, 1);
    kish_sheen_def sheen = kish_default_sheen_def();
    kish_clearcoat_def coat = kish_default_clearcoat_def();
    assert_ok(rig, kish_set_pbr_sheen(rig->engine, a, &sheen));
    assert_ok(rig, kish_set_pbr_clearcoat(rig->engine, a, &coat));
    assert_ok(rig, kish_set_pbr_clearcoat(rig->engine, b, &coat));
    assert_ok(rig, kish_set_pbr_sheen(rig->engine, b, &sheen));
    assert_int_equal(material_of(rig, a)->shape, material_of(rig, b)->shape);
}

static void every_layer_at_once_compiles_and_draws(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material material = create_pbr(rig, 0.5F);
    kish_map map = solid_map(rig, 200, 160, 240, 220);
    kish_pbr_def def = kish_get_pbr_material(engine, material);
    def.base_color_map = def.occlusion_map = def.normal_map = def.emissive_map = def.metallic_roughness_map = map;
    def.specular_antialiasing = true;
    def.alpha_mode = KISH_ALPHA_BLEND;
    assert_ok(rig, kish_set_pbr_material(engine, material, &def));
#define ADD_LAYER(name, ...)                                                                                           \
    {                                                                                                                  \
        kish_##name##_def layer = kish_default_##name##_def();                                                         \
        __VA_ARGS__;                                                                                                   \
        assert_ok(rig, kish_set_pbr_##name(engine, material, &layer));                                                 \
    }
    ADD_LAYER(specular, layer.color_map = layer.weight_map = map)
    ADD_LAYER(specular_glossiness, layer.map = map, layer.specular = (kish_color3){0.2F, 0.2F, 0.2F})
    ADD_LAYER(clearcoat, layer.intensity_map = layer.roughness_map = layer.normal_map = map)
    ADD_LAYER(sheen, layer.color_map = layer.roughness_map = map)
    ADD_LAYER(anisotropy, layer.map = map)
    ADD_LAYER(iridescence, layer.intensity_map = layer.thickness_map = map)
    ADD_LAYER(translucency, layer.intensity_map = layer.color_map = layer.thickness_map = map)
    ADD_LAYER(transmission, layer.intensity_map = layer.thickness_map = map, layer.dispersion = 1)
    ADD_LAYER(lightmap, layer.map = map, layer.as_shadow_map = true)
    ADD_LAYER(bent_normals, layer.map = map)
    assert_ok(rig, kish_set_pbr_gamma_albedo(engine, material, true));
    assert_ok(rig, kish_set_pbr_skybox(engine, material, true));
    assert_ok(rig, kish_set_pbr_light_falloff(engine, material, KISH_FALLOFF_GLTF));
    add_box(rig, material, (kish_vec3){0});
    kish_set_environment(engine, rig->scene, kish_create_studio_environment(engine));
    kish_add_to_scene(engine, rig->scene, kish_create_point_light(engine, (kish_vec3){0, 1, -2}, 5));
    kish_set_clustered_lights(engine, rig->scene, &(kish_clustered_light){{0, 0, -1}, 2, {1, 1, 1}, .intensity = 1}, 1);
    kish_fog_def fog = kish_default_fog_def();
    fog.color = (kish_color3){0};
    assert_ok(rig, kish_set_fog(engine, rig->scene, &fog));

    Picture picture = draw_picture(rig);
    assert_ok(rig, kish_get_error(engine)->code);
    assert_true(picture.rgba[(MIDDLE * RIG_SIZE + MIDDLE) * 4 + 2] > 30);
    free(picture.rgba);
}

static void anisotropy_survives_a_mesh_without_coordinates(void** state) {
    Rig* rig = *state;
    kish_material material = create_pbr(rig, 0.5F);
    kish_anisotropy_def brushed = kish_default_anisotropy_def();
    assert_ok(rig, kish_set_pbr_anisotropy(rig->engine, material, &brushed));
    kish_geometry_data data = {3, .positions = (float[]){-2, -2, 0, 2, -2, 0, 0, 2, 0}};
    kish_node mesh = kish_create_mesh(rig->engine, kish_create_geometry(rig->engine, &data), material);
    kish_add_to_scene(rig->engine, rig->scene, mesh);
    kish_add_to_scene(rig->engine, rig->scene, kish_create_directional_light(rig->engine, (kish_vec3){0, 0, 1}, 2));
    Picture picture = draw_picture(rig);
    assert_int_in_range(picture.rgba[(MIDDLE * RIG_SIZE + MIDDLE) * 4], displayed(0.48 * 2 / M_PI), 180);
    free(picture.rgba);
}

static void a_shape_shows_an_image_upright_and_its_bumps_raised(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    static const uint8_t CORNERS[] = {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 0, 0, 0, 255};
    kish_material material = create_pbr(rig, 1);
    kish_pbr_def def = kish_get_pbr_material(engine, material);
    def.emissive = (kish_color3){1, 1, 1};
    def.emissive_map.texture = kish_create_texture(engine, 2, 2, CORNERS, KISH_COLOR_SPACE_SRGB);
    def.emissive_map.sampler.mag_filter = KISH_FILTER_NEAREST;
    assert_ok(rig, kish_set_pbr_material(engine, material, &def));
    add_box(rig, material, (kish_vec3){0});
    assert_pixel(rig, MIDDLE - 4, MIDDLE - 4, 255, 0, 0);
    assert_pixel(rig, MIDDLE + 4, MIDDLE - 4, 0, 255, 0);

    // A normal that leans right and up catches a light that skims the face from there.
    def.emissive = (kish_color3){0};
    def.normal_map = solid_map(rig, 200, 200, 200, 255);
    assert_ok(rig, kish_set_pbr_material(engine, material, &def));
    kish_add_to_scene(engine, rig->scene, kish_create_directional_light(engine, (kish_vec3){-1, -1, 0}, 5));
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 255, 255);
}

// A layer that shows the value of a WGSL expression in place of the shading.
typedef struct ProbeDef {
    kish_cookie cookie;
    const Wgsl* wgsl;
} ProbeDef;

static void describe_probe(Pbr* pbr, const void* def) {
    kish_use(pbr->recipe, ((const ProbeDef*)def)->wgsl);
}

static void the_lobes_have_their_textbook_values(void** state) {
    // Head on, the visibility is 1/4 and the distribution 1 / (pi alpha^2): 5.093 at a roughness of 0.5.
    static const Wgsl VALUES = {.text =
                                    "$>shade;result = vec4f(ggx(1, 1, 1, .25) * 4 / 10, schlick(vec3f(.04), 1, 0).r,"
                                    "schlick(vec3f(.04), 1, 1).r * 10, 1);"};
    static const PbrLayerKind PROBE = {PBR_LIGHTMAP, NULL, sizeof(ProbeDef), describe_probe};
    Rig* rig = *state;
    kish_material material = create_pbr(rig, 1);
    assert_ok(rig, kish_set_pbr_layer(rig->engine, material, &PROBE, &(ProbeDef){KISH_COOKIE, &VALUES}));
    add_box(rig, material, (kish_vec3){0});
    assert_pixel(rig, MIDDLE, MIDDLE, 130, 255, 102);
}

static void tone_mapping_alone_follows_its_curve(void** state) {
    Rig* rig = *state;
    kish_material material = create_pbr(rig, 0.5F);
    assert_ok(rig, kish_set_pbr_unlit(rig->engine, material, true));
    add_box(rig, material, (kish_vec3){0});
    assert_pixel(rig, MIDDLE, MIDDLE, displayed(0.5), displayed(0.5), displayed(0.5));
    kish_image_processing_def processing = kish_default_image_processing_def();
    processing.tone_mapping = KISH_TONE_MAPPING_STANDARD;
    assert_ok(rig, kish_set_image_processing(rig->engine, rig->scene, &processing));
    int mapped = displayed(1 - exp2(-1.590579 * 0.5));
    assert_pixel(rig, MIDDLE, MIDDLE, mapped, mapped, mapped);
    assert_ok(rig, kish_set_pbr_unlit(rig->engine, material, false));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 0);
}

static void a_refused_layer_changes_nothing(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material material = create_pbr(rig, 1);
    uint64_t plain = material_of(rig, material)->shape;
    kish_clearcoat_def good = kish_default_clearcoat_def(), bad = good;
    bad.ior = 0.5F;
    kish_set_pbr_clearcoat(engine, material, &bad);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "ior");
    rig->fail_allocation = rig->allocations + 1;
    assert_int_equal(kish_set_pbr_clearcoat(engine, material, &good), KISH_ERROR_OUT_OF_MEMORY);
    assert_null(material_of(rig, material)->layers);
    assert_int_equal(material_of(rig, material)->shape, plain);

    good.roughness = 0.3F;
    assert_int_equal(kish_set_pbr_clearcoat(engine, material, &good), KISH_OK);
    bad = good;
    bad.roughness = NAN;
    assert_int_equal(kish_set_pbr_clearcoat(engine, material, &bad), KISH_ERROR_INVALID_ARGUMENT);
    assert_int_equal(kish_set_pbr_clearcoat(engine, material, &(kish_clearcoat_def){0}), KISH_ERROR_INVALID_ARGUMENT);
    assert_float_equal(kish_get_pbr_clearcoat(engine, material).roughness, 0.3F, 0);

    kish_set_pbr_clearcoat(engine, flat_material(rig, 1, 1, 1), &good);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "another kind");
    kish_lightmap_def lightmap = kish_default_lightmap_def();
    kish_set_pbr_lightmap(engine, material, &lightmap);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "needs a texture");
    kish_transmission_def glass = kish_default_transmission_def();
    glass.attenuation_distance = 0;
    kish_set_pbr_transmission(engine, material, &glass);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "attenuation_distance");
}

static void a_layer_keeps_its_textures_until_it_goes(void** state) {
    Rig* rig = *state;
    kish_material material = create_pbr(rig, 0);
    kish_lightmap_def lightmap = kish_default_lightmap_def();
    lightmap.map = solid_map(rig, 255, 0, 0, 255);
    assert_ok(rig, kish_set_pbr_lightmap(rig->engine, material, &lightmap));
    assert_ok(rig, kish_release_texture(rig->engine, lightmap.map.texture));
    add_box(rig, material, (kish_vec3){0});
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
    assert_ok(rig, kish_set_pbr_lightmap(rig->engine, material, NULL));
    assert_null(kish_find(rig->engine, NULL, lightmap.map.texture.id));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 0);
}

static void fifteen_maps_share_a_sampler_and_a_sixteenth_is_refused(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material material = create_pbr(rig, 1);
    kish_pbr_def def = kish_get_pbr_material(engine, material);
    kish_clearcoat_def coat = kish_default_clearcoat_def();
    kish_translucency_def wax = kish_default_translucency_def();
    kish_specular_def specular = kish_default_specular_def();
    kish_iridescence_def film = kish_default_iridescence_def();
    kish_anisotropy_def brushed = kish_default_anisotropy_def();
    kish_map* maps[] = {&def.base_color_map,  &def.metallic_roughness_map,
                        &def.normal_map,      &def.occlusion_map,
                        &def.emissive_map,    &coat.intensity_map,
                        &coat.roughness_map,  &coat.normal_map,
                        &wax.intensity_map,   &wax.color_map,
                        &wax.thickness_map,   &specular.color_map,
                        &specular.weight_map, &film.intensity_map,
                        &film.thickness_map,  &brushed.map};
    for (size_t i = 0; i < KISH_COUNT(maps); i++) {
        *maps[i] = solid_map(rig, 128, 128, 255, 255);
        maps[i]->transform.rotation = 1;
    }
    assert_ok(rig, kish_set_pbr_material(engine, material, &def));
    assert_ok(rig, kish_set_pbr_clearcoat(engine, material, &coat));
    assert_ok(rig, kish_set_pbr_translucency(engine, material, &wax));
    assert_ok(rig, kish_set_pbr_specular(engine, material, &specular));
    assert_ok(rig, kish_set_pbr_iridescence(engine, material, &film));
    assert_int_equal(recipe_of(rig, material, PLAIN_VERTEX, false)->sampler_count, 2); // with the table's
    kish_set_pbr_anisotropy(engine, material, &brushed);
    assert_error(rig, KISH_ERROR_LIMIT, "16 textures");
    add_box(rig, material, (kish_vec3){0});
    pipeline_of(rig, material);

    kish_set_environment(engine, rig->scene, kish_create_studio_environment(engine));
    kish_render_frame(engine, 0);
    assert_error(rig, KISH_ERROR_LIMIT, "16 textures");
}

static void a_no_color_view_hides_what_its_source_would(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    add_box(rig, flat_material(rig, 0, 1, 0), (kish_vec3){0, 0, 2});
    kish_material source = create_pbr(rig, 1);
    kish_material view = kish_create_no_color_view(engine, kish_create_no_color_view(engine, source));
    add_box(rig, view, (kish_vec3){0});
    assert_ok(rig, kish_release_material(engine, source));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 0);
    kish_transmission_def glass = kish_default_transmission_def();
    assert_ok(rig, kish_set_pbr_transmission(engine, source, &glass));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 0);

    kish_pbr_def def = kish_get_pbr_material(engine, source);
    def.alpha_mode = KISH_ALPHA_MASK;
    def.base_color.a = 0.2F;
    assert_ok(rig, kish_set_pbr_material(engine, source, &def));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 255, 0);
    def.alpha_cutoff = 0.1F;
    assert_ok(rig, kish_set_pbr_material(engine, source, &def));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 0);
    kish_set_pbr_material(engine, view, &def);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "another kind");
}

static void glass_shows_the_scene_and_costs_a_pass_only_while_it_is_there(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material behind = flat_material(rig, 0, 0.5F, 1), material = create_pbr(rig, 1);
    kish_node wall = add_box(rig, behind, (kish_vec3){0, 0, 2});
    kish_pbr_def clear = kish_get_pbr_material(engine, material);
    clear.roughness = clear.reflectance = 0;
    assert_ok(rig, kish_set_pbr_material(engine, material, &clear));
    kish_transmission_def glass = kish_default_transmission_def();
    assert_ok(rig, kish_set_pbr_transmission(engine, material, &glass));
    kish_node pane = add_box(rig, material, (kish_vec3){0});
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 128, 255);
    assert_ok(rig, kish_render_frame(engine, 0));             // a cache that the first frame filled grows in the second
    assert_int_equal(kish_get_stats(engine).meshes_drawn, 3); // the wall twice

    // What is behind is this frame's, not the last one's.
    long allocations = rig->allocations;
    kish_set_position(engine, wall, (kish_vec3){3, 0, 2});
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_int_equal(rig->allocations, allocations);
    Picture picture = read_picture(rig);
    assert_int_equal(picture.rgba[(MIDDLE * RIG_SIZE + MIDDLE) * 4 + 2], 0);
    free(picture.rgba);

    kish_set_visible(engine, pane, false);
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_int_equal(kish_get_stats(engine).meshes_drawn + kish_get_stats(engine).meshes_culled, 1);
    kish_set_visible(engine, pane, true);
    kish_set_position(engine, wall, (kish_vec3){0, 0, 2});
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 128, 255);
    assert_ok(rig, kish_destroy_scene(engine, rig->scene));
    assert_ok(rig, kish_render_frame(engine, 0));
}

static void getters_give_what_was_set_and_else_the_defaults(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material material = create_pbr(rig, 1);
    kish_specular_glossiness_def glossy = kish_default_specular_glossiness_def();
    kish_bent_normals_def bent = kish_default_bent_normals_def();
    kish_lightmap_def baked = kish_get_pbr_lightmap(engine, material);
    kish_transmission_def glass = kish_default_transmission_def();
    assert_true(baked.level == 1 && !baked.map.texture.id && !kish_has_pbr_transmission(engine, material));
    glossy.glossiness = bent.strength = baked.level = 0.25F;
    bent.map = baked.map = solid_map(rig, 128, 128, 255, 255);
    assert_ok(rig, kish_set_pbr_specular_glossiness(engine, material, &glossy));
    assert_ok(rig, kish_set_pbr_bent_normals(engine, material, &bent));
    assert_ok(rig, kish_set_pbr_lightmap(engine, material, &baked));
    assert_ok(rig, kish_set_pbr_transmission(engine, material, &glass));
    assert_float_equal(kish_get_pbr_specular_glossiness(engine, material).glossiness, 0.25F, 0);
    assert_float_equal(kish_get_pbr_bent_normals(engine, material).strength, 0.25F, 0);
    assert_int_equal(kish_get_pbr_lightmap(engine, material).map.texture.id, baked.map.texture.id);
    assert_true(kish_has_pbr_transmission(engine, material));
    assert_false(kish_has_pbr_transmission(engine, flat_material(rig, 1, 1, 1)));
    assert_ok(rig, kish_set_pbr_bent_normals(engine, material, NULL));
    assert_float_equal(kish_get_pbr_bent_normals(engine, material).strength, 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(equal_features_share_a_pipeline_and_others_do_not),
        RIG_TEST(new_numbers_rebuild_and_allocate_nothing),
        RIG_TEST(tangents_are_read_only_for_a_map_that_needs_them),
        RIG_TEST(a_tangent_of_no_length_leaves_the_normal_as_it_is),
        RIG_TEST(a_shader_holds_only_what_is_in_use),
        RIG_TEST(the_order_of_setting_does_not_matter),
        RIG_TEST(every_layer_at_once_compiles_and_draws),
        RIG_TEST(anisotropy_survives_a_mesh_without_coordinates),
        RIG_TEST(a_shape_shows_an_image_upright_and_its_bumps_raised),
        RIG_TEST(the_lobes_have_their_textbook_values),
        RIG_TEST(tone_mapping_alone_follows_its_curve),
        RIG_TEST(a_refused_layer_changes_nothing),
        RIG_TEST(a_layer_keeps_its_textures_until_it_goes),
        RIG_TEST(fifteen_maps_share_a_sampler_and_a_sixteenth_is_refused),
        RIG_TEST(a_no_color_view_hides_what_its_source_would),
        RIG_TEST(glass_shows_the_scene_and_costs_a_pass_only_while_it_is_there),
        RIG_TEST(getters_give_what_was_set_and_else_the_defaults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

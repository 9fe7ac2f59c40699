// A compiled graph as a recipe.
#include "gpu/block_format.h"
#include "gpu/sampler.h"
#include "gpu/texture.h"
#include "material/node/program.h"
#include "material/pbr/layer.h"
#include "material/pbr/lobe_table.h"
#include "shader/departures.h"

static void describe_pbr(Recipe* recipe, const GraphProgram* program) {
    kish_engine* engine = recipe->engine;
    kish_use(recipe, &kish_wgsl_pbr);
    kish_bind(recipe, BINDING_TEXTURE_2D, kish_get_lobe_table(engine, kish_integrate_ggx));
    kish_bind(recipe, BINDING_SAMPLER, kish_get_sampler(engine, &(kish_sampler){KISH_WRAP_CLAMP, KISH_WRAP_CLAMP}));
    kish_use(recipe, &kish_wgsl_alpha_blend);
    kish_use(recipe, &kish_wgsl_graph_layers);
    if (program->antialiases) kish_use(recipe, &kish_wgsl_specular_antialiasing);
    if (program->falloff) kish_use_with(recipe, &kish_wgsl_material_falloff, NULL, program->falloff);

    // In the order of PbrPlace.
    if (program->needs & NEEDS_ANISOTROPY)
        kish_use_with(recipe, &kish_wgsl_anisotropy, "grain", program->older_anisotropy ? 2 : 0);
    if (program->needs & NEEDS_TRANSLUCENCY) kish_use(recipe, &kish_wgsl_translucency);
    if (program->needs & NEEDS_SHEEN) kish_use_sheen(recipe, program->scales_albedo);
    if (program->needs & NEEDS_IRIDESCENCE) kish_use(recipe, &kish_wgsl_iridescence);
    if (program->needs & NEEDS_CLEARCOAT) kish_use(recipe, &kish_wgsl_clearcoat);
    if (program->remaps_reflectance) kish_use(recipe, &kish_wgsl_clearcoat_remap);
    if (!(program->needs & NEEDS_ENVIRONMENT) || !recipe->has_environment) return;
    bool per_pixel = program->irradiance_per_pixel || !(recipe->offered & 1U << ATTRIBUTE_NORMAL);
    kish_use(recipe, per_pixel ? &kish_wgsl_pixel_irradiance : &kish_wgsl_vertex_irradiance);
    kish_use(recipe, &kish_wgsl_image_based_light);
}

static void describe_texture(Recipe* recipe, const GraphTexture* slot, uint32_t index) {
    Texture* cube = kish_find(recipe->engine, &kish_cube_texture_type, slot->texture);
    Texture* texture = cube ? cube : kish_resolve(recipe->engine, &kish_texture_type, slot->texture);
    if (!texture) {
        kish_fail_recipe(recipe, kish_failure(recipe->engine));
        return;
    }
    recipe->loading |= !texture->view;
    kish_hold(recipe, texture);
    bool is_srgb = kish_is_srgb_format(texture->def.format);
    kish_use_with(recipe, cube ? &kish_wgsl_graph_cube : &kish_wgsl_graph_texture, is_srgb ? "true" : "false", index);
    kish_bind(recipe, cube ? BINDING_TEXTURE_CUBE : BINDING_TEXTURE_2D, texture->view);
    WGPUSampler sampler = kish_get_sampler(recipe->engine, &slot->sampler);
    if (!sampler) kish_fail_recipe(recipe, kish_failure(recipe->engine));
    kish_bind(recipe, BINDING_SAMPLER, sampler);
}

static void describe(Recipe* recipe, const void* def) {
    (void)def;
    const GraphProgram* program = (const GraphProgram*)recipe->material_layers;
    recipe->loading |= !program;
    if (!program) return;
    kish_add_param_vectors(recipe, program->floats, (program->float_count + 3) / 4); // first, as the code expects
    kish_use_render_state(recipe, &program->state);
    if (program->needs & NEEDS_MASKING && recipe->layer == LAYER_OPAQUE) recipe->layer = LAYER_MASKED;
    recipe->departures.moves_vertices = recipe->departures.unbounded = program->moves_vertices;
    recipe->departures.runs_user_code = true;

    kish_use_normals(recipe);
    for (Attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        if (program->attributes >> attribute & 1) kish_use_attribute(recipe, attribute);
    }
    kish_use_with(recipe, &kish_wgsl_graph, NULL,
                  (recipe->offered & program->attributes) << 1 | !!(program->needs & NEEDS_PBR));
    for (uint32_t i = 0; i * 4 < program->varying_floats; i++) kish_use_with(recipe, &kish_wgsl_graph_varying, NULL, i);
    for (uint32_t i = 0; i < program->texture_count; i++) describe_texture(recipe, &program->textures[i], i);
    if (program->needs & NEEDS_NOISE) kish_use(recipe, &kish_wgsl_graph_noise);
    if (program->needs & NEEDS_COLOR) kish_use(recipe, &kish_wgsl_graph_color);
    if (program->needs & NEEDS_FRAMES) kish_use(recipe, &kish_wgsl_graph_frames);
    if (program->needs & NEEDS_INVERSE) kish_use(recipe, &kish_wgsl_graph_inverse);
    if (program->needs & NEEDS_PARALLAX) kish_use(recipe, &kish_wgsl_graph_parallax);
    if (program->needs & NEEDS_OCCLUSION) kish_use(recipe, &kish_wgsl_graph_occlusion);
    if (program->needs & NEEDS_LIGHT_KINDS) kish_use(recipe, &kish_wgsl_lights);
    if (program->needs & NEEDS_BLINN_PHONG) kish_use(recipe, &kish_wgsl_blinn_phong);
    if (program->needs & NEEDS_PBR) describe_pbr(recipe, program);
    kish_use(recipe, program->code);
}

static const kish_cookie BLANK = KISH_COOKIE;
const MaterialKind kish_node_material_kind = {&BLANK, sizeof BLANK, describe};

#include "gpu/sampler.h"
#include "material/standard/standard.h"

static kish_result add_reflection(Recipe* recipe, const kish_standard_reflection_def* def) {
    kish_engine* engine = recipe->engine;
    bool is_cube = def->cube.id, is_sky = def->mapping == KISH_REFLECTION_SKYBOX;
    if (is_cube == (def->texture.id != 0) || def->mapping > KISH_REFLECTION_SKYBOX || (is_sky && !is_cube)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "a reflection takes either a cube or a texture, and a mapping that suits it");
    }
    Texture* texture = is_cube ? kish_resolve(engine, &kish_cube_texture_type, def->cube.id)
                               : kish_resolve(engine, &kish_texture_type, def->texture.id);
    WGPUSampler sampler = texture ? kish_get_sampler(engine, &def->sampler) : NULL;
    if (!sampler) return kish_failure(engine);
    recipe->loading |= !texture->view;
    kish_hold(recipe, texture);
    kish_use_param(recipe, "reflection_level", &def->level, 1);
    kish_use_param(recipe, "reflection_roughness", &def->roughness, 1);
    kish_use_with(recipe, &kish_wgsl_standard_reflection, NULL, kish_samples_as_linear(texture));
    if (is_sky) kish_use(recipe, &kish_wgsl_standard_sky_ray);
    kish_use_with(recipe, is_cube ? &kish_wgsl_standard_cube_reflection : &kish_wgsl_standard_flat_reflection, NULL,
                  is_cube ? def->roughness > 0 : def->mapping);
    kish_bind(recipe, is_cube ? BINDING_TEXTURE_CUBE : BINDING_TEXTURE_2D, texture->view);
    kish_bind(recipe, BINDING_SAMPLER, sampler);
    return KISH_OK;
}

static void describe(Recipe* recipe, const void* def) {
    kish_fail_recipe(recipe, add_reflection(recipe, def));
}

static const kish_standard_reflection_def DEFAULTS = {KISH_COOKIE, .level = 1};
static const StandardPartKind REFLECTION = {PLACE_REFLECTION, &DEFAULTS, sizeof DEFAULTS, describe};

kish_standard_reflection_def kish_default_standard_reflection_def(void) {
    return DEFAULTS;
}

kish_result kish_set_standard_reflection(kish_engine* engine, kish_material material,
                                         const kish_standard_reflection_def* def) {
    return kish_set_standard_part(engine, material, &REFLECTION, def);
}

kish_standard_reflection_def kish_get_standard_reflection(kish_engine* engine, kish_material material) {
    return *(const kish_standard_reflection_def*)kish_get_standard_part(engine, material, &REFLECTION);
}

// The PBR layer for a material's own environment.
#include "environment/environment.h"
#include "environment/local/volume.h"
#include "material/pbr/layer.h"

static kish_result bind_environment(Recipe* recipe, const kish_local_environment_def* def) {
    Volume walls;
    KISH_TRY(kish_pack_volume(recipe->engine, &def->walls, def->capture_offset, KISH_TEXT("the walls"), &walls));
    Environment* environment = kish_resolve(recipe->engine, &kish_environment_type, def->environment.id);
    if (!environment) return kish_failure(recipe->engine);
    recipe->has_environment = true;
    recipe->loading |= !environment->cube.view;
    kish_hold(recipe, environment);
    uint32_t first = kish_add_param_vectors(recipe, (const float*)&walls, sizeof walls / sizeof(f32x4));
    kish_use_with(recipe, &kish_wgsl_local_environment, NULL, first);
    kish_bind(recipe, BINDING_UNIFORM, environment->terms);
    kish_bind(recipe, BINDING_TEXTURE_CUBE, environment->cube.view);
    return KISH_OK;
}

static void describe(Pbr* pbr, const void* def) {
    kish_fail_recipe(pbr->recipe, bind_environment(pbr->recipe, def));
}

static const kish_local_environment_def DEFAULTS = {KISH_COOKIE};
PBR_LAYER_FUNCTIONS(local_environment, PBR_LOCAL_ENVIRONMENT)

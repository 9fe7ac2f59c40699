#include "environment/backdrop.h"
#include "environment/environment.h"
#include "gpu/block_format.h"
#include "gpu/sampler.h"

#include <math.h>

enum { STORED_FOR_DISPLAY = 1, PLAIN_MIPMAPS = 2 }; // as in cube_sky.wgsl

static void describe_source(Recipe* recipe, const kish_skybox_def* def) {
    bool is_light = def->environment.id;
    // An environment starts with its cube.
    Texture* cube = is_light ? kish_resolve(recipe->engine, &kish_environment_type, def->environment.id)
                             : kish_resolve(recipe->engine, &kish_cube_texture_type, def->cube.id);
    if (!cube) {
        kish_fail_recipe(recipe, kish_failure(recipe->engine));
        return;
    }
    uint32_t options = 0;
    if (!is_light && !kish_is_float_format(cube->def.format)) options |= STORED_FOR_DISPLAY;
    if (!is_light && def->blur == 0) options |= PLAIN_MIPMAPS;
    recipe->loading |= !cube->view;
    kish_hold(recipe, cube);
    kish_use_with(recipe, &kish_wgsl_cube_sky, NULL, options);
    kish_bind(recipe, BINDING_TEXTURE_CUBE, cube->view);
    kish_bind(recipe, BINDING_SAMPLER, kish_get_plain_sampler(recipe->engine));
}

static void describe(Recipe* recipe, const void* material) {
    const kish_skybox_def* def = material;
    if ((def->cube.id && def->environment.id) || !(def->blur >= 0 && def->blur <= 1)) {
        kish_fail_recipe(recipe,
                         KISH_FAIL(recipe->engine, KISH_ERROR_INVALID_ARGUMENT,
                                   "a skybox takes a cube or an environment, not both, and a blur from 0 to 1"));
        return;
    }
    recipe->layer = LAYER_MASKED; // after what is opaque, which spares it the pixels that they hide
    recipe->double_sided = recipe->at_far_plane = true;
    kish_use(recipe, &kish_wgsl_skybox);
    kish_use_param(recipe, "sky_turn", (const float[]){cosf(def->rotation), sinf(def->rotation)}, 2);
    kish_use_param(recipe, "sky_blur", &def->blur, 1);
    if (def->cube.id || def->environment.id) {
        describe_source(recipe, def);
    } else {
        recipe->loading |= !recipe->scene || !recipe->scene->has_environment;
        kish_use(recipe, &kish_wgsl_scene_sky);
    }
    kish_describe_backdrop(recipe, &def->color, def->dither);
}

static const kish_skybox_def DEFAULTS = {KISH_COOKIE, .color = {1, 1, 1}, .dither = true};
static const MaterialKind SKYBOX = {&DEFAULTS, sizeof DEFAULTS, describe};

kish_skybox_def kish_default_skybox_def(void) {
    return DEFAULTS;
}

kish_node kish_create_skybox(kish_engine* engine, const kish_skybox_def* def) {
    static const float CORNERS[] = {-1, -1, 0, 3, -1, 0, -1, 3, 0}; // on the screen
    return kish_create_backdrop(engine, &(kish_geometry_data){.vertex_count = 3, .positions = CORNERS}, true, &SKYBOX,
                                def);
}

kish_result kish_set_skybox(kish_engine* engine, kish_node skybox, const kish_skybox_def* def) {
    return kish_set_material_def(engine, &SKYBOX, kish_backdrop_material(engine, skybox), def);
}

kish_skybox_def kish_get_skybox(kish_engine* engine, kish_node skybox) {
    return *(const kish_skybox_def*)kish_get_material_def(engine, &SKYBOX, kish_backdrop_material(engine, skybox));
}

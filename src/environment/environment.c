#include "environment/environment.h"

#include "gpu/sampler.h"
#include "scene/scene.h"

static void finish_environment(kish_engine* engine, void* object) {
    const Environment* environment = object;
    if (!environment->cube) return;
    wgpuTextureViewRelease(environment->cube);
    kish_forget_bindings(engine);
}

const ObjectType kish_environment_type = {KISH_TEXT("environment"), finish_environment};

Environment* kish_create_empty_environment(kish_engine* engine) {
    return kish_create_object(engine, &kish_environment_type, sizeof(Environment));
}

WGPUTexture kish_create_environment_image(kish_engine* engine, uint32_t size) {
    return kish_create_image(engine, &(ImageDef){size, size, WGPUTextureFormat_RGBA16Float, IMAGE_USAGE_SAMPLED,
                                                 .layers = 6, .levels = kish_count_levels(size, size)});
}

static void describe(Recipe* recipe, const void* state) {
    const Environment* environment = state;
    recipe->loading |= !environment->cube;
    kish_use_with(recipe, &kish_wgsl_environment, NULL,
                  kish_add_param_vectors(recipe, (const float*)environment->irradiance, TERM_COUNT + 1));
    kish_bind(recipe, BINDING_TEXTURE_CUBE, environment->cube);
    kish_bind(recipe, BINDING_SAMPLER, kish_get_plain_sampler(recipe->engine));
}

kish_result kish_set_environment(kish_engine* engine, kish_scene scene, kish_environment handle) {
    Environment* environment = kish_resolve(engine, &kish_environment_type, handle.id);
    return environment ? kish_set_scene_feature(engine, scene, describe, environment) : kish_failure(engine);
}

kish_result kish_remove_environment(kish_engine* engine, kish_scene scene) {
    return kish_set_scene_feature(engine, scene, describe, NULL);
}

kish_result kish_release_environment(kish_engine* engine, kish_environment environment) {
    return kish_disown_handle(engine, &kish_environment_type, environment.id);
}

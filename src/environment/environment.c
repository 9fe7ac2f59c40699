#include "environment/environment.h"

#include "gpu/sampler.h"
#include "scene/scene.h"

static void finish_environment(kish_engine* engine, void* object) {
    Environment* environment = object;
    if (environment->terms) wgpuBufferRelease(environment->terms);
    kish_texture_type.finish(engine, &environment->cube);
}

const ObjectType kish_environment_type = {KISH_TEXT("environment"), finish_environment};

Environment* kish_create_empty_environment(kish_engine* engine) {
    return kish_create_object(engine, &kish_environment_type, sizeof(Environment));
}

ImageDef kish_light_cube(uint32_t size) {
    return (ImageDef){size,
                      size,
                      WGPUTextureFormat_RGBA16Float,
                      IMAGE_USAGE_SAMPLED,
                      CUBE_FACES,
                      .levels = kish_count_levels(size, size)};
}

kish_result kish_set_environment_terms(kish_engine* engine, Environment* environment, const EnvironmentTerms* terms) {
    WGPUBufferUsage usage =
        WGPUBufferUsage_Uniform | WGPUBufferUsage_Storage | WGPUBufferUsage_CopyDst | WGPUBufferUsage_CopySrc;
    environment->terms = kish_create_buffer(engine, usage, sizeof *terms);
    if (!environment->terms) return kish_failure(engine);
    wgpuQueueWriteBuffer(kish_gpu(engine)->device.queue, environment->terms, 0, terms, sizeof *terms);
    return KISH_OK;
}

void kish_show_environment(kish_engine* engine, Environment* environment) {
    kish_show_texture(&environment->cube);
    kish_announce_arrival(engine);
}

static void describe(Recipe* recipe, const void* state) {
    const Environment* environment = state;
    recipe->loading |= !environment->cube.view;
    recipe->has_environment = true;
    kish_use(recipe, &kish_wgsl_environment);
    kish_bind(recipe, BINDING_UNIFORM, environment->terms);
    kish_bind(recipe, BINDING_TEXTURE_CUBE, environment->cube.view);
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

#include "environment/prefilter.h"

#include "base/error.h"
#include "gpu/sampler.h"

ImageDef kish_computed_cube(uint32_t size) {
    ImageDef def = kish_light_cube(size);
    def.usage |= (uint32_t)WGPUTextureUsage_StorageBinding;
    return def;
}

kish_result kish_compute_level(kish_engine* engine, const Wgsl* shader, Bindings bindings, const Texture* cubes,
                               uint32_t cube, uint32_t level) {
    WGPUTextureViewDescriptor descriptor = {.dimension = WGPUTextureViewDimension_2DArray,
                                            .baseMipLevel = level,
                                            .mipLevelCount = 1,
                                            .baseArrayLayer = cube * CUBE_FACES,
                                            .arrayLayerCount = CUBE_FACES};
    WGPUTextureView faces = wgpuTextureCreateView(cubes->image, &descriptor);
    bindings.kinds[bindings.count] = BINDING_TEXTURE_2D;
    bindings.objects[bindings.count++] = faces;
    uint32_t groups = kish_count_texel_groups(kish_halve(cubes->def.width, level));
    kish_result result = kish_run_compute(engine, shader, &bindings, groups, CUBE_FACES);
    wgpuTextureViewRelease(faces);
    return result;
}

static Bindings bind_source(const Environment* environment, const Texture* source, WGPUSampler sampler) {
    return (Bindings){
        3, {BINDING_STORAGE, BINDING_TEXTURE_CUBE, BINDING_SAMPLER}, {environment->terms, source->view, sampler}};
}

kish_result kish_measure_irradiance(kish_engine* engine, const Environment* environment, const Texture* source) {
    WGPUSampler sampler = kish_get_plain_sampler(engine);
    if (!sampler) return kish_failure(engine);
    Bindings bindings = bind_source(environment, source, sampler);
    return kish_run_compute(engine, &kish_wgsl_measure_irradiance, &bindings, 1, 1);
}

kish_result kish_prefilter(kish_engine* engine, Environment* environment, const Texture* source) {
    KISH_TRY(kish_measure_irradiance(engine, environment, source));
    KISH_TRY(kish_begin_texture(engine, &environment->cube, kish_computed_cube(source->def.width)));
    Bindings bindings = bind_source(environment, source, kish_get_plain_sampler(engine));
    for (uint32_t level = 0; level < environment->cube.def.levels; level++) {
        KISH_TRY(kish_compute_level(engine, &kish_wgsl_prefilter, bindings, &environment->cube, 0, level));
    }
    return KISH_OK;
}

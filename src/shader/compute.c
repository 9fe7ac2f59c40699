#include "shader/compute.h"

#include "base/error.h"
#include "base/memory.h"
#include "shader/composer.h"

enum { COMPUTE_SEED = 3 };

static WGPUShaderModule compile(kish_engine* engine, const Wgsl* shader) {
    Recipe recipe;
    kish_begin_recipe(&recipe, engine, NULL, 0);
    kish_use(&recipe, shader);
    char* wgsl = kish_compose(&recipe);
    WGPUShaderModule module = wgsl ? kish_compile_shader(engine, (uintptr_t)shader, wgsl) : NULL;
    kish_free(engine, wgsl);
    return module;
}

static WGPUComputePipeline get_pipeline(kish_engine* engine, const Wgsl* shader) {
    WGPUShaderModule module = compile(engine, shader);
    Cache* cache = &kish_gpu(engine)->lasting;
    CacheEntry* entry =
        module ? kish_look_up(engine, cache, kish_hash(COMPUTE_SEED, (const void*)&shader, sizeof(void*))) : NULL;
    if (!entry || entry->object) return entry ? entry->object : NULL;
    WGPUComputePipelineDescriptor descriptor = {.compute = {.module = module, .entryPoint = WGPU_STRING_VIEW_INIT}};
    WGPUComputePipeline pipeline = wgpuDeviceCreateComputePipeline(kish_begin_making(engine), &descriptor);
    return kish_end_caching(engine, cache, entry, pipeline, KISH_RELEASER(wgpuComputePipelineRelease),
                            KISH_ERROR_SHADER);
}

kish_result kish_run_compute(kish_engine* engine, const Wgsl* shader, const Bindings* bindings, uint32_t groups_across,
                             uint32_t groups_deep) {
    WGPUComputePipeline pipeline = get_pipeline(engine, shader);
    if (!pipeline) return kish_failure(engine);
    WGPUBindGroupLayout layout = wgpuComputePipelineGetBindGroupLayout(pipeline, 0);
    WGPUBindGroup group = kish_create_bind_group(engine, layout, bindings);
    wgpuBindGroupLayoutRelease(layout);
    if (!group) return kish_failure(engine);

    WGPUCommandEncoder encoder = kish_begin_commands(engine);
    WGPUComputePassEncoder pass = wgpuCommandEncoderBeginComputePass(encoder, NULL);
    wgpuComputePassEncoderSetPipeline(pass, pipeline);
    wgpuComputePassEncoderSetBindGroup(pass, 0, group, 0, NULL);
    wgpuComputePassEncoderDispatchWorkgroups(pass, groups_across, groups_across, groups_deep);
    wgpuComputePassEncoderEnd(pass);
    wgpuComputePassEncoderRelease(pass);
    wgpuBindGroupRelease(group);
    return kish_submit(engine, encoder);
}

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
    Cache* cache = &kish_gpu(engine)->lasting;
    uint64_t key = kish_hash(COMPUTE_SEED, (const void*)&shader, sizeof(void*));
    CacheEntry* entry = kish_look_up(engine, cache, key);
    if (!entry || entry->object) return entry ? entry->object : NULL;
    WGPUShaderModule module = compile(engine, shader);
    entry = module ? kish_look_up(engine, cache, key) : NULL; // compiling may have moved it
    if (!entry) return NULL;
    WGPUComputePipelineDescriptor descriptor = {.compute = {.module = module, .entryPoint = WGPU_STRING_VIEW_INIT}};
    WGPUComputePipeline pipeline = wgpuDeviceCreateComputePipeline(kish_begin_making(engine), &descriptor);
    return kish_end_caching(engine, cache, entry, pipeline, KISH_RELEASER(wgpuComputePipelineRelease),
                            KISH_ERROR_SHADER);
}

static WGPUBindGroup create_group(kish_engine* engine, WGPUComputePipeline pipeline, const Bindings* bindings) {
    WGPUBindGroupLayout layout = wgpuComputePipelineGetBindGroupLayout(pipeline, 0);
    WGPUBindGroup group = kish_create_bind_group(engine, layout, bindings);
    wgpuBindGroupLayoutRelease(layout);
    return group;
}

kish_result kish_dispatch_compute(kish_engine* engine, WGPUComputePassEncoder pass, const Wgsl* shader,
                                  const Bindings* bindings, uint32_t groups) {
    WGPUComputePipeline pipeline = get_pipeline(engine, shader);
    Cache* cache = &kish_gpu(engine)->bind_groups;
    CacheEntry* entry = pipeline ? kish_look_up(engine, cache, kish_hash_bindings((uintptr_t)shader, bindings)) : NULL;
    if (entry && !entry->object)
        kish_fill_entry(cache, entry, create_group(engine, pipeline, bindings), KISH_RELEASER(wgpuBindGroupRelease));
    if (!entry || !entry->object) return kish_failure(engine);
    wgpuComputePassEncoderSetPipeline(pass, pipeline);
    wgpuComputePassEncoderSetBindGroup(pass, 0, entry->object, 0, NULL);
    wgpuComputePassEncoderDispatchWorkgroups(pass, groups, 1, 1);
    return KISH_OK;
}

kish_result kish_run_compute(kish_engine* engine, const Wgsl* shader, const Bindings* bindings, uint32_t groups_across,
                             uint32_t groups_deep) {
    WGPUComputePipeline pipeline = get_pipeline(engine, shader);
    WGPUBindGroup group = pipeline ? create_group(engine, pipeline, bindings) : NULL;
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

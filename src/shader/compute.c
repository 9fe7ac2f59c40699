#include "shader/compute.h"

#include "base/error.h"
#include "shader/composer.h"

WGPUBindGroupLayout kish_get_compute_layout(kish_engine* engine, const WGPUBindGroupLayoutEntry* entries,
                                            uint32_t count) {
    Cache* cache = &kish_gpu(engine)->lasting;
    CacheEntry* entry = kish_look_up(engine, cache, (uintptr_t)entries);
    if (!entry || entry->object) return entry ? entry->object : NULL;
    WGPUBindGroupLayoutDescriptor descriptor = {.entryCount = count, .entries = entries};
    WGPUBindGroupLayout layout = wgpuDeviceCreateBindGroupLayout(kish_begin_making(engine), &descriptor);
    return kish_end_caching(engine, cache, entry, layout, KISH_RELEASER(wgpuBindGroupLayoutRelease), KISH_ERROR_GPU);
}

WGPUBindGroup kish_get_compute_group(kish_engine* engine, WGPUBindGroupLayout layout, const Bindings* bindings) {
    Cache* cache = &kish_gpu(engine)->bind_groups;
    CacheEntry* entry = layout ? kish_look_up(engine, cache, kish_hash_bindings((uintptr_t)layout, bindings)) : NULL;
    if (!entry || entry->object) return entry ? entry->object : NULL;
    return kish_fill_entry(cache, entry, kish_create_bind_group(engine, layout, bindings),
                           KISH_RELEASER(wgpuBindGroupRelease));
}

WGPUComputePipeline kish_get_compute_pipeline(kish_engine* engine, const ComputeDef* def) {
    Cache* cache = &kish_gpu(engine)->lasting;
    CacheEntry* entry = def->module ? kish_look_up(engine, cache, kish_hash(0, def, sizeof *def)) : NULL;
    if (!entry || entry->object) return entry ? entry->object : NULL;
    WGPUDevice device = kish_begin_making(engine);
    WGPUPipelineLayoutDescriptor layout = {.bindGroupLayoutCount = def->layout_count, .bindGroupLayouts = def->layouts};
    WGPUComputePipelineDescriptor descriptor = {
        .layout = def->layout_count ? wgpuDeviceCreatePipelineLayout(device, &layout) : NULL,
        .compute = {.module = def->module, .entryPoint = {def->entry_point, WGPU_STRLEN}}};
    WGPUComputePipeline pipeline = wgpuDeviceCreateComputePipeline(device, &descriptor);
    if (descriptor.layout) wgpuPipelineLayoutRelease(descriptor.layout);
    return kish_end_caching(engine, cache, entry, pipeline, KISH_RELEASER(wgpuComputePipelineRelease),
                            KISH_ERROR_SHADER);
}

static WGPUComputePipeline get_pipeline(kish_engine* engine, const Wgsl* shader) {
    return kish_get_compute_pipeline(engine, &(ComputeDef){kish_get_wgsl_module(engine, shader)});
}

static WGPUBindGroup create_group(kish_engine* engine, WGPUComputePipeline pipeline, const Bindings* bindings) {
    WGPUBindGroupLayout layout = wgpuComputePipelineGetBindGroupLayout(pipeline, 0);
    WGPUBindGroup group = kish_create_bind_group(engine, layout, bindings);
    wgpuBindGroupLayoutRelease(layout);
    return group;
}

kish_result kish_bind_compute(kish_engine* engine, WGPUComputePassEncoder pass, const Wgsl* shader,
                              const Bindings* bindings) {
    WGPUComputePipeline pipeline = get_pipeline(engine, shader);
    Cache* cache = &kish_gpu(engine)->bind_groups;
    CacheEntry* entry = pipeline ? kish_look_up(engine, cache, kish_hash_bindings((uintptr_t)shader, bindings)) : NULL;
    if (entry && !entry->object)
        kish_fill_entry(cache, entry, create_group(engine, pipeline, bindings), KISH_RELEASER(wgpuBindGroupRelease));
    if (!entry || !entry->object) return kish_failure(engine);
    wgpuComputePassEncoderSetPipeline(pass, pipeline);
    wgpuComputePassEncoderSetBindGroup(pass, 0, entry->object, 0, NULL);
    return KISH_OK;
}

kish_result kish_dispatch_compute(kish_engine* engine, WGPUComputePassEncoder pass, const Wgsl* shader,
                                  const Bindings* bindings, uint32_t groups) {
    KISH_TRY(kish_bind_compute(engine, pass, shader, bindings));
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

#include "gpu/gpu.h"

#include "base/error.h"

WGPUDevice kish_begin_making(kish_engine* engine) {
    Gpu* gpu = kish_gpu(engine);
    gpu->stats.gpu_objects_created++;
    kish_begin_check(&gpu->device);
    return gpu->device.webgpu.device;
}

void* kish_end_making(kish_engine* engine, void* object, CacheRelease release, kish_result code) {
    if (kish_end_check(engine, &kish_gpu(engine)->device, code) == KISH_OK) return object;
    release(object);
    return NULL;
}

void kish_forget_bindings(kish_engine* engine) {
    kish_clear_cache(engine, &kish_gpu(engine)->bind_groups);
    kish_gpu(engine)->epoch++;
}

WGPUBuffer kish_create_buffer(kish_engine* engine, WGPUBufferUsage usage, size_t size) {
    WGPUBufferDescriptor descriptor = {.usage = usage, .size = size};
    WGPUBuffer buffer = wgpuDeviceCreateBuffer(kish_begin_making(engine), &descriptor);
    return kish_end_making(engine, buffer, KISH_RELEASER(wgpuBufferRelease), KISH_ERROR_GPU);
}

WGPUShaderModule kish_create_shader_module(WGPUDevice device, const char* wgsl) {
    WGPUShaderSourceWGSL source = {.chain.sType = WGPUSType_ShaderSourceWGSL, .code = {wgsl, WGPU_STRLEN}};
    return wgpuDeviceCreateShaderModule(device, &(WGPUShaderModuleDescriptor){.nextInChain = &source.chain});
}

WGPUShaderModule kish_compile_shader(kish_engine* engine, uint64_t key, const char* wgsl) {
    Cache* cache = &kish_gpu(engine)->lasting;
    CacheEntry* entry = kish_look_up(engine, cache, key);
    if (!entry || entry->object) return entry ? entry->object : NULL;
    WGPUShaderModule module = kish_create_shader_module(kish_begin_making(engine), wgsl);
    return kish_end_caching(engine, cache, entry, module, KISH_RELEASER(wgpuShaderModuleRelease), KISH_ERROR_SHADER);
}

void* kish_end_caching(kish_engine* engine, Cache* cache, CacheEntry* entry, void* object, CacheRelease release,
                       kish_result code) {
    return kish_fill_entry(cache, entry, kish_end_making(engine, object, release, code), release);
}

WGPUCommandEncoder kish_begin_commands(kish_engine* engine) {
    return wgpuDeviceCreateCommandEncoder(kish_gpu(engine)->device.webgpu.device, NULL);
}

static inline kish_result submit(kish_engine* engine, WGPUCommandEncoder encoder, bool paced) {
    Device* device = &kish_gpu(engine)->device;
    kish_begin_check(device);
    WGPUCommandBuffer commands = wgpuCommandEncoderFinish(encoder, NULL);
    kish_result result = kish_end_check(engine, device, KISH_ERROR_GPU);
    if (!result && paced) kish_submit_commands(device, commands);
    if (!result && !paced) wgpuQueueSubmit(device->queue, 1, &commands);
    wgpuCommandBufferRelease(commands);
    wgpuCommandEncoderRelease(encoder);
    return result;
}

kish_result kish_submit(kish_engine* engine, WGPUCommandEncoder encoder) {
    return submit(engine, encoder, true);
}

kish_result kish_submit_aside(kish_engine* engine, WGPUCommandEncoder encoder) {
    return submit(engine, encoder, false);
}

kish_result kish_wait_for_gpu(kish_engine* engine) {
    return kish_wait_for_device(engine, &kish_gpu(engine)->device);
}

kish_stats kish_get_stats(kish_engine* engine) {
    return kish_gpu(engine)->stats;
}

const char* kish_get_adapter_name(kish_engine* engine) {
    return kish_device_name(engine, &kish_gpu(engine)->device);
}

kish_webgpu kish_get_webgpu(kish_engine* engine) {
    return kish_gpu(engine)->device.webgpu;
}

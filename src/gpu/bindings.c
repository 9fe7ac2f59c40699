#include "gpu/bindings.h"

#include <assert.h>

enum { LAYOUT_SEED = 1 };

// Of the kinds of texture, in their order.
static const uint8_t DIMENSIONS[] = {WGPUTextureViewDimension_2D, WGPUTextureViewDimension_Cube,
                                     WGPUTextureViewDimension_CubeArray, WGPUTextureViewDimension_2D,
                                     WGPUTextureViewDimension_2DArray};

static_assert(WGPUSamplerBindingType_Comparison == WGPUSamplerBindingType_Filtering + 2 &&
                  WGPUTextureSampleType_Depth == WGPUTextureSampleType_Float + 2,
              "the kinds follow WebGPU's order");

uint64_t kish_hash_layout(uint64_t hash, const Bindings* bindings) {
    return kish_hash(hash, bindings, sizeof bindings->count + bindings->count * sizeof *bindings->kinds);
}

uint64_t kish_hash_bindings(uint64_t hash, const Bindings* bindings) {
    return kish_hash(kish_hash_layout(hash, bindings), (const void*)bindings->objects, bindings->count * sizeof(void*));
}

WGPUBindGroupLayout kish_get_layout(kish_engine* engine, const Bindings* bindings) {
    Cache* cache = &kish_gpu(engine)->lasting;
    CacheEntry* entry = kish_look_up(engine, cache, kish_hash_layout(LAYOUT_SEED, bindings));
    if (!entry || entry->object) return entry ? entry->object : NULL;

    WGPUBindGroupLayoutEntry entries[MAX_BINDINGS] = {0};
    for (uint32_t i = 0; i < bindings->count; i++) {
        BindingKind kind = bindings->kinds[i];
        entries[i].binding = i;
        entries[i].visibility = WGPUShaderStage_Vertex | WGPUShaderStage_Fragment | WGPUShaderStage_Compute;
        if (kind <= BINDING_STORAGE) {
            entries[i].buffer.type =
                kind == BINDING_UNIFORM ? WGPUBufferBindingType_Uniform : WGPUBufferBindingType_ReadOnlyStorage;
        } else if (kind >= BINDING_SAMPLER) {
            entries[i].sampler.type =
                (WGPUSamplerBindingType)(WGPUSamplerBindingType_Filtering + (int)(kind - BINDING_SAMPLER));
        } else {
            entries[i].texture.sampleType =
                (WGPUTextureSampleType)(WGPUTextureSampleType_Float + (kind >= BINDING_UNFILTERED_2D) +
                                        (kind == BINDING_DEPTH_ARRAY));
            entries[i].texture.viewDimension = (WGPUTextureViewDimension)DIMENSIONS[kind - BINDING_TEXTURE_2D];
        }
    }
    WGPUBindGroupLayoutDescriptor descriptor = {.entryCount = bindings->count, .entries = entries};
    WGPUBindGroupLayout layout = wgpuDeviceCreateBindGroupLayout(kish_begin_making(engine), &descriptor);
    return kish_end_caching(engine, cache, entry, layout, KISH_RELEASER(wgpuBindGroupLayoutRelease), KISH_ERROR_GPU);
}

WGPUBindGroup kish_create_bind_group(kish_engine* engine, WGPUBindGroupLayout layout, const Bindings* bindings) {
    WGPUBindGroupEntry entries[MAX_BINDINGS] = {0};
    for (uint32_t i = 0; i < bindings->count; i++) {
        entries[i].binding = i;
        if (bindings->kinds[i] <= BINDING_STORAGE) {
            entries[i].buffer = bindings->objects[i];
            entries[i].size = WGPU_WHOLE_SIZE;
        } else if (bindings->kinds[i] >= BINDING_SAMPLER) {
            entries[i].sampler = bindings->objects[i];
        } else {
            entries[i].textureView = bindings->objects[i];
        }
    }
    WGPUBindGroupDescriptor descriptor = {.layout = layout, .entryCount = bindings->count, .entries = entries};
    WGPUBindGroup group = wgpuDeviceCreateBindGroup(kish_begin_making(engine), &descriptor);
    return kish_end_making(engine, group, KISH_RELEASER(wgpuBindGroupRelease), KISH_ERROR_GPU);
}

const CacheEntry* kish_get_bind_group(kish_engine* engine, const Bindings* bindings) {
    Cache* cache = &kish_gpu(engine)->bind_groups;
    CacheEntry* entry = kish_look_up(engine, cache, kish_hash_bindings(0, bindings));
    if (!entry || entry->object) return entry;
    WGPUBindGroupLayout layout = kish_get_layout(engine, bindings);
    WGPUBindGroup group = layout ? kish_create_bind_group(engine, layout, bindings) : NULL;
    return kish_fill_entry(cache, entry, group, KISH_RELEASER(wgpuBindGroupRelease)) ? entry : NULL;
}

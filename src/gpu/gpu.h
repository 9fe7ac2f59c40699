// The device, the caches of objects made on it, and checked creation and submission.
#pragma once

#include "base/cache.h"
#include "base/core.h"
#include "platform/device.h"

typedef struct Gpu {
    Core core;
    Device device;
    uint32_t device_number; // rises when a lost one is replaced; see EVENT_NEW_DEVICE
    uint32_t samples;
    WGPUTextureFormat depth_format; // of a scene's picture; it gains a stencil when some material first has one
    Cache lasting;            // samplers, layouts, shaders, pipelines and tables, which last as long as the engine
    Cache bind_groups;        // emptied when anything that they may hold goes away
    uint32_t epoch;           // rises then, and with each arrival, so that whoever kept a bind group gets it again
    uint32_t texture_version; // rises when a texture that is in use gets other pixels
    kish_stats stats;
} Gpu;

// An engine starts with its Gpu.
static inline Gpu* kish_gpu(kish_engine* engine) {
    return (Gpu*)engine;
}

// WebGPU's release functions all take one handle, so they serve as a CacheRelease.
#define KISH_RELEASER(function) ((CacheRelease)(function))

// Bracket the making of one object. On failure the second releases the invalid object and returns NULL.
WGPUDevice kish_begin_making(kish_engine* engine);
void* kish_end_making(kish_engine* engine, void* object, CacheRelease release, kish_result code);

// The same, for an object that is to fill a cache's entry.
void* kish_end_caching(kish_engine* engine, Cache* cache, CacheEntry* entry, void* object, CacheRelease release,
                       kish_result code);

// Call it when a buffer or view that may be bound is released or replaced.
void kish_forget_bindings(kish_engine* engine);

// Call it when something that materials may be waiting for has come. The bind groups that there are stay good.
static inline void kish_announce_arrival(kish_engine* engine) {
    kish_gpu(engine)->epoch++;
}

WGPUBuffer kish_create_buffer(kish_engine* engine, WGPUBufferUsage usage, size_t size);
// Unchecked, and so for any thread.
WGPUShaderModule kish_create_shader_module(WGPUDevice device, const char* wgsl);
// Cached by `key`; NULL if it does not compile.
WGPUShaderModule kish_compile_shader(kish_engine* engine, uint64_t key, const char* wgsl);

WGPUCommandEncoder kish_begin_commands(kish_engine* engine);
// Ends the encoder, and drops its commands if they are not valid.
kish_result kish_submit(kish_engine* engine, WGPUCommandEncoder encoder);
// The same for small work beside a frame. It does not count among the submissions in flight, so it never waits.
kish_result kish_submit_aside(kish_engine* engine, WGPUCommandEncoder encoder);

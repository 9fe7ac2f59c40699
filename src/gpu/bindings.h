// Bind groups and their layouts, shared between all who bind the same things.
#pragma once

#include "gpu/gpu.h"

enum { MAX_BINDINGS = 40 };

typedef enum BindingKind {
    BINDING_UNIFORM,
    BINDING_STORAGE, // read only
    BINDING_TEXTURE_2D,
    BINDING_TEXTURE_CUBE,
    BINDING_TEXTURE_CUBE_ARRAY,
    BINDING_UNFILTERED_2D, // of 32-bit floats, which need the like sampler
    BINDING_DEPTH_ARRAY,
    BINDING_SAMPLER,
    BINDING_UNFILTERED_SAMPLER,
    BINDING_COMPARISON_SAMPLER,
} BindingKind;

// Binding i is objects[i], a whole buffer, a view or a sampler, which all shader stages see.
typedef struct Bindings {
    uint32_t count;
    BindingKind kinds[MAX_BINDINGS];
    void* objects[MAX_BINDINGS];
} Bindings;

uint64_t kish_hash_layout(uint64_t hash, const Bindings* bindings);
uint64_t kish_hash_bindings(uint64_t hash, const Bindings* bindings);

// The caller's own, for a layout that it has; NULL on failure.
WGPUBindGroup kish_create_bind_group(kish_engine* engine, WGPUBindGroupLayout layout, const Bindings* bindings);

// Both are borrowed from a cache, and NULL on failure. The entry's object is the group, which lasts for the Gpu's
// epoch.
WGPUBindGroupLayout kish_get_layout(kish_engine* engine, const Bindings* bindings);
const CacheEntry* kish_get_bind_group(kish_engine* engine, const Bindings* bindings);

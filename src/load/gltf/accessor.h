// The one reader of accessors, whatever their layout and use.
#pragma once

#include "load/gltf/gltf.h"

// Elements that are known to lie within their buffer.
typedef struct Accessor {
    const Json* json;
    const uint8_t* data; // NULL if all are zero
    uint32_t count, stride;
    uint32_t components, component_type;
    bool normalized;
} Accessor;

// The accessor that a member refers to. False if the member is absent, or on failure.
bool kish_gltf_find_accessor(Gltf* gltf, const Json* object, const char* key, Accessor* accessor);

// Both write each element's components `stride` values apart, with sparse ones in place. The second is for unsigned
// types.
void kish_gltf_read_floats(Gltf* gltf, const Accessor* accessor, float* out, uint32_t stride);
void kish_gltf_read_uints(Gltf* gltf, const Accessor* accessor, uint32_t* out, uint32_t stride);

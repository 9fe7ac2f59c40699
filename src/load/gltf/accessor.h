// The one reader of accessors, whatever their layout and use.
#pragma once

#include "load/gltf/gltf.h"

enum { BYTE = 5120, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT, UNSIGNED_INT = 5125, FLOAT };

static inline uint32_t kish_gltf_component_size(uint32_t type) {
    if (type >= UNSIGNED_INT) return 4;
    return type >= SHORT ? 2 : 1;
}

// Elements that are known to lie within their buffer.
typedef struct Accessor {
    const Json* json;    // NULL for the indices of a decoded mesh, which are a list of triangles
    const uint8_t* data; // NULL if all are zero
    uint32_t count, stride;
    uint32_t components, component_type;
    bool normalized;
    const uint32_t* picks; // the only elements to read, rising, or NULL
    uint32_t pick_count;
    uint32_t first, end; // if `end` is not 0, only these of those are read, and the last part brings all sparse ones
} Accessor;

// The accessor that a member refers to. False if the member is absent, or on failure.
bool kish_gltf_find_accessor(Gltf* gltf, const Json* object, const char* key, Accessor* accessor);

// Narrows it to the primitive's own vertices. It must have the primitive's source_count.
static inline const Accessor* kish_gltf_pick(Accessor* accessor, const GltfPrimitive* primitive) {
    accessor->picks = primitive->picks;
    accessor->pick_count = primitive->geometry->vertex_count;
    return accessor;
}

// Both write each element's components `stride` values apart, with sparse ones in place. The second is for unsigned
// types.
void kish_gltf_read_floats(Gltf* gltf, const Accessor* accessor, float* out, uint32_t stride);
void kish_gltf_read_uints(Gltf* gltf, const Accessor* accessor, uint32_t* out, uint32_t stride);

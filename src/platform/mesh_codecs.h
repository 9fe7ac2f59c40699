// Decoding Draco and meshopt data in the background. The fetch's bytes are compressed to begin with, and plain after.
#pragma once

#include "platform/fetch.h"

// All of a mesh's attributes, in the types that they were stored in. Offsets count bytes from the start of this.
typedef struct DracoAttribute {
    uint32_t id, type, components, offset; // `type` is Draco's number for it
} DracoAttribute;

typedef struct DracoMesh {
    uint32_t vertex_count, index_count, attribute_count;
    uint32_t index_offset; // of 32-bit indices, three to a triangle
} DracoMesh;               // its DracoAttributes follow it

kish_result kish_start_draco_decoding(kish_engine* engine, Fetch* fetch);

typedef enum MeshoptMode { MESHOPT_ATTRIBUTES, MESHOPT_TRIANGLES, MESHOPT_INDICES } MeshoptMode;
typedef enum MeshoptFilter {
    MESHOPT_NONE,
    MESHOPT_OCTAHEDRAL,
    MESHOPT_QUATERNION,
    MESHOPT_EXPONENTIAL,
    MESHOPT_COLOR,
} MeshoptFilter;

typedef struct MeshoptLayout {
    uint32_t count, stride;
    MeshoptMode mode;
    MeshoptFilter filter;
} MeshoptLayout;

// The layout must be one that the format allows, and last as long as the fetch.
kish_result kish_start_meshopt_decoding(kish_engine* engine, Fetch* fetch, const MeshoptLayout* layout);

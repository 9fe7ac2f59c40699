// What the C++ files over Detour share.
#pragma once

#include "navigation/recast.h"

#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>

struct Detour {
    dtNavMesh mesh;
    dtNavMeshQuery query;
    dtQueryFilter filter;
    dtNavMeshCreateParams shared; // what all its tiles have in common, with the links
    dtPolyRef* polygons;          // room for a search's result
    int capacity;
};

static inline kish_vec3 vector_at(const float* v) {
    return {v[0], v[1], v[2]};
}

static inline void store(float* to, kish_vec3 v) {
    to[0] = v.x;
    to[1] = v.y;
    to[2] = v.z;
}

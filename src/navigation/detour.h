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

// What Recast makes of a tile, from which Detour's own data is derived. A stored mesh holds these very bytes.
#pragma once

#include <kish/navigation.h>

enum { MAX_CORNERS = 6, MAX_LAYERS = 32, NO_INDEX = 0xFFFF, AT_BORDER = 0x8000 };

// How a mesh is cut into cells and tiles, and what is needed of its def once it is built.
typedef struct Grid {
    kish_bounds bounds;
    float cell_size, cell_height;
    uint32_t tile_size; // 0 for a single tile
    uint32_t walkable_height, walkable_climb, walkable_radius;
    float max_simplification_error;
    uint32_t corners; // the room for them in each polygon
    uint32_t layered; // 1 if it takes obstacles: its patches are then layers of cells, not polygons
    kish_vec3 query_reach;
} Grid;

// Its arrays follow it, in the order of PatchArrays.
typedef struct Patch {
    uint32_t column, row, layer;
    float bottom, top;
    uint32_t vertex_count, polygon_count, detail_vertex_count, detail_triangle_count; // 0 in a layer
} Patch;

// As in rcPolyMeshDetail, rcPolyMesh and rcHeightfieldLayer.
typedef struct PatchArrays {
    uint32_t* details; // for each polygon: its first detail vertex and their count, and the same for triangles
    float* detail_vertices;
    uint8_t* detail_triangles; // three corners, and two bits for each edge
    uint16_t* vertices;        // in cells
    uint16_t* polygons;        // their corners, and then the neighbour beyond each edge
    uint8_t *heights, *areas, *connections;
} PatchArrays;

// With its arrays. It is a multiple of 4.
KISH_LINKAGE uint64_t kish_patch_size(const Grid* grid, const Patch* patch);
KISH_LINKAGE PatchArrays kish_patch_arrays(const Grid* grid, const Patch* patch);

// Each gives what is wrong, or NULL if Detour can be trusted with it.
const char* kish_grid_flaw(const Grid* grid);
const char* kish_patch_flaw(const Grid* grid, const Patch* patch);

// Along X (0) or Z (2). The bounds must have been checked.
KISH_LINKAGE uint32_t kish_count_cells(const Grid* grid, int axis);
uint32_t kish_count_tiles(const Grid* grid, int axis);
KISH_LINKAGE float kish_tile_width(const Grid* grid, int axis);
KISH_LINKAGE kish_bounds kish_patch_bounds(const Grid* grid, const Patch* patch);
// The greatest coordinate of its bounds, whatever its sign.
float kish_farthest_of(const Grid* grid);

// The tiles from `first` to before `end`, along X or Z, that a span touches.
typedef struct TileRange {
    uint32_t first, end;
} TileRange;

TileRange kish_tiles_between(const Grid* grid, int axis, float low, float high);

#include "navigation/patch.h"

#include "base/error.h"

#include <math.h>

enum { MAX_HEIGHT_CELLS = 8190, MAX_TILE_CELLS = 1 << 24, MAX_CELLS = 1 << 30, MAX_TILES = 1 << 20 };
enum { MAX_CELLS_AWAY = 1 << 22, MAX_DETAIL = 255, ANY_EDGE_ON_OUTLINE = 0x15 };

static float along(kish_vec3 v, int axis) {
    return axis ? v.z : v.x;
}

static float width_of(const Grid* grid, int axis) {
    return along(grid->bounds.max, axis) - along(grid->bounds.min, axis);
}

uint32_t kish_count_cells(const Grid* grid, int axis) {
    return (uint32_t)lrintf(floorf(width_of(grid, axis) / grid->cell_size + 0.5F));
}

uint32_t kish_count_tiles(const Grid* grid, int axis) {
    return grid->tile_size ? (kish_count_cells(grid, axis) + grid->tile_size - 1) / grid->tile_size : 1;
}

float kish_tile_width(const Grid* grid, int axis) {
    return grid->tile_size ? (float)grid->tile_size * grid->cell_size : width_of(grid, axis);
}

kish_bounds kish_patch_bounds(const Grid* grid, const Patch* patch) {
    float width = kish_tile_width(grid, 0), depth = kish_tile_width(grid, 2);
    float x = grid->bounds.min.x + (float)patch->column * width, z = grid->bounds.min.z + (float)patch->row * depth;
    return (kish_bounds){{x, patch->bottom, z}, {x + width, patch->top, z + depth}};
}

float kish_farthest_of(const Grid* grid) {
    kish_vec3 low = grid->bounds.min, high = grid->bounds.max;
    return KISH_MAX(KISH_MAX(KISH_MAX(-low.x, high.x), KISH_MAX(-low.y, high.y)), KISH_MAX(-low.z, high.z));
}

TileRange kish_tiles_between(const Grid* grid, int axis, float low, float high) {
    float origin = along(grid->bounds.min, axis), width = kish_tile_width(grid, axis);
    float count = (float)kish_count_tiles(grid, axis), first = (low - origin) / width,
          end = (high - origin) / width + 1;
    return (TileRange){(uint32_t)KISH_CLAMP(first, 0, count), (uint32_t)KISH_CLAMP(end, 0, count)};
}

static uint64_t layer_cells(const Grid* grid) {
    return grid->layered ? grid->tile_size * grid->tile_size : 0;
}

uint64_t kish_patch_size(const Grid* grid, const Patch* patch) {
    uint64_t size = sizeof *patch + (uint64_t)patch->polygon_count * (16 + 4 * grid->corners) +
                    (uint64_t)patch->detail_vertex_count * 12 + (uint64_t)patch->detail_triangle_count * 4 +
                    (uint64_t)patch->vertex_count * 6 + layer_cells(grid) * 3;
    return (size + 3) / 4 * 4;
}

PatchArrays kish_patch_arrays(const Grid* grid, const Patch* patch) {
    PatchArrays at = {.details = (uint32_t*)(patch + 1)};
    at.detail_vertices = (float*)(at.details + (size_t)patch->polygon_count * 4);
    at.detail_triangles = (uint8_t*)(at.detail_vertices + (size_t)patch->detail_vertex_count * 3);
    at.vertices = (uint16_t*)(at.detail_triangles + (size_t)patch->detail_triangle_count * 4);
    at.polygons = at.vertices + (size_t)patch->vertex_count * 3;
    at.heights = (uint8_t*)(at.polygons + (size_t)patch->polygon_count * 2 * grid->corners);
    at.areas = at.heights + layer_cells(grid);
    at.connections = at.areas + layer_cells(grid);
    return at;
}

static bool within(float value, float low, float high) {
    return value >= low && value <= high;
}

const char* kish_grid_flaw(const Grid* grid) {
    kish_vec3 reach = grid->query_reach;
    if (!within(grid->cell_size, 1e-6F, 1e6F) || !within(grid->cell_height, 1e-6F, 1e6F)) {
        return KISH_TEXT("cell_size and cell_height must be from 0.000001 to 1000000");
    }
    if (grid->walkable_height > 255 || grid->walkable_climb > 255 || grid->walkable_radius > 127) {
        return KISH_TEXT("walkable_height and walkable_climb may be up to 255 cells, and walkable_radius up to 127");
    }
    if (!within(grid->max_simplification_error, 0, 1e6F)) return KISH_TEXT("max_simplification_error is out of range");
    if (grid->corners < 3 || grid->corners > MAX_CORNERS) return KISH_TEXT("max_polygon_corners must be from 3 to 6");
    if (!within(reach.x, 0, 1e30F) || !within(reach.y, 0, 1e30F) || !within(reach.z, 0, 1e30F)) {
        return KISH_TEXT("query_reach must be finite, and not negative");
    }
    if (grid->layered > 1 || ((grid->tile_size || grid->layered) && grid->tile_size < 8) ||
        grid->tile_size > (grid->layered ? 255 : 4096)) {
        return KISH_TEXT("tile_size must be from 8 to 4096, or with obstacles to 255");
    }
    if (!within(grid->bounds.max.y - grid->bounds.min.y, 0, MAX_HEIGHT_CELLS * grid->cell_height)) {
        return KISH_TEXT("the triangles span more than 8190 cells in height: raise cell_height");
    }
    if (!(kish_farthest_of(grid) <= MAX_CELLS_AWAY * grid->cell_size)) {
        return KISH_TEXT("a triangle is more than 4 million cells from the origin: raise cell_size");
    }
    if (!(width_of(grid, 0) >= grid->cell_size && width_of(grid, 2) >= grid->cell_size)) {
        return KISH_TEXT("the triangles are narrower than a cell: lower cell_size");
    }
    uint64_t columns = kish_count_cells(grid, 0), rows = kish_count_cells(grid, 2);
    if (!grid->tile_size && (columns * rows > MAX_TILE_CELLS || KISH_MAX(columns, rows) >= NO_INDEX)) {
        return KISH_TEXT("a single tile may have 2^24 cells, and 65534 a side: set tile_size, or raise cell_size");
    }
    if (columns * rows > MAX_CELLS || (uint64_t)kish_count_tiles(grid, 0) * kish_count_tiles(grid, 2) > MAX_TILES) {
        return KISH_TEXT("there may be 2^30 cells in 2^20 tiles: raise cell_size or tile_size");
    }
    return NULL;
}

// Detour follows a cell's connections with no look at the layer's sides. Their bits are for -X, +Z, +X and -Z.
static const char* layer_flaw(const Grid* grid, const PatchArrays* at) {
    uint32_t size = grid->tile_size, outward = 0;
    for (uint32_t i = 0; i < size; i++) {
        outward |= (at->connections[i * size] & 1U) | (at->connections[(size - 1) * size + i] & 2U) |
                   (at->connections[i * size + size - 1] & 4U) | (at->connections[i] & 8U);
    }
    return outward ? KISH_TEXT("a cell is connected to one outside its tile") : NULL;
}

// `corners` of a polygon's detail vertices are its own.
static const char* detail_flaw(const Patch* patch, const PatchArrays* at, const uint32_t detail[4], uint32_t corners) {
    uint64_t vertices = detail[1], triangles = detail[3];
    if (vertices < corners || vertices > MAX_DETAIL || detail[0] + vertices > patch->detail_vertex_count ||
        triangles > MAX_DETAIL || detail[2] + triangles > patch->detail_triangle_count) {
        return KISH_TEXT("a polygon's detail is out of range");
    }
    uint32_t edges = 0;
    for (uint64_t i = detail[2]; i < detail[2] + triangles; i++) {
        const uint8_t* triangle = at->detail_triangles + i * 4;
        if (KISH_MAX(KISH_MAX(triangle[0], triangle[1]), triangle[2]) >= vertices) {
            return KISH_TEXT("a detail triangle's corner is out of range");
        }
        edges |= triangle[3];
    }
    return edges & ANY_EDGE_ON_OUTLINE ? NULL : KISH_TEXT("a polygon's detail has no outline");
}

static const char* polygons_flaw(const Grid* grid, const Patch* patch, const PatchArrays* at) {
    uint64_t inner_vertices = 0;
    for (uint32_t i = 0; i < patch->polygon_count; i++) {
        const uint16_t* polygon = at->polygons + (size_t)i * 2 * grid->corners;
        uint32_t corners = 0;
        for (; corners < grid->corners && polygon[corners] != NO_INDEX; corners++) {
            uint32_t neighbor = polygon[grid->corners + corners];
            if (polygon[corners] >= patch->vertex_count || (neighbor < AT_BORDER && neighbor >= patch->polygon_count)) {
                return KISH_TEXT("a polygon's corner or neighbour is out of range");
            }
        }
        if (corners < 3) return KISH_TEXT("a polygon has fewer than 3 corners");
        const char* flaw = detail_flaw(patch, at, at->details + (size_t)i * 4, corners);
        if (flaw) return flaw;
        inner_vertices += at->details[i * 4 + 1] - corners;
    }
    float far = 2 * (kish_farthest_of(grid) + NO_INDEX * KISH_MAX(grid->cell_size, grid->cell_height));
    for (size_t i = 0; i < (size_t)patch->detail_vertex_count * 3; i++) {
        if (!within(at->detail_vertices[i], -far, far)) return KISH_TEXT("a detail vertex is NaN or far away");
    }
    return inner_vertices > NO_INDEX ? KISH_TEXT("a tile has more than 65535 samples of height") : NULL;
}

const char* kish_patch_flaw(const Grid* grid, const Patch* patch) {
    if (patch->column >= kish_count_tiles(grid, 0) || patch->row >= kish_count_tiles(grid, 2) ||
        patch->layer >= (grid->layered ? MAX_LAYERS : 1)) {
        return KISH_TEXT("a tile lies outside the grid, or has more than 32 floors");
    }
    float low = grid->bounds.min.y - grid->cell_height, high = grid->bounds.max.y + 256 * grid->cell_height;
    if (!within(patch->bottom, low, high) || !within(patch->top, patch->bottom, high)) {
        return KISH_TEXT("a tile's heights are out of range");
    }
    PatchArrays at = kish_patch_arrays(grid, patch);
    if (grid->layered) return layer_flaw(grid, &at);
    if (!patch->polygon_count || patch->polygon_count >= AT_BORDER || patch->vertex_count >= AT_BORDER) {
        return KISH_TEXT("a tile must have from 1 to 32767 polygons and vertices");
    }
    return polygons_flaw(grid, patch, &at);
}

// Detour's mesh, and its tiles from patches.
#include "navigation/detour.h"

#include <DetourCommon.h>
#include <DetourTileCacheBuilder.h>
#include <math.h>
#include <new>
#include <stdlib.h>
#include <string.h>

namespace {

enum { WALKABLE = 1, MAX_POLYGONS = 1 << 16 };

bool keep_links(dtNavMeshCreateParams& params, const kish_off_mesh_link* links, uint32_t count) {
    // One block: six coordinates and a radius, flags, an area and a direction for each.
    auto* ends = static_cast<float*>(calloc(count + 1, 7 * sizeof(float) + sizeof(uint16_t) + 2));
    if (!ends) return false;
    float* radii = ends + size_t(count) * 6;
    auto* flags = reinterpret_cast<uint16_t*>(radii + count);
    auto* directions = reinterpret_cast<uint8_t*>(flags + count);
    for (size_t i = 0; i < count; i++) {
        store(ends + i * 6, links[i].start);
        store(ends + i * 6 + 3, links[i].end);
        radii[i] = links[i].radius;
        flags[i] = WALKABLE;
        directions[i] = links[i].bidirectional;
    }
    params.offMeshConVerts = ends;
    params.offMeshConRad = radii;
    params.offMeshConFlags = flags;
    params.offMeshConDir = directions;
    params.offMeshConAreas = directions + count;
    params.offMeshConCount = int(count);
    return true;
}

bool finish_tile(dtNavMeshCreateParams& params, TileData* data) {
    if (!params.polyCount) return true;
    auto* flags = static_cast<uint16_t*>(calloc(size_t(params.polyCount), sizeof(uint16_t) + 1)); // and the areas
    for (int i = 0; flags && i < params.polyCount; i++) flags[i] = WALKABLE;
    params.polyFlags = flags;
    params.polyAreas = flags ? reinterpret_cast<uint8_t*>(flags + params.polyCount) : nullptr;
    bool made = flags && dtCreateNavMeshData(&params, &data->bytes, &data->size);
    free(flags);
    return made;
}

void block(dtTileCacheLayer& layer, const dtNavMeshCreateParams& params, const ObstacleShape& shape) {
    const float turn[] = {-sinf(shape.angle) / 2, cosf(shape.angle) / 2};
    const float *at = &shape.position.x, *size = &shape.size.x;
    if (shape.is_box) {
        dtMarkBoxArea(layer, params.bmin, params.cs, params.ch, at, size, turn, DT_TILECACHE_NULL_AREA);
    } else {
        dtMarkCylinderArea(layer, params.bmin, params.cs, params.ch, at, shape.size.x, shape.size.y,
                           DT_TILECACHE_NULL_AREA);
    }
}

// Before 1.6, Detour reads one vertex past the end of its array as it removes one.
struct RoomyHeap : dtTileCacheAlloc {
    void* alloc(const size_t size) override {
        return dtTileCacheAlloc::alloc(size + 3 * sizeof(uint16_t));
    }
};

bool trace_layer(const Grid& grid, dtTileCacheLayer& layer, dtNavMeshCreateParams& params, TileData* data) {
    RoomyHeap heap;
    dtTileCacheContourSet* contours = dtAllocTileCacheContourSet(&heap);
    dtTileCachePolyMesh* mesh = dtAllocTileCachePolyMesh(&heap);
    int climb = int(grid.walkable_climb);
    bool traced =
        contours && mesh && dtStatusSucceed(dtBuildTileCacheRegions(&heap, layer, climb)) &&
        dtStatusSucceed(dtBuildTileCacheContours(&heap, layer, climb, grid.max_simplification_error, *contours)) &&
        dtStatusSucceed(dtBuildTileCachePolyMesh(&heap, *contours, *mesh));
    if (traced) {
        params.verts = mesh->verts;
        params.vertCount = mesh->nverts;
        params.polys = mesh->polys;
        params.polyCount = mesh->npolys;
        params.nvp = DT_VERTS_PER_POLYGON;
        traced = finish_tile(params, data);
    }
    dtFreeTileCacheContourSet(&heap, contours);
    dtFreeTileCachePolyMesh(&heap, mesh);
    return traced;
}

} // namespace

Detour* kish_open_detour(const Grid* grid, uint32_t patch_count, const kish_off_mesh_link* links, uint32_t link_count) {
    void* memory = malloc(sizeof(Detour));
    if (!memory) return nullptr;
    auto* detour = new (memory) Detour{};
    dtNavMeshCreateParams& shared = detour->shared;
    shared.cs = grid->cell_size;
    shared.ch = grid->cell_height;
    shared.walkableHeight = float(grid->walkable_height) * grid->cell_height;
    shared.walkableClimb = float(grid->walkable_climb) * grid->cell_height;
    shared.walkableRadius = float(grid->walkable_radius) * grid->cell_size;
    kish_vec3 low = grid->bounds.min;
    dtNavMeshParams params{
        {low.x, low.y, low.z}, kish_tile_width(grid, 0), kish_tile_width(grid, 2), int(patch_count), MAX_POLYGONS};
    if (keep_links(shared, links, link_count) && dtStatusSucceed(detour->mesh.init(&params))) return detour;
    kish_close_detour(detour);
    return nullptr;
}

void kish_close_detour(Detour* detour) {
    free(const_cast<float*>(detour->shared.offMeshConVerts));
    free(detour->polygons);
    detour->~Detour();
    free(detour);
}

bool kish_make_tile(const Detour* detour, const Grid* grid, const Patch* patch,
                    const ObstacleShape* (*next)(void* cursor), void* cursor, TileData* data) {
    dtNavMeshCreateParams params = detour->shared;
    params.tileX = int(patch->column);
    params.tileY = int(patch->row);
    params.tileLayer = int(patch->layer);
    kish_bounds box = kish_patch_bounds(grid, patch);
    store(params.bmin, box.min);
    store(params.bmax, box.max);
    PatchArrays at = kish_patch_arrays(grid, patch);
    if (grid->layered) {
        size_t cells = size_t(grid->tile_size) * grid->tile_size;
        auto* areas = static_cast<uint8_t*>(malloc(cells * 2)); // and the regions
        if (!areas) return false;
        memcpy(areas, at.areas, cells);
        dtTileCacheLayerHeader header{};
        header.width = header.height = uint8_t(grid->tile_size);
        dtTileCacheLayer layer{&header, 0, at.heights, areas, at.connections, areas + cells};
        while (const ObstacleShape* shape = next(cursor)) block(layer, params, *shape);
        bool traced = trace_layer(*grid, layer, params, data);
        free(areas);
        return traced;
    }
    params.bmax[1] += grid->cell_height; // the highest floor lies above its triangles
    params.verts = at.vertices;
    params.vertCount = int(patch->vertex_count);
    params.polys = at.polygons;
    params.polyCount = int(patch->polygon_count);
    params.nvp = int(grid->corners);
    params.detailMeshes = at.details;
    params.detailVerts = at.detail_vertices;
    params.detailVertsCount = int(patch->detail_vertex_count);
    params.detailTris = at.detail_triangles;
    params.detailTriCount = int(patch->detail_triangle_count);
    params.buildBvTree = true;
    return finish_tile(params, data);
}

bool kish_set_tile(Detour* detour, const Patch* patch, TileData data) {
    dtNavMesh& mesh = detour->mesh;
    mesh.removeTile(mesh.getTileRefAt(int(patch->column), int(patch->row), int(patch->layer)), nullptr, nullptr);
    if (!data.bytes || dtStatusSucceed(mesh.addTile(data.bytes, data.size, DT_TILE_FREE_DATA, 0, nullptr))) return true;
    dtFree(data.bytes);
    return false;
}

// Recast's steps, from triangles to a tile's patches.
#include "navigation/recast.h"

#include <Recast.h>
#include <math.h>
#include <string.h>

namespace {

template <typename Type, void (*free_it)(Type*)> struct Owned {
    Type* it;
    ~Owned() {
        free_it(it);
    }
};

struct Tile {
    const Bake& bake;
    const Grid& grid;
    Patch patch;
    void* context;
    int border;
    rcContext log{false};
};

bool rasterize(Tile& tile, const uint32_t* triangles, uint32_t count, rcHeightfield& solid) {
    const Grid& grid = tile.grid;
    kish_bounds box = kish_patch_bounds(&grid, &tile.patch);
    float rim = float(tile.border) * grid.cell_size;
    const float low[] = {box.min.x - rim, box.min.y, box.min.z - rim},
                high[] = {box.max.x + rim, box.max.y, box.max.z + rim};
    auto cells = [&](int axis) {
        return int(grid.tile_size ? grid.tile_size : kish_count_cells(&grid, axis)) + 2 * tile.border;
    };
    if (!rcCreateHeightfield(&tile.log, solid, cells(0), cells(2), low, high, grid.cell_size, grid.cell_height))
        return false;

    float least_rise = cosf(tile.bake.def->walkable_slope);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t* corners = tile.bake.indices + size_t(triangles[i]) * 3;
        const kish_vec3 &a = tile.bake.vertices[corners[0]], &b = tile.bake.vertices[corners[1]],
                        &c = tile.bake.vertices[corners[2]];
        kish_vec3 normal = kish_cross_vec3(kish_subtract_vec3(b, a), kish_subtract_vec3(c, a));
        unsigned char area = normal.y > least_rise * kish_length_vec3(normal) ? RC_WALKABLE_AREA : RC_NULL_AREA;
        if (!rcRasterizeTriangle(&tile.log, &a.x, &b.x, &c.x, area, solid, int(grid.walkable_climb))) return false;
    }
    return true;
}

bool find_floors(Tile& tile, const uint32_t* triangles, uint32_t count, rcCompactHeightfield& floors) {
    int height = int(tile.grid.walkable_height), climb = int(tile.grid.walkable_climb);
    Owned<rcHeightfield, rcFreeHeightField> solid{rcAllocHeightfield()};
    if (!solid.it || !rasterize(tile, triangles, count, *solid.it)) return false;
    rcFilterLowHangingWalkableObstacles(&tile.log, climb, *solid.it);
    rcFilterLedgeSpans(&tile.log, height, climb, *solid.it);
    rcFilterWalkableLowHeightSpans(&tile.log, height, *solid.it);
    return rcBuildCompactHeightfield(&tile.log, height, climb, *solid.it, floors) &&
           (!tile.grid.walkable_radius || rcErodeWalkableArea(&tile.log, int(tile.grid.walkable_radius), floors));
}

bool add_layers(Tile& tile, rcCompactHeightfield& floors) {
    Owned<rcHeightfieldLayerSet, rcFreeHeightfieldLayerSet> set{rcAllocHeightfieldLayerSet()};
    if (!set.it || !rcBuildHeightfieldLayers(&tile.log, floors, tile.border, int(tile.grid.walkable_height), *set.it))
        return false;
    for (int i = 0; i < set.it->nlayers; i++) {
        const rcHeightfieldLayer& layer = set.it->layers[i];
        const Patch like = {tile.patch.column, tile.patch.row, uint32_t(i), layer.bmin[1], layer.bmax[1]};
        const Patch* patch = tile.bake.add_patch(tile.context, &like);
        if (!patch) return false;
        PatchArrays at = kish_patch_arrays(&tile.grid, patch);
        size_t cells = size_t(layer.width) * size_t(layer.height);
        memcpy(at.heights, layer.heights, cells);
        memcpy(at.areas, layer.areas, cells);
        memcpy(at.connections, layer.cons, cells);
    }
    return true;
}

bool keep_polygons(Tile& tile, const rcPolyMesh& mesh, const rcPolyMeshDetail& detail) {
    Patch& like = tile.patch;
    like.vertex_count = uint32_t(mesh.nverts);
    like.polygon_count = uint32_t(mesh.npolys);
    like.detail_vertex_count = uint32_t(detail.nverts);
    like.detail_triangle_count = uint32_t(detail.ntris);
    const Patch* patch = tile.bake.add_patch(tile.context, &like);
    if (!patch) return false;
    PatchArrays at = kish_patch_arrays(&tile.grid, patch);
    memcpy(at.details, detail.meshes, sizeof *at.details * 4 * like.polygon_count);
    memcpy(at.detail_vertices, detail.verts, sizeof *at.detail_vertices * 3 * like.detail_vertex_count);
    memcpy(at.detail_triangles, detail.tris, sizeof *at.detail_triangles * 4 * like.detail_triangle_count);
    memcpy(at.vertices, mesh.verts, sizeof *at.vertices * 3 * like.vertex_count);
    memcpy(at.polygons, mesh.polys, sizeof *at.polygons * 2 * tile.grid.corners * like.polygon_count);
    return true;
}

bool add_polygons(Tile& tile, rcCompactHeightfield& floors) {
    const kish_nav_mesh_def& def = *tile.bake.def;
    Owned<rcContourSet, rcFreeContourSet> contours{rcAllocContourSet()};
    Owned<rcPolyMesh, rcFreePolyMesh> mesh{rcAllocPolyMesh()};
    Owned<rcPolyMeshDetail, rcFreePolyMeshDetail> detail{rcAllocPolyMeshDetail()};
    int least = int(def.min_region_size * def.min_region_size),
        merged = int(def.merge_region_size * def.merge_region_size);
    // Recast 1.6 crashes on a spacing of 0. One that is wider than any polygon takes no samples either.
    float spacing = def.detail_sample_distance < 0.9F ? 1e30F : def.detail_sample_distance * def.cell_size;
    return contours.it && mesh.it && detail.it && rcBuildDistanceField(&tile.log, floors) &&
           rcBuildRegions(&tile.log, floors, tile.border, least, merged) &&
           rcBuildContours(&tile.log, floors, def.max_simplification_error, int(def.max_edge_length), *contours.it) &&
           rcBuildPolyMesh(&tile.log, *contours.it, int(tile.grid.corners), *mesh.it) &&
           rcBuildPolyMeshDetail(&tile.log, *mesh.it, floors, spacing, def.detail_sample_max_error * def.cell_height,
                                 *detail.it) &&
           (!mesh.it->npolys || keep_polygons(tile, *mesh.it, *detail.it));
}

} // namespace

bool kish_bake_tile(const Bake* bake, uint32_t column, uint32_t row, const uint32_t* triangles, uint32_t count,
                    void* tile) {
    const Grid& grid = *bake->grid;
    Tile own{*bake, grid, {column, row, 0, grid.bounds.min.y, grid.bounds.max.y}, tile, int(kish_border_of(&grid))};
    Owned<rcCompactHeightfield, rcFreeCompactHeightfield> floors{rcAllocCompactHeightfield()};
    if (!floors.it || !find_floors(own, triangles, count, *floors.it)) return false;
    return !floors.it->spanCount || (grid.layered ? add_layers(own, *floors.it) : add_polygons(own, *floors.it));
}

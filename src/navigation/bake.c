// Building a navigation mesh from triangles, a tile on each worker.
#include "base/jobs.h"
#include "base/memory.h"
#include "geometry/placed.h"
#include "navigation/nav_mesh.h"

#include <string.h>

enum { MAX_TRIANGLES = 1 << 24 };

// A place in the grid, with the triangles that may touch it and what was made of them.
typedef struct Plot {
    uint32_t first, count; // among the baking's `binned`
    Patch** patches;       // room for MAX_LAYERS, once it has one
    uint32_t patch_count;
    bool failed, lacks_memory;
} Plot;

typedef struct Baking {
    kish_engine* engine;
    kish_nav_mesh_def def;
    Bake bake;
    ARRAY(kish_vec3) vertices;
    ARRAY(uint32_t) indices; // wound outward
    ARRAY(Plot) plots;
    ARRAY(uint32_t) binned;
} Baking;

typedef struct PlotJob {
    const Baking* baking;
    Plot* plot;
} PlotJob;

kish_nav_mesh_def kish_default_nav_mesh_def(void) {
    return (kish_nav_mesh_def){
        .cookie = KISH_COOKIE,
        .cell_size = 0.2F,
        .cell_height = 0.2F,
        .walkable_slope = KISH_PI / 3,
        .walkable_height = 2,
        .walkable_climb = 2,
        .max_edge_length = 12,
        .max_simplification_error = 1.3F,
        .min_region_size = 8,
        .merge_region_size = 20,
        .max_polygon_corners = MAX_CORNERS,
        .detail_sample_distance = 6,
        .detail_sample_max_error = 1,
        .query_reach = {1, 1, 1},
    };
}

static const char* def_flaw(const kish_nav_mesh_def* def) {
    if (!(def->walkable_slope > 0 && def->walkable_slope <= KISH_PI / 2)) {
        return KISH_TEXT("walkable_slope must be above 0, and at most a right angle in radians");
    }
    if (KISH_MAX(KISH_MAX(def->min_region_size, def->merge_region_size), def->max_edge_length) > 32767) {
        return KISH_TEXT("min_region_size, merge_region_size and max_edge_length may be up to 32767 cells");
    }
    if (!(def->detail_sample_distance >= 0 && def->detail_sample_distance <= 1e6F &&
          def->detail_sample_max_error >= 0 && def->detail_sample_max_error <= 1e6F)) {
        return KISH_TEXT("detail_sample_distance and detail_sample_max_error must be from 0 to 1000000");
    }
    if (def->link_count > MAX_LINKS || (def->link_count && !def->links))
        return KISH_TEXT("`links` must hold up to 16000");
    return NULL;
}

static f32x4 corner_of(const Baking* baking, uint32_t index) {
    return kish_widen(baking->vertices.items[baking->indices.items[index]], 1);
}

static kish_result lay_out(kish_engine* engine, const Baking* baking, NavMesh* mesh) {
    const kish_nav_mesh_def* def = &baking->def;
    KISH_TRY(kish_check_def(engine, def));
    size_t size = baking->vertices.count * sizeof(kish_vec3);
    KISH_TRY(kish_check_finite(engine, baking->vertices.items, size, KISH_TEXT("a vertex")));
    BoxSpan span = kish_empty_span();
    for (uint32_t i = 0; i < baking->indices.count; i++) {
        span = kish_join_spans((BoxSpan){corner_of(baking, i), corner_of(baking, i)}, span);
    }
    mesh->grid = (Grid){
        .bounds = {kish_narrow(span.min), kish_narrow(span.max)},
        .cell_size = def->cell_size,
        .cell_height = def->cell_height,
        .tile_size = def->tile_size || !def->takes_obstacles ? def->tile_size : 32,
        .walkable_height = def->walkable_height,
        .walkable_climb = def->walkable_climb,
        .walkable_radius = def->walkable_radius,
        .max_simplification_error = def->max_simplification_error,
        .corners = def->max_polygon_corners,
        .layered = def->takes_obstacles,
        .query_reach = def->query_reach,
    };
    const char* flaw = def_flaw(def);
    if (flaw || (flaw = kish_grid_flaw(&mesh->grid))) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "%s", flaw);
    for (uint32_t i = 0; i < def->link_count; i++) {
        flaw = kish_link_flaw(&mesh->grid, &def->links[i]);
        if (flaw) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "link %u: %s", i, flaw);
        kish_off_mesh_link* link = KISH_PUSH(engine, mesh->links);
        if (!link) return kish_failure(engine);
        *link = def->links[i];
    }
    return KISH_OK;
}

// Counts each triangle in the plots that it may touch, and lists it there if there is a list. Gives the sum.
static uint64_t spread(Baking* baking, const Grid* grid) {
    float rim = (float)(kish_border_of(grid) + 1) * grid->cell_size;
    uint32_t width = kish_count_tiles(grid, 0);
    uint64_t sum = 0;
    for (uint32_t i = 0; i < baking->indices.count && sum <= UINT32_MAX / 4; i += 3) {
        f32x4 a = corner_of(baking, i), b = corner_of(baking, i + 1), c = corner_of(baking, i + 2);
        f32x4 low = kish_min4(kish_min4(a, b), c) - rim, high = kish_max4(kish_max4(a, b), c) + rim;
        TileRange columns = {0, 1}, rows = {0, 1};
        if (grid->tile_size) {
            columns = kish_tiles_between(grid, 0, low[0], high[0]);
            rows = kish_tiles_between(grid, 2, low[2], high[2]);
        }
        for (uint32_t row = rows.first; row < rows.end; row++) {
            for (uint32_t column = columns.first; column < columns.end; column++, sum++) {
                Plot* plot = &baking->plots.items[row * width + column];
                if (baking->binned.items) baking->binned.items[plot->first + plot->count] = i / 3;
                plot->count++;
            }
        }
    }
    return sum;
}

static kish_result bin(kish_engine* engine, Baking* baking, const Grid* grid) {
    if (!KISH_RESIZE(engine, baking->plots, kish_count_tiles(grid, 0) * kish_count_tiles(grid, 2)))
        return kish_failure(engine);
    uint64_t sum = spread(baking, grid);
    if (sum > UINT32_MAX / 4) return KISH_FAIL(engine, KISH_ERROR_LIMIT, "too many triangles span too many tiles");
    if (!KISH_RESIZE(engine, baking->binned, sum + 1)) return kish_failure(engine);
    for (uint32_t i = 0, first = 0; i < baking->plots.count; i++) {
        uint32_t count = baking->plots.items[i].count;
        baking->plots.items[i] = (Plot){first};
        first += count;
    }
    spread(baking, grid);
    return KISH_OK;
}

static Patch* add_patch(void* context, const Patch* like) {
    const PlotJob* job = context;
    Plot* plot = job->plot;
    if (!plot->patches) plot->patches = kish_reallocate(job->baking->engine, NULL, MAX_LAYERS * sizeof(Patch*));
    size_t size = (size_t)kish_patch_size(job->baking->bake.grid, like);
    Patch* patch =
        plot->patches && plot->patch_count < MAX_LAYERS ? kish_reallocate(job->baking->engine, NULL, size) : NULL;
    plot->lacks_memory = !patch && plot->patch_count < MAX_LAYERS;
    if (!patch) return NULL;
    memset(patch, 0, size);
    *patch = *like;
    return plot->patches[plot->patch_count++] = patch;
}

static void bake_plots(void* context, uint32_t begin, uint32_t end) {
    const Baking* baking = context;
    uint32_t width = kish_count_tiles(baking->bake.grid, 0);
    for (uint32_t i = begin; i < end; i++) {
        Plot* plot = &baking->plots.items[i];
        plot->failed =
            plot->count && !kish_bake_tile(&baking->bake, i % width, i / width, baking->binned.items + plot->first,
                                           plot->count, &(PlotJob){baking, plot});
    }
}

static kish_result take_patches(kish_engine* engine, Plot* plot, NavMesh* mesh) {
    if (plot->lacks_memory) return KISH_FAIL(engine, KISH_ERROR_OUT_OF_MEMORY, "out of memory for a tile");
    const char* flaw = plot->failed ? KISH_TEXT("a tile is too intricate, or memory ran out") : NULL;
    for (uint32_t i = 0; !flaw && i < plot->patch_count; i++) {
        Tile* tile = KISH_PUSH(engine, mesh->tiles);
        if (!tile) return kish_failure(engine);
        tile->patch = plot->patches[i];
        plot->patches[i] = NULL;
        flaw = kish_patch_flaw(&mesh->grid, tile->patch);
    }
    return flaw ? KISH_FAIL(engine, KISH_ERROR_LIMIT, "%s: set a smaller tile_size", flaw) : KISH_OK;
}

static kish_result bake(kish_engine* engine, Baking* baking, NavMesh* mesh) {
    KISH_TRY(lay_out(engine, baking, mesh));
    KISH_TRY(bin(engine, baking, &mesh->grid));
    baking->bake = (Bake){&mesh->grid, &baking->def, baking->vertices.items, baking->indices.items, add_patch};
    kish_parallel_for(engine, baking->plots.count, 1, bake_plots, baking);
    for (uint32_t i = 0; i < baking->plots.count; i++) KISH_TRY(take_patches(engine, &baking->plots.items[i], mesh));
    if (mesh->tiles.count) return kish_open_nav_mesh(engine, mesh);
    return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                     "nothing is walkable: the triangles face down, or are too steep, low or small for the def");
}

// `gathered` is how its triangles came in.
static kish_nav_mesh complete(kish_engine* engine, Baking* baking, const kish_nav_mesh_def* def, kish_result gathered) {
    baking->engine = engine;
    baking->def = def ? *def : kish_default_nav_mesh_def();
    NavMesh* mesh = gathered ? NULL : kish_create_object(engine, &kish_nav_mesh_type, sizeof *mesh);
    kish_result result = mesh ? bake(engine, baking, mesh) : kish_failure(engine);
    for (uint32_t i = 0; i < baking->plots.count; i++) {
        const Plot* plot = &baking->plots.items[i];
        for (uint32_t j = 0; j < plot->patch_count; j++) kish_free(engine, plot->patches[j]);
        kish_free(engine, plot->patches);
    }
    void* arrays[] = {baking->vertices.items, baking->indices.items, baking->plots.items, baking->binned.items};
    for (size_t i = 0; i < KISH_COUNT(arrays); i++) kish_free(engine, arrays[i]);
    return kish_end_nav_mesh(engine, mesh, result);
}

static bool make_room(kish_engine* engine, Baking* baking, uint64_t vertex_count, uint64_t triangle_count) {
    return KISH_RESERVE(engine, baking->vertices, vertex_count) &&
           KISH_RESERVE(engine, baking->indices, triangle_count * 3);
}

static kish_result gather_meshes(kish_engine* engine, Baking* baking, const PlacedMeshes* meshes) {
    if (!make_room(engine, baking, meshes->vertex_count, meshes->triangle_count)) return kish_failure(engine);
    for (const PlacedMesh* placed = meshes->list.items; placed < meshes->list.items + meshes->list.count; placed++) {
        uint32_t* indices = baking->indices.items + baking->indices.count;
        baking->indices.count += kish_wind_outward(engine, placed, baking->vertices.count, indices);
        const float* at = kish_attribute_of(engine, placed->geometry, ATTRIBUTE_POSITION);
        for (uint32_t i = 0; i < placed->geometry->vertex_count; i++, at += placed->geometry->stride) {
            f32x4 vertex = kish_apply_affine(&placed->world, (f32x4){at[0], at[1], at[2], 1});
            baking->vertices.items[baking->vertices.count++] = kish_narrow(vertex);
        }
    }
    return KISH_OK;
}

kish_nav_mesh kish_create_nav_mesh(kish_engine* engine, const kish_node* nodes, uint32_t count,
                                   const kish_nav_mesh_def* def) {
    Baking baking = {0};
    PlacedMeshes meshes = {0};
    kish_result result = kish_place_meshes(engine, nodes, count, MAX_TRIANGLES, &meshes);
    if (!result) result = gather_meshes(engine, &baking, &meshes);
    kish_free(engine, meshes.list.items);
    return complete(engine, &baking, def, result);
}

static kish_result gather_source(kish_engine* engine, Baking* baking, const kish_geometry_data* source,
                                 uint32_t number) {
    uint32_t count = (source->indices ? source->index_count : source->vertex_count) / 3 * 3;
    uint64_t first_vertex = baking->vertices.count, triangles = ((uint64_t)baking->indices.count + count) / 3;
    if (!source->positions || !count || source->topology != KISH_TOPOLOGY_TRIANGLES) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "source %u has no triangle", number);
    }
    if (triangles > MAX_TRIANGLES)
        return KISH_FAIL(engine, KISH_ERROR_LIMIT, "there are more than %u triangles", MAX_TRIANGLES);
    if (!make_room(engine, baking, first_vertex + source->vertex_count, triangles)) return kish_failure(engine);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t corner = source->clockwise || i % 3 == 0 ? i : i + 3 - i % 3 * 2;
        uint32_t index = source->indices ? source->indices[corner] : corner;
        if (index >= source->vertex_count) {
            return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "an index of source %u is out of range", number);
        }
        baking->indices.items[baking->indices.count++] = (uint32_t)first_vertex + index;
    }
    memcpy(baking->vertices.items + first_vertex, source->positions, source->vertex_count * sizeof(kish_vec3));
    baking->vertices.count += source->vertex_count;
    return KISH_OK;
}

kish_nav_mesh kish_create_nav_mesh_from_sources(kish_engine* engine, const kish_geometry_data* sources, uint32_t count,
                                                const kish_nav_mesh_def* def) {
    Baking baking = {0};
    kish_result result =
        sources && count ? KISH_OK : KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "there is no source");
    for (uint32_t i = 0; !result && i < count; i++) result = gather_source(engine, &baking, &sources[i], i);
    return complete(engine, &baking, def, result);
}

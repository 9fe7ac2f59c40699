#include "navigation/nav_mesh.h"

#include "base/jobs.h"
#include "base/memory.h"

#include <math.h>

static void finish(kish_engine* engine, void* object) {
    NavMesh* mesh = object;
    while (mesh->obstacles.count) kish_disown(engine, mesh->obstacles.items[mesh->obstacles.count - 1]);
    if (mesh->detour) kish_close_detour(mesh->detour);
    for (uint32_t i = 0; i < mesh->tiles.count; i++) kish_free(engine, mesh->tiles.items[i].patch);
    void* arrays[] = {mesh->links.items, mesh->tiles.items,     mesh->stale.items, mesh->obstacles.items,
                      mesh->path.items,  mesh->triangles.items, mesh->areas.items};
    for (size_t i = 0; i < KISH_COUNT(arrays); i++) kish_free(engine, arrays[i]);
}

const ObjectType kish_nav_mesh_type = {KISH_TEXT("navigation mesh"), finish};

kish_nav_mesh kish_end_nav_mesh(kish_engine* engine, NavMesh* mesh, kish_result result) {
    if (!result) return (kish_nav_mesh){kish_id_of(mesh)};
    kish_disown(engine, mesh);
    return (kish_nav_mesh){0};
}

kish_result kish_release_nav_mesh(kish_engine* engine, kish_nav_mesh mesh) {
    return kish_disown_handle(engine, &kish_nav_mesh_type, mesh.id);
}

static bool are_near(const Grid* grid, int axis, float a, float b) {
    uint32_t first = kish_tiles_between(grid, axis, a, a).end, second = kish_tiles_between(grid, axis, b, b).end;
    return first + 1 >= second && second + 1 >= first;
}

const char* kish_link_flaw(const Grid* grid, const kish_off_mesh_link* link) {
    float far = 4 * (kish_farthest_of(grid) + grid->cell_height);
    if (!(kish_length_vec3(link->start) <= far && kish_length_vec3(link->end) <= far)) {
        return KISH_TEXT("an end is NaN, or far from the mesh");
    }
    if (!(link->radius > 0 && link->radius <= far)) return KISH_TEXT("its radius must be above 0, and fit the mesh");
    if (are_near(grid, 0, link->start.x, link->end.x) && are_near(grid, 2, link->start.z, link->end.z)) return NULL;
    return KISH_TEXT("its ends must be in the same or neighbouring tiles: raise tile_size");
}

static void mark_stale(NavMesh* mesh, uint32_t tile) {
    if (!mesh->tiles.items[tile].stale) mesh->stale.items[mesh->stale.count++] = tile;
    mesh->tiles.items[tile].stale = true;
}

static bool overlap(kish_bounds a, kish_bounds b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y && a.min.z <= b.max.z &&
           b.min.z <= a.max.z;
}

static uint32_t first_tile_from(const NavMesh* mesh, uint32_t column, uint32_t row) {
    uint32_t low = 0;
    for (uint32_t high = mesh->tiles.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (kish_order_of(mesh->tiles.items[middle].patch) < kish_order_of(&(Patch){column, row})) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void kish_touch_tiles(NavMesh* mesh, kish_bounds bounds) {
    TileRange columns = kish_tiles_between(&mesh->grid, 0, bounds.min.x, bounds.max.x);
    TileRange rows = kish_tiles_between(&mesh->grid, 2, bounds.min.z, bounds.max.z);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        uint32_t end = first_tile_from(mesh, columns.end, row);
        for (uint32_t i = first_tile_from(mesh, columns.first, row); i < end; i++) {
            if (overlap(bounds, kish_patch_bounds(&mesh->grid, mesh->tiles.items[i].patch))) mark_stale(mesh, i);
        }
    }
}

typedef struct ObstacleCursor {
    const NavMesh* mesh;
    kish_bounds within;
    uint32_t next;
} ObstacleCursor;

static const ObstacleShape* next_obstacle(void* context) {
    ObstacleCursor* cursor = context;
    while (cursor->next < cursor->mesh->obstacles.count) {
        const Obstacle* obstacle = cursor->mesh->obstacles.items[cursor->next++];
        if (overlap(obstacle->bounds, cursor->within)) return &obstacle->shape;
    }
    return NULL;
}

static void remake(void* context, uint32_t begin, uint32_t end) {
    const NavMesh* mesh = context;
    for (; begin < end; begin++) {
        Tile* tile = &mesh->tiles.items[mesh->stale.items[begin]];
        ObstacleCursor cursor = {mesh, kish_patch_bounds(&mesh->grid, tile->patch)};
        tile->failed = !kish_make_tile(mesh->detour, &mesh->grid, tile->patch, next_obstacle, &cursor, &tile->data);
    }
}

kish_result kish_refresh_tiles(kish_engine* engine, NavMesh* mesh) {
    if (!mesh->stale.count) return KISH_OK;
    kish_parallel_for(engine, mesh->stale.count, 4, remake, mesh);
    const Patch* failed = NULL;
    for (uint32_t i = 0; i < mesh->stale.count; i++) {
        Tile* tile = &mesh->tiles.items[mesh->stale.items[i]];
        if (tile->failed || !kish_set_tile(mesh->detour, tile->patch, tile->data)) failed = tile->patch;
        *tile = (Tile){tile->patch};
    }
    mesh->stale.count = mesh->triangles.count = mesh->areas.count = 0;
    mesh->version++;
    if (!failed) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_LIMIT, "the tile at (%u, %u) is too intricate to be made: lower tile_size",
                     failed->column, failed->row);
}

kish_result kish_open_nav_mesh(kish_engine* engine, NavMesh* mesh) {
    if (!KISH_RESERVE(engine, mesh->stale, mesh->tiles.count)) return kish_failure(engine);
    mesh->detour = kish_open_detour(&mesh->grid, mesh->tiles.count, mesh->links.items, mesh->links.count);
    for (uint32_t i = 0; i < mesh->tiles.count; i++) mark_stale(mesh, i);
    if (mesh->detour) KISH_TRY(kish_refresh_tiles(engine, mesh));
    mesh->ready = mesh->detour && kish_prepare_searches(mesh->detour);
    return mesh->ready ? KISH_OK : KISH_FAIL(engine, KISH_ERROR_OUT_OF_MEMORY, "out of memory for a navigation mesh");
}

NavMesh* kish_resolve_nav_mesh(kish_engine* engine, kish_nav_mesh handle) {
    NavMesh* mesh = kish_resolve(engine, &kish_nav_mesh_type, handle.id);
    if (!mesh || mesh->ready) return mesh;
    KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the navigation mesh has not been loaded");
    return NULL;
}

NavMesh* kish_use_nav_mesh(kish_engine* engine, kish_nav_mesh handle) {
    NavMesh* mesh = kish_resolve_nav_mesh(engine, handle);
    return mesh && !kish_refresh_tiles(engine, mesh) ? mesh : NULL;
}

// Detour visits every place for a tile in the box that it is given, so that is cut down to near the mesh.
static bool cut_down(float* center, float* reach, float low, float high, float cell) {
    float margin = high - low + 4 * cell, near = KISH_CLAMP(*center, low - margin, high + margin);
    *reach = KISH_MIN(*reach - fabsf(*center - near), 2 * margin);
    *center = near;
    return *reach >= 0;
}

Spot kish_nearest_spot(const NavMesh* mesh, kish_vec3 position, kish_vec3 reach) {
    kish_vec3 low = mesh->grid.bounds.min, high = mesh->grid.bounds.max;
    bool is_near = cut_down(&position.x, &reach.x, low.x, high.x, mesh->grid.cell_size) &&
                   cut_down(&position.y, &reach.y, low.y, high.y, mesh->grid.cell_height) &&
                   cut_down(&position.z, &reach.z, low.z, high.z, mesh->grid.cell_size);
    Spot spot = is_near ? kish_find_spot(mesh->detour, position, reach) : (Spot){0};
    // Detour is content if a polygon's box is within reach.
    kish_vec3 way = kish_subtract_vec3(spot.point, position);
    return fabsf(way.x) <= reach.x && fabsf(way.y) <= reach.y && fabsf(way.z) <= reach.z ? spot : (Spot){0};
}

kish_result kish_snap(kish_engine* engine, const NavMesh* mesh, kish_vec3 position, const char* what, Spot* spot) {
    KISH_TRY(kish_check_finite(engine, &position, sizeof position, what));
    *spot = kish_nearest_spot(mesh, position, mesh->grid.query_reach);
    if (spot->polygon) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_OFF_MESH, "%s, (%g, %g, %g), is out of the navigation mesh's query_reach", what,
                     position.x, position.y, position.z);
}

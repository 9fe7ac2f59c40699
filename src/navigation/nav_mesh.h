// A navigation mesh: its patches, which never change, and Detour's tiles, which follow from them and the obstacles.
#pragma once

#include "base/error.h"
#include "base/object.h"
#include "navigation/recast.h"

enum { MAX_LINKS = 16000 };

typedef struct Obstacle {
    Object object;
    struct NavMesh* mesh;
    uint32_t place; // among its obstacles
    ObstacleShape shape;
    kish_bounds bounds;
} Obstacle;

typedef struct Tile {
    Patch* patch;
    bool stale;
    bool failed; // these two while it is remade
    TileData data;
} Tile;

typedef struct NavMesh {
    Object object;
    Grid grid;
    ARRAY(kish_off_mesh_link) links;
    ARRAY(Tile) tiles;     // by kish_order_of
    ARRAY(uint32_t) stale; // with room for them all
    ARRAY(Obstacle*) obstacles;
    Detour* detour;
    bool ready;
    uint32_t version; // rises when tiles are remade

    ARRAY(kish_vec3) path;
    ARRAY(kish_vec3) triangles; // these two are worked out when needed, and emptied when tiles are remade
    ARRAY(double) areas;        // of the triangles up to each
} NavMesh;

extern const ObjectType kish_nav_mesh_type;

static inline uint64_t kish_order_of(const Patch* patch) {
    return ((uint64_t)patch->row << 24 | patch->column) << 8 | patch->layer;
}

// Once its grid, links and patches are there and checked.
kish_result kish_open_nav_mesh(kish_engine* engine, NavMesh* mesh);
// Its handle, or for a failure null, having ended it.
kish_nav_mesh kish_end_nav_mesh(kish_engine* engine, NavMesh* mesh, kish_result result);
// What is wrong with a link, or NULL.
const char* kish_link_flaw(const Grid* grid, const kish_off_mesh_link* link);
// Fills in a new mesh from its stored form.
kish_result kish_restore_nav_mesh(kish_engine* engine, NavMesh* mesh, const void* bytes, size_t size);

// Marks the tiles within these bounds as stale, and remakes those that are.
void kish_touch_tiles(NavMesh* mesh, kish_bounds bounds);
kish_result kish_refresh_tiles(kish_engine* engine, NavMesh* mesh);

// Both give NULL on failure. The second refreshes it.
NavMesh* kish_resolve_nav_mesh(kish_engine* engine, kish_nav_mesh handle);
NavMesh* kish_use_nav_mesh(kish_engine* engine, kish_nav_mesh handle);

// Both vectors must be finite.
Spot kish_nearest_spot(const NavMesh* mesh, kish_vec3 position, kish_vec3 reach);
// Within the def's reach. Pass `what` through KISH_TEXT.
kish_result kish_snap(kish_engine* engine, const NavMesh* mesh, kish_vec3 position, const char* what, Spot* spot);

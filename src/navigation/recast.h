// Recast and Detour, for C. These calls check nothing and record no error, and what they keep comes from malloc.
#pragma once

#include "navigation/patch.h"

// Recast

typedef struct Bake {
    const Grid* grid;
    const kish_nav_mesh_def* def;
    const kish_vec3* vertices;
    const uint32_t* indices;
    // Gives room for a patch like that one, with it copied in, or NULL. Each thread has a `tile` of its own.
    Patch* (*add_patch)(void* tile, const Patch* patch);
} Bake;

// The cells around a tile that are looked at too.
static inline uint32_t kish_border_of(const Grid* grid) {
    return grid->tile_size ? grid->walkable_radius + 3 : 0;
}

// From the triangles of these numbers. False if they are too intricate, or memory ran out.
KISH_LINKAGE bool kish_bake_tile(const Bake* bake, uint32_t column, uint32_t row, const uint32_t* triangles,
                                 uint32_t count, void* tile);

// Detour

typedef struct Detour Detour;

typedef struct ObstacleShape {
    kish_vec3 position;
    kish_vec3 size; // a box's half extents, or a cylinder's radius, height and radius
    float angle;
    bool is_box;
} ObstacleShape;

typedef struct TileData {
    uint8_t* bytes; // NULL if nothing is walkable
    int size;
} TileData;

// A point, and the polygon that it is on, or 0.
typedef struct Spot {
    kish_vec3 point;
    uint64_t polygon;
} Spot;

KISH_LINKAGE Detour* kish_open_detour(const Grid* grid, uint32_t patch_count, const kish_off_mesh_link* links,
                                      uint32_t link_count);
KISH_LINKAGE void kish_close_detour(Detour* detour);

// On any thread. `next` gives the obstacles of a layer, and then NULL.
KISH_LINKAGE bool kish_make_tile(const Detour* detour, const Grid* grid, const Patch* patch,
                                 const ObstacleShape* (*next)(void* cursor), void* cursor, TileData* data);
// Replaces the patch's tile, and takes the data.
KISH_LINKAGE bool kish_set_tile(Detour* detour, const Patch* patch, TileData data);
// Makes room to search all of its polygons, or as many as Detour can. The queries below need it.
KISH_LINKAGE bool kish_prepare_searches(Detour* detour);
// How many corners a path may have, at most.
KISH_LINKAGE uint32_t kish_path_capacity(const Detour* detour);

KISH_LINKAGE Spot kish_find_spot(const Detour* detour, kish_vec3 center, kish_vec3 reach);
// Gives the number of points.
KISH_LINKAGE uint32_t kish_find_corners(Detour* detour, Spot start, Spot end, kish_vec3* points, bool* complete);
KISH_LINKAGE void kish_walk_ray(const Detour* detour, Spot start, kish_vec3 end, kish_nav_hit* hit);
// Finds the polygons that can be reached within the circle. The second then drops a point onto one of those.
KISH_LINKAGE uint32_t kish_gather_around(Detour* detour, Spot center, float radius);
KISH_LINKAGE bool kish_drop_onto_gathered(const Detour* detour, uint32_t count, kish_vec3* point);
// Gives the number of triangles, and writes their corners unless `corners` is NULL. Their cross products point up.
KISH_LINKAGE uint32_t kish_list_triangles(const Detour* detour, kish_vec3* corners);

// Detour's crowd

typedef struct DetourCrowd DetourCrowd;

typedef struct Walker {
    kish_vec3 position, velocity;
    kish_vec3 target, path_end;
    bool is_on_mesh, is_on_link;
    bool is_planning, has_path, is_cut_off; // the last: its path does not lead to its target
} Walker;

KISH_LINKAGE DetourCrowd* kish_open_crowd(kish_engine* engine, Detour* detour, uint32_t max_agents, float max_radius);
KISH_LINKAGE void kish_close_crowd(DetourCrowd* crowd);
// Plans paths for up to `extra_rounds` times as long as Detour would by itself.
KISH_LINKAGE void kish_step_crowd(DetourCrowd* crowd, float seconds, uint32_t extra_rounds);

// Puts it there at rest, whether its slot was in use or not.
KISH_LINKAGE void kish_place_walker(DetourCrowd* crowd, uint32_t slot, Spot spot);
KISH_LINKAGE void kish_define_walker(DetourCrowd* crowd, uint32_t slot, const kish_agent_def* def, bool is_stuck);
KISH_LINKAGE void kish_remove_walker(DetourCrowd* crowd, uint32_t slot);
// No polygon stops it.
KISH_LINKAGE void kish_send_walker(DetourCrowd* crowd, uint32_t slot, Spot goal);
KISH_LINKAGE void kish_steer_walker(DetourCrowd* crowd, uint32_t slot, kish_vec3 velocity);
KISH_LINKAGE Walker kish_read_walker(DetourCrowd* crowd, uint32_t slot);

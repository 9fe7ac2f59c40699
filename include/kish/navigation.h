// Navigation meshes, paths and crowds, on Recast and Detour. It is the module kish::navigation, and no part of kish.h.
// Y is up, and all places are in the world.
#pragma once

#include "load.h"
#include "mesh.h"

// clang-format off
typedef struct kish_nav_mesh { uint64_t id; } kish_nav_mesh;         // shared with its crowds
typedef struct kish_nav_obstacle { uint64_t id; } kish_nav_obstacle; // it ends with its mesh
typedef struct kish_nav_crowd { uint64_t id; } kish_nav_crowd;       // agents that keep clear of each other
typedef struct kish_nav_agent { uint64_t id; } kish_nav_agent;       // it ends with its crowd
// clang-format on

// A way that is not walked: a jump, a ladder or a teleport.
typedef struct kish_off_mesh_link {
    kish_vec3 start, end;
    float radius; // how far from the mesh its ends may lie
    bool bidirectional;
} kish_off_mesh_link;

// As in Babylon.js, most lengths count cells.
typedef struct kish_nav_mesh_def {
    kish_cookie cookie;
    float cell_size, cell_height;   // in the world's units; default 0.2
    float walkable_slope;           // the steepest, in radians; default 60 degrees
    uint32_t walkable_height;       // the room needed above the floor, in cell heights; default 2
    uint32_t walkable_climb;        // the highest step, in cell heights; default 2
    uint32_t walkable_radius;       // the distance kept from walls, in cells; default 0
    uint32_t max_edge_length;       // along walls, in cells, or 0 for any; default 12
    float max_simplification_error; // of the outline, in cells; default 1.3
    uint32_t min_region_size;       // islands smaller than a square of this side are dropped, in cells; default 8
    uint32_t merge_region_size;     // regions smaller than such a square are merged; default 20
    uint32_t max_polygon_corners;   // from 3 to 6; default 6
    float detail_sample_distance;   // between samples of the floor's height, in cells, or below 0.9 for none; default 6
    float detail_sample_max_error;  // in cell heights; default 1
    uint32_t tile_size;             // in cells, from 8; default 0, for a single tile, or for 32 if it takes obstacles
    bool takes_obstacles;           // its tiles may then have up to 255 cells a side; default false
    kish_vec3 query_reach;          // how far a point may lie from the mesh, along each axis; default 1
    const kish_off_mesh_link* links; // default none
    uint32_t link_count;
} kish_nav_mesh_def;

KISH_API kish_nav_mesh_def kish_default_nav_mesh_def(void);
// From the triangles at and below the nodes, hidden or not, where they are now.
KISH_API kish_nav_mesh kish_create_nav_mesh(kish_engine* engine, const kish_node* nodes, uint32_t count,
                                            const kish_nav_mesh_def* def);
// From triangles that are not to be drawn. Only their positions, indices and winding are read.
KISH_API kish_nav_mesh kish_create_nav_mesh_from_sources(kish_engine* engine, const kish_geometry_data* sources,
                                                         uint32_t count, const kish_nav_mesh_def* def);
// It lasts while a crowd walks on it.
KISH_API kish_result kish_release_nav_mesh(kish_engine* engine, kish_nav_mesh mesh);

// The walkable surface as it is now, as flat triangles to draw.
KISH_API kish_geometry kish_create_debug_nav_geometry(kish_engine* engine, kish_nav_mesh mesh);

// Gives the size of its stored form, or 0 on failure, and writes that unless `bytes` is NULL. It holds no obstacles.
KISH_API size_t kish_save_nav_mesh(kish_engine* engine, kish_nav_mesh mesh, void* bytes, size_t capacity);
// From that stored form, which is checked first.
KISH_API kish_nav_mesh kish_create_nav_mesh_from_bytes(kish_engine* engine, const void* bytes, size_t size);
// See load.h. Until it has arrived, the mesh refuses all use.
KISH_API kish_nav_mesh kish_start_loading_nav_mesh(kish_engine* engine, const char* path,
                                                   const kish_load_options* options);
KISH_API kish_nav_mesh kish_load_nav_mesh(kish_engine* engine, const char* path, const kish_load_options* options);

// Whether the mesh comes within `reach` of the position, along each axis. NULL takes the def's. Being out of reach is
// no error here; the calls below refuse such a point with KISH_ERROR_OFF_MESH.
KISH_API bool kish_find_closest_point(kish_engine* engine, kish_nav_mesh mesh, kish_vec3 position,
                                      const kish_vec3* reach, kish_vec3* closest);

typedef struct kish_nav_path {
    const kish_vec3* points; // its start, its corners and its end; they last until the mesh's next path
    uint32_t point_count;
    float length;
    bool complete; // if not, no way was found, and it ends as near as it came
} kish_nav_path;

// The way to walk from `start` to `end`, or as near to it as there is one.
KISH_API kish_result kish_compute_path(kish_engine* engine, kish_nav_mesh mesh, kish_vec3 start, kish_vec3 end,
                                       kish_nav_path* path);

typedef struct kish_nav_hit {
    bool blocked;
    float fraction;   // of the way that is free
    kish_vec3 point;  // that far from `start` to `end`
    kish_vec3 normal; // of the wall, if it is blocked
} kish_nav_hit;

// Walks straight toward `end`, as seen from above, until a wall is in the way.
KISH_API kish_result kish_cast_nav_ray(kish_engine* engine, kish_nav_mesh mesh, kish_vec3 start, kish_vec3 end,
                                       kish_nav_hit* hit);

// Any point, all areas being equally likely. Each call advances `*seed`, which may start as any number.
KISH_API kish_result kish_find_random_point(kish_engine* engine, kish_nav_mesh mesh, uint64_t* seed, kish_vec3* point);
// One within `radius` of the position, as seen from above, that can be reached from there.
KISH_API kish_result kish_find_random_point_around(kish_engine* engine, kish_nav_mesh mesh, kish_vec3 position,
                                                   float radius, uint64_t* seed, kish_vec3* point);

// For a mesh that takes obstacles. Its next use rebuilds the tiles that have changed. Agents' centres come right up to
// an obstacle, so add their radius to it. `angle` is about Y, as a node's yaw is.
KISH_API kish_nav_obstacle kish_add_box_obstacle(kish_engine* engine, kish_nav_mesh mesh, kish_vec3 center,
                                                 kish_vec3 half_extents, float angle);
KISH_API kish_nav_obstacle kish_add_cylinder_obstacle(kish_engine* engine, kish_nav_mesh mesh, kish_vec3 bottom,
                                                      float radius, float height);
// To a new `center` or `bottom`.
KISH_API kish_result kish_move_obstacle(kish_engine* engine, kish_nav_obstacle obstacle, kish_vec3 position);
// Agents that it blocked go on.
KISH_API kish_result kish_remove_obstacle(kish_engine* engine, kish_nav_obstacle obstacle);

// For up to 16,000 agents.
KISH_API kish_nav_crowd kish_create_nav_crowd(kish_engine* engine, kish_nav_mesh mesh, uint32_t max_agents,
                                              float max_agent_radius);
// Nothing else moves its agents, so equal calls give equal walks.
KISH_API kish_result kish_update_nav_crowd(kish_engine* engine, kish_nav_crowd crowd, float delta_seconds);
// With its agents.
KISH_API kish_result kish_destroy_nav_crowd(kish_engine* engine, kish_nav_crowd crowd);

typedef struct kish_agent_def {
    kish_cookie cookie;
    float radius;                  // default 0.5
    float height;                  // default 1
    float max_speed;               // in units a second; default 6
    float max_acceleration;        // default 20
    float collision_query_range;   // how far it looks out for walls and others; default 2.5
    float separation_weight;       // how much it keeps away from others; default 0
    float path_optimization_range; // how far it looks ahead for short cuts; default 0, for not at all
    float reach_radius;            // how near to its goal counts as there; default 0, which takes `radius`
    bool anticipates_turns;        // default true
    bool avoids_collisions;        // default true
    kish_node node;                // its position is set to the agent's in each update; default none
} kish_agent_def;

// It starts idle, on the mesh near `position`.
KISH_API kish_agent_def kish_default_agent_def(void);
KISH_API kish_nav_agent kish_add_agent(kish_engine* engine, kish_nav_crowd crowd, kish_vec3 position,
                                       const kish_agent_def* def);
// It keeps its place.
KISH_API kish_result kish_set_agent(kish_engine* engine, kish_nav_agent agent, const kish_agent_def* def);
// Its node stays where it is.
KISH_API kish_result kish_remove_agent(kish_engine* engine, kish_nav_agent agent);

// Each replaces what it was doing. The first two last until then, whatever obstacles come and go.
KISH_API kish_result kish_agent_goto(kish_engine* engine, kish_nav_agent agent, kish_vec3 goal);
KISH_API kish_result kish_steer_agent(kish_engine* engine, kish_nav_agent agent, kish_vec3 velocity);
KISH_API kish_result kish_stop_agent(kish_engine* engine, kish_nav_agent agent);
KISH_API kish_result kish_teleport_agent(kish_engine* engine, kish_nav_agent agent, kish_vec3 position);

typedef enum kish_agent_state {
    KISH_AGENT_IDLE,
    KISH_AGENT_WALKING,
    KISH_AGENT_ON_LINK,
    KISH_AGENT_ARRIVED,
    KISH_AGENT_BLOCKED, // it is as near to its goal as it can get
} kish_agent_state;

// As the crowd's latest update left them.
KISH_API kish_agent_state kish_get_agent_state(kish_engine* engine, kish_nav_agent agent);
KISH_API kish_vec3 kish_get_agent_position(kish_engine* engine, kish_nav_agent agent);
KISH_API kish_vec3 kish_get_agent_velocity(kish_engine* engine, kish_nav_agent agent);

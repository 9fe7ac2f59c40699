// Crowds, and what their agents have been told. Detour forgets a goal that it cannot reach, and an agent that an
// obstacle has covered, so those are seen to here.
#include "base/memory.h"
#include "navigation/nav_mesh.h"

#include <kish/node.h>
#include <math.h>

enum { MAX_AGENTS = 16000, AGENTS_A_PLANNING_ROUND = 16, MAX_RADII_AWAY = 96000, MAX_RADII_IN_RANGE = 256 };
enum { MAX_CELLS_A_RADIUS = 1024 }; // Detour asks after every tile within two radii, whether or not the mesh has it

static const float PATIENCE_SECONDS = 1;

typedef enum Order { ORDER_NONE, ORDER_GOTO, ORDER_STEER } Order;

typedef struct Agent {
    Object object;
    struct Crowd* crowd;
    uint32_t slot;
    kish_agent_def def;
    Order order;
    kish_vec3 aim;  // its goal or velocity
    kish_vec3 mark; // where it was when it had last come a radius further
    float seconds_at_mark;
    bool is_stuck;
} Agent;

typedef struct Crowd {
    Object object;
    NavMesh* mesh;
    uint32_t mesh_version; // when its agents' goals were last looked at
    DetourCrowd* detour;
    float max_radius;
    ARRAY(Agent*) slots;
    uint32_t agent_count;
    uint32_t first_free; // no slot before it is free
} Crowd;

static void finish_agent(kish_engine* engine, void* object) {
    (void)engine;
    const Agent* agent = object;
    Crowd* crowd = agent->crowd;
    kish_remove_walker(crowd->detour, agent->slot);
    crowd->slots.items[agent->slot] = NULL;
    crowd->first_free = KISH_MIN(crowd->first_free, agent->slot);
    crowd->agent_count--;
}

static void finish_crowd(kish_engine* engine, void* object) {
    Crowd* crowd = object;
    for (uint32_t i = 0; i < crowd->slots.count; i++) kish_disown(engine, crowd->slots.items[i]);
    if (crowd->detour) kish_close_crowd(crowd->detour);
    kish_free(engine, crowd->slots.items);
    kish_release(engine, crowd->mesh);
}

static const ObjectType AGENT_TYPE = {KISH_TEXT("agent"), finish_agent};
static const ObjectType CROWD_TYPE = {KISH_TEXT("crowd"), finish_crowd};

static kish_result open_crowd(kish_engine* engine, Crowd* crowd, uint32_t max_agents) {
    if (!max_agents || max_agents > MAX_AGENTS || !(crowd->max_radius > 0 && crowd->max_radius <= 1e6F)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a crowd needs from 1 to %d agents, and a radius above 0",
                         MAX_AGENTS);
    }
    if (crowd->max_radius > MAX_CELLS_A_RADIUS * crowd->mesh->grid.cell_size) {
        return KISH_FAIL(engine, KISH_ERROR_LIMIT, "max_agent_radius is over %d of the mesh's cells",
                         MAX_CELLS_A_RADIUS);
    }
    if (kish_farthest_of(&crowd->mesh->grid) > MAX_RADII_AWAY * crowd->max_radius) { // neighbours are found in 16 bits
        return KISH_FAIL(engine, KISH_ERROR_LIMIT, "the mesh is over %d times max_agent_radius from the origin",
                         MAX_RADII_AWAY);
    }
    if (!KISH_RESIZE(engine, crowd->slots, max_agents)) return kish_failure(engine);
    crowd->detour = kish_open_crowd(engine, crowd->mesh->detour, max_agents, crowd->max_radius);
    return crowd->detour ? KISH_OK : KISH_FAIL(engine, KISH_ERROR_OUT_OF_MEMORY, "out of memory for a crowd");
}

kish_nav_crowd kish_create_nav_crowd(kish_engine* engine, kish_nav_mesh handle, uint32_t max_agents,
                                     float max_agent_radius) {
    NavMesh* mesh = kish_resolve_nav_mesh(engine, handle);
    Crowd* crowd = mesh ? kish_create_object(engine, &CROWD_TYPE, sizeof *crowd) : NULL;
    if (!crowd) return (kish_nav_crowd){0};
    crowd->mesh = kish_retain(mesh);
    crowd->max_radius = max_agent_radius;
    if (!open_crowd(engine, crowd, max_agents)) return (kish_nav_crowd){kish_id_of(crowd)};
    kish_disown(engine, crowd);
    return (kish_nav_crowd){0};
}

kish_result kish_destroy_nav_crowd(kish_engine* engine, kish_nav_crowd crowd) {
    return kish_disown_handle(engine, &CROWD_TYPE, crowd.id);
}

static Walker walker_of(const Agent* agent) {
    return kish_read_walker(agent->crowd->detour, agent->slot);
}

// However far off. It has no polygon only if nothing on that floor is walkable.
static Spot find_way_out(const NavMesh* mesh, kish_vec3 position) {
    Spot spot = {0};
    kish_vec3 reach = mesh->grid.query_reach;
    for (reach.x = mesh->grid.cell_size; !spot.polygon && reach.x < 8 * kish_farthest_of(&mesh->grid); reach.x *= 4) {
        reach.z = reach.x;
        spot = kish_nearest_spot(mesh, position, reach);
    }
    return spot;
}

static void repeat_order(const Agent* agent) {
    DetourCrowd* detour = agent->crowd->detour;
    if (agent->order == ORDER_GOTO) kish_send_walker(detour, agent->slot, find_way_out(agent->crowd->mesh, agent->aim));
    if (agent->order != ORDER_STEER) return;
    float speed = kish_length_vec3(agent->aim), most = agent->def.max_speed;
    kish_steer_walker(detour, agent->slot, kish_scale_vec3(agent->aim, speed > most ? most / speed : 1));
}

static bool is_within_reach(const Agent* agent, kish_vec3 from, kish_vec3 to) {
    float reach = agent->def.reach_radius > 0 ? agent->def.reach_radius : agent->def.radius;
    kish_vec3 way = kish_subtract_vec3(to, from);
    return way.x * way.x + way.z * way.z <= reach * reach && fabsf(way.y) <= KISH_MAX(reach, agent->def.height);
}

// After obstacles have changed. Detour itself replans the paths that they cut.
static void try_again(const Agent* agent) {
    Walker walker = walker_of(agent);
    bool is_aimed = walker.target.x == agent->aim.x && walker.target.z == agent->aim.z;
    bool is_under_way = walker.is_planning || (walker.has_path && !walker.is_cut_off && is_aimed);
    if (agent->order == ORDER_GOTO && !is_under_way) repeat_order(agent);
}

// A path hugs walls, so in a narrow place or at a sharp corner every way on can look like a collision, and an agent
// would dither there for ever. One that gets nowhere stops minding the walls, which its path keeps it within anyway.
static void watch_progress(Agent* agent, kish_vec3 position, float seconds) {
    const kish_agent_def* def = &agent->def;
    kish_vec3 way = kish_subtract_vec3(position, agent->mark);
    agent->seconds_at_mark += seconds;
    if (agent->order != ORDER_GOTO || kish_dot_vec3(way, way) > def->radius * def->radius ||
        is_within_reach(agent, position, agent->aim)) {
        agent->mark = position;
        agent->seconds_at_mark = 0;
    }
    bool is_stuck = agent->seconds_at_mark > PATIENCE_SECONDS + def->radius / def->max_speed;
    if (is_stuck != agent->is_stuck) kish_define_walker(agent->crowd->detour, agent->slot, def, is_stuck);
    agent->is_stuck = is_stuck;
}

static void follow(kish_engine* engine, Agent* agent, float seconds) {
    Walker walker = walker_of(agent);
    watch_progress(agent, walker.position, seconds);
    Spot spot = walker.is_on_mesh ? (Spot){0} : find_way_out(agent->crowd->mesh, walker.position);
    if (spot.polygon) {
        kish_place_walker(agent->crowd->detour, agent->slot, spot);
        repeat_order(agent);
        walker.position = spot.point;
    }
    if (kish_is_node_valid(engine, agent->def.node)) kish_set_position(engine, agent->def.node, walker.position);
}

kish_result kish_update_nav_crowd(kish_engine* engine, kish_nav_crowd handle, float delta_seconds) {
    Crowd* crowd = kish_resolve(engine, &CROWD_TYPE, handle.id);
    if (!crowd) return kish_failure(engine);
    if (!(delta_seconds >= 0 && delta_seconds <= 3600)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a crowd's step must be from 0 to 3600 seconds");
    }
    KISH_TRY(kish_refresh_tiles(engine, crowd->mesh));
    for (uint32_t i = 0; crowd->mesh_version != crowd->mesh->version && i < crowd->slots.count; i++) {
        if (crowd->slots.items[i]) try_again(crowd->slots.items[i]);
    }
    crowd->mesh_version = crowd->mesh->version;
    if (delta_seconds > 0) kish_step_crowd(crowd->detour, delta_seconds, crowd->agent_count / AGENTS_A_PLANNING_ROUND);
    for (uint32_t i = 0; i < crowd->slots.count; i++) {
        if (crowd->slots.items[i]) follow(engine, crowd->slots.items[i], delta_seconds);
    }
    return KISH_OK;
}

kish_agent_def kish_default_agent_def(void) {
    return (kish_agent_def){
        .cookie = KISH_COOKIE,
        .radius = 0.5F,
        .height = 1,
        .max_speed = 6,
        .max_acceleration = 20,
        .collision_query_range = 2.5F,
        .anticipates_turns = true,
        .avoids_collisions = true,
    };
}

static kish_result check_agent(kish_engine* engine, const Crowd* crowd, const kish_agent_def* def) {
    KISH_TRY(kish_check_def(engine, def));
    const float values[] = {def->radius,
                            def->height,
                            def->max_speed,
                            def->max_acceleration,
                            def->collision_query_range,
                            def->separation_weight,
                            def->path_optimization_range,
                            def->reach_radius};
    enum { ABOVE_ZERO = 5 };
    for (size_t i = 0; i < KISH_COUNT(values); i++) {
        if (values[i] >= (i < ABOVE_ZERO ? 1e-6F : 0) && values[i] <= 1e6F) continue;
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "an agent's numbers must be from 0 to 1000000, and its size, speed, acceleration and "
                         "collision_query_range above 0");
    }
    if (def->radius > crowd->max_radius || def->collision_query_range > MAX_RADII_IN_RANGE * crowd->max_radius) {
        return KISH_FAIL(
            engine, KISH_ERROR_INVALID_ARGUMENT,
            "an agent's radius may be its crowd's max_agent_radius, and its collision_query_range %d times that",
            MAX_RADII_IN_RANGE);
    }
    if (!def->node.id || kish_is_node_valid(engine, def->node)) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_INVALID_HANDLE, "the agent's node is stale, or no node");
}

static kish_result find_place(kish_engine* engine, const Crowd* crowd, kish_vec3 position, const char* what,
                              Spot* spot) {
    KISH_TRY(kish_refresh_tiles(engine, crowd->mesh));
    return kish_snap(engine, crowd->mesh, position, what, spot);
}

kish_nav_agent kish_add_agent(kish_engine* engine, kish_nav_crowd handle, kish_vec3 position,
                              const kish_agent_def* def) {
    Crowd* crowd = kish_resolve(engine, &CROWD_TYPE, handle.id);
    kish_agent_def own = def ? *def : kish_default_agent_def();
    Spot spot;
    if (!crowd || check_agent(engine, crowd, &own) ||
        find_place(engine, crowd, position, KISH_TEXT("the agent's position"), &spot)) {
        return (kish_nav_agent){0};
    }
    if (crowd->agent_count == crowd->slots.count) {
        KISH_FAIL(engine, KISH_ERROR_LIMIT, "the crowd is full, with %u agents", crowd->agent_count);
        return (kish_nav_agent){0};
    }
    Agent* agent = kish_create_object(engine, &AGENT_TYPE, sizeof *agent);
    if (!agent) return (kish_nav_agent){0};
    while (crowd->slots.items[crowd->first_free]) crowd->first_free++;
    *agent = (Agent){agent->object, crowd, crowd->first_free, own};
    crowd->slots.items[agent->slot] = agent;
    crowd->agent_count++;
    kish_define_walker(crowd->detour, agent->slot, &own, false);
    kish_place_walker(crowd->detour, agent->slot, spot);
    follow(engine, agent, 0);
    return (kish_nav_agent){kish_id_of(agent)};
}

kish_result kish_set_agent(kish_engine* engine, kish_nav_agent handle, const kish_agent_def* def) {
    Agent* agent = kish_resolve(engine, &AGENT_TYPE, handle.id);
    if (!agent) return kish_failure(engine);
    kish_agent_def own = def ? *def : kish_default_agent_def();
    KISH_TRY(check_agent(engine, agent->crowd, &own));
    agent->def = own;
    kish_define_walker(agent->crowd->detour, agent->slot, &own, agent->is_stuck);
    if (agent->order == ORDER_STEER) repeat_order(agent);
    return KISH_OK;
}

kish_result kish_remove_agent(kish_engine* engine, kish_nav_agent agent) {
    return kish_disown_handle(engine, &AGENT_TYPE, agent.id);
}

kish_result kish_agent_goto(kish_engine* engine, kish_nav_agent handle, kish_vec3 goal) {
    Agent* agent = kish_resolve(engine, &AGENT_TYPE, handle.id);
    if (!agent) return kish_failure(engine);
    Spot spot;
    KISH_TRY(find_place(engine, agent->crowd, goal, KISH_TEXT("the goal"), &spot));
    agent->order = ORDER_GOTO;
    agent->aim = spot.point;
    kish_send_walker(agent->crowd->detour, agent->slot, spot);
    return KISH_OK;
}

kish_result kish_steer_agent(kish_engine* engine, kish_nav_agent handle, kish_vec3 velocity) {
    Agent* agent = kish_resolve(engine, &AGENT_TYPE, handle.id);
    if (!agent) return kish_failure(engine);
    KISH_TRY(kish_check_finite(engine, &velocity, sizeof velocity, KISH_TEXT("the velocity")));
    agent->order = ORDER_STEER;
    agent->aim = (kish_vec3){velocity.x, 0, velocity.z};
    repeat_order(agent);
    return KISH_OK;
}

kish_result kish_stop_agent(kish_engine* engine, kish_nav_agent handle) {
    Agent* agent = kish_resolve(engine, &AGENT_TYPE, handle.id);
    if (!agent) return kish_failure(engine);
    agent->order = ORDER_NONE;
    kish_send_walker(agent->crowd->detour, agent->slot, (Spot){0});
    return KISH_OK;
}

kish_result kish_teleport_agent(kish_engine* engine, kish_nav_agent handle, kish_vec3 position) {
    Agent* agent = kish_resolve(engine, &AGENT_TYPE, handle.id);
    if (!agent) return kish_failure(engine);
    Spot spot;
    KISH_TRY(find_place(engine, agent->crowd, position, KISH_TEXT("the agent's position"), &spot));
    agent->order = ORDER_NONE;
    kish_place_walker(agent->crowd->detour, agent->slot, spot);
    follow(engine, agent, 0);
    return KISH_OK;
}

kish_agent_state kish_get_agent_state(kish_engine* engine, kish_nav_agent handle) {
    const Agent* agent = kish_resolve(engine, &AGENT_TYPE, handle.id);
    if (!agent) return KISH_AGENT_IDLE;
    Walker walker = walker_of(agent);
    if (walker.is_on_link) return KISH_AGENT_ON_LINK;
    if (agent->order != ORDER_GOTO) return agent->order == ORDER_STEER ? KISH_AGENT_WALKING : KISH_AGENT_IDLE;
    if (is_within_reach(agent, walker.position, agent->aim)) return KISH_AGENT_ARRIVED;
    if (walker.is_planning) return KISH_AGENT_WALKING;
    // Where its path ends short of a target that can be reached, it is about to plan the next stretch.
    kish_vec3 last = walker.is_cut_off ? walker.path_end : walker.target;
    return walker.has_path && !is_within_reach(agent, walker.position, last) ? KISH_AGENT_WALKING : KISH_AGENT_BLOCKED;
}

kish_vec3 kish_get_agent_position(kish_engine* engine, kish_nav_agent handle) {
    const Agent* agent = kish_resolve(engine, &AGENT_TYPE, handle.id);
    return agent ? walker_of(agent).position : (kish_vec3){0};
}

kish_vec3 kish_get_agent_velocity(kish_engine* engine, kish_nav_agent handle) {
    const Agent* agent = kish_resolve(engine, &AGENT_TYPE, handle.id);
    return agent ? walker_of(agent).velocity : (kish_vec3){0};
}

// Detour's crowd. It has no calls to move an agent or to plan for longer, so this file is compiled with access to its
// private members.
#include "navigation/avoidance.h"
#include "navigation/detour.h"

#include <DetourCommon.h>
#include <DetourCrowd.h>
#include <new>
#include <stddef.h>
#include <stdlib.h>

extern "C" {
#include "base/jobs.h"
}

struct DetourCrowd : dtCrowd {
    kish_engine* engine = nullptr;
    uint32_t slots_in_use = 0; // or that once were
    bool has_chosen = false;   // its velocities, in this step
};

namespace {

constexpr int IGNORES_WALLS = 128; // among an agent's update flags, beyond Detour's own
constexpr uint32_t AGENTS_A_RANGE = 64;

Flat flat_at(const float* v) {
    return {v[0], v[2]};
}

bool is_waiting(const dtCrowdAgent& agent) {
    return agent.targetState == DT_CROWDAGENT_TARGET_WAITING_FOR_QUEUE ||
           agent.targetState == DT_CROWDAGENT_TARGET_WAITING_FOR_PATH;
}

bool is_anyone_waiting(const DetourCrowd& crowd) {
    for (int i = 0; i < crowd.m_maxAgents; i++) {
        if (crowd.m_agents[i].active && is_waiting(crowd.m_agents[i])) return true;
    }
    return false;
}

Mover mover_of(const dtCrowdAgent& agent, float floor) {
    return {flat_at(agent.npos), flat_at(agent.vel), flat_at(agent.dvel), agent.params.radius, agent.npos[1] - floor};
}

void choose_velocity(const DetourCrowd& crowd, dtCrowdAgent& agent) {
    Surroundings around;
    around.neighbor_count = uint32_t(dtMin<int>(agent.nneis, MAX_NEIGHBORS));
    for (uint32_t i = 0; i < around.neighbor_count; i++)
        around.neighbors[i] = mover_of(crowd.m_agents[agent.neis[i].idx], agent.npos[1]);
    around.wall_count = 0;
    int walls = agent.params.updateFlags & IGNORES_WALLS ? 0 : dtMin<int>(agent.boundary.getSegmentCount(), MAX_WALLS);
    for (int i = 0; i < walls; i++) {
        const float* ends = agent.boundary.getSegment(i);
        if (dtTriArea2D(agent.npos, ends, ends + 3) >= 0)
            around.walls[around.wall_count++] = {flat_at(ends), flat_at(ends + 3)};
    }
    const Mover self = mover_of(agent, agent.npos[1]);
    Flat chosen = kish_choose_velocity(&self, agent.desiredSpeed, &around);
    dtVset(agent.nvel, chosen.x, 0, chosen.z);
}

void choose_velocities(void* context, uint32_t begin, uint32_t end) {
    const auto& crowd = *static_cast<DetourCrowd*>(context);
    for (dtCrowdAgent* agent = crowd.m_agents + begin; agent < crowd.m_agents + end; agent++) {
        if (agent->active && agent->state == DT_CROWDAGENT_STATE_WALKING &&
            agent->params.updateFlags & DT_CROWD_OBSTACLE_AVOIDANCE) {
            choose_velocity(crowd, *agent);
        }
    }
}

} // namespace

// Most of a crowd's time goes here, so cmake/recast.cmake sets Detour's own aside. No agent's choice rests on
// another's, so a step's first call makes them all, with SIMD and on the workers. `params` are the crowd's first.
int dtObstacleAvoidanceQuery::sampleVelocityAdaptive(const float* /*pos*/, const float /*rad*/, const float /*vmax*/,
                                                     const float* /*vel*/, const float* /*dvel*/, float* /*nvel*/,
                                                     const dtObstacleAvoidanceParams* params,
                                                     dtObstacleAvoidanceDebugData* /*debug*/) {
    char* start = const_cast<char*>(reinterpret_cast<const char*>(params)) - offsetof(dtCrowd, m_obstacleQueryParams);
    auto* crowd = static_cast<DetourCrowd*>(reinterpret_cast<dtCrowd*>(start));
    if (!crowd->has_chosen)
        kish_parallel_for(crowd->engine, crowd->slots_in_use, AGENTS_A_RANGE, choose_velocities, crowd);
    crowd->has_chosen = true;
    return 0;
}

DetourCrowd* kish_open_crowd(kish_engine* engine, Detour* detour, uint32_t max_agents, float max_radius) {
    void* memory = malloc(sizeof(DetourCrowd));
    if (!memory) return nullptr;
    auto* crowd = new (memory) DetourCrowd;
    crowd->engine = engine;
    if (crowd->init(int(max_agents), max_radius, &detour->mesh) &&
        crowd->m_pathq.init(crowd->m_maxPathResult, detour->capacity, &detour->mesh)) {
        return crowd;
    }
    kish_close_crowd(crowd);
    return nullptr;
}

void kish_close_crowd(DetourCrowd* crowd) {
    crowd->~DetourCrowd();
    free(crowd);
}

void kish_step_crowd(DetourCrowd* crowd, float seconds, uint32_t extra_rounds) {
    crowd->has_chosen = false;
    crowd->update(seconds, nullptr);
    for (; extra_rounds && is_anyone_waiting(*crowd); extra_rounds--) crowd->updateMoveRequest(0);
}

void kish_place_walker(DetourCrowd* crowd, uint32_t slot, Spot spot) {
    dtCrowdAgent& agent = crowd->m_agents[slot];
    crowd->slots_in_use = dtMax(crowd->slots_in_use, slot + 1);
    agent.active = true;
    agent.state = DT_CROWDAGENT_STATE_WALKING;
    agent.corridor.reset(spot.polygon, &spot.point.x);
    agent.boundary.reset();
    agent.partial = false;
    agent.nneis = agent.ncorners = 0;
    agent.topologyOptTime = agent.targetReplanTime = agent.desiredSpeed = 0;
    store(agent.npos, spot.point);
    dtVset(agent.vel, 0, 0, 0);
    dtVset(agent.nvel, 0, 0, 0);
    crowd->m_agentAnims[slot].active = false;
    crowd->resetMoveTarget(int(slot));
}

void kish_define_walker(DetourCrowd* crowd, uint32_t slot, const kish_agent_def* def, bool is_stuck) {
    int flags = DT_CROWD_SEPARATION | (is_stuck ? IGNORES_WALLS : 0) |
                (def->anticipates_turns && !is_stuck ? DT_CROWD_ANTICIPATE_TURNS : 0) |
                (def->avoids_collisions ? DT_CROWD_OBSTACLE_AVOIDANCE : 0) |
                (def->path_optimization_range > 0 ? DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO : 0);
    const dtCrowdAgentParams params{def->radius,
                                    def->height,
                                    def->max_acceleration,
                                    def->max_speed,
                                    def->collision_query_range,
                                    def->path_optimization_range,
                                    def->separation_weight,
                                    uint8_t(flags)};
    crowd->updateAgentParameters(int(slot), &params);
}

void kish_remove_walker(DetourCrowd* crowd, uint32_t slot) {
    crowd->removeAgent(int(slot));
}

void kish_send_walker(DetourCrowd* crowd, uint32_t slot, Spot goal) {
    if (!crowd->requestMoveTarget(int(slot), goal.polygon, &goal.point.x)) crowd->resetMoveTarget(int(slot));
}

void kish_steer_walker(DetourCrowd* crowd, uint32_t slot, kish_vec3 velocity) {
    crowd->requestMoveVelocity(int(slot), &velocity.x);
}

Walker kish_read_walker(DetourCrowd* crowd, uint32_t slot) {
    const dtCrowdAgent& agent = crowd->m_agents[slot];
    return {
        vector_at(agent.npos),
        vector_at(agent.vel),
        vector_at(agent.targetPos),
        vector_at(agent.corridor.getTarget()),
        agent.state != DT_CROWDAGENT_STATE_INVALID,
        agent.state == DT_CROWDAGENT_STATE_OFFMESH,
        agent.targetState == DT_CROWDAGENT_TARGET_REQUESTING || is_waiting(agent),
        agent.targetState == DT_CROWDAGENT_TARGET_VALID,
        agent.partial,
    };
}

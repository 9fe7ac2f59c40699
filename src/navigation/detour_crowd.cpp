// Detour's crowd. It has no calls to move an agent or to plan for longer, so this file is compiled with access to its
// private members.
#include "navigation/avoidance.h"
#include "navigation/detour.h"

#include <DetourCommon.h>
#include <DetourCrowd.h>
#include <new>
#include <stdlib.h>

struct DetourCrowd : dtCrowd {};

namespace {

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

} // namespace

// Most of a crowd's time goes here, so cmake/recast.cmake sets Detour's own aside for one that uses SIMD.
int dtObstacleAvoidanceQuery::sampleVelocityAdaptive(const float* pos, const float rad, const float vmax,
                                                     const float* vel, const float* dvel, float* nvel,
                                                     const dtObstacleAvoidanceParams* /*params*/,
                                                     dtObstacleAvoidanceDebugData* /*debug*/) {
    Surroundings around;
    around.neighbor_count = uint32_t(dtMin<int>(m_ncircles, MAX_NEIGHBORS));
    around.wall_count = uint32_t(dtMin<int>(m_nsegments, MAX_WALLS));
    for (uint32_t i = 0; i < around.neighbor_count; i++) {
        const dtObstacleCircle& other = m_circles[i];
        around.neighbors[i] = {flat_at(other.p), flat_at(other.vel), flat_at(other.dvel), other.rad,
                               other.p[1] - pos[1]};
    }
    for (uint32_t i = 0; i < around.wall_count; i++)
        around.walls[i] = {flat_at(m_segments[i].p), flat_at(m_segments[i].q)};
    const Mover self = {flat_at(pos), flat_at(vel), flat_at(dvel), rad};
    Flat chosen = kish_choose_velocity(&self, vmax, &around);
    dtVset(nvel, chosen.x, 0, chosen.z);
    return 0;
}

DetourCrowd* kish_open_crowd(Detour* detour, uint32_t max_agents, float max_radius) {
    void* memory = malloc(sizeof(DetourCrowd));
    if (!memory) return nullptr;
    auto* crowd = new (memory) DetourCrowd;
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
    crowd->update(seconds, nullptr);
    for (; extra_rounds && is_anyone_waiting(*crowd); extra_rounds--) crowd->updateMoveRequest(0);
}

void kish_place_walker(DetourCrowd* crowd, uint32_t slot, Spot spot) {
    dtCrowdAgent& agent = crowd->m_agents[slot];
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

void kish_define_walker(DetourCrowd* crowd, uint32_t slot, const kish_agent_def* def) {
    int flags = DT_CROWD_SEPARATION | (def->anticipates_turns ? DT_CROWD_ANTICIPATE_TURNS : 0) |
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

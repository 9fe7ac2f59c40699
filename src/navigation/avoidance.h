// How an agent picks a velocity that keeps it clear of others and of walls. It is Detour's adaptive sampling, with its
// default weights, on four velocities at a time.
#pragma once

#include <kish/types.h>

enum { MAX_NEIGHBORS = 6, MAX_WALLS = 8 };

// As seen from above.
typedef struct Flat {
    float x, z;
} Flat;

typedef struct Mover {
    Flat position, velocity, wanted_velocity;
    float radius;
    float rise; // above the agent that is choosing
} Mover;

typedef struct Wall {
    Flat from, to;
} Wall;

typedef struct Surroundings {
    Mover neighbors[MAX_NEIGHBORS];
    Wall walls[MAX_WALLS];
    uint32_t neighbor_count, wall_count;
} Surroundings;

KISH_LINKAGE Flat kish_choose_velocity(const Mover* self, float max_speed, const Surroundings* around);

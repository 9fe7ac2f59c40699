#include "navigation/avoidance.h"

#include "base/core.h"
#include "math/simd.h"

#include <math.h>

// What a velocity costs: for straying from the wanted and the present one, for passing others on the wrong side, and
// for a collision within the horizon, in seconds.
#define STRAYING_COST 2.0F
#define TURNING_COST 0.75F
#define SIDE_COST 0.75F
#define COLLISION_COST 2.5F
#define HORIZON 2.5F
#define TOUCHING 0.01F   // a wall, in the world's units
#define FIRST_GUESS 0.4F // of the wanted velocity

// Each round tries its centre and two rings of seven, and the next looks closer at the best.
enum { ROUNDS = 5, VECTORS = 4, TRIES = 15 };

// The rings, with X along the wanted velocity: at a radius of 1 from an angle of 0, and of 1/2 from a 14th of a turn.
// Each goes outward from its start, to both sides in turn.
static const f32x4 PATTERN_AHEAD[VECTORS] = {
    {0, 1, 0.6234898F, 0.6234898F},
    {-0.2225209F, -0.2225209F, -0.9009689F, -0.9009689F},
    {0.4504844F, 0.4504844F, 0.1112605F, 0.1112605F},
    {-0.3117449F, -0.3117449F, -0.5F, 0},
};
static const f32x4 PATTERN_ASIDE[VECTORS] = {
    {0, 0, -0.7818315F, 0.7818315F},
    {-0.9749279F, 0.9749279F, -0.4338837F, 0.4338837F},
    {0.2169419F, -0.2169419F, 0.4874640F, -0.4874640F},
    {0.3909157F, -0.3909157F, 0, 0},
};

typedef struct Flat4 {
    f32x4 x, z;
} Flat4;

// A neighbour, as far as that is the same for all velocities.
typedef struct Encounter {
    Flat offset, drift; // the latter is the sum of both present velocities
    Flat toward, passing_side;
    float gap; // the squared distance less that at which they touch
} Encounter;

typedef struct Approach {
    Flat edge, offset; // from the wall's start
    float distance2;
} Approach;

typedef struct Outlook {
    const Mover* self;
    float per_speed;
    uint32_t encounter_count, approach_count;
    Encounter encounters[MAX_NEIGHBORS];
    Approach approaches[MAX_WALLS];
} Outlook;

static inline f32x4 sqrt4(f32x4 v) {
    return (f32x4){sqrtf(v[0]), sqrtf(v[1]), sqrtf(v[2]), sqrtf(v[3])};
}

static inline Flat between(Flat from, Flat to) {
    return (Flat){to.x - from.x, to.z - from.z};
}

static inline float dot(Flat a, Flat b) {
    return a.x * b.x + a.z * b.z;
}

static inline f32x4 dot_each(Flat4 a, Flat b) {
    return a.x * b.x + a.z * b.z;
}

static inline f32x4 distance_each(Flat4 a, Flat b) {
    return sqrt4((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z));
}

static Encounter foresee(const Mover* self, const Mover* other) {
    Flat offset = between(self->position, other->position);
    float distance = sqrtf(dot(offset, offset) + other->rise * other->rise), touch = self->radius + other->radius;
    Flat toward = distance > 0 ? (Flat){offset.x / distance, offset.z / distance} : offset;
    Flat relative = between(self->wanted_velocity, other->wanted_velocity);
    float side = relative.x * toward.z - relative.z * toward.x < 0.01F ? 1 : -1;
    Flat drift = {self->velocity.x + other->velocity.x, self->velocity.z + other->velocity.z};
    return (Encounter){offset, drift, toward, {-toward.z * side, toward.x * side}, dot(offset, offset) - touch * touch};
}

static Approach approach(const Mover* self, const Wall* wall) {
    Flat edge = between(wall->from, wall->to), offset = between(wall->from, self->position);
    float along = dot(edge, edge) > 0 ? dot(edge, offset) / dot(edge, edge) : 0;
    along = KISH_CLAMP(along, 0, 1);
    Flat gap = between(offset, (Flat){edge.x * along, edge.z * along});
    return (Approach){edge, offset, dot(gap, gap)};
}

// Lowers `soonest` to when they would touch, each taking half of the change. Gives how much it is on the wrong side.
static inline f32x4 meet(const Encounter* other, Flat4 velocity, f32x4* soonest) {
    const f32x4 zero = {0};
    Flat4 closing = {velocity.x * 2 - other->drift.x, velocity.z * 2 - other->drift.z};
    f32x4 speed2 = closing.x * closing.x + closing.z * closing.z, ahead = dot_each(closing, other->offset);
    f32x4 discriminant = ahead * ahead - speed2 * other->gap;
    i32x4 crosses = (speed2 >= 0.0001F) & (discriminant >= 0);
    f32x4 root = sqrt4(kish_max4(discriminant, zero)), per_speed2 = 1 / kish_max4(speed2, zero + 0.0001F);
    f32x4 enters = (ahead - root) * per_speed2, leaves = (ahead + root) * per_speed2;
    enters = kish_select4((enters < 0) & (leaves > 0), enters * -0.5F, enters); // they overlap already
    *soonest = kish_select4(crosses & (enters >= 0) & (enters < *soonest), enters, *soonest);
    f32x4 side = kish_min4(dot_each(closing, other->toward) * 0.5F + 0.5F, dot_each(closing, other->passing_side) * 2);
    return kish_min4(kish_max4(side, zero), zero + 1);
}

// Walls count as twice as far off as they are.
static inline f32x4 run_into(const Approach* wall, Flat4 velocity, f32x4 soonest) {
    f32x4 across = velocity.z * wall->edge.x - velocity.x * wall->edge.z;
    if (wall->distance2 < TOUCHING * TOUCHING) return kish_select4(across < 0, soonest, (f32x4){0});
    i32x4 crosses = kish_abs4(across) >= 1e-6F;
    f32x4 inverse = 1 / kish_select4(crosses, across, (f32x4){1, 1, 1, 1});
    f32x4 time = (wall->edge.z * wall->offset.x - wall->edge.x * wall->offset.z) * inverse;
    f32x4 along = (velocity.z * wall->offset.x - velocity.x * wall->offset.z) * inverse;
    crosses &= (time >= 0) & (time <= 1) & (along >= 0) & (along <= 1);
    return kish_select4(crosses & (time * 2 < soonest), time * 2, soonest);
}

static inline f32x4 cost_of(const Outlook* outlook, Flat4 velocity) {
    f32x4 side = {0}, soonest = side + HORIZON;
    for (uint32_t i = 0; i < outlook->encounter_count; i++) side += meet(&outlook->encounters[i], velocity, &soonest);
    for (uint32_t i = 0; i < outlook->approach_count; i++)
        soonest = run_into(&outlook->approaches[i], velocity, soonest);
    return STRAYING_COST * outlook->per_speed * distance_each(velocity, outlook->self->wanted_velocity) +
           TURNING_COST * outlook->per_speed * distance_each(velocity, outlook->self->velocity) +
           SIDE_COST / (float)KISH_MAX(outlook->encounter_count, 1) * side +
           COLLISION_COST / (0.1F + soonest * (1 / HORIZON));
}

Flat kish_choose_velocity(const Mover* self, float max_speed, const Surroundings* around) {
    if (max_speed <= 0) return (Flat){0};
    Outlook outlook;
    outlook.self = self;
    outlook.per_speed = 1 / max_speed;
    outlook.encounter_count = around->neighbor_count;
    outlook.approach_count = 0;
    for (uint32_t i = 0; i < around->neighbor_count; i++) outlook.encounters[i] = foresee(self, &around->neighbors[i]);
    for (uint32_t i = 0; i < around->wall_count; i++) {
        Approach wall = approach(self, &around->walls[i]); // only those within a second's walk count
        if (wall.distance2 <= (max_speed + TOUCHING) * (max_speed + TOUCHING))
            outlook.approaches[outlook.approach_count++] = wall;
    }

    Flat wanted = self->wanted_velocity, best = {wanted.x * FIRST_GUESS, wanted.z * FIRST_GUESS};
    float speed = sqrtf(dot(wanted, wanted)), fastest2 = (max_speed + 0.001F) * (max_speed + 0.001F);
    float scale = speed > 0 ? max_speed * (1 - FIRST_GUESS) / speed : 0;
    for (int round = 0; round < ROUNDS; round++) {
        Flat center = best, ahead = {wanted.x * scale, wanted.z * scale};
        float least = INFINITY;
        best = (Flat){0};
        for (int i = 0; i < VECTORS; i++) {
            Flat4 tried = {center.x + PATTERN_AHEAD[i] * ahead.x - PATTERN_ASIDE[i] * ahead.z,
                           center.z + PATTERN_AHEAD[i] * ahead.z + PATTERN_ASIDE[i] * ahead.x};
            i32x4 allowed = tried.x * tried.x + tried.z * tried.z <= fastest2;
            f32x4 costs = kish_select4(allowed, cost_of(&outlook, tried), (f32x4){0} + INFINITY);
            for (int lane = 0; lane < 4 && i * 4 + lane < TRIES; lane++) {
                if (!(costs[lane] < least)) continue;
                least = costs[lane];
                best = (Flat){tried.x[lane], tried.z[lane]};
            }
        }
        scale /= 2;
    }
    return best;
}

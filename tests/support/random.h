// Seeded random numbers, the same on every machine.
#pragma once

#include <kish/math.h>
#include <stdlib.h>

// Tests run seeds from this one on. KISH_SEED=n repeats a failure, or tries others.
static inline uint64_t first_seed(void) {
    const char* text = getenv("KISH_SEED");
    return text ? strtoull(text, NULL, 10) : 1;
}

static inline uint32_t next_random(uint64_t* seed) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*seed >> 33);
}

static inline uint32_t draw_below(uint64_t* seed, uint32_t limit) {
    return next_random(seed) % limit;
}

static inline float draw_between(uint64_t* seed, float least, float most) {
    return least + (most - least) * (float)draw_below(seed, 1 << 24) / (1 << 24);
}

static inline kish_vec3 draw_vec3(uint64_t* seed, float reach) {
    float x = draw_between(seed, -reach, reach), y = draw_between(seed, -reach, reach);
    return (kish_vec3){x, y, draw_between(seed, -reach, reach)};
}

static inline kish_quat draw_rotation(uint64_t* seed) {
    kish_vec3 angles = draw_vec3(seed, 3.2F);
    return kish_quat_from_euler(angles.x, angles.y, angles.z);
}

// Half of them mirror.
static inline kish_transform draw_transform(uint64_t* seed, float reach) {
    kish_transform transform;
    transform.position = draw_vec3(seed, reach);
    transform.rotation = draw_rotation(seed);
    transform.scaling = kish_add_vec3(draw_vec3(seed, 0.3F), (kish_vec3){1, 1, 1});
    if (draw_below(seed, 2)) transform.scaling.x *= -1;
    return transform;
}

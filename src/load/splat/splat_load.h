// The state of a load of splats. A format's stages get its data ready; its rows are then decoded on the workers.
#pragma once

#include "load/json_reader.h"
#include "load/little_endian.h"
#include "splat/splat_set.h"

enum { FORMAT_STAGES = 3 };

typedef struct SplatLoad SplatLoad;

typedef struct SplatFormat {
    size_t state_size;
    void (*stages[FORMAT_STAGES])(SplatLoad* splats); // any may be NULL; one calls kish_expect_splats
    // Fills in that run of the set, on any thread. False if the data is corrupt.
    bool (*decode)(const SplatLoad* splats, uint32_t begin, uint32_t end);
    bool has_y_up; // and Z back; otherwise Y is down and Z ahead
} SplatFormat;

struct SplatLoad {
    Load load;
    const SplatFormat* format;
    void* state; // the format's own, zeroed at first
    SplatSet* set;
    uint32_t decoded, flawed;
};

extern const SplatFormat kish_ply_splats, kish_spz_splats, kish_sog_splats;

// Holds a count to the limits, as soon as it is known. True while nothing has failed.
bool kish_admit_splats(Load* load, uint64_t count, uint32_t degree);
// Makes the set. Call it only once the file is known to hold that many.
void kish_expect_splats(SplatLoad* splats, uint64_t count, uint32_t degree, uint32_t flags);

static inline float kish_sigmoid(float value) {
    return 1 / (1 + expf(-value));
}

// A unit quaternion, from its other three components in order and the place of the largest.
static inline f32x4 kish_complete_quaternion(f32x4 others, uint32_t largest) {
    f32x4 whole;
    for (uint32_t i = 0; i < 4; i++) whole[i] = others[i - (i > largest)];
    whole[largest] = sqrtf(KISH_MAX(1 - kish_dot4(others, others), 0));
    return whole;
}

#include "reach.h"

#include "memory.h"
#include "model.h"

#include <kish/splats.h>
#include <math.h>
#include <stdlib.h>

enum { MOST_SAMPLES = 8192, FAINT = 25 };
static const float MOST_MEDIANS = 3; // from a cloud's middle, beyond which a splat is no part of its subject

typedef struct Sample {
    kish_vec3 at, axes[3]; // in the world, the axes as far as it plainly shows
} Sample;

static int compare_floats(const void* a, const void* b) {
    return (*(const float*)a > *(const float*)b) - (*(const float*)a < *(const float*)b);
}

static float take_median(float* values, uint32_t count) {
    qsort(values, count, sizeof *values, compare_floats);
    return values[count / 2];
}

static Sample sample_of(const kish_splat* splat, const kish_mat4* world) {
    float q[4];
    for (int i = 0; i < 4; i++) q[i] = (float)splat->rotation[i] - 127.5F;
    kish_transform own = {splat->position, kish_normalize_quat((kish_quat){q[1], q[2], q[3], q[0]}),
                          kish_scale_vec3(splat->scale, 2)};
    kish_mat4 local = kish_compose_mat4(&own), placed = kish_multiply_mat4(world, &local);
    kish_vec3 columns[4];
    for (size_t i = 0; i < 4; i++) columns[i] = (kish_vec3){placed.m[i * 4], placed.m[i * 4 + 1], placed.m[i * 4 + 2]};
    return (Sample){columns[3], {columns[0], columns[1], columns[2]}};
}

static float radius_along(const Sample* sample, kish_vec3 way) {
    const kish_vec3* axes = sample->axes;
    return kish_length_vec3(
        (kish_vec3){kish_dot_vec3(axes[0], way), kish_dot_vec3(axes[1], way), kish_dot_vec3(axes[2], way)});
}

static uint32_t take_samples(kish_engine* engine, kish_node cloud, Sample* samples) {
    kish_splat_info info = kish_get_splat_info(engine, cloud);
    kish_mat4 world = kish_get_world_matrix(engine, cloud);
    uint32_t count = 0;
    for (uint32_t i = 0; i < info.count; i += info.count / MOST_SAMPLES + 1) {
        const kish_splat* splat = &info.splats[i];
        if (splat->color[3] < FAINT) continue;
        samples[count++] = sample_of(splat, &world);
    }
    return count;
}

static float distance_of(const Sample* sample, kish_vec3 middle) {
    float radius = 0;
    for (int i = 0; i < 3; i++) radius = fmaxf(radius, kish_length_vec3(sample->axes[i]));
    return kish_length_vec3(kish_subtract_vec3(sample->at, middle)) + radius;
}

// Gives how many are left.
static uint32_t drop_strays(Sample* samples, uint32_t count) {
    float values[MOST_SAMPLES], medians[3];
    for (int axis = 0; axis < 3; axis++) {
        for (uint32_t i = 0; i < count; i++)
            values[i] = (float[]){samples[i].at.x, samples[i].at.y, samples[i].at.z}[axis];
        medians[axis] = take_median(values, count);
    }
    kish_vec3 middle = {medians[0], medians[1], medians[2]};
    for (uint32_t i = 0; i < count; i++) values[i] = distance_of(&samples[i], middle);
    float furthest = take_median(values, count) * MOST_MEDIANS;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (distance_of(&samples[i], middle) <= furthest) samples[kept++] = samples[i];
    }
    return kept;
}

static void reach_cloud(kish_engine* engine, kish_node cloud, const kish_vec3* directions, uint32_t count,
                        float* reaches) {
    Sample* samples = must_have(malloc(MOST_SAMPLES * sizeof *samples));
    uint32_t sample_count = take_samples(engine, cloud, samples);
    if (sample_count) sample_count = drop_strays(samples, sample_count);
    for (uint32_t i = 0; i < count; i++) {
        for (const Sample* each = samples; each < samples + sample_count; each++)
            reaches[i] = fmaxf(reaches[i], kish_dot_vec3(each->at, directions[i]) + radius_along(each, directions[i]));
    }
    free(samples);
}

bool has_splats(kish_engine* engine, kish_node root) {
    kish_node node = root;
    while (node.id && !kish_get_splat_info(engine, node).count) node = next_node_below(engine, root, node);
    return node.id;
}

kish_result measure_subject_reach(kish_engine* engine, kish_node root, const kish_vec3* directions, uint32_t count,
                                  float* reaches) {
    if (!has_splats(engine, root)) return kish_measure_reach(engine, root, directions, count, reaches);
    float* own = must_have(calloc(count, sizeof *own));
    for (uint32_t i = 0; i < count; i++) reaches[i] = -INFINITY;
    kish_result result = KISH_OK;
    for (kish_node node = root; node.id && !result; node = next_node_below(engine, root, node)) {
        if (kish_get_splat_info(engine, node).count) {
            reach_cloud(engine, node, directions, count, reaches);
        } else if (kish_get_geometry(engine, node).id) {
            result = kish_measure_reach(engine, node, directions, count, own);
            for (uint32_t i = 0; i < count; i++) reaches[i] = fmaxf(reaches[i], own[i]);
        }
    }
    free(own);
    return result;
}

kish_result extend_subject_bounds(kish_engine* engine, kish_node root, kish_bounds* bounds) {
    static const kish_vec3 SIDES[] = {{-1, 0, 0}, {0, -1, 0}, {0, 0, -1}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    float most[6];
    kish_result result = measure_subject_reach(engine, root, SIDES, 6, most);
    if (result) return result;
    kish_vec3 min = bounds->min, max = bounds->max;
    bounds->min = (kish_vec3){fminf(min.x, -most[0]), fminf(min.y, -most[1]), fminf(min.z, -most[2])};
    bounds->max = (kish_vec3){fmaxf(max.x, most[3]), fmaxf(max.y, most[4]), fmaxf(max.z, most[5])};
    return KISH_OK;
}

kish_bounds measure_subject_bounds(kish_engine* engine, kish_node root) {
    kish_bounds bounds = EMPTY_BOUNDS;
    bool measured = has_splats(engine, root) && !extend_subject_bounds(engine, root, &bounds);
    return measured ? bounds : kish_get_world_bounds(engine, root);
}

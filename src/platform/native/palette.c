#include "platform/native/palette.h"

#include "math/simd.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CELL_BITS = 6, CELL_COUNT = 1 << 3 * CELL_BITS, COLOR_COUNT = CLEAR_INDEX, DITHER_REACH = 6 };

// A cell of the colour cube that the picture uses: its pixels' mean, with their count in the fourth lane.
typedef f32x4 Sample;

typedef struct Cluster {
    Sample* samples;
    uint32_t count;
    f32x4 mean;
    int widest;   // the channel with the most squared error
    float spread; // that error
} Cluster;

typedef struct Reducer {
    uint32_t slots[CELL_COUNT]; // for each cell, first its sum's place and then its nearest colour, both from 1
    uint64_t sums[CELL_COUNT][4];
    Sample samples[CELL_COUNT];
    Cluster clusters[COLOR_COUNT];
    uint32_t cluster_count;
} Reducer;

static uint32_t cell_of(const uint8_t* rgb) {
    uint32_t cell = 0;
    for (int c = 0; c < 3; c++) cell = cell << CELL_BITS | rgb[c] >> (8 - CELL_BITS);
    return cell;
}

static bool is_clear(const kish_picture* picture, const uint8_t* pixel) {
    return picture->has_alpha && pixel[3] < 128;
}

// The first pixel's colour is taken for the background's, and gets the first entry to itself.
static uint32_t gather_samples(Reducer* reducer, const kish_picture* picture) {
    uint32_t count = 0;
    const uint8_t* end = picture->rgba + (size_t)picture->width * picture->height * 4;
    for (const uint8_t* pixel = picture->rgba; pixel < end; pixel += 4) {
        if (is_clear(picture, pixel) || memcmp(pixel, picture->rgba, 3) == 0) continue;
        uint32_t* slot = &reducer->slots[cell_of(pixel)];
        if (!*slot) *slot = ++count;
        for (int c = 0; c < 4; c++) reducer->sums[*slot - 1][c] += c < 3 ? pixel[c] : 1;
    }
    for (uint32_t i = 0; i < count; i++) {
        const uint64_t* sum = reducer->sums[i];
        reducer->samples[i] = (f32x4){(float)sum[0], (float)sum[1], (float)sum[2]} / (float)sum[3];
        reducer->samples[i][3] = (float)sum[3];
    }
    return count;
}

static Cluster cluster_of(Sample* samples, uint32_t count) {
    Cluster cluster = {samples, count};
    float weight = 0;
    for (uint32_t i = 0; i < count; i++) {
        cluster.mean += samples[i] * samples[i][3];
        weight += samples[i][3];
    }
    if (count) cluster.mean /= weight;
    cluster.mean[3] = 0;
    f32x4 error = {0};
    for (uint32_t i = 0; i < count; i++)
        error += (samples[i] - cluster.mean) * (samples[i] - cluster.mean) * samples[i][3];
    for (int c = 1; c < 3; c++) cluster.widest = error[c] > error[cluster.widest] ? c : cluster.widest;
    cluster.spread = count > 1 ? error[cluster.widest] : 0;
    return cluster;
}

// Cuts the cluster with the most error at its mean. False if none has any.
static bool split_worst(Reducer* reducer) {
    Cluster* worst = reducer->clusters;
    for (uint32_t i = 1; i < reducer->cluster_count; i++) {
        if (reducer->clusters[i].spread > worst->spread) worst = &reducer->clusters[i];
    }
    if (worst->spread == 0) return false;
    uint32_t low = 0;
    for (uint32_t i = 0; i < worst->count; i++) {
        Sample sample = worst->samples[i];
        if (sample[worst->widest] > worst->mean[worst->widest]) continue;
        worst->samples[i] = worst->samples[low];
        worst->samples[low++] = sample;
    }
    if (low == 0 || low == worst->count) { // its error was only rounding
        worst->spread = 0;
        return true;
    }
    reducer->clusters[reducer->cluster_count++] = cluster_of(worst->samples + low, worst->count - low);
    *worst = cluster_of(worst->samples, low);
    return true;
}

static uint8_t nearest_to(Reducer* reducer, const uint8_t rgb[3]) {
    uint32_t* slot = &reducer->slots[cell_of(rgb)];
    if (*slot) return (uint8_t)(*slot - 1);
    float least = INFINITY;
    for (uint32_t i = 0; i < reducer->cluster_count; i++) {
        f32x4 offset = reducer->clusters[i].mean - (f32x4){rgb[0], rgb[1], rgb[2]};
        float distance = kish_dot4(offset, offset);
        if (distance < least) *slot = i + 1;
        if (distance < least) least = distance;
    }
    return (uint8_t)(*slot - 1);
}

static uint8_t index_of(Reducer* reducer, const kish_picture* picture, size_t x, size_t y) {
    static const int BAYER[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    const uint8_t* pixel = picture->rgba + (y * picture->width + x) * 4;
    if (is_clear(picture, pixel)) return CLEAR_INDEX;
    if (memcmp(pixel, picture->rgba, 3) == 0) return 0;
    uint8_t dithered[3];
    for (int c = 0; c < 3; c++) {
        int value = pixel[c] + (BAYER[y % 4][x % 4] * 2 - 15) * DITHER_REACH / 30;
        dithered[c] = (uint8_t)(value < 0 ? 0 : value > 255 ? 255 : value);
    }
    return nearest_to(reducer, dithered);
}

bool kish_reduce_to_palette(const kish_picture* picture, uint8_t palette[PALETTE_SIZE][3], uint8_t* indices) {
    Reducer* reducer = calloc(1, sizeof *reducer);
    if (!reducer) return false;
    reducer->clusters[0].mean = (f32x4){picture->rgba[0], picture->rgba[1], picture->rgba[2]};
    reducer->clusters[1] = cluster_of(reducer->samples, gather_samples(reducer, picture));
    reducer->cluster_count = 2;
    while (reducer->cluster_count < COLOR_COUNT && split_worst(reducer)) {
    }

    memset(palette, 0, PALETTE_SIZE * sizeof *palette);
    for (uint32_t i = 0; i < reducer->cluster_count; i++) {
        for (int c = 0; c < 3; c++) palette[i][c] = (uint8_t)lrintf(reducer->clusters[i].mean[c]);
    }
    memset(reducer->slots, 0, sizeof reducer->slots);
    for (size_t y = 0; y < picture->height; y++) {
        for (size_t x = 0; x < picture->width; x++) *indices++ = index_of(reducer, picture, x, y);
    }
    free(reducer);
    return true;
}

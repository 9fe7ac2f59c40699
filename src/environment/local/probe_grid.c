#include "environment/local/probe_grid.h"

#include "base/error.h"
#include "base/memory.h"

#include <math.h>

enum { DEFAULT_CELLS = 32, MAX_CELLS = 1 << 21 };

static kish_result pack_probe(kish_engine* engine, const kish_probe* probe, uint32_t index, Probe* packed) {
    bool sphere = probe->reach.shape == KISH_VOLUME_SPHERE;
    KISH_TRY(
        kish_pack_volume(engine, &probe->walls, probe->capture_offset, KISH_TEXT("a probe's walls"), &packed->walls));
    KISH_TRY(kish_pack_volume(engine, &probe->reach, sphere ? (kish_vec3){0} : probe->core_offset,
                              KISH_TEXT("a probe's reach"), &packed->reach));
    kish_vec3 core = probe->core_size;
    packed->core_half_size = kish_widen(sphere ? (kish_vec3){core.x, core.x, core.x} : core, 0) / 2;
    packed->debug_color = (f32x4){probe->debug_color.r, probe->debug_color.g, probe->debug_color.b};
    KISH_TRY(kish_check_finite(engine, packed, sizeof *packed, KISH_TEXT("a probe")));
    f32x4 extent = packed->core_half_size + kish_abs4(kish_widen(packed->reach.offset, 0));
    if (!probe->reach.shape ||
        kish_any4((packed->core_half_size < 0) | (extent > kish_widen(packed->reach.half_size, 0) * 1.00001F))) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "probe %u's reach must be a box or a sphere that holds its core", index);
    }
    return KISH_OK;
}

// Half the sides of the upright box around a box that is turned as `volume` is, either way.
static f32x4 turned_extent(const Volume* volume, f32x4 half) {
    float cosine = fabsf(volume->cosine), sine = fabsf(volume->sine);
    return (f32x4){half[0] * cosine + half[2] * sine, half[1], half[0] * sine + half[2] * cosine};
}

static f32x4 extent_of(const Volume* volume) {
    f32x4 half = kish_widen(volume->half_size, 0);
    return volume->shape == KISH_VOLUME_SPHERE ? half : turned_extent(volume, half);
}

// By separating axes: the cell's, and then the box's.
static bool reaches_cell(const Volume* reach, f32x4 center, f32x4 half) {
    f32x4 apart = kish_abs4(center - kish_widen(reach->center, 0)) - half;
    if (reach->shape == KISH_VOLUME_SPHERE) {
        f32x4 gap = kish_max4(apart, (f32x4){0});
        return kish_dot4(gap, gap) <= reach->half_size.x * reach->half_size.x;
    }
    f32x4 own_apart = kish_abs4(kish_into_volume(reach, center)) - turned_extent(reach, half);
    return !kish_any4((apart > extent_of(reach)) | (own_apart > kish_widen(reach->half_size, 0)));
}

// As in probes.wgsl: 0 at the edge of its core, and 1 at that of its reach.
static float remoteness_of(const Probe* probe, f32x4 point) {
    f32x4 offset = kish_widen(probe->reach.offset, 0), local = kish_into_volume(&probe->reach, point) - offset;
    if (probe->reach.shape == KISH_VOLUME_SPHERE) local = (f32x4){sqrtf(kish_dot4(local, local))};
    f32x4 margins = kish_widen(probe->reach.half_size, 0) - probe->core_half_size;
    float most = -INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        float margin = margins[axis] + (local[axis] < 0 ? offset[axis] : -offset[axis]);
        most = KISH_MAX(most, (fabsf(local[axis]) - probe->core_half_size[axis]) / KISH_MAX(margin, 1e-5F));
    }
    return most;
}

static uint64_t probes_in_cell(const ProbeTable* table, f32x4 center, float cell_size) {
    uint64_t found = 0;
    for (uint32_t i = 0; i < table->probe_count; i++) {
        found |= (uint64_t)reaches_cell(&table->probes[i].reach, center, (f32x4){0.5F, 0.5F, 0.5F} * cell_size) << i;
    }
    if (found) return found;
    float least = INFINITY;
    for (uint32_t i = 0; i < table->probe_count; i++) {
        float remoteness = remoteness_of(&table->probes[i], center);
        if (!found || remoteness < least) found = (uint64_t)1 << i;
        least = KISH_MIN(least, remoteness);
    }
    return found;
}

static kish_result lay_out(kish_engine* engine, const kish_probe* probes, float cell_size, ProbeTable* table) {
    if (!probes || !table->probe_count || table->probe_count > KISH_MAX_PROBES ||
        !(cell_size >= 0 && cell_size < INFINITY)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "a set takes 1 to %d probes, and a cell size of 0 or more", KISH_MAX_PROBES);
    }
    f32x4 min = {INFINITY, INFINITY, INFINITY}, max = -min;
    for (uint32_t i = 0; i < table->probe_count; i++) {
        KISH_TRY(pack_probe(engine, &probes[i], i, &table->probes[i]));
        const Volume* reach = &table->probes[i].reach;
        min = kish_min4(min, kish_widen(reach->center, 0) - extent_of(reach));
        max = kish_max4(max, kish_widen(reach->center, 0) + extent_of(reach));
    }
    f32x4 sides = max - min;
    table->corner = kish_narrow(min);
    table->cells_per_unit =
        cell_size > 0 ? 1 / cell_size : DEFAULT_CELLS / KISH_MAX(KISH_MAX(sides[0], sides[1]), sides[2]);
    float total = 1;
    for (int axis = 0; axis < 3; axis++) {
        float cells = ceilf(sides[axis] * table->cells_per_unit);
        if (cells < 1) cells = 1;
        total *= cells;
        if (!(total <= MAX_CELLS))
            return KISH_FAIL(engine, KISH_ERROR_LIMIT, "the probes' grid may have %d cells; use larger ones",
                             MAX_CELLS);
        table->dimensions[axis] = (uint32_t)cells;
    }
    return KISH_OK;
}

ProbeTable* kish_build_probe_table(kish_engine* engine, const kish_probe* probes, uint32_t count, float cell_size,
                                   size_t* size) {
    ProbeTable head = {.probe_count = count};
    if (lay_out(engine, probes, cell_size, &head)) return NULL;
    const uint32_t* dimensions = head.dimensions;
    uint32_t cell_count = dimensions[0] * dimensions[1] * dimensions[2];
    *size = sizeof head + (cell_count + 1) / 2 * 2 * sizeof(uint64_t); // the shader's struct is in whole vectors
    ProbeTable* table = kish_allocate(engine, *size);
    if (!table) return NULL;
    *table = head;
    cell_size = 1 / head.cells_per_unit;
    for (uint32_t i = 0; i < cell_count; i++) {
        uint32_t x = i % dimensions[0], y = i / dimensions[0] % dimensions[1], z = i / dimensions[0] / dimensions[1];
        f32x4 center =
            kish_widen(head.corner, 0) + (f32x4){(float)x + 0.5F, (float)y + 0.5F, (float)z + 0.5F} * cell_size;
        table->cells[i] = probes_in_cell(table, center, cell_size);
    }
    return table;
}

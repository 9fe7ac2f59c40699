// The table in which a pixel finds the probes near it.
#pragma once

#include "environment/local/volume.h"

// These two match the structs in probes.wgsl.
typedef struct Probe {
    Volume walls, reach; // with the offsets of the capture point and of the core
    f32x4 core_half_size;
    f32x4 debug_color;
} Probe;

typedef struct ProbeTable {
    kish_vec3 corner;
    float cells_per_unit;
    uint32_t dimensions[3];
    uint32_t probe_count;
    Probe probes[KISH_MAX_PROBES];
    uint64_t cells[]; // a bit for each probe that reaches it, or else for the nearest; X varies fastest
} ProbeTable;

// Checks the probes but for their environments. The caller frees the table. NULL on failure.
ProbeTable* kish_build_probe_table(kish_engine* engine, const kish_probe* probes, uint32_t count, float cell_size,
                                   size_t* size);

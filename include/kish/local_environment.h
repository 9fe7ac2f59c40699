// Environments that belong to a PBR material, for rooms and other places whose walls are near. A material has one
// local environment or one probe set: setting either replaces the other, and a NULL def removes it. The scene's
// environment intensity applies to both, and its rotation to neither.
#pragma once

#include "environment.h"
#include "math.h"

// Shared, as an environment is.
// clang-format off
typedef struct kish_probe_set { uint64_t id; } kish_probe_set;
// clang-format on

// Of a room's walls, or of a probe's reach.
typedef enum kish_volume_shape { KISH_VOLUME_NONE, KISH_VOLUME_BOX, KISH_VOLUME_SPHERE } kish_volume_shape;

// In world units. Zero is the default of each field.
typedef struct kish_volume {
    kish_volume_shape shape;
    kish_vec3 center;
    kish_vec3 size; // a box's sides; a sphere's diameter is `x`
    float rotation; // about Y, in radians
} kish_volume;

// An environment, and the walls on which its reflections are projected. With no shape, they are infinitely far.
typedef struct kish_local_environment_def {
    kish_cookie cookie;
    kish_environment environment; // gives both reflections and diffuse light
    kish_volume walls;
    kish_vec3 capture_offset; // from the walls' centre to where the environment was captured; default 0
} kish_local_environment_def;

KISH_API kish_local_environment_def kish_default_local_environment_def(void);
KISH_API kish_result kish_set_pbr_local_environment(kish_engine* engine, kish_material material,
                                                    const kish_local_environment_def* def);
KISH_API kish_local_environment_def kish_get_pbr_local_environment(kish_engine* engine, kish_material material);

// Zero is the default of each field.
typedef struct kish_probe {
    kish_environment environment; // these three are as above
    kish_volume walls;
    kish_vec3 capture_offset;
    // It alone is seen within a core of its reach, and fades from there to the edge.
    kish_volume reach;     // a box or a sphere
    kish_vec3 core_size;   // as `size`
    kish_vec3 core_offset; // from a box's centre, along its own axes
    kish_color3 debug_color;
} kish_probe;

enum { KISH_MAX_PROBES = 42 }; // WebGPU promises 256 layers to a texture

// Each pixel looks up the probes near it in a grid. `cell_size` is in world units, or 0 for 32 cells along the longest
// side. The environments may still be loading. They are copied, at the size of the smallest.
KISH_API kish_probe_set kish_create_probe_set(kish_engine* engine, const kish_probe* probes, uint32_t count,
                                              float cell_size);
// It lasts while a material uses it.
KISH_API kish_result kish_release_probe_set(kish_engine* engine, kish_probe_set set);

// Reflections come from the probes. Diffuse light comes from the scene's environment, or else the first probe's.
typedef struct kish_probes_def {
    kish_cookie cookie;
    kish_probe_set set;
    bool debug; // shows the blend of the probes' debug colours instead of the material; default false
} kish_probes_def;

KISH_API kish_probes_def kish_default_probes_def(void);
KISH_API kish_result kish_set_pbr_probes(kish_engine* engine, kish_material material, const kish_probes_def* def);
KISH_API kish_probes_def kish_get_pbr_probes(kish_engine* engine, kish_material material);

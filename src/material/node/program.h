// A node material's graph once it is compiled: its WGSL, what that needs of a recipe, and its inputs.
#pragma once

#include "scene/material.h"

#include <kish/shader_material.h>

enum {
    MAX_GRAPH_FLOATS = (MAX_PARAM_VECTORS - 4) * 4, // which leaves room for plug-ins
    MAX_GRAPH_VARYINGS = 8,
};

// The engine's own shader code that a graph may call on.
typedef enum GraphNeed {
    NEEDS_NOISE = 1 << 0,
    NEEDS_COLOR = 1 << 1,
    NEEDS_FRAMES = 1 << 2,
    NEEDS_INVERSE = 1 << 3,
    NEEDS_BLINN_PHONG = 1 << 4,
    NEEDS_PBR = 1 << 5,
    NEEDS_ANISOTROPY = 1 << 6,
    NEEDS_TRANSLUCENCY = 1 << 7,
    NEEDS_SHEEN = 1 << 8,
    NEEDS_IRIDESCENCE = 1 << 9,
    NEEDS_CLEARCOAT = 1 << 10,
    NEEDS_ENVIRONMENT = 1 << 11,
    NEEDS_REFRACTION = 1 << 12,
    NEEDS_MASKING = 1 << 13, // it discards pixels or sets their depth
    NEEDS_PARALLAX = 1 << 14,
    NEEDS_OCCLUSION = 1 << 15,
    NEEDS_LIGHT_KINDS = 1 << 16,
} GraphNeed;

typedef enum GraphClock {
    CLOCK_STILL,
    CLOCK_EDITOR, // 0.01 for each sixtieth of a second
    CLOCK_SECONDS,
    CLOCK_STEP, // the frame's milliseconds
} GraphClock;

// Names are offsets into the program's `names`.
typedef struct GraphInput {
    uint32_t name;
    uint8_t first, count; // among `floats`
    uint8_t clock;
} GraphInput;

typedef struct GraphTexture {
    uint32_t name;
    uint64_t texture; // flat, or a cube if it takes one
    kish_sampler sampler;
    bool takes_cube;
} GraphTexture;

typedef struct GraphProgram {
    MaterialLayer link;
    const Wgsl* code;
    uint32_t needs;
    AttributeSet attributes;
    uint32_t varying_floats;
    kish_render_state state;
    bool moves_vertices;

    // Of its PBR block and that block's layers.
    bool antialiases, scales_albedo, remaps_reflectance, irradiance_per_pixel, older_anisotropy;
    uint32_t falloff;

    uint32_t float_count, input_count, texture_count;
    float floats[MAX_GRAPH_FLOATS];
    GraphInput inputs[MAX_GRAPH_FLOATS];
    GraphTexture textures[MAX_SAMPLED];
    const char* names;
} GraphProgram;

extern const MaterialKind kish_node_material_kind;

// Gives a blank material a copy of the program, with `wgsl` for its code. Equal code shares its pipelines.
kish_result kish_install_graph(kish_engine* engine, Material* material, const GraphProgram* program, const char* wgsl,
                               size_t names_size);

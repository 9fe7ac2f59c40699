// The physically based, metallic-roughness material of Babylon.js and glTF.
#pragma once

#include "pbr_layers.h"

typedef enum kish_alpha_mode {
    KISH_ALPHA_OPAQUE,
    KISH_ALPHA_MASK,  // cut out where alpha is below `alpha_cutoff`
    KISH_ALPHA_BLEND, // drawn after the rest, far to near; reflections stay visible on clear parts
} kish_alpha_mode;

// Colours are linear, and each factor multiplies its map. The geometry's colours multiply the base colour.
typedef struct kish_pbr_def {
    kish_cookie cookie;
    kish_color4 base_color;      // default white
    kish_color3 emissive;        // default black
    float reflectance;           // of a dielectric seen head on; default 0.04
    float metallic;              // 0 to 1; default 1
    float roughness;             // 0 to 1; default 1
    float direct_intensity;      // a factor on the scene's lights; default 1
    float environment_intensity; // a factor on its environment; default 1
    float normal_scale;          // default 1
    float occlusion_strength;    // 0 to 1; default 1
    kish_alpha_mode alpha_mode;  // default opaque
    float alpha_cutoff;          // default 0.5
    bool double_sided;           // default false
    bool specular_antialiasing;  // widens highlights where normals change quickly; default false, and true from glTF

    kish_map base_color_map;         // sRGB, with alpha
    kish_map metallic_roughness_map; // roughness in green, metallic in blue
    kish_map normal_map;             // tangent space, green up; it needs no tangents
    kish_map occlusion_map;          // red
    kish_map emissive_map;           // sRGB
} kish_pbr_def;

KISH_API kish_pbr_def kish_default_pbr_def(void);
KISH_API kish_material kish_create_pbr_material(kish_engine* engine, const kish_pbr_def* def);
// Takes effect in the next frame. New numbers cost one small upload; other changes may compile a shader.
KISH_API kish_result kish_set_pbr_material(kish_engine* engine, kish_material material, const kish_pbr_def* def);
// Start from this to change some of it.
KISH_API kish_pbr_def kish_get_pbr_material(kish_engine* engine, kish_material material);

// A view of any material that writes depth but no colour, before all else, so that its meshes hide what is behind
// them. It follows its source's changes and cut-outs, and keeps it alive.
KISH_API kish_material kish_create_no_color_view(kish_engine* engine, kish_material source);

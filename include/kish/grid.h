// Babylon.js's GridMaterial: unlit lines that follow the axes of the mesh's own space.
#pragma once

#include "math.h"
#include "texture.h"

// Colours are sRGB, and are shown as they are.
typedef struct kish_grid_def {
    kish_cookie cookie;
    kish_color3 main_color;   // between the lines; default black
    float opacity;            // of the lines. Below 1, what is between them is clear. Default 1
    kish_color3 line_color;   // default (0, 0.5, 0.5)
    float ratio;              // the distance between lines, above 0; default 1
    kish_vec3 offset;         // added to positions; default 0
    uint32_t major_frequency; // every so many lines, one is major; default 10
    float minor_visibility;   // the strength of the others; default 0.33
    bool antialias;           // default true
    bool max_line;            // crossing lines are as strong as the stronger, not their sum; default false
    bool premultiply_alpha;   // multiplies the colour by the alpha while `opacity` is below 1; default false
    bool double_sided;        // default false
    kish_map opacity_map;     // its alpha multiplies the material's
} kish_grid_def;

KISH_API kish_grid_def kish_default_grid_def(void);
KISH_API kish_material kish_create_grid_material(kish_engine* engine, const kish_grid_def* def);
KISH_API kish_result kish_set_grid_material(kish_engine* engine, kish_material material, const kish_grid_def* def);
KISH_API kish_grid_def kish_get_grid_material(kish_engine* engine, kish_material material);

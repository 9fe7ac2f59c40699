// Babylon.js's Blinn-Phong material, without textures.
#pragma once

#include "error.h"
#include "math.h"

// Colours are sRGB, and are lit as they are. The geometry's colours multiply the lit colour.
typedef struct kish_standard_def {
    kish_cookie cookie;
    kish_color3 diffuse;  // default white
    float alpha;          // blended when below 1; default 1
    kish_color3 specular; // default white
    float specular_power; // default 64
    kish_color3 emissive; // default black
    bool double_sided;    // default false
} kish_standard_def;

KISH_API kish_standard_def kish_default_standard_def(void);
KISH_API kish_material kish_create_standard_material(kish_engine* engine, const kish_standard_def* def);
KISH_API kish_result kish_set_standard_material(kish_engine* engine, kish_material material,
                                                const kish_standard_def* def);
KISH_API kish_standard_def kish_get_standard_material(kish_engine* engine, kish_material material);

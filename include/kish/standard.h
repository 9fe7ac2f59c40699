// Babylon.js's Blinn-Phong material. A program holds its maps, reflections and Fresnel terms only if it sets them.
#pragma once

#include "pbr.h"

// Colours are sRGB, and are lit as they are. The geometry's colours multiply the lit colour.
typedef struct kish_standard_def {
    kish_cookie cookie;
    kish_color3 diffuse;  // default white
    float alpha;          // blended when below 1; default 1
    kish_color3 specular; // default white
    float specular_power; // default 64
    kish_color3 emissive; // default black
    kish_color3 ambient;  // light that comes from everywhere; default black
    bool double_sided;    // default false
    bool lit_from_front;  // back faces show the light that the front gets; default false
    bool unlit;           // no light reaches it, so `emissive` and `ambient` give its colour; default false
    bool vertex_alpha;    // blended, by the alpha of the geometry's colours; default false
} kish_standard_def;

KISH_API kish_standard_def kish_default_standard_def(void);
KISH_API kish_material kish_create_standard_material(kish_engine* engine, const kish_standard_def* def);
KISH_API kish_result kish_set_standard_material(kish_engine* engine, kish_material material,
                                                const kish_standard_def* def);
KISH_API kish_standard_def kish_get_standard_material(kish_engine* engine, kish_material material);

typedef enum kish_emissive_mode {
    KISH_EMISSIVE_AS_LIGHT, // it lights the diffuse map
    KISH_EMISSIVE_TINTED,   // the same, times the diffuse colour
    KISH_EMISSIVE_ON_TOP,   // it is added to the finished colour
} kish_emissive_mode;

// Textures in KISH_COLOR_SPACE_LINEAR are taken as they are stored, which gives Babylon.js's filtering. An sRGB one
// has the same colours, filtered in linear light.
typedef struct kish_standard_maps_def {
    kish_cookie cookie;
    kish_map diffuse;  // multiplies the lit colour
    kish_map ambient;  // likewise, as occlusion
    kish_map specular; // replaces the specular colour
    kish_map emissive; // is added to the emissive colour
    kish_map bump;     // normals in tangent space, red left and green down; it needs no tangents
    kish_map opacity;  // blends by its alpha
    kish_map lightmap; // is added to the finished colour
    // Each is a factor on its map; default 1.
    float diffuse_level, ambient_level, emissive_level, bump_level, opacity_level, lightmap_level;

    kish_alpha_mode diffuse_alpha;     // what the diffuse map's alpha does; default nothing
    float alpha_cutoff;                // default 0.4
    kish_emissive_mode emissive_mode;  // default as light
    bool glossiness_from_specular;     // the specular map's alpha multiplies the specular power; default false
    bool invert_bump_x, invert_bump_y; // without tangents; both suit a map made for glTF; default false
    bool opacity_from_rgb;             // its brightness, not its alpha; default false
    bool lightmap_is_shadow;           // it multiplies instead; default false
} kish_standard_maps_def;

KISH_API kish_standard_maps_def kish_default_standard_maps_def(void);
// Here and below, NULL takes that part away.
KISH_API kish_result kish_set_standard_maps(kish_engine* engine, kish_material material,
                                            const kish_standard_maps_def* def);
KISH_API kish_standard_maps_def kish_get_standard_maps(kish_engine* engine, kish_material material);

typedef enum kish_reflection_mapping {
    KISH_REFLECTION_SPHERICAL,       // a picture of a mirror ball, which turns with the camera
    KISH_REFLECTION_PLANAR,          // the reflected ray's X and Y
    KISH_REFLECTION_EQUIRECTANGULAR, // a panorama
    KISH_REFLECTION_SKYBOX,          // for a cube: no reflection, but the cube as seen from the mesh's origin
} kish_reflection_mapping;

// It is added to the lit colour.
typedef struct kish_standard_reflection_def {
    kish_cookie cookie;
    kish_cube_texture cube; // this or `texture`
    kish_texture texture;
    kish_sampler sampler;
    kish_reflection_mapping mapping; // a cube heeds only the last; default spherical
    float level;                     // a factor; default 1
    float roughness;                 // above 0, the cube's mipmap level to show; default 0
} kish_standard_reflection_def;

KISH_API kish_standard_reflection_def kish_default_standard_reflection_def(void);
KISH_API kish_result kish_set_standard_reflection(kish_engine* engine, kish_material material,
                                                  const kish_standard_reflection_def* def);
KISH_API kish_standard_reflection_def kish_get_standard_reflection(kish_engine* engine, kish_material material);

// A colour that goes from `edge` to `center` by (bias + the cosine between the normal and the way to the eye)^power.
typedef struct kish_fresnel {
    bool enabled;             // default false
    kish_color3 edge, center; // default white and black
    float bias, power;        // default 0 and 1
} kish_fresnel;

// Terms that change towards the edges of a shape.
typedef struct kish_standard_fresnel_def {
    kish_cookie cookie;
    kish_fresnel diffuse, emissive, reflection; // each multiplies that term
    kish_fresnel opacity;                       // its brightness is added to the alpha, and the material is blended
} kish_standard_fresnel_def;

KISH_API kish_standard_fresnel_def kish_default_standard_fresnel_def(void);
KISH_API kish_result kish_set_standard_fresnel(kish_engine* engine, kish_material material,
                                               const kish_standard_fresnel_def* def);
KISH_API kish_standard_fresnel_def kish_get_standard_fresnel(kish_engine* engine, kish_material material);

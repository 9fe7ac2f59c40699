// Optional layers of a PBR material. One that is never set costs nothing, in the shader or in the program.
//
// Each setter copies its def, and takes NULL to remove the layer. Each getter gives the defaults for a material
// without the layer. Colours are linear, and each factor multiplies its map.
#pragma once

#include "light.h"
#include "texture.h"

// The strength and colour of a dielectric's reflection: Babylon.js's metallic reflectance.
typedef struct kish_specular_def {
    kish_cookie cookie;
    kish_color3 color;   // a factor on `reflectance`; default white
    float weight;        // a factor on `reflectance`, and the reflectance at grazing angles; default 1
    kish_map color_map;  // sRGB
    kish_map weight_map; // alpha
} kish_specular_def;

// Replaces `metallic`, `roughness` and `reflectance`. The base colour is then the diffuse colour.
typedef struct kish_specular_glossiness_def {
    kish_cookie cookie;
    kish_color3 specular; // the reflectance seen head on; default white
    float glossiness;     // 0 to 1; default 1
    kish_map map;         // sRGB, with the glossiness in alpha
} kish_specular_glossiness_def;

// A thin varnish over all else.
typedef struct kish_clearcoat_def {
    kish_cookie cookie;
    float intensity;        // 0 to 1; default 1
    float roughness;        // 0 to 1; default 0
    float ior;              // 1 or more; default 1.5
    float normal_scale;     // default 1
    bool remap_reflectance; // the base reflects as it would under varnish, not air; default true, and false in glTF
    kish_map intensity_map; // red
    kish_map roughness_map; // green
    kish_map normal_map;    // the base's normal map does not reach the coat
} kish_clearcoat_def;

// The glow of cloth at grazing angles.
typedef struct kish_sheen_def {
    kish_cookie cookie;
    kish_color3 color;      // default white
    float intensity;        // default 1
    float roughness;        // 0 to 1; default 0.5
    bool albedo_scaling;    // the base loses the light that the sheen reflects; default true, as in glTF
    kish_map color_map;     // sRGB
    kish_map roughness_map; // alpha
} kish_sheen_def;

// Reflections stretched one way, as on brushed metal. It needs tangents or texture coordinates.
typedef struct kish_anisotropy_def {
    kish_cookie cookie;
    float intensity; // 0 to 1; default 1
    float angle;     // radians from the tangent towards the bitangent; default 0
    kish_map map;    // a direction in red and green, which `angle` turns, and the intensity in blue
} kish_anisotropy_def;

// The colours of a thin film, as on a soap bubble.
typedef struct kish_iridescence_def {
    kish_cookie cookie;
    float intensity;        // 0 to 1; default 1
    float ior;              // the film's, 1 or more; default 1.3
    float min_thickness;    // nanometres; default 100
    float max_thickness;    // nanometres; default 400
    kish_map intensity_map; // red
    kish_map thickness_map; // green goes from the least to the most; without it, the most
} kish_iridescence_def;

// Light from behind that diffuses through, as in leaves and wax. Without thickness it is glTF's diffuse transmission.
typedef struct kish_translucency_def {
    kish_cookie cookie;
    kish_color3 color;              // of the light that gets through; default white
    float intensity;                // 0 to 1; default 1
    kish_color3 diffusion_distance; // how far each colour travels inside, in world units; default 1
    float min_thickness;            // in the mesh's units; default 0
    float max_thickness;            // default 0
    kish_map intensity_map;         // alpha
    kish_map color_map;             // sRGB
    kish_map thickness_map;         // green goes from the least to the most; without it, the most
} kish_translucency_def;

// Glass: what is behind shows through, tinted by the base colour and blurred by the roughness. A scene that shows
// any is first drawn without it into a texture, so glass is not seen through glass.
typedef struct kish_transmission_def {
    kish_cookie cookie;
    float intensity;               // 0 to 1; default 1
    float ior;                     // 1 or more; default 1.5. The material's `reflectance` does not follow it.
    float thickness;               // in the mesh's units; default 0, a thin wall that bends nothing
    kish_color3 attenuation_color; // what white becomes after `attenuation_distance`; default white
    float attenuation_distance;    // in world units, above 0; default 1
    float dispersion;              // how far colours part, as 20 / the Abbe number; default 0
    kish_map intensity_map;        // red
    kish_map thickness_map;        // green
} kish_transmission_def;

// Baked light.
typedef struct kish_lightmap_def {
    kish_cookie cookie;
    float level;        // a factor on the map; default 1
    bool as_shadow_map; // it multiplies all but the emissive light, instead of adding; default false
    kish_map map;       // required; by default it takes the second UV set
} kish_lightmap_def;

// The direction in which each point is most open. With the occlusion map, it hides reflections that are blocked.
typedef struct kish_bent_normals_def {
    kish_cookie cookie;
    float strength; // 0 to 1; default 1
    kish_map map;   // required; tangent space, like a normal map
} kish_bent_normals_def;

KISH_API kish_specular_def kish_default_specular_def(void);
KISH_API kish_result kish_set_pbr_specular(kish_engine* engine, kish_material material, const kish_specular_def* def);
KISH_API kish_specular_def kish_get_pbr_specular(kish_engine* engine, kish_material material);

KISH_API kish_specular_glossiness_def kish_default_specular_glossiness_def(void);
KISH_API kish_result kish_set_pbr_specular_glossiness(kish_engine* engine, kish_material material,
                                                      const kish_specular_glossiness_def* def);
KISH_API kish_specular_glossiness_def kish_get_pbr_specular_glossiness(kish_engine* engine, kish_material material);

KISH_API kish_clearcoat_def kish_default_clearcoat_def(void);
KISH_API kish_result kish_set_pbr_clearcoat(kish_engine* engine, kish_material material, const kish_clearcoat_def* def);
KISH_API kish_clearcoat_def kish_get_pbr_clearcoat(kish_engine* engine, kish_material material);

KISH_API kish_sheen_def kish_default_sheen_def(void);
KISH_API kish_result kish_set_pbr_sheen(kish_engine* engine, kish_material material, const kish_sheen_def* def);
KISH_API kish_sheen_def kish_get_pbr_sheen(kish_engine* engine, kish_material material);

KISH_API kish_anisotropy_def kish_default_anisotropy_def(void);
KISH_API kish_result kish_set_pbr_anisotropy(kish_engine* engine, kish_material material,
                                             const kish_anisotropy_def* def);
KISH_API kish_anisotropy_def kish_get_pbr_anisotropy(kish_engine* engine, kish_material material);

KISH_API kish_iridescence_def kish_default_iridescence_def(void);
KISH_API kish_result kish_set_pbr_iridescence(kish_engine* engine, kish_material material,
                                              const kish_iridescence_def* def);
KISH_API kish_iridescence_def kish_get_pbr_iridescence(kish_engine* engine, kish_material material);

KISH_API kish_translucency_def kish_default_translucency_def(void);
KISH_API kish_result kish_set_pbr_translucency(kish_engine* engine, kish_material material,
                                               const kish_translucency_def* def);
KISH_API kish_translucency_def kish_get_pbr_translucency(kish_engine* engine, kish_material material);

KISH_API kish_transmission_def kish_default_transmission_def(void);
KISH_API kish_result kish_set_pbr_transmission(kish_engine* engine, kish_material material,
                                               const kish_transmission_def* def);
KISH_API kish_transmission_def kish_get_pbr_transmission(kish_engine* engine, kish_material material);
// Whether it is glass, which draws what lies behind it and so is opaque in a frame's alpha. It takes any material.
KISH_API bool kish_has_pbr_transmission(kish_engine* engine, kish_material material);

KISH_API kish_lightmap_def kish_default_lightmap_def(void);
KISH_API kish_result kish_set_pbr_lightmap(kish_engine* engine, kish_material material, const kish_lightmap_def* def);
KISH_API kish_lightmap_def kish_get_pbr_lightmap(kish_engine* engine, kish_material material);

KISH_API kish_bent_normals_def kish_default_bent_normals_def(void);
KISH_API kish_result kish_set_pbr_bent_normals(kish_engine* engine, kish_material material,
                                               const kish_bent_normals_def* def);
KISH_API kish_bent_normals_def kish_get_pbr_bent_normals(kish_engine* engine, kish_material material);

// Shows the base colour times `direct_intensity`, whatever the light. Emissive light, a lightmap, alpha and fog still
// apply.
KISH_API kish_result kish_set_pbr_unlit(kish_engine* engine, kish_material material, bool unlit);
// Shows the environment behind the surface in place of its reflection, blurred by the roughness.
KISH_API kish_result kish_set_pbr_skybox(kish_engine* engine, kish_material material, bool skybox);
// Decodes a base colour map whose texture holds gamma values as linear data, by the power 2.2 after filtering.
KISH_API kish_result kish_set_pbr_gamma_albedo(kish_engine* engine, kish_material material, bool gamma);
// How lights with KISH_FALLOFF_DEFAULT fade on this material. The default is physical.
KISH_API kish_result kish_set_pbr_light_falloff(kish_engine* engine, kish_material material, kish_falloff falloff);

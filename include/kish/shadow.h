// Shadows. Give a light a kind of shadow and its casters, and say which meshes receive. A map is redrawn only when
// what it shows has changed.
#pragma once

#include "error.h"
#include "math.h"

enum { KISH_MAX_SHADOWS = 8 }; // shadowed lights that a scene may show at a time, as each takes a texture of 16

// What a blended material casts, or a mesh that is not fully opaque.
typedef enum kish_blended_shadow {
    KISH_BLENDED_SHADOW_FULL, // as if it were opaque: Lite's default, and Babylon.js's `transparencyShadow`
    KISH_BLENDED_SHADOW_SOFT, // as dense as its alpha: Babylon.js's `enableSoftTransparentShadow`
    KISH_BLENDED_SHADOW_NONE, // Babylon.js's default
} kish_blended_shadow;

// A field that names kinds of shadow is for those alone.
typedef struct kish_shadow_def {
    kish_cookie cookie;
    uint32_t map_size;  // texels a side, of each cascade; 16 or more; default 1024
    float darkness;     // the light that is left in full shadow, 0 to 1; default 0
    float edge_falloff; // fades the shadow over this share of the map's rim, 0 to 1; default 0

    // Distances from the light's position, between which shadows are cast. Each is fitted to the casters if it is 0,
    // the default. For cascades, `far_plane` is where shadows end as seen from the camera, and 0 is its far plane.
    float near_plane, far_plane;

    // These keep a surface from shadowing itself. Too much lets light in under a caster.
    float bias;        // a share of the map's range of depth; default 0.00005
    float slope_bias;  // PCF, cascades: a factor on the allowance for the receiver's slope; default 1; Babylon.js has 0
    float normal_bias; // in world units along the receiver's normal, at grazing light; default 0
    float world_bias;  // in world units towards the light; default 0

    float lambda;           // cascades: from even splits at 0 to logarithmic ones at 1; default 0.5
    float cascade_blend;    // cascades: the share of each that fades into the next, 0 to 1; default 0.1
    float depth_scale;      // ESM: how steeply the shadow deepens behind a caster; default 50
    uint32_t blur_kernel;   // ESM: the blur's width in texels of the blurred map, 1 to 256; default 1
    uint32_t blur_scale;    // ESM: the blurred map is this many times smaller, 1 to 16; default 2
    uint32_t cascade_count; // cascades: 1 to 4; default 4
    // Default full. A contact shadow's is always soft.
    kish_blended_shadow blended;
    bool stabilize;     // cascades: edges hold still as the camera turns, but are coarser; default false
    bool always_redraw; // for casters that change unseen, as one cut out by a render target does; default false
} kish_shadow_def;

KISH_API kish_shadow_def kish_default_shadow_def(void);

// Each replaces the light's shadow, and keeps its casters.
// For a directional or spot light: crisp, through a 5 x 5 percentage-closer filter.
KISH_API kish_result kish_set_pcf_shadow(kish_engine* engine, kish_node light, const kish_shadow_def* def);
// For a directional light: a blurred exponential map, as soft as you like. A caster that receives is in its own shadow.
KISH_API kish_result kish_set_esm_shadow(kish_engine* engine, kish_node light, const kish_shadow_def* def);
// For a directional light over a large scene: PCF from maps that follow each camera, and are finest near it.
KISH_API kish_result kish_set_cascaded_shadow(kish_engine* engine, kish_node light, const kish_shadow_def* def);
// For a hemispheric light: how much of its sky the casters hide from a flat ground through the light's position.
// It is dark where they touch the ground and fades with their height.
KISH_API kish_result kish_set_contact_shadow(kish_engine* engine, kish_node light, const kish_shadow_def* def);
// Turns it off and frees its maps. The light keeps its casters and its def.
KISH_API kish_result kish_remove_shadow(kish_engine* engine, kish_node light);
// Start from this to change some of it.
KISH_API kish_shadow_def kish_get_shadow(kish_engine* engine, kish_node light);

// A node stands for all the meshes that are at and below it, now or later. The first call replaces the list.
KISH_API kish_result kish_set_shadow_casters(kish_engine* engine, kish_node light, const kish_node* nodes,
                                             uint32_t count);
// Adds to the list.
KISH_API kish_result kish_add_shadow_caster(kish_engine* engine, kish_node light, kish_node node);
// Takes it off the list. It still casts if a node above it is listed.
KISH_API kish_result kish_remove_shadow_caster(kish_engine* engine, kish_node light, kish_node node);

// These two hold for a node and all below it, unless a lower node says otherwise. Clones keep them.
// By default nothing receives.
KISH_API kish_result kish_set_receive_shadows(kish_engine* engine, kish_node node, bool receives);
// Keeps small casters out of the far cascades. 0 is the nearest, and 3 or more, the default, allows all.
KISH_API kish_result kish_set_shadow_caster_max_cascade(kish_engine* engine, kish_node node, uint32_t cascade);

typedef struct kish_shadow_only_def {
    kish_cookie cookie;
    kish_color3 color; // linear; default black
    float opacity;     // in full shadow; default 1
    float falloff;     // a factor on partial shadow, which hardens its edge; default 1
} kish_shadow_only_def;

// A material that is clear except where shadows fall on it, for a ground over a photograph or a transparent page. It
// shows the mean of the shadows of the lights that reach it, whatever their intensity.
KISH_API kish_shadow_only_def kish_default_shadow_only_def(void);
KISH_API kish_material kish_create_shadow_only_material(kish_engine* engine, const kish_shadow_only_def* def);
KISH_API kish_result kish_set_shadow_only_material(kish_engine* engine, kish_material material,
                                                   const kish_shadow_only_def* def);
KISH_API kish_shadow_only_def kish_get_shadow_only_material(kish_engine* engine, kish_material material);

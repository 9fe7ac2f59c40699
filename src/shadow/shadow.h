// A light's shadow, and what sets the kinds of shadow apart.
#pragma once

#include "scene/attachment.h"
#include "shadow/casters.h"

#include <kish/light.h>
#include <kish/shadow.h>

enum { MAX_CASCADES = 4 };

// This matches ShadowMap in receiver.wgsl.
typedef struct ShadowUniforms {
    kish_mat4 matrices[MAX_CASCADES];
    f32x4 depth_plane;  // cascades: gives a point's distance ahead of the camera,
    f32x4 ends;         // where each ends,
    f32x4 blend_scales; // and 1 / the length over which it fades into the next
    f32x4 source;       // the light's position and 1, or the direction to it and 0
    float darkness, edge_falloff;
    float bias, slope_bias, normal_bias, world_bias;
    float least_depth; // receivers at a lower one, which is further away, are lit
    float depth_scale;
    uint32_t layer_count;
    uint32_t light_bit;
    uint32_t padding[2];
} ShadowUniforms;

// Where a shadow's maps look. The first part is given to its kind, which fills in the rest. All is in the space of
// the nodes' world matrices.
typedef struct Fit {
    const kish_shadow_def* def;
    const kish_light* light;
    Affine view; // from the light's position, along its rays
    const View* camera;
    const Nodes* nodes;
    const Casters* casters;

    ShadowUniforms uniforms; // it starts with the def's values and one layer
    View layers[MAX_CASCADES];
    f32x4 filter_settings; // for the kind's filter
} Fit;

struct ShadowMaps;

typedef struct ShadowKind {
    uint32_t light_types; // a bit for each that it suits
    const char* needs;    // the same in words, through KISH_TEXT
    bool follows_camera;
    void (*fit)(Fit* fit);
    const Wgsl* reader;

    // NULL if receivers read the depth maps themselves. Else it follows each change to them.
    kish_result (*filter)(kish_engine* engine, struct ShadowMaps* maps, const Fit* fit, WGPUCommandEncoder encoder);
} ShadowKind;

// On its light's node.
typedef struct Shadow {
    Attachment attachment;
    const ShadowKind* kind; // NULL while it is off
    kish_shadow_def def;
    Casters casters;

    // One set, or one for each camera of a frame if the kind follows the camera.
    ARRAY(struct ShadowMaps*) maps;
    uint32_t maps_used, frame; // how many that frame has asked for
} Shadow;

extern const AttachmentType kish_shadow_type;

kish_result kish_set_shadow(kish_engine* engine, kish_node light, const ShadowKind* kind, const kish_shadow_def* def);
// Frees all but its first `kept` sets of maps.
void kish_trim_shadow_maps(kish_engine* engine, Shadow* shadow, uint32_t kept);

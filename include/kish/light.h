// Lights. Each is a node, and shines once it is added to a scene. A scene shows up to 32 at a time, and
// thousands of clustered lights beside them.
#pragma once

#include "error.h"
#include "math.h"

// docs/lights.md describes each.
typedef enum kish_light_type {
    KISH_LIGHT_HEMISPHERIC,
    KISH_LIGHT_DIRECTIONAL,
    KISH_LIGHT_POINT,
    KISH_LIGHT_SPOT,
} kish_light_type;

// How a point or spot light fades on PBR materials.
typedef enum kish_falloff {
    KISH_FALLOFF_DEFAULT,  // as the material says, which is physical unless it was changed
    KISH_FALLOFF_PHYSICAL, // by the inverse square, and to a hundredth at the cone's edge
    KISH_FALLOFF_STANDARD, // as on the Standard material: linearly over `range`, and by `exponent` within the cone
    KISH_FALLOFF_GLTF,     // by the inverse square, eased to nothing at `range`, and from `inner_angle` to `angle`
} kish_falloff;

// Start from kish_get_light() to change some of it. Colours are linear.
typedef struct kish_light {
    kish_light_type type;
    kish_vec3 direction;  // in the node's space: where the light goes, or where the sky is for a hemispheric light
    float intensity;      // a factor on `diffuse` and `specular`, and on `ground`
    kish_color3 diffuse;  // default white
    kish_color3 specular; // Standard material only; default white
    kish_color3 ground;   // hemispheric: the light from below; default black
    float range;          // point and spot: where it has faded out, unless its falloff is physical; default FLT_MAX
    float angle;          // spot: the whole cone
    float exponent;       // spot, standard falloff: how quickly it fades from the axis
    float inner_angle;    // spot, glTF falloff: the whole cone of full strength; default 0
} kish_light;

// A point or spot light with glTF's falloff, as plain data. Zero is the default of each field.
typedef struct kish_clustered_light {
    kish_vec3 position;
    float range;       // where it has faded out; above 0, and the smaller the faster
    kish_color3 color; // linear
    float intensity;
    kish_vec3 direction; // spot: where the light goes
    float angle;         // the whole cone, below 2 pi; 0 for a point light
    float inner_angle;   // the whole cone of full strength
} kish_clustered_light;

typedef enum kish_light_filter {
    KISH_LIGHT_EXCLUDE,      // shine on all but the listed nodes
    KISH_LIGHT_INCLUDE_ONLY, // shine on the listed nodes alone
} kish_light_filter;

// Each is white. The arguments are fields of kish_light, and `position` is the node's.
KISH_API kish_node kish_create_hemispheric_light(kish_engine* engine, kish_vec3 direction, float intensity);
KISH_API kish_node kish_create_directional_light(kish_engine* engine, kish_vec3 direction, float intensity);
KISH_API kish_node kish_create_point_light(kish_engine* engine, kish_vec3 position, float intensity);
KISH_API kish_node kish_create_spot_light(kish_engine* engine, kish_vec3 position, kish_vec3 direction, float angle,
                                          float exponent, float intensity);

// All but the light's place, which is its node's.
KISH_API kish_result kish_set_light(kish_engine* engine, kish_node node, const kish_light* light);
KISH_API kish_light kish_get_light(kish_engine* engine, kish_node node);
// It counts on PBR materials alone.
KISH_API kish_result kish_set_light_falloff(kish_engine* engine, kish_node light, kish_falloff falloff);

// Replaces the light's list. A listed node stands for all the meshes at and below it. The default excludes nothing.
KISH_API kish_result kish_set_light_filter(kish_engine* engine, kish_node light, kish_light_filter filter,
                                           const kish_node* nodes, uint32_t count);

// Replaces the scene's clustered lights with a copy of these, up to 65,536. Each pixel pays only for those near it.
// To move them, call it again: that allocates nothing unless there are more than before.
KISH_API kish_result kish_set_clustered_lights(kish_engine* engine, kish_scene scene,
                                               const kish_clustered_light* lights, uint32_t count);
// Their positions and directions are in this node's space, and their ranges in the world's units. With null, the
// default, or once the node has ended, they are in the world.
KISH_API kish_result kish_set_clustered_lights_parent(kish_engine* engine, kish_scene scene, kish_node parent);

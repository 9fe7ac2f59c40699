// Lights. Each is a node, and shines once it is added to a scene. A scene shows up to 32 at a time.
#pragma once

#include "error.h"
#include "math.h"

typedef enum kish_light_type {
    KISH_LIGHT_HEMISPHERIC,
    KISH_LIGHT_DIRECTIONAL,
    KISH_LIGHT_POINT,
    KISH_LIGHT_SPOT,
} kish_light_type;

// Start from kish_get_light() to change some of it. Colours are linear.
typedef struct kish_light {
    kish_light_type type;
    kish_vec3 direction;  // in the node's space: where the light goes, or where the sky is for a hemispheric light
    float intensity;      // a factor on `diffuse` and `specular`, and on `ground`
    kish_color3 diffuse;  // default white
    kish_color3 specular; // Standard material only; default white
    kish_color3 ground;   // hemispheric: the light from below; default black
    float range;          // point and spot, Standard material only: where the light has faded out; default FLT_MAX
    float angle;          // spot: the whole cone
    float exponent;       // spot, Standard material only: how quickly it fades from the axis
} kish_light;

typedef enum kish_light_filter {
    KISH_LIGHT_EXCLUDE,      // shine on all but the listed nodes
    KISH_LIGHT_INCLUDE_ONLY, // shine on the listed nodes alone
} kish_light_filter;

KISH_API kish_node kish_create_hemispheric_light(kish_engine* engine, kish_vec3 direction, float intensity);
KISH_API kish_node kish_create_directional_light(kish_engine* engine, kish_vec3 direction, float intensity);
KISH_API kish_node kish_create_point_light(kish_engine* engine, kish_vec3 position, float intensity);
KISH_API kish_node kish_create_spot_light(kish_engine* engine, kish_vec3 position, kish_vec3 direction, float angle,
                                          float exponent, float intensity);

KISH_API kish_result kish_set_light(kish_engine* engine, kish_node node, const kish_light* light);
KISH_API kish_light kish_get_light(kish_engine* engine, kish_node node);

// Replaces the light's list. A listed node stands for all the meshes at and below it. The default excludes nothing.
KISH_API kish_result kish_set_light_filter(kish_engine* engine, kish_node light, kish_light_filter filter,
                                           const kish_node* nodes, uint32_t count);

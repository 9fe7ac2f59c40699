#pragma once

#include "scene/engine.h"

#include <kish/light.h>

// A bit of a mesh's light mask each.
enum { MAX_LIGHTS = 32 };

typedef struct LightFilter {
    Object object;
    // Corrects that bit in the light masks of its nodes in the scene of that tag.
    void (*apply)(const struct LightFilter* filter, const Nodes* nodes, uint32_t scene, uint32_t light_bit);
    kish_light_filter mode;
    uint32_t count;
    kish_node nodes[];
} LightFilter;

// The component's `shared` is its LightFilter, if it has one.
typedef struct Light {
    Component component;
    kish_light settings;
    kish_falloff falloff;
    const struct Wgsl* falloff_wgsl; // the fragment that knows it, or NULL for the default
} Light;

extern const ObjectType kish_light_object_type;

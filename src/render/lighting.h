// The lights that shine in a scene, and the meshes that each reaches.
#pragma once

#include "scene/light.h"
#include "scene/scene.h"

typedef struct Lighting {
    uint32_t count;
    uint32_t nodes[MAX_LIGHTS];
    uint32_t unfiltered_mask; // the lights that reach a mesh which no filter lists
} Lighting;

// With too many lights it fails, and keeps the first.
kish_result kish_gather_lights(kish_engine* engine, const Scene* scene, Lighting* lighting);
// Corrects the light masks of the scene's listed meshes, which start as `unfiltered_mask`.
void kish_apply_light_filters(kish_engine* engine, const Scene* scene, const Lighting* lighting);

static inline const Light* kish_light_at(const kish_engine* engine, const Lighting* lighting, uint32_t index) {
    return (const Light*)engine->nodes.contents.items[lighting->nodes[index]].component;
}

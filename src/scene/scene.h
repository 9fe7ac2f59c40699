// A scene's settings. Its nodes are those whose content names it.
#pragma once

#include "scene/engine.h"
#include "shader/recipe.h"

#include <kish/scene.h>

// Something that takes part in all of a scene's shaders, such as its environment. It is asked every frame.
typedef void (*FeatureFn)(Recipe* recipe, const void* state);

typedef struct SceneFeature {
    FeatureFn describe;
    Object* state; // NULL while it is off
} SceneFeature;

typedef struct Scene {
    Object object;
    uint64_t surface; // an id; see kish_surface_of
    kish_node camera;
    kish_color4 clear_color;
    float fixed_delta;
    ARRAY(SceneFeature) features;
} Scene;

extern const ObjectType kish_scene_type;

// NULL while the scene is paused.
struct Surface* kish_surface_of(kish_engine* engine, const Scene* scene);
// Plays its animations, and calls its before-render listeners.
void kish_advance_scene(kish_engine* engine, const Scene* scene, float delta_seconds);
// Sets the state of the feature that `describe` stands for. The scene keeps a reference to it.
kish_result kish_set_scene_feature(kish_engine* engine, kish_scene handle, FeatureFn describe, void* state);
// That state, or NULL.
void* kish_get_scene_feature(const Scene* scene, FeatureFn describe);

// What NodeContent holds of it.
static inline uint32_t kish_tag_of(const Scene* scene) {
    return (uint32_t)(scene->object.id >> 32);
}

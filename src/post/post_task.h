// A post task is its list of effects, and the last of the passes that they are planned into.
#pragma once

#include "post/step.h"

#include <kish/post.h>

// For settings with no natural limit, so that their products stay finite.
enum { MAX_SETTING = 1000000 };

typedef struct PostTask PostTask;
typedef struct Effect Effect;
typedef struct Plan Plan;

typedef struct EffectKind {
    size_t size;
    // Checks the def, which may be NULL, and takes it.
    kish_result (*set)(kish_engine* engine, Effect* effect, const void* def);
    // Each frame; see plan.h.
    void (*plan)(Plan* plan, Effect* effect);
    void (*finish)(kish_engine* engine, Effect* effect); // may be NULL
} EffectKind;

// The first field of each kind of effect.
struct Effect {
    Object object;
    const EffectKind* kind;
    PostTask* task;
    Effect* next;
    bool disabled;
    Texture* texture; // counted, for a kind that reads one beside the picture
};

// A step before the last, with the target that it draws into unless it is given another.
typedef struct InnerStep {
    Step step;
    Target* target;
} InnerStep;

// What a task that draws its own source does before and after its effects.
typedef struct PostHooks {
    bool (*begin)(Plan* plan); // false leaves the task out of this frame
    void (*end)(Plan* plan);
} PostHooks;

struct PostTask {
    Step last;
    Texture* source; // counted, or NULL
    kish_filter filter;
    kish_blend_mode blend;
    Effect* effects;
    ARRAY(InnerStep*) steps;
    uint64_t frame; // counts them, planned or not, except those that skip its surface

    // For one that draws a scene.
    const PostHooks* hooks;
    struct SceneTask *render, *depth; // its own steps; the second is made when it is first needed
};

// `size` may be that of a struct which starts with a PostTask. NULL on failure.
void* kish_begin_post_task(kish_engine* engine, size_t size);
PostTask* kish_resolve_post_task(kish_engine* engine, kish_task handle);
kish_result kish_wire_post_task(kish_engine* engine, PostTask* self, const kish_post_task_def* def);
// An adopted target that is not multisampled, whose def may be changed between frames. NULL on failure.
Target* kish_create_inner_target(kish_engine* engine, kish_target_format format);

kish_effect kish_add_effect_of(kish_engine* engine, kish_task task, const EffectKind* kind, const void* def);
// NULL, with the error recorded, for a bad handle or an effect of another kind.
void* kish_resolve_effect(kish_engine* engine, kish_effect handle, const EffectKind* kind);
kish_result kish_set_effect_of(kish_engine* engine, kish_effect handle, const EffectKind* kind, const void* def);
// For `set`, after its other checks. A null handle gives no texture.
kish_result kish_set_effect_input(kish_engine* engine, Effect* effect, kish_texture handle);

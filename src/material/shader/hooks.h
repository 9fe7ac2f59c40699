// What a user's WGSL is offered on meshes.
#pragma once

#include "shader/user/values.h"

typedef enum MeshHook {
    HOOK_VERTEX,
    HOOK_WORLD_VERTEX,
    HOOK_CLIP_VERTEX,
    HOOK_BEGIN_FRAGMENT,
    HOOK_SURFACE,
    HOOK_LIGHT,
    HOOK_FRAGMENT,
    HOOK_LIT,
    HOOK_FINISH,
    HOOK_COUNT,
} MeshHook;

extern const UserDialect kish_mesh_dialect;

// Adds the code, the attributes that it names, and the calls of all its hooks but `fragment`.
void kish_use_mesh_hooks(Recipe* recipe, const UserValues* values, bool stays_in_bounds);
// Adds the call of `fragment`, after the loop over the lights if the code wants one.
void kish_use_fragment_hook(Recipe* recipe, const UserCode* code);

// What puts shadows into scenes: a feature that brings each light's maps up to date and binds them, for each pass.
#pragma once

#include "base/listener.h"
#include "scene/material.h"
#include "shadow/roles.h"

// An engine has one from its first shadow on.
typedef struct Shadows {
    Listener listener;
    Roles roles;
    Material *one_sided, *two_sided; // what solid casters are drawn with
    uint32_t frame, layout_version;
} Shadows;

kish_result kish_show_shadows(kish_engine* engine);

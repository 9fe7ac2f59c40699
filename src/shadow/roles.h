// What nodes say of shadows for themselves and all below them: whether they receive, and how many cascades they reach.
#pragma once

#include "scene/engine.h"

// Each node's, with what it inherits. A zeroed one is empty.
typedef struct Roles {
    Block receivers; // in the engine's `data`: a float for each node
    ARRAY(uint8_t) cascade_counts;
} Roles;

kish_result kish_gather_roles(kish_engine* engine, Roles* roles);
void kish_free_roles(kish_engine* engine, Roles* roles);

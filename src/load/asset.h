// What a model file loads into.
#pragma once

#include "base/object.h"

typedef struct Asset {
    Object object;
    kish_node root;
} Asset;

// With an empty root. NULL on failure.
Asset* kish_create_asset(kish_engine* engine);

#pragma once

#include "scene/geometry.h"

// Whether a mesh's fronts are clockwise in the world.
static inline bool kish_is_drawn_clockwise(const Nodes* nodes, uint32_t node) {
    return nodes->contents.items[node].geometry->clockwise != ((nodes->links.items[node].flags & NODE_MIRRORED) != 0);
}

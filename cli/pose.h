// The model's animation, as the flags choose it.
#pragma once

#include "options.h"

// From 0 to 7.
static inline kish_vec3 corner_of(kish_bounds bounds, int corner) {
    return (kish_vec3){(corner & 1 ? bounds.max : bounds.min).x, (corner & 2 ? bounds.max : bounds.min).y,
                       (corner & 4 ? bounds.max : bounds.min).z};
}

// The box around the meshes below `root`, with no skin or morph.
kish_bounds measure_unposed(kish_engine* engine, kish_node root);
// Poses it for a picture, or else plays on from that pose.
kish_result pose_model(kish_engine* engine, kish_node root, const Options* options);

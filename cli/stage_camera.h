// The stage's camera: framed, on a given orbit, the model's own, or from a matrix and intrinsics.
#pragma once

#include "stage.h"

// The timeline must be planned. It leaves the model in any pose.
bool place_camera(Stage* stage, const Options* options);
// Round the pivot, from where it was placed.
bool turn_camera(Stage* stage, float angle);
// As a JSON object, whose "matrix" and "intrinsics" are what those flags take.
void print_camera(FILE* out, const Stage* stage, kish_size size);

// A point or direction of the world in glTF's coordinates, or the other way round.
static inline kish_vec3 mirror_x(kish_vec3 v) {
    return (kish_vec3){0 - v.x, v.y, v.z};
}

#pragma once

#include "math/affine.h"

// A look-at matrix from a direction, which keeps its precision far from the origin.
kish_mat4 kish_view_along(kish_vec3 eye, kish_vec3 forward, kish_vec3 up);

// The build's coordinate system.
//
// Inside the engine, a view's space is the same in both: X right, Y up and Z ahead. So projections, culling, cascades,
// light bins and all that reads depth need not know. In a right-handed build each View's matrix mirrors, which turns
// round only the winding on the screen, and with it any cross product of dpdx and dpdy.
#pragma once

#include <kish/math.h>

#ifndef KISH_RIGHT_HANDED
#define KISH_RIGHT_HANDED 0
#endif

// The sign of the Z that a camera's node looks along.
#if KISH_RIGHT_HANDED
#define KISH_AHEAD (-1)
#else
#define KISH_AHEAD 1
#endif

// The public matrices follow the build. These turn one of those into a View's, and back.
#if KISH_RIGHT_HANDED
static inline kish_mat4 kish_flip_z_of(kish_mat4 matrix, int first, int stride) {
    for (int i = 0; i < 4; i++) matrix.m[first + i * stride] *= -1;
    return matrix;
}
#define KISH_FLIP_VIEW(...) kish_flip_z_of(__VA_ARGS__, 2, 4)
#define KISH_FLIP_PROJECTION(...) kish_flip_z_of(__VA_ARGS__, 8, 1)
#else
#define KISH_FLIP_VIEW(...) (__VA_ARGS__)
#define KISH_FLIP_PROJECTION(...) (__VA_ARGS__)
#endif

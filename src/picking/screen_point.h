// A point of a scene's picture, as a ray and as a view of its one pixel.
#pragma once

#include "render/pass_def.h"

#include <kish/picking.h>

typedef struct ScreenPoint {
    View view;         // its size is still the surface's
    kish_dvec3 origin; // the nodes', which the view and the ray count from
    kish_ray ray;
    float near_depth, depth_a_unit; // where the ray starts, and how it goes on, along the view's Z
    bool is_inside;                 // the picture
} ScreenPoint;

// x and y are in points.
kish_result kish_find_screen_point(kish_engine* engine, const Scene* scene, float x, float y, ScreenPoint* point);

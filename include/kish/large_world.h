// Worlds that are too large for floats: anchors in double precision, and an origin that follows the camera.
//
// Places that you give (transforms, orbits, clustered lights, volumes) count from a parent or from the world's zero,
// as ever. Floats that Kish works out (world and view matrices, bounds, rays, hits, positions in shaders) count from
// the origin, and so do the rays that you cast. The origin is zero until you use something here.
#pragma once

#include "error.h"
#include "math.h"

// An anchor is a step between a node's parent and its own transform: a rotation, then a position, both in doubles.
// The node's position, orbit and animations count from it, and a camera's controls move it. The first one sets the
// origin floating.
KISH_API kish_result kish_set_anchor(kish_engine* engine, kish_node node, kish_dvec3 position);
// It is normalised.
KISH_API kish_result kish_set_anchor_rotation(kish_engine* engine, kish_node node, kish_dquat rotation);
// Zero and the identity for a node that has none.
KISH_API kish_dvec3 kish_get_anchor(kish_engine* engine, kish_node node);
KISH_API kish_dquat kish_get_anchor_rotation(kish_engine* engine, kish_node node);
// Where any node is, from the world's zero.
KISH_API kish_dvec3 kish_get_precise_position(kish_engine* engine, kish_node node);
// As kish_quat_from_axis_angle(), in doubles.
KISH_API kish_dquat kish_dquat_from_axis_angle(kish_dvec3 axis, double angle);

typedef struct kish_origin_def {
    kish_cookie cookie;
    bool follows;     // default true; if not, only kish_set_origin moves it
    kish_node camera; // to follow; default null: that of a scene which the frame draws
    float reach;      // how far the camera goes before the origin follows; default 0: 1,024 times its near plane
} kish_origin_def;

// An engine has one origin. It follows after the before-render callbacks, and in kish_pick.
KISH_API kish_origin_def kish_default_origin_def(void);
KISH_API kish_result kish_set_floating_origin(kish_engine* engine, const kish_origin_def* def);
// Moves it now, which moves nothing in the world.
KISH_API kish_result kish_set_origin(kish_engine* engine, kish_dvec3 origin);
// Where it is now, from the world's zero.
KISH_API kish_dvec3 kish_get_origin(kish_engine* engine);

// From a point that counts from the origin to one that counts from the world's zero, and back.
KISH_API kish_dvec3 kish_add_origin(kish_engine* engine, kish_vec3 point);
KISH_API kish_vec3 kish_subtract_origin(kish_engine* engine, kish_dvec3 point);

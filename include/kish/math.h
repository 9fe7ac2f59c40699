// Vectors, quaternions and matrices, with Babylon.js's conventions. These functions are pure.
#pragma once

#include "types.h"

// Plain values. Whatever takes a colour says whether it is linear or sRGB.
// clang-format off
typedef struct kish_vec2 { float x, y; } kish_vec2;
typedef struct kish_vec3 { float x, y, z; } kish_vec3;
typedef struct kish_quat { float x, y, z, w; } kish_quat;
typedef struct kish_color3 { float r, g, b; } kish_color3;
typedef struct kish_color4 { float r, g, b, a; } kish_color4;
typedef struct kish_mat4 { float m[16]; } kish_mat4;          // column-major: m[column * 4 + row]
typedef struct kish_bounds { kish_vec3 min, max; } kish_bounds; // empty when min.x > max.x
typedef struct kish_dvec3 { double x, y, z; } kish_dvec3; // these two are for large worlds
typedef struct kish_dquat { double x, y, z, w; } kish_dquat;
// clang-format on

// Scaling, then rotation, then translation.
typedef struct kish_transform {
    kish_vec3 position;
    kish_quat rotation;
    kish_vec3 scaling;
} kish_transform;

// The usual sums and products.
KISH_API kish_vec3 kish_add_vec3(kish_vec3 a, kish_vec3 b);
KISH_API kish_vec3 kish_subtract_vec3(kish_vec3 a, kish_vec3 b);
KISH_API kish_vec3 kish_scale_vec3(kish_vec3 v, float factor);
KISH_API kish_vec3 kish_cross_vec3(kish_vec3 a, kish_vec3 b);
KISH_API float kish_dot_vec3(kish_vec3 a, kish_vec3 b);
KISH_API float kish_length_vec3(kish_vec3 v);
// Zero stays zero.
KISH_API kish_vec3 kish_normalize_vec3(kish_vec3 v);
// `rotation` must be of length 1.
KISH_API kish_vec3 kish_rotate_vec3(kish_quat rotation, kish_vec3 v);

// Roll about Z, then pitch about X, then yaw about Y.
KISH_API kish_quat kish_quat_from_euler(float pitch, float yaw, float roll);
// A turn of `angle` about `axis`.
KISH_API kish_quat kish_quat_from_axis_angle(kish_vec3 axis, float angle);
// The rotation `b`, then `a`.
KISH_API kish_quat kish_multiply_quat(kish_quat a, kish_quat b);
// Zero becomes the identity.
KISH_API kish_quat kish_normalize_quat(kish_quat q);
// Along the shorter arc.
KISH_API kish_quat kish_slerp_quat(kish_quat from, kish_quat to, float amount);

// The two identities.
KISH_API kish_transform kish_identity_transform(void);
KISH_API kish_mat4 kish_create_identity_mat4(void);
// Scaling, then rotation, then translation.
KISH_API kish_mat4 kish_compose_mat4(const kish_transform* transform);
// Shear is lost. A mirroring matrix gets a negative Y scale.
KISH_API kish_transform kish_decompose_mat4(const kish_mat4* matrix);
// The transform `b`, then `a`.
KISH_API kish_mat4 kish_multiply_mat4(const kish_mat4* a, const kish_mat4* b);
// False, with `inverse` untouched, for a singular matrix.
KISH_API bool kish_invert_mat4(const kish_mat4* matrix, kish_mat4* inverse);
// With the division by w.
KISH_API kish_vec3 kish_transform_point(const kish_mat4* matrix, kish_vec3 point);

// Whether the library was built with KISH_RIGHT_HANDED. If so, cameras and the next three matrices look along -Z.
KISH_API bool kish_is_right_handed(void);
// A view matrix: from the world to a camera at `eye`.
KISH_API kish_mat4 kish_create_look_at_mat4(kish_vec3 eye, kish_vec3 target, kish_vec3 up);
// Both projections reverse depth: the near plane maps to 1 and the far plane to 0.
KISH_API kish_mat4 kish_create_perspective_mat4(float fov, float aspect, float near_plane, float far_plane);
KISH_API kish_mat4 kish_create_orthographic_mat4(float width, float height, float near_plane, float far_plane);

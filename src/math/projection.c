#include "math/projection.h"

#include "math/handedness.h"

#include <math.h>

bool kish_is_right_handed(void) {
    return KISH_RIGHT_HANDED;
}

kish_mat4 kish_view_along(kish_vec3 eye, kish_vec3 forward, kish_vec3 up) {
    kish_vec3 axes[3];
    axes[2] = kish_normalize_vec3(forward);
    axes[0] = kish_normalize_vec3(kish_cross_vec3(up, axes[2]));
    axes[1] = kish_cross_vec3(axes[2], axes[0]);
    if (KISH_RIGHT_HANDED) axes[0] = kish_scale_vec3(axes[0], -1);
    Affine view;
    for (int i = 0; i < 3; i++) view.rows[i] = kish_widen(axes[i], -kish_dot_vec3(axes[i], eye));
    return kish_affine_to_mat4(&view);
}

kish_mat4 kish_create_look_at_mat4(kish_vec3 eye, kish_vec3 target, kish_vec3 up) {
    return KISH_FLIP_VIEW(kish_view_along(eye, kish_subtract_vec3(target, eye), up));
}

kish_mat4 kish_create_perspective_mat4(float fov, float aspect, float near_plane, float far_plane) {
    float focal_length = 1 / tanf(fov / 2);
    float slope = near_plane / (near_plane - far_plane);
    return (kish_mat4){{[0] = focal_length / aspect,
                        [5] = focal_length,
                        [10] = slope * KISH_AHEAD,
                        [11] = KISH_AHEAD,
                        [14] = -far_plane * slope}};
}

kish_mat4 kish_create_orthographic_mat4(float width, float height, float near_plane, float far_plane) {
    float slope = 1 / (near_plane - far_plane);
    return (kish_mat4){
        {[0] = 2 / width, [5] = 2 / height, [10] = slope * KISH_AHEAD, [14] = -far_plane * slope, [15] = 1}};
}

#include "math/quaternion.h"

#include <math.h>

kish_vec3 kish_rotate_vec3(kish_quat rotation, kish_vec3 v) {
    kish_vec3 axis = {rotation.x, rotation.y, rotation.z};
    kish_vec3 turn = kish_scale_vec3(kish_cross_vec3(axis, v), 2);
    return kish_add_vec3(kish_add_vec3(v, kish_scale_vec3(turn, rotation.w)), kish_cross_vec3(axis, turn));
}

kish_quat kish_quat_from_euler(float pitch, float yaw, float roll) {
    float sin_pitch = sinf(pitch / 2), cos_pitch = cosf(pitch / 2);
    float sin_yaw = sinf(yaw / 2), cos_yaw = cosf(yaw / 2);
    kish_quat aim = {cos_yaw * sin_pitch, sin_yaw * cos_pitch, -sin_yaw * sin_pitch, cos_yaw * cos_pitch};
    return roll == 0 ? aim : kish_multiply_quat(aim, (kish_quat){0, 0, sinf(roll / 2), cosf(roll / 2)});
}

kish_quat kish_quat_from_axis_angle(kish_vec3 axis, float angle) {
    return kish_as_quat(kish_widen(kish_scale_vec3(kish_normalize_vec3(axis), sinf(angle / 2)), cosf(angle / 2)));
}

kish_quat kish_multiply_quat(kish_quat a, kish_quat b) {
    return kish_as_quat(a.w * kish_as_lanes(b) + a.x * (f32x4){b.w, -b.z, b.y, -b.x} +
                        a.y * (f32x4){b.z, b.w, -b.x, -b.y} + a.z * (f32x4){-b.y, b.x, b.w, -b.z});
}

kish_quat kish_normalize_quat(kish_quat q) {
    float length = sqrtf(kish_dot4(kish_as_lanes(q), kish_as_lanes(q)));
    return length > 0 ? kish_as_quat(kish_as_lanes(q) / length) : (kish_quat){0, 0, 0, 1};
}

kish_quat kish_slerp_quat(kish_quat from, kish_quat to, float amount) {
    float cosine = kish_dot4(kish_as_lanes(from), kish_as_lanes(to));
    float from_share = 1 - amount;
    float to_share = amount;
    if (fabsf(cosine) < 0.9995F) { // closer than this, the chord is the arc
        float angle = acosf(fabsf(cosine));
        from_share = sinf(from_share * angle);
        to_share = sinf(to_share * angle);
    }
    return kish_normalize_quat(
        kish_as_quat(kish_as_lanes(from) * from_share + kish_as_lanes(to) * (cosine < 0 ? -to_share : to_share)));
}

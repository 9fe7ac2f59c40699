#include <kish/math.h>
#include <math.h>

kish_vec3 kish_add_vec3(kish_vec3 a, kish_vec3 b) {
    return (kish_vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

kish_vec3 kish_subtract_vec3(kish_vec3 a, kish_vec3 b) {
    return (kish_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

kish_vec3 kish_scale_vec3(kish_vec3 v, float factor) {
    return (kish_vec3){v.x * factor, v.y * factor, v.z * factor};
}

kish_vec3 kish_cross_vec3(kish_vec3 a, kish_vec3 b) {
    return (kish_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

float kish_dot_vec3(kish_vec3 a, kish_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

float kish_length_vec3(kish_vec3 v) {
    return sqrtf(kish_dot_vec3(v, v));
}

kish_vec3 kish_normalize_vec3(kish_vec3 v) {
    float length = kish_length_vec3(v);
    return length > 0 ? kish_scale_vec3(v, 1 / length) : v;
}

// The split sum's integral for GGX.
#include "material/pbr/lobe_table.h"
#include "math/simd.h"

#include <math.h>

enum { SAMPLE_COUNT = 377, LATTICE_STEP = 233 }; // a Fibonacci lattice

// Sampling the normals that the eye can see (Dupuy and Benyoub 2023) leaves only the light's masking to average.
static void integrate(float cos_eye, float alpha, const float* turns, float values[2]) {
    float alpha2 = alpha * alpha;
    float sin_eye = sqrtf(1 - cos_eye * cos_eye);
    float eye_slope = sqrtf(alpha2 + (1 - alpha2) * cos_eye * cos_eye);
    float stretched_x = alpha * sin_eye / eye_slope, stretched_z = cos_eye / eye_slope;
    float edge = 0, total = 0;
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        float normal_z = ((float)i + 0.5F) / SAMPLE_COUNT * (1 + stretched_z);
        float ring2 = 1 - (normal_z - stretched_z) * (normal_z - stretched_z);
        float normal_x = alpha * (sqrtf(ring2) * turns[i] + stretched_x);
        float length = sqrtf(normal_x * normal_x + alpha2 * ring2 * (1 - turns[i] * turns[i]) + normal_z * normal_z);
        float cos_half = (sin_eye * normal_x + cos_eye * normal_z) / length;
        float cos_light = KISH_MAX(2 * cos_half * normal_z / length - cos_eye, 1e-9F);
        float light_slope = sqrtf(alpha2 + (1 - alpha2) * cos_light * cos_light);
        float weight = cos_light * (cos_eye + eye_slope) / (cos_light * eye_slope + cos_eye * light_slope);
        float rest = KISH_MAX(1 - cos_half, 0);
        edge += weight * rest * rest * rest * rest * rest;
        total += weight;
    }
    values[0] = edge / SAMPLE_COUNT;
    values[1] = total / SAMPLE_COUNT;
}

void kish_integrate_ggx(float alpha, float values[KNOTS][2]) {
    float turns[SAMPLE_COUNT]; // half a turn is enough: the lobe is symmetric about the plane of incidence
    for (int i = 0; i < SAMPLE_COUNT; i++)
        turns[i] = cosf(((float)(i * LATTICE_STEP % SAMPLE_COUNT) + 0.5F) * (KISH_PI / SAMPLE_COUNT));
    for (int x = 0; x < KNOTS; x++) integrate(kish_knot_cosine(x), alpha, turns, values[x]);
}

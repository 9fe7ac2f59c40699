// The split sum's table. It is smooth enough for 32 x 32 texels, which take less time to integrate here than a
// shader would take to compile.
#include "material/pbr/brdf_table.h"

#include "gpu/image.h"
#include "math/half.h"
#include "math/simd.h"

#include <math.h>

enum { SAMPLE_COUNT = 377, LATTICE_STEP = 233, TABLE_SEED = 3 }; // a Fibonacci lattice

// Sampling the normals that the eye can see (Dupuy and Benyoub 2023) leaves only the light's masking to average.
static void integrate(float cos_eye, float alpha, const float* turns, uint16_t texel[2]) {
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
    texel[0] = kish_to_half(edge / SAMPLE_COUNT);
    texel[1] = kish_to_half(total / SAMPLE_COUNT);
}

static void integrate_row(float roughness, uint16_t texels[TABLE_SIZE][2]) {
    float turns[SAMPLE_COUNT]; // half a turn is enough: the lobe is symmetric about the plane of incidence
    for (int i = 0; i < SAMPLE_COUNT; i++)
        turns[i] = cosf(((float)(i * LATTICE_STEP % SAMPLE_COUNT) + 0.5F) * (KISH_PI / SAMPLE_COUNT));
    for (int x = 0; x < TABLE_SIZE; x++) integrate(kish_column_cosine(x), roughness * roughness, turns, texels[x]);
}

WGPUTextureView kish_get_lobe_table(kish_engine* engine, TableRowFn fill_row) {
    Cache* cache = &kish_gpu(engine)->lasting;
    CacheEntry* entry = kish_look_up(engine, cache, kish_hash(TABLE_SEED, (const void*)&fill_row, sizeof fill_row));
    if (!entry || entry->object) return entry ? entry->object : NULL;
    WGPUTexture image = kish_create_image(
        engine, &(ImageDef){TABLE_SIZE, TABLE_SIZE, WGPUTextureFormat_RG16Float, .usage = IMAGE_USAGE_SAMPLED});
    if (!image) return NULL;

    uint16_t texels[TABLE_SIZE][TABLE_SIZE][2];
    for (int y = 0; y < TABLE_SIZE; y++) fill_row((float)y / (TABLE_SIZE - 1), texels[y]);
    kish_write_image(engine, image, 0, 0, TABLE_SIZE, TABLE_SIZE, sizeof texels[0][0], texels);
    WGPUTextureView view = wgpuTextureCreateView(image, NULL);
    wgpuTextureRelease(image);
    return kish_fill_entry(cache, entry, view, KISH_RELEASER(wgpuTextureViewRelease));
}

WGPUTextureView kish_get_brdf_table(kish_engine* engine) {
    return kish_get_lobe_table(engine, integrate_row);
}

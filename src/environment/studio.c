// A photo studio: soft boxes in a room. A box's blurred image has a closed form, so each level of the cube
// is written directly, with no filtering.
#include "base/error.h"
#include "base/jobs.h"
#include "base/memory.h"
#include "environment/environment.h"
#include "math/half.h"

#include <math.h>

enum { STUDIO_SIZE = 128, IRRADIANCE_SIZE = 16 };

typedef struct SoftBox {
    kish_vec3 direction;
    float half_width, half_height; // as sines of the angles that they span
    float radiance;
} SoftBox;

// A model's front faces +Z, and is mostly seen from there or from a little towards +X. The key light stands well to the
// other side, so that it models the form. The rest are weak, so that a white model stands out from a white page.
static const SoftBox SOFT_BOXES[] = {
    {{-0.36F, 0.62F, 0.70F}, 0.30F, 0.24F, 8.6F}, // key
    {{0.93F, 0.18F, 0.32F}, 0.20F, 0.40F, 1.9F},  // fill
    {{0.10F, 0.97F, -0.20F}, 0.45F, 0.22F, 1.2F}, // top
    {{0.45F, 0.25F, -0.86F}, 0.09F, 0.45F, 3.5F}, // rims
    {{-0.92F, 0.20F, -0.34F}, 0.09F, 0.45F, 3.5F},
};

// A smooth step from -1 to 1, with a slope of 1 at 0 and long tails, like those of a GGX lobe.
static float soft_sign(float x) {
    return x / sqrtf(1 + x * x);
}

static float blurred_bar(float offset, float half_size, float blur) {
    return (soft_sign((offset + half_size) / blur) - soft_sign((offset - half_size) / blur)) / 2;
}

typedef struct Level {
    uint32_t size;
    float blur;
    kish_vec3 axes[KISH_COUNT(SOFT_BOXES)][3]; // each box's right, up and forward
    uint16_t (*texels)[4];
} Level;

static float radiance_of(const Level* level, kish_vec3 direction) {
    // Dark walls between a pale floor and ceiling give metal and glass their contours.
    float radiance = 0.08F + 0.1F * (1 - soft_sign((direction.y + 0.12F) / (0.03F + level->blur))) +
                     0.19F * (1 + soft_sign((direction.y - 0.45F) / (0.35F + level->blur)));
    for (size_t i = 0; i < KISH_COUNT(SOFT_BOXES); i++) {
        const SoftBox* box = &SOFT_BOXES[i];
        float ahead = (1 + soft_sign(kish_dot_vec3(direction, level->axes[i][2]) * 4)) / 2;
        radiance += box->radiance * ahead *
                    blurred_bar(kish_dot_vec3(direction, level->axes[i][0]), box->half_width, level->blur) *
                    blurred_bar(kish_dot_vec3(direction, level->axes[i][1]), box->half_height, level->blur);
    }
    return radiance;
}

// Through the centre of a texel, counted across the six faces; not of unit length.
static kish_vec3 direction_of(uint32_t texel, uint32_t size) {
    uint32_t row = texel / size % size;
    float u = ((float)(texel % size) + 0.5F) * 2 / (float)size - 1;
    float v = ((float)row + 0.5F) * 2 / (float)size - 1;
    const kish_vec3 faces[] = {{1, -v, -u}, {-1, -v, u}, {u, 1, v}, {u, -1, -v}, {u, -v, 1}, {-u, -v, -1}};
    return faces[texel / (size * size)];
}

static void fill_texels(void* context, uint32_t begin, uint32_t end) {
    const Level* level = context;
    for (uint32_t i = begin; i < end; i++) {
        uint16_t* texel = level->texels[i];
        texel[0] = texel[1] = texel[2] =
            kish_to_half(radiance_of(level, kish_normalize_vec3(direction_of(i, level->size))));
        texel[3] = kish_to_half(1);
    }
}

// The cosine lobe, to second order in the angle's cosine c, is (3 + 16 c + 15 c^2) / 32.
static void gather_irradiance(const Level* level, f32x4 terms[TERM_COUNT]) {
    for (uint32_t i = 0; i < 6 * IRRADIANCE_SIZE * IRRADIANCE_SIZE; i++) {
        kish_vec3 through = direction_of(i, IRRADIANCE_SIZE);
        float distance = kish_length_vec3(through);
        float solid_angle = 4.0F / (IRRADIANCE_SIZE * IRRADIANCE_SIZE) / (distance * distance * distance);
        kish_vec3 direction = kish_normalize_vec3(through);
        float weight = radiance_of(level, direction) * solid_angle / (32 * KISH_PI);
        f32x4 d = kish_widen(direction, 0);
        for (int axis = 0; axis < 3; axis++) {
            terms[TERM_X + axis] += weight * 16 * d[axis];
            terms[TERM_XX + axis] += weight * (3 + 15 * d[axis] * d[axis]);
            terms[TERM_XY + axis] += weight * 30 * d[axis] * d[(axis + 1) % 3];
        }
    }
}

static kish_result fill_studio(kish_engine* engine, Environment* environment, Level* level) {
    KISH_TRY(kish_begin_texture(engine, &environment->cube, kish_light_cube(STUDIO_SIZE)));
    for (size_t i = 0; i < KISH_COUNT(SOFT_BOXES); i++) {
        kish_vec3* axes = level->axes[i];
        axes[2] = kish_normalize_vec3(SOFT_BOXES[i].direction);
        axes[0] = kish_normalize_vec3(kish_cross_vec3((kish_vec3){0, 1, 0}, axes[2]));
        axes[1] = kish_cross_vec3(axes[2], axes[0]);
    }
    level->blur = 1.0F / IRRADIANCE_SIZE;
    EnvironmentTerms terms = {.size = STUDIO_SIZE, DEFAULT_LEVEL_SCALE};
    gather_irradiance(level, terms.irradiance);
    KISH_TRY(kish_set_environment_terms(engine, environment, &terms));

    for (uint32_t index = 0; STUDIO_SIZE >> index; index++) {
        level->size = STUDIO_SIZE >> index;
        // A reflected lobe is about twice as wide as its alpha.
        level->blur = KISH_MIN(2 * exp2f((float)index / DEFAULT_LEVEL_SCALE) / STUDIO_SIZE, 0.7F);
        uint32_t face_texels = level->size * level->size;
        kish_parallel_for(engine, 6 * face_texels, 4096, fill_texels, level);
        for (uint32_t face = 0; face < 6; face++) {
            kish_write_image(engine, environment->cube.image, index, face, level->size, level->size,
                             sizeof *level->texels, level->texels + (size_t)face * face_texels);
        }
    }
    kish_show_environment(engine, environment);
    return KISH_OK;
}

kish_environment kish_create_studio_environment(kish_engine* engine) {
    Level level = {.texels = kish_allocate(engine, sizeof *level.texels * 6 * STUDIO_SIZE * STUDIO_SIZE)};
    Environment* environment = level.texels ? kish_create_empty_environment(engine) : NULL;
    bool filled = environment && !fill_studio(engine, environment, &level);
    kish_free(engine, (void*)level.texels);
    if (filled) return (kish_environment){environment->cube.object.id};
    kish_disown(engine, environment);
    return (kish_environment){0};
}

// Kish's own effects for post tasks, with Babylon.js's pixels. Sizes are in pixels of the task's source.
#pragma once

#include "post.h"
#include "scene.h"

typedef struct kish_black_and_white_def {
    kish_cookie cookie;
    float degree; // 0 to 1; default 1
} kish_black_and_white_def;

typedef struct kish_highlights_def {
    kish_cookie cookie;
    float threshold; // pixels whose luminance is below this to the power of 1 / 2.2 turn black; default 0.9
    float exposure;  // a factor on that luminance; default 1
} kish_highlights_def;

typedef struct kish_blur_def {
    kish_cookie cookie;
    float kernel;                   // its width, 0 to 512, rounded to one more than a multiple of 4; default 9
    float direction_x, direction_y; // the step between taps, with Y up; default (1, 0)
} kish_blur_def;

typedef struct kish_chromatic_aberration_def {
    kish_cookie cookie;
    float amount;                   // red and blue each move 0.3 of this across, or 0.15 of it up; default 30
    float direction_x, direction_y; // with Y up, or both 0 for away from the centre; default (0.707, 0.707)
    float center_x, center_y;       // as shares of the picture, from its bottom left; default (0.5, 0.5)
    float radial_intensity;         // the amount is times the distance from there to this power; default 0
} kish_chromatic_aberration_def;

typedef struct kish_bloom_def {
    kish_cookie cookie;
    float weight;    // a factor on the glow; default 0.25
    float kernel;    // its width, 0 to 512; default 64
    float threshold; // as for highlights; default 0.2
    float exposure;  // likewise; default 1
    float scale;     // of the image in which highlights are found, 0.01 to 1; default 0.5
} kish_bloom_def;

// Each takes two more passes than the one before.
typedef enum kish_blur_level { KISH_BLUR_LOW, KISH_BLUR_MEDIUM, KISH_BLUR_HIGH } kish_blur_level;

typedef struct kish_depth_of_field_def {
    kish_cookie cookie;
    float focus_distance;       // in world units; default 2
    float f_stop;               // default 1.4
    float focal_length;         // in thousandths of a world unit, and less than the focus distance; default 50
    float lens_size;            // likewise; default 50
    kish_blur_level blur_level; // how far the most blurred things spread; default low

    kish_texture depth;          // view depths in red, 0 where there is nothing; default none, the task's scene's
    float depth_near, depth_far; // the depths that its 0 and 1 stand for, as for normalised ones; default 0 and 1
} kish_depth_of_field_def;

typedef struct kish_taa_def {
    kish_cookie cookie;
    float factor;          // the share of each new frame, 0.001 to 1; default 0.05
    uint32_t samples;      // positions in the jitter's cycle, 1 to 1024; default 8
    bool restarts_on_move; // frames in which the camera moves are shown as they are; default true
    kish_task render_task; // that draws the source, and is jittered; default none, the task's scene's
} kish_taa_def;

// Turns the picture grey.
KISH_API kish_black_and_white_def kish_default_black_and_white_def(void);
KISH_API kish_effect kish_add_black_and_white(kish_engine* engine, kish_task task, const kish_black_and_white_def* def);
KISH_API kish_result kish_set_black_and_white(kish_engine* engine, kish_effect effect,
                                              const kish_black_and_white_def* def);

// Red comes from the picture, which is the right eye's, and green and blue from the target `left`.
KISH_API kish_effect kish_add_anaglyph(kish_engine* engine, kish_task task, kish_texture left);
KISH_API kish_result kish_set_anaglyph(kish_engine* engine, kish_effect effect, kish_texture left);

// Blacks out all that is below the threshold.
KISH_API kish_highlights_def kish_default_highlights_def(void);
KISH_API kish_effect kish_add_highlights(kish_engine* engine, kish_task task, const kish_highlights_def* def);
KISH_API kish_result kish_set_highlights(kish_engine* engine, kish_effect effect, const kish_highlights_def* def);

// A Gaussian blur along one direction. Each new width compiles a shader.
KISH_API kish_blur_def kish_default_blur_def(void);
KISH_API kish_effect kish_add_blur(kish_engine* engine, kish_task task, const kish_blur_def* def);
KISH_API kish_result kish_set_blur(kish_engine* engine, kish_effect effect, const kish_blur_def* def);

// Moves red and blue apart, as a cheap lens does.
KISH_API kish_chromatic_aberration_def kish_default_chromatic_aberration_def(void);
KISH_API kish_effect kish_add_chromatic_aberration(kish_engine* engine, kish_task task,
                                                   const kish_chromatic_aberration_def* def);
KISH_API kish_result kish_set_chromatic_aberration(kish_engine* engine, kish_effect effect,
                                                   const kish_chromatic_aberration_def* def);

// Adds a blur of all that is brighter than the threshold.
KISH_API kish_bloom_def kish_default_bloom_def(void);
KISH_API kish_effect kish_add_bloom(kish_engine* engine, kish_task task, const kish_bloom_def* def);
KISH_API kish_result kish_set_bloom(kish_engine* engine, kish_effect effect, const kish_bloom_def* def);

// Blurs by the distance from the focus, as a lens does.
KISH_API kish_depth_of_field_def kish_default_depth_of_field_def(void);
KISH_API kish_effect kish_add_depth_of_field(kish_engine* engine, kish_task task, const kish_depth_of_field_def* def);
KISH_API kish_result kish_set_depth_of_field(kish_engine* engine, kish_effect effect,
                                             const kish_depth_of_field_def* def);
// In place of the picture, how blurred that effect would make it: from black, in focus, to white.
KISH_API kish_effect kish_add_circle_of_confusion(kish_engine* engine, kish_task task,
                                                  const kish_depth_of_field_def* def);
KISH_API kish_result kish_set_circle_of_confusion(kish_engine* engine, kish_effect effect,
                                                  const kish_depth_of_field_def* def);

// Temporal anti-aliasing: a running average of frames, each drawn a fraction of a pixel aside. Setting it restarts it.
KISH_API kish_taa_def kish_default_taa_def(void);
KISH_API kish_effect kish_add_taa(kish_engine* engine, kish_task task, const kish_taa_def* def);
KISH_API kish_result kish_set_taa(kish_engine* engine, kish_effect effect, const kish_taa_def* def);

// Exposure, tone mapping and contrast. It takes a picture of floats as linear light and an 8-bit one as sRGB, and gives
// an 8-bit sRGB one. NULL stands for the settings of the task's scene, which then come here instead of last.
KISH_API kish_effect kish_add_image_processing(kish_engine* engine, kish_task task,
                                               const kish_image_processing_def* def);
KISH_API kish_result kish_set_image_processing_effect(kish_engine* engine, kish_effect effect,
                                                      const kish_image_processing_def* def);

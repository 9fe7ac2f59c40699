// Post-processing: tasks that take a picture through a list of effects into an output. See docs/post-processing.md.
#pragma once

#include "frame_graph.h"
#include "shader_material.h"

// One entry of a post task's list. It ends with the task.
// clang-format off
typedef struct kish_effect { uint64_t id; } kish_effect;
// clang-format on

typedef struct kish_post_task_def {
    kish_cookie cookie;
    const char* name; // for errors and timings; default "post"
    kish_output output;
    kish_texture source;   // any texture or target; default none, transparent black
    kish_filter filter;    // for a source of another size than the viewport, unless it has 32 bits; default linear
    kish_blend_mode blend; // with what the output holds; default none
} kish_post_task_def;

typedef struct kish_scene_post_task_def {
    kish_cookie cookie;
    const char* name;      // default "post"
    kish_output output;    // default the surface that shows the scene, whichever that is
    kish_node camera;      // default none, the scene's
    kish_blend_mode blend; // default none
    bool hdr;              // effects work on linear light, and the scene's image processing follows; default true
    bool multisampled;     // default true
} kish_scene_post_task_def;

// Until it has effects, it copies its source.
KISH_API kish_post_task_def kish_default_post_task_def(void);
KISH_API kish_task kish_create_post_task(kish_engine* engine, const kish_post_task_def* def);
KISH_API kish_result kish_set_post_task(kish_engine* engine, kish_task task, const kish_post_task_def* def);

// A post task that draws a scene as its source. While it is disabled, a surface shows its scene as it would without.
KISH_API kish_scene_post_task_def kish_default_scene_post_task_def(void);
KISH_API kish_task kish_create_scene_post_task(kish_engine* engine, kish_scene scene,
                                               const kish_scene_post_task_def* def);
KISH_API kish_result kish_set_scene_post_task(kish_engine* engine, kish_task task, const kish_scene_post_task_def* def);
// The view depths of such a task's scene, for your own effects. The target is borrowed, and drawn only while it is
// read.
KISH_API kish_texture kish_get_scene_depth(kish_engine* engine, kish_task task);

// Effects run in the order of their adding. post_effects.h has Kish's own. The picture passes by a disabled one.
KISH_API kish_result kish_set_effect_enabled(kish_engine* engine, kish_effect effect, bool enabled);
KISH_API kish_result kish_destroy_effect(kish_engine* engine, kish_effect effect);

// Your own effects. The WGSL defines `fn fragment() -> vec4f`, and has no varyings. Errors are as for
// kish_create_shader.
KISH_API kish_shader kish_create_effect_shader(kish_engine* engine, const kish_shader_source* source);
// The picture passes by it while its shader compiles or a texture of its loads.
KISH_API kish_effect kish_add_effect(kish_engine* engine, kish_task task, kish_shader shader);

// These are as kish_set_shader_floats and its kin.
KISH_API kish_result kish_set_effect_floats(kish_engine* engine, kish_effect effect, const char* name,
                                            const float* values, uint32_t count);
KISH_API kish_result kish_set_effect_float(kish_engine* engine, kish_effect effect, const char* name, float value);
KISH_API kish_result kish_set_effect_integers(kish_engine* engine, kish_effect effect, const char* name,
                                              const int32_t* values, uint32_t count);
KISH_API kish_result kish_set_effect_integer(kish_engine* engine, kish_effect effect, const char* name, int32_t value);
KISH_API kish_result kish_set_effect_texture(kish_engine* engine, kish_effect effect, const char* name,
                                             kish_texture texture, const kish_sampler* sampler);
KISH_API kish_result kish_set_effect_cube_texture(kish_engine* engine, kish_effect effect, const char* name,
                                                  kish_cube_texture cube, const kish_sampler* sampler);

// The frame graph: tasks that draw into render targets and surfaces. A task runs after all that write what it reads.
// Those that write the same thing run in the order of their creation, after a surface's own scene. A task whose
// picture reaches no surface and no kept target does not run.
#pragma once

#include "surface.h"
#include "texture.h"

// clang-format off
typedef struct kish_task { uint64_t id; } kish_task; // a step of the frame, of any kind
// clang-format on

typedef enum kish_target_format {
    KISH_FORMAT_RGBA8,
    KISH_FORMAT_R8,
    KISH_FORMAT_R16F,
    KISH_FORMAT_RGBA16F,
    KISH_FORMAT_R32F, // the last two are never multisampled or filtered, so materials cannot use them
    KISH_FORMAT_RGBA32F,
} kish_target_format;

typedef struct kish_target_def {
    kish_cookie cookie;
    kish_target_format format; // default RGBA8
    uint32_t width, height;    // in pixels, unless there is a `surface`; default 512 x 512
    kish_surface surface;      // whose size it follows; default none
    float scale;               // a factor on that size, which is then rounded down; default 1
    bool multisampled;         // scenes are drawn into it with the engine's MSAA; default true
    // It has an image of its own, which lasts from frame to frame and can be read. Otherwise it borrows one from a pool
    // for part of each frame. Default false.
    bool kept;
    // How materials take an RGBA8 one, as for a file; default sRGB, which is what scenes write.
    kish_color_space color_space;
} kish_target_def;

// Shares of the whole, from the bottom left corner. All zeros mean the whole.
typedef struct kish_viewport {
    float x, y, width, height;
} kish_viewport;

// Where a task draws: a surface or a render target, never both.
typedef struct kish_output {
    kish_surface surface;
    kish_texture target;
    kish_viewport viewport;
} kish_output;

typedef enum kish_clearing {
    KISH_CLEAR_AS_SCENE, // the viewport, to the scene's clear colour, and the depth
    KISH_CLEAR_TO_COLOR, // the same, to the task's colour
    KISH_CLEAR_DEPTH,    // it draws over what earlier tasks left
    KISH_CLEAR_NOTHING,  // it draws among what they left, hidden by what is nearer
} kish_clearing;

typedef struct kish_render_task_def {
    kish_cookie cookie;
    const char* name; // for errors and timings; default "render"
    kish_output output;
    kish_scene scene;
    kish_node camera;        // default none, the scene's
    kish_material material;  // for every mesh that has no other in this task; default none, their own
    kish_clearing clearing;  // default as the scene
    kish_color4 clear_color; // sRGB; default transparent black
    float aspect;            // the camera's width over height; default 0, the viewport's
    bool linear;             // it writes linear light, without the scene's image processing; default false
} kish_render_task_def;

typedef struct kish_task_timing {
    kish_task task; // null for the engine's own, such as a surface's scene
    char name[48];
    float gpu_ms;
} kish_task_timing;

// A texture that tasks draw into, and that materials and other tasks read. Release it as any texture.
KISH_API kish_target_def kish_default_target_def(void);
KISH_API kish_texture kish_create_render_target(kish_engine* engine, const kish_target_def* def);
// Copies what was last drawn into a kept target, in its format, top row first. Blocks.
KISH_API kish_result kish_read_target(kish_engine* engine, kish_texture target, void* texels, size_t capacity);

// Draws a scene. Meshes whose material reads the task's own target are left out. A scene that is on no surface plays
// while a task shows it.
KISH_API kish_render_task_def kish_default_render_task_def(void);
KISH_API kish_task kish_create_render_task(kish_engine* engine, const kish_render_task_def* def);
KISH_API kish_result kish_set_render_task(kish_engine* engine, kish_task task, const kish_render_task_def* def);

// A task that draws a scene shows all of it until it is given a list. This lists a node of the scene with all below
// it, or changes its entry. They are drawn with `material` unless that is null. Of two entries the later one counts.
KISH_API kish_result kish_add_to_task(kish_engine* engine, kish_task task, kish_node node, kish_material material);
// Takes the node off that list.
KISH_API kish_result kish_remove_from_task(kish_engine* engine, kish_task task, kish_node node);

// These are for tasks of any kind.
KISH_API kish_result kish_set_task_enabled(kish_engine* engine, kish_task task, bool enabled);
KISH_API kish_result kish_destroy_task(kish_engine* engine, kish_task task);

// Measures how long each task keeps the GPU. It is KISH_ERROR_UNSUPPORTED on a device without timestamp queries.
KISH_API kish_result kish_set_task_timing(kish_engine* engine, bool enabled);
// Fills in the tasks of the latest frame that has been measured, a few frames back, in their order. Gives their number,
// which may be over `capacity`.
KISH_API uint32_t kish_get_task_timings(kish_engine* engine, kish_task_timing* timings, uint32_t capacity);

// As kish_render_frame, for these surfaces alone. The others keep their pictures, and their scenes stand still.
KISH_API kish_result kish_render_surfaces(kish_engine* engine, float delta_seconds, const kish_surface* surfaces,
                                          uint32_t count);

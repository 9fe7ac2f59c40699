// The engine: one GPU device, its hooks, and the frame loop.
#pragma once

#include "error.h"

// Works like realloc(), and frees when `size` is 0. Worker threads call it too. It serves Kish's own memory, not
// that of the GPU driver or the scratch memory of the image and JSON libraries.
typedef struct kish_allocator {
    void* (*reallocate)(void* user, void* block, size_t size);
    void* user;
} kish_allocator;

// A warning is of something that went on, and an error of something that failed.
typedef enum kish_log_level { KISH_LOG_WARNING, KISH_LOG_ERROR } kish_log_level;

// Hears each failure and warning, on the engine's thread. It must not call Kish.
typedef struct kish_logger {
    void (*write)(void* user, kish_log_level level, kish_result code, const char* message);
    void* user;
} kish_logger;

// Stands in for the file system when loading; native only. Worker threads call it, several at a time.
typedef struct kish_file_reader {
    // Lends a whole file until `release`, or returns an error such as KISH_ERROR_NOT_FOUND.
    kish_result (*read)(void* user, const char* path, const void** bytes, size_t* size);
    void (*release)(void* user, const void* bytes); // may be NULL
    void* user;
} kish_file_reader;

typedef enum kish_adapter_preference {
    KISH_ADAPTER_FASTEST,   // a discrete GPU, else an integrated one, else software
    KISH_ADAPTER_LOW_POWER, // an integrated GPU, else a discrete one, else software
    KISH_ADAPTER_SOFTWARE,  // lavapipe, even beside a GPU: the same pixels on every machine
} kish_adapter_preference;

typedef struct kish_engine_def {
    kish_cookie cookie;
    kish_adapter_preference adapter; // native only; default KISH_ADAPTER_FASTEST
    const char* adapter_name;        // native only: part of the adapter's name, in any case; default NULL, any
    uint32_t msaa_samples;           // 1 or 4; default 4
    int32_t worker_count;            // threads beside the caller's, started on first need; default -1, by core count
    bool multi_draw;                 // use multi-draw-indirect where the device has it; default true
    kish_allocator allocator;        // default: the C library's
    kish_logger logger;              // default: none
    kish_file_reader files;          // default: the file system
} kish_engine_def;

// Of the latest frame, except where a field says otherwise.
typedef struct kish_stats {
    uint32_t draw_calls;        // a multi-draw counts once
    uint32_t draws;             // runs of instances, each with one geometry
    uint32_t meshes_drawn;      // after culling
    uint32_t meshes_culled;     // outside the camera's frustum
    uint32_t occluders;         // large meshes that were also drawn ahead, for their depth alone
    uint32_t shadow_maps_drawn; // a cascade counts as one; their meshes count in the fields above
    uint32_t buffer_writes;
    uint32_t gpu_objects_created; // buffers, textures, samplers, bind groups, bundles and pipelines
    uint64_t bytes_uploaded;      // to buffers
} kish_stats;

KISH_API kish_engine_def kish_default_engine_def(void);

// NULL on failure, with the reason in `error` unless that is NULL.
KISH_API kish_engine* kish_create_engine(const kish_engine_def* def, kish_error* error);
// Cancels its loads and ends all of its objects. It is refused inside a callback; see kish_stop_engine().
KISH_API void kish_destroy_engine(kish_engine* engine);

// For a host that has its own loop: takes input, advances loads, calls the before-render listeners and draws each
// scene that has a surface. A mesh that cannot be drawn gives an error and is left out; the rest are drawn.
KISH_API kish_result kish_render_frame(kish_engine* engine, float delta_seconds);

// Draws frames until kish_stop_engine(), a failed frame, or the closing of the last window. Blocks.
KISH_API kish_result kish_run_engine(kish_engine* engine);
// The same loop, after which the engine is destroyed: the last call of a main() that serves both targets.
// Natively it returns when the loop ends; in a browser it returns at once and the page runs the loop.
KISH_API kish_result kish_start_engine(kish_engine* engine);
// Ends either loop after the present frame. A callback may call it.
KISH_API void kish_stop_engine(kish_engine* engine);

// Blocks until the GPU has finished all frames.
KISH_API kish_result kish_wait_for_gpu(kish_engine* engine);

// Counts what the latest frame did.
KISH_API kish_stats kish_get_stats(kish_engine* engine);
// Lives as long as the engine.
KISH_API const char* kish_get_adapter_name(kish_engine* engine);
// Whether it draws on the processor, as lavapipe does.
KISH_API bool kish_is_software_adapter(kish_engine* engine);
// Seconds on a steady clock with an arbitrary start.
KISH_API double kish_get_time(void);

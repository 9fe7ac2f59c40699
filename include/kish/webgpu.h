// For a host that has its own WebGPU device, window or render target. The only header that shows WebGPU's types.
#pragma once

#include "engine.h"
#include "frame_graph.h"

#include <webgpu.h>

typedef struct kish_webgpu {
    WGPUInstance instance; // a host may leave these two NULL if Kish is to draw to no window
    WGPUAdapter adapter;
    WGPUDevice device;
} kish_webgpu;

// An engine on the host's device, which it keeps a reference to. Native only.
KISH_API kish_engine* kish_create_engine_on_device(const kish_engine_def* def, kish_webgpu host, kish_error* error);
// Borrowed: they live as long as the engine.
KISH_API kish_webgpu kish_get_webgpu(kish_engine* engine);

// Draws to the host's window, given a WGPUSurface made from the engine's instance. Kish configures and presents it;
// the host calls kish_resize_surface() and kish_send_input(). Native only.
KISH_API kish_surface kish_create_host_window(kish_engine* engine, WGPUSurface window, uint32_t width, uint32_t height);

// Makes an off-screen surface draw into the host's texture from now on, at its size. The texture is single-sampled
// rgba8unorm or bgra8unorm with RenderAttachment usage; Kish keeps a reference to it.
KISH_API kish_result kish_set_surface_texture(kish_engine* engine, kish_surface surface, WGPUTexture texture);

// What a task of your own has in this frame. The views are borrowed, and may be others in the next.
typedef struct kish_task_frame {
    kish_size size; // of its viewport, in pixels
    WGPUTextureFormat format, depth_format;
    uint32_t samples;
    WGPUTextureView sources[8];
} kish_task_frame;

// The callbacks make only WebGPU calls. Each may be NULL.
typedef struct kish_custom_task_def {
    kish_cookie cookie;
    const char* name; // for errors and timings; default "custom"
    kish_output output;
    kish_texture sources[8]; // what it reads; default none
    bool covers;             // it replaces every pixel of its viewport, so nothing need be drawn before; default false
    bool uses_depth;         // it gets the depth that earlier tasks left, which is reversed; default false
    void (*prepare)(WGPUCommandEncoder encoder, const kish_task_frame* frame, void* user); // for compute and copies
    void (*draw)(WGPURenderPassEncoder pass, const kish_task_frame* frame, void* user);    // into its viewport
    void* user;
} kish_custom_task_def;

// The frame graph places it by its sources and its output, as any task.
KISH_API kish_custom_task_def kish_default_custom_task_def(void);
KISH_API kish_task kish_create_custom_task(kish_engine* engine, const kish_custom_task_def* def);

// For a host that has its own WebGPU device, window or render target. The only header that shows WebGPU's types.
#pragma once

#include "engine.h"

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

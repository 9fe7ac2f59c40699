// A WGPUSurface, configured afresh whenever its window's size changes.
#pragma once

#include "platform/window.h"

typedef struct SwapChain {
    WGPUSurface surface;
    WGPUAdapter adapter;
    bool lost;                              // the window is gone
    WGPUSurfaceConfiguration configuration; // its size is zero while it needs configuring
} SwapChain;

// Takes over the reference to `surface`, even on failure.
kish_result kish_open_swap_chain(kish_engine* engine, const Device* device, SwapChain* chain, WGPUSurface surface,
                                 bool vsync);
void kish_close_swap_chain(SwapChain* chain);
// `size` is not zero. NULL to skip the frame.
WGPUTexture kish_acquire_swap_chain(SwapChain* chain, kish_size size);

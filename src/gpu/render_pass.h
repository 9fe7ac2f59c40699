// What a render pass draws into, and beginning one.
#pragma once

#include "gpu/gpu.h"

#include <kish/math.h>

enum { MAX_COLOR_TARGETS = 8 };

// What the pipelines of a pass must agree with.
typedef struct TargetFormats {
    uint32_t color_count;
    uint32_t samples;
    WGPUTextureFormat depth;
    WGPUTextureFormat colors[MAX_COLOR_TARGETS];
} TargetFormats;

typedef struct ColorTarget {
    WGPUTextureView view;
    WGPUTextureView multisampled; // drawn into and resolved to `view`, or NULL
    kish_color4 clear_color;
} ColorTarget;

// With its flags zero, a pass starts cleared and keeps only its resolved colours.
typedef struct PassTarget {
    TargetFormats formats;
    WGPUTextureView depth; // or NULL
    bool loads_color, loads_depth;
    bool stores_samples, stores_depth;
    bool defers_resolve; // to a later pass over the same samples
    ColorTarget colors[MAX_COLOR_TARGETS];
} PassTarget;

static inline bool kish_has_stencil(WGPUTextureFormat format) {
    return format == WGPUTextureFormat_Depth24PlusStencil8 || format == WGPUTextureFormat_Depth32FloatStencil8;
}

WGPURenderPassEncoder kish_begin_render_pass(WGPUCommandEncoder encoder, const PassTarget* target);
void kish_end_render_pass(WGPURenderPassEncoder pass);

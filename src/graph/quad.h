// Drawing one triangle over a pass's whole viewport.
#pragma once

#include "gpu/render_pass.h"

// The fragment shader takes `@location(0) uv: vec2f`, with (0, 0) at the top left.
typedef struct QuadDef {
    WGPUShaderModule fragment;          // from the engine's cache
    WGPUBindGroupLayout layouts[2];     // of its groups, likewise; NULL for those that it lacks
    const WGPUBlendState* blend;        // static, or NULL
    WGPUShaderModule vertex;            // in place of the triangle's, or NULL; it draws a list, with no vertex buffers
    const WGPUDepthStencilState* depth; // static, and its format is ignored; NULL leaves any depth alone
} QuadDef;

// Borrowed from the cache; NULL on failure.
WGPURenderPipeline kish_get_quad_pipeline(kish_engine* engine, const QuadDef* def, const TargetFormats* formats);
// In a pass with one colour target. A NULL `color` leaves that alone; the stencil goes with the depth.
kish_result kish_clear_viewport(kish_engine* engine, WGPURenderPassEncoder pass, const TargetFormats* formats,
                                const kish_color4* color, bool clears_depth);
// Copies the first colour target's picture into all the samples of its multisampled image, in a pass of its own.
kish_result kish_restore_samples(kish_engine* engine, WGPUCommandEncoder encoder, const PassTarget* target);

// Drawing one triangle over a pass's whole viewport.
#pragma once

#include "gpu/render_pass.h"

// The fragment shader takes `@location(0) uv: vec2f`, with (0, 0) at the top left. It leaves any depth alone.
typedef struct QuadDef {
    WGPUShaderModule fragment;      // from the engine's cache
    WGPUBindGroupLayout layouts[2]; // of its groups, likewise; NULL for those that it lacks
    const WGPUBlendState* blend;    // static, or NULL
    WGPUShaderModule vertex;        // in place of the triangle's, or NULL; it draws a list, with no vertex buffers
} QuadDef;

// Borrowed from the cache; NULL on failure.
WGPURenderPipeline kish_get_quad_pipeline(kish_engine* engine, const QuadDef* def, const TargetFormats* formats);
// Sets the viewport's pixels in the pass's one colour target.
kish_result kish_fill_viewport(kish_engine* engine, WGPURenderPassEncoder pass, const TargetFormats* formats,
                               kish_color4 color);

// Pipelines that draw one triangle over a pass's whole viewport.
#pragma once

#include "gpu/render_pass.h"

// The fragment shader takes `@location(0) uv: vec2f`, with (0, 0) at the top left.
typedef struct QuadDef {
    WGPUShaderModule fragment;          // from the engine's cache
    WGPUBindGroupLayout layouts[2];     // of its groups, likewise; with none, its layout is automatic
    const WGPUBlendState* blend;        // static, or NULL
    WGPUShaderModule vertex;            // in place of the triangle's, or NULL; it draws a list, with no vertex buffers
    const WGPUDepthStencilState* depth; // static, and its format is ignored; NULL leaves any depth alone
} QuadDef;

// Borrowed from the cache; NULL on failure.
WGPURenderPipeline kish_get_quad_pipeline(kish_engine* engine, const QuadDef* def, const TargetFormats* formats);

// One pass of a post task, shaded by a recipe that starts with post.wgsl. It is a triangle over its viewport, or where
// it only fills an image for a later step, a compute pass, which has no use for a rasteriser or attachments.
#pragma once

#include "gpu/mirror.h"
#include "gpu/quad_pipeline.h"
#include "graph/task.h"
#include "shader/recipe.h"

// It matches Frame in post.wgsl.
typedef struct StepUniforms {
    float params[MAX_SCENE_VECTORS * 4];
    float size[4];
} StepUniforms;

typedef struct Step {
    GraphTask task;
    bool planned; // for this frame
    QuadDef quad;
    float blend_constant;
    bool* drawn; // set when it is, unless NULL

    Bindings images; // a view and a sampler for each of the task's sources
    StepUniforms uniforms;
    Mirror buffer;

    // From `prepare` to `draw`. Without a pipeline it draws nothing.
    WGPURenderPipeline pipeline;
    WGPUBindGroup groups[2];
} Step;

// A pass's recipe. Where others bind a view, it binds the Texture, as targets get their views only later.
void kish_begin_pass(Recipe* pass, kish_engine* engine);
void kish_bind_image(Recipe* pass, Texture* texture, kish_sampler sampler);
// Declares `fn NAME(uv) -> vec4f`, which samples it, clamped.
void kish_use_image(Recipe* pass, const char* name, Texture* texture, kish_filter filter);

// False for a pass that uses post_draw.wgsl, and for a format that cannot be a storage image.
bool kish_can_compute(const Recipe* pass, kish_target_format format);
// Has the step draw that pass in this frame, into `output`, which is NULL if it has a surface.
kish_result kish_plan_step(kish_engine* engine, Step* step, Recipe* pass, Target* output);

// These make up a TaskKind.
bool kish_declare_step(kish_engine* engine, GraphTask* task);
kish_result kish_prepare_step(kish_engine* engine, GraphTask* task, WGPUCommandEncoder encoder);
void kish_draw_step(kish_engine* engine, GraphTask* task, WGPURenderPassEncoder pass);
void kish_finish_step(kish_engine* engine, GraphTask* task);

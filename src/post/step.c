#include "post/step.h"

#include "gpu/sampler.h"
#include "gpu/uniforms.h"
#include "shader/composer.h"
#include "shader/compute.h"

#include <string.h>

#define STORAGE_IMAGE(format)                                                                                          \
    {                                                                                                                  \
        .visibility = COMPUTE_STAGE, .storageTexture = {                                                               \
            NULL,                                                                                                      \
            WGPUStorageTextureAccess_WriteOnly,                                                                        \
            format,                                                                                                    \
            WGPUTextureViewDimension_2D                                                                                \
        }                                                                                                              \
    }

static const struct {
    const char* name;
    WGPUBindGroupLayoutEntry layout;
} STORAGE_FORMATS[] = {
    [KISH_FORMAT_RGBA8] = {"rgba8unorm", STORAGE_IMAGE(WGPUTextureFormat_RGBA8Unorm)},
    [KISH_FORMAT_RGBA16F] = {"rgba16float", STORAGE_IMAGE(WGPUTextureFormat_RGBA16Float)},
};

void kish_begin_pass(Recipe* pass, kish_engine* engine) {
    kish_begin_recipe(pass, engine, NULL, 0);
    kish_use(pass, &kish_wgsl_post);
}

void kish_bind_image(Recipe* pass, Texture* texture, kish_sampler sampler) {
    const Target* target = kish_as_target(texture);
    bool unfiltered = target && !kish_is_filterable(target);
    if (unfiltered) {
        sampler.mag_filter = sampler.min_filter = KISH_FILTER_NEAREST;
        sampler.mip_filter = KISH_MIP_NEAREST;
    }
    if (!sampler.anisotropy) sampler.anisotropy = 1;
    BindingKind kind = texture && texture->def.layers == CUBE_FACES ? BINDING_TEXTURE_CUBE : BINDING_TEXTURE_2D;
    kish_bind(pass, unfiltered ? BINDING_UNFILTERED_2D : kind, texture);
    kish_bind(pass, unfiltered ? BINDING_UNFILTERED_SAMPLER : BINDING_SAMPLER,
              kish_get_sampler(pass->engine, &sampler));
}

void kish_use_image(Recipe* pass, const char* name, Texture* texture, kish_filter filter) {
    kish_use_with(pass, &kish_wgsl_post_image, name, 0);
    kish_bind_image(pass, texture, (kish_sampler){KISH_WRAP_CLAMP, KISH_WRAP_CLAMP, filter, filter});
}

bool kish_can_compute(const Recipe* pass, kish_target_format format) {
    for (uint32_t i = 0; i < pass->use_count; i++) {
        if (pass->uses[i].wgsl == &kish_wgsl_post_draw) return false;
    }
    return format < KISH_COUNT(STORAGE_FORMATS) && STORAGE_FORMATS[format].name;
}

kish_result kish_plan_step(kish_engine* engine, Step* step, Recipe* pass, Target* output) {
    if (output && output->is_storage) {
        kish_use_with(pass, &kish_wgsl_post_compute, STORAGE_FORMATS[output->def.format].name, 0);
    } else {
        kish_use(pass, &kish_wgsl_post_draw);
    }
    KISH_TRY(pass->result);
    step->quad.fragment = kish_get_recipe_module(pass);
    if (!step->quad.fragment) return kish_failure(engine);
    Texture* sources[MAX_TASK_SOURCES] = {0};
    for (uint32_t i = 0; i < pass->bindings.count; i += 2) sources[i / 2] = pass->bindings.objects[i];
    kish_hold_textures(engine, &step->task, (Target* [MAX_COLOR_TARGETS]){output}, sources);
    step->images = pass->bindings;
    memcpy(step->uniforms.params, pass->params, sizeof step->uniforms.params);
    step->planned = true;
    return KISH_OK;
}

bool kish_declare_step(kish_engine* engine, GraphTask* task) {
    (void)engine;
    return ((Step*)task)->planned;
}

static kish_result upload(kish_engine* engine, Step* step) {
    step->uniforms.size[0] = (float)step->task.size.width;
    step->uniforms.size[1] = (float)step->task.size.height;
    return kish_upload_uniforms(engine, &step->buffer, &step->uniforms, sizeof step->uniforms);
}

static kish_result compute(kish_engine* engine, const Step* step, WGPUCommandEncoder encoder) {
    const Target* output = step->task.outputs[0];
    WGPUBindGroupLayout layout = kish_get_compute_layout(engine, &STORAGE_FORMATS[output->def.format].layout, 1);
    WGPUBindGroup filled = kish_get_compute_group(engine, layout, &(Bindings){1, {BINDING_TEXTURE_2D}, {output->view}});
    ComputeDef def = {step->quad.fragment, NULL, 3, {step->quad.layouts[0], step->quad.layouts[1], layout}};
    WGPUComputePipeline pipeline = filled ? kish_get_compute_pipeline(engine, &def) : NULL;
    if (!pipeline) return kish_failure(engine);
    WGPUComputePassEncoder pass = wgpuCommandEncoderBeginComputePass(encoder, NULL);
    wgpuComputePassEncoderSetPipeline(pass, pipeline);
    for (uint32_t i = 0; i < 3; i++)
        wgpuComputePassEncoderSetBindGroup(pass, i, i < 2 ? step->groups[i] : filled, 0, NULL);
    kish_size size = step->task.size;
    wgpuComputePassEncoderDispatchWorkgroups(pass, kish_count_texel_groups(size.width),
                                             kish_count_texel_groups(size.height), 1);
    wgpuComputePassEncoderEnd(pass);
    wgpuComputePassEncoderRelease(pass);
    engine->gpu.stats.draw_calls++;
    return KISH_OK;
}

kish_result kish_prepare_step(kish_engine* engine, GraphTask* task, WGPUCommandEncoder encoder) {
    Step* step = (Step*)task;
    step->pipeline = NULL;
    KISH_TRY(upload(engine, step));
    for (uint32_t i = 0; i < step->images.count; i += 2) step->images.objects[i] = kish_source_view(task, i / 2);
    Bindings buffers = {2, {BINDING_UNIFORM, BINDING_STORAGE}, {step->buffer.buffer, engine->data.mirror.buffer}};
    for (int i = 0; i < 2; i++) {
        const Bindings* bindings = i ? &step->images : &buffers;
        step->quad.layouts[i] = kish_get_layout(engine, bindings);
        const CacheEntry* group = step->quad.layouts[i] ? kish_get_bind_group(engine, bindings) : NULL;
        if (!group) return kish_failure(engine);
        step->groups[i] = group->object;
    }
    if (task->outputs[0] && task->outputs[0]->is_storage) return compute(engine, step, encoder);
    step->pipeline = kish_get_quad_pipeline(engine, &step->quad, &task->target.formats);
    return step->pipeline ? KISH_OK : kish_failure(engine);
}

void kish_draw_step(kish_engine* engine, GraphTask* task, WGPURenderPassEncoder pass) {
    const Step* step = (Step*)task;
    if (!step->pipeline) return;
    wgpuRenderPassEncoderSetPipeline(pass, step->pipeline);
    for (uint32_t i = 0; i < 2; i++) wgpuRenderPassEncoderSetBindGroup(pass, i, step->groups[i], 0, NULL);
    double share = (double)step->blend_constant;
    if (share > 0) wgpuRenderPassEncoderSetBlendConstant(pass, &(WGPUColor){share, share, share, share});
    wgpuRenderPassEncoderDraw(pass, 3, 1, 0, 0);
    engine->gpu.stats.draw_calls++;
    if (step->drawn) *step->drawn = true;
}

void kish_finish_step(kish_engine* engine, GraphTask* task) {
    kish_free_mirror(engine, &((Step*)task)->buffer);
}

// Culling instances on the GPU. Passes are encoded one after another, so they all share a mesh's one list, and each
// fills it just before it draws.
#include "base/memory.h"
#include "instance/instance_set.h"
#include "math/frustum.h"
#include "render/scene_pass.h"
#include "shader/composer.h"

// As in cull_instances.wgsl: a group has a bit for each of its instances, and their place in the list.
enum { GROUP_SIZE = 256, WORDS_A_GROUP = GROUP_SIZE / 32 + 1 };

typedef enum Step { STEP_KEEP_ALL, STEP_TEST, STEP_COUNT_UP, STEP_LIST, STEP_END } Step;

static const char* const ENTRY_POINTS[] = {"keep_all", "test", "count_up", "list"};

static uint32_t groups_for(uint32_t count) {
    return (count + GROUP_SIZE - 1) / GROUP_SIZE;
}

size_t kish_instance_draw_size(uint32_t capacity) {
    size_t words = capacity + (size_t)groups_for(capacity) * WORDS_A_GROUP;
    return sizeof(DrawHeader) + (words + 3) / 4 * sizeof(f32x4);
}

static CacheEntry* look_up(kish_engine* engine, Step step) {
    return kish_look_up(engine, &engine->gpu.lasting, kish_hash((uintptr_t)ENTRY_POINTS, &step, sizeof step));
}

static WGPUBindGroupLayout get_layout(kish_engine* engine) {
    const WGPUBindGroupLayoutEntry entries[] = {
        {.binding = 0, .visibility = WGPUShaderStage_Compute, .buffer.type = WGPUBufferBindingType_Uniform},
        {.binding = 1, .visibility = WGPUShaderStage_Compute, .buffer.type = WGPUBufferBindingType_Storage},
        {.binding = 2, .visibility = WGPUShaderStage_Compute, .buffer.type = WGPUBufferBindingType_ReadOnlyStorage},
    };
    CacheEntry* entry = look_up(engine, STEP_END);
    if (!entry || entry->object) return entry ? entry->object : NULL;
    WGPUBindGroupLayoutDescriptor descriptor = {.entryCount = KISH_COUNT(entries), .entries = entries};
    WGPUBindGroupLayout layout = wgpuDeviceCreateBindGroupLayout(kish_begin_making(engine), &descriptor);
    return kish_end_caching(engine, &engine->gpu.lasting, entry, layout, KISH_RELEASER(wgpuBindGroupLayoutRelease),
                            KISH_ERROR_GPU);
}

static WGPUShaderModule compile(kish_engine* engine) {
    Recipe recipe;
    kish_begin_recipe(&recipe, engine, NULL, 0);
    kish_use(&recipe, &kish_wgsl_cull_instances);
    char* wgsl = kish_compose(&recipe);
    WGPUShaderModule module = wgsl ? kish_compile_shader(engine, (uintptr_t)&kish_wgsl_cull_instances, wgsl) : NULL;
    kish_free(engine, wgsl);
    return module;
}

static WGPUComputePipeline get_pipeline(kish_engine* engine, WGPUBindGroupLayout layout, Step step) {
    CacheEntry* entry = look_up(engine, step);
    if (!entry || entry->object) return entry ? entry->object : NULL;
    WGPUShaderModule module = compile(engine);
    entry = module ? look_up(engine, step) : NULL; // compiling may have moved it
    if (!entry) return NULL;
    WGPUDevice device = kish_begin_making(engine);
    WGPUPipelineLayoutDescriptor layouts = {.bindGroupLayoutCount = 1, .bindGroupLayouts = &layout};
    WGPUComputePipelineDescriptor descriptor = {
        .layout = wgpuDeviceCreatePipelineLayout(device, &layouts),
        .compute = {.module = module, .entryPoint = {ENTRY_POINTS[step], WGPU_STRLEN}}};
    WGPUComputePipeline pipeline = wgpuDeviceCreateComputePipeline(device, &descriptor);
    wgpuPipelineLayoutRelease(descriptor.layout);
    return kish_end_caching(engine, &engine->gpu.lasting, entry, pipeline, KISH_RELEASER(wgpuComputePipelineRelease),
                            KISH_ERROR_SHADER);
}

static WGPUBindGroup get_group(kish_engine* engine, WGPUBindGroupLayout layout, const InstancedMesh* mesh,
                               WGPUBuffer uniforms) {
    Bindings bindings = {
        3, {BINDING_UNIFORM, BINDING_STORAGE, BINDING_STORAGE}, {uniforms, mesh->draw, mesh->set->buffer}};
    Cache* cache = &engine->gpu.bind_groups;
    CacheEntry* entry = kish_look_up(engine, cache, kish_hash_bindings((uintptr_t)ENTRY_POINTS, &bindings));
    if (!entry || entry->object) return entry ? entry->object : NULL;
    return kish_fill_entry(cache, entry, kish_create_bind_group(engine, layout, &bindings),
                           KISH_RELEASER(wgpuBindGroupRelease));
}

static bool is_wholly_inside(const kish_mat4* view_projection, const Box* box) {
    Frustum frustum = kish_frustum_of(view_projection);
    // With its extent turned round, a box is tested by its corner that lies furthest out.
    return !kish_is_outside(&frustum, &(Box){box->center, -box->extent});
}

kish_result kish_cull_instances(kish_engine* engine, const DrawItem* item, const ScenePass* scene_pass) {
    InstancedMesh* mesh = (InstancedMesh*)item->repeater;
    if (!mesh->header.is_culled) return KISH_OK;
    const kish_mat4* view_projection = &scene_pass->def->view.view_projection;
    bool keeps_all = (item->unbounded && mesh->set->margin == 0) ||
                     is_wholly_inside(view_projection, &engine->nodes.boxes.items[mesh->node]);
    // A list of them all holds however they and the view move.
    uint64_t key = keeps_all ? 1 : kish_hash(mesh->set->version, view_projection, sizeof *view_projection);
    if (key == mesh->cull_key) return KISH_OK;

    WGPUBindGroupLayout layout = get_layout(engine);
    WGPUBindGroup group = layout ? get_group(engine, layout, mesh, scene_pass->uniforms.buffer) : NULL;
    WGPUComputePipeline pipelines[STEP_END];
    Step first = keeps_all ? STEP_KEEP_ALL : STEP_TEST, end = keeps_all ? STEP_TEST : STEP_END;
    for (Step step = first; step < end; step++) {
        pipelines[step] = group ? get_pipeline(engine, layout, step) : NULL;
        if (!pipelines[step]) return kish_failure(engine);
    }
    WGPUComputePassEncoder pass = wgpuCommandEncoderBeginComputePass(scene_pass->encoder, NULL);
    wgpuComputePassEncoderSetBindGroup(pass, 0, group, 0, NULL);
    for (Step step = first; step < end; step++) {
        wgpuComputePassEncoderSetPipeline(pass, pipelines[step]);
        wgpuComputePassEncoderDispatchWorkgroups(pass, step == STEP_COUNT_UP ? 1 : groups_for(mesh->header.count), 1,
                                                 1);
    }
    wgpuComputePassEncoderEnd(pass);
    wgpuComputePassEncoderRelease(pass);
    mesh->cull_key = key;
    return KISH_OK;
}

// Culling instances on the GPU. Passes are encoded one after another, so they all share a mesh's one list, and each
// fills it just before it draws.
#include "instance/instance_set.h"
#include "math/frustum.h"
#include "render/scene_pass.h"
#include "shader/composer.h"
#include "shader/compute.h"

// As in cull_instances.wgsl: a group has a bit for each of its instances, and their place in the list.
enum { GROUP_SIZE = 256, WORDS_A_GROUP = GROUP_SIZE / 32 + 1 };

typedef enum Step { STEP_KEEP_ALL, STEP_TEST, STEP_COUNT_UP, STEP_LIST, STEP_END } Step;

static const char* const ENTRY_POINTS[] = {"keep_all", "test", "count_up", "list"};
static const WGPUBindGroupLayoutEntry LAYOUT[] = {
    {.binding = 0, .visibility = COMPUTE_STAGE, .buffer.type = WGPUBufferBindingType_Uniform},
    {.binding = 1, .visibility = COMPUTE_STAGE, .buffer.type = WGPUBufferBindingType_Storage},
    {.binding = 2, .visibility = COMPUTE_STAGE, .buffer.type = WGPUBufferBindingType_ReadOnlyStorage},
};

static uint32_t groups_for(uint32_t count) {
    return (count + GROUP_SIZE - 1) / GROUP_SIZE;
}

size_t kish_instance_draw_size(uint32_t capacity) {
    size_t words = capacity + (size_t)groups_for(capacity) * WORDS_A_GROUP;
    return sizeof(DrawHeader) + (words + 3) / 4 * sizeof(f32x4);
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
    bool keeps_all = (item->traits & DRAW_UNBOUNDED && mesh->set->margin == 0) ||
                     is_wholly_inside(view_projection, &engine->nodes.boxes.items[mesh->node]);
    // A list of them all holds however they and the view move.
    uint64_t key = keeps_all ? 1 : kish_hash(mesh->set->version, view_projection, sizeof *view_projection);
    if (key == mesh->cull_key) return KISH_OK;

    WGPUBindGroupLayout layout = kish_get_compute_layout(engine, LAYOUT, KISH_COUNT(LAYOUT));
    Bindings bindings = {3, .objects = {scene_pass->uniforms.buffer, mesh->draw, mesh->set->buffer}};
    WGPUBindGroup group = kish_get_compute_group(engine, layout, &bindings);
    WGPUShaderModule module = group ? kish_get_wgsl_module(engine, &kish_wgsl_cull_instances) : NULL;
    WGPUComputePipeline pipelines[STEP_END];
    Step first = keeps_all ? STEP_KEEP_ALL : STEP_TEST, end = keeps_all ? STEP_TEST : STEP_END;
    for (Step step = first; step < end; step++) {
        pipelines[step] = kish_get_compute_pipeline(engine, &(ComputeDef){module, ENTRY_POINTS[step], 1, {layout}});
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

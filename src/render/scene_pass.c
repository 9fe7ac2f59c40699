#include "render/scene_pass.h"

#include "gpu/surface.h"

#include <kish/camera.h>

static View view_of(kish_engine* engine, kish_node camera, kish_size size) {
    kish_mat4 view = kish_get_view_matrix(engine, camera);
    kish_mat4 projection = kish_get_projection_matrix(engine, camera, (float)size.width / (float)size.height);
    const Affine* world = &kish_worlds(&engine->nodes)[(uint32_t)camera.id];
    return (View){kish_multiply_mat4(&projection, &view), kish_narrow(kish_affine_column(world, 3))};
}

// Sets `drawable` if the commands are right for this frame, which they can be although some mesh or light failed.
static kish_result prepare(kish_engine* engine, ScenePass* pass, const Scene* scene, const PassTarget* target,
                           bool* drawable) {
    kish_result result = KISH_OK;
    if (pass->layout_version != engine->layout_version) result = kish_gather_lights(engine, scene, &pass->lighting);
    pass->layout_version = engine->layout_version;

    View view = view_of(engine, scene->camera, kish_surface_of(engine, scene)->size);
    Recipe recipe;
    KISH_TRY(kish_describe_scene(engine, scene, &pass->lighting, &view, target->output, &pass->uniforms, &recipe));

    PipelineState state = {
        .color_format = target->format, .depth_format = KISH_DEPTH_FORMAT, .samples = engine->gpu.samples};
    uint32_t list_inputs[] = {engine->layout_version, engine->gpu.epoch, target->format};
    uint64_t list_key = kish_hash(kish_hash_shape(&recipe), list_inputs, sizeof list_inputs);
    if (pass->list_key != list_key) {
        kish_result built = kish_build_draw_list(engine, &pass->list, scene, &pass->lighting, &recipe, &state);
        pass->list_key = built == KISH_ERROR_OUT_OF_MEMORY ? 0 : list_key; // only that failure may pass by itself
        pass->cull_key = 0;
        if (built) result = built;
    }

    uint64_t cull_key = kish_hash(engine->nodes.version, &view, sizeof view);
    if (pass->cull_key != cull_key) kish_cull_draw_list(engine, &pass->list, &view);
    pass->cull_key = cull_key;

    KISH_TRY(kish_update_commands(engine, &pass->commands, &pass->list, &state));
    *drawable = true;
    return result;
}

kish_result kish_draw_scene(kish_engine* engine, ScenePass* pass, const Scene* scene, const PassTarget* target,
                            WGPUCommandEncoder encoder) {
    bool drawable = false;
    kish_result result =
        kish_find_index(&engine->nodes, scene->camera) ? prepare(engine, pass, scene, target, &drawable) : KISH_OK;

    kish_color4 clear = target->clear_color;
    WGPURenderPassColorAttachment color = {
        .view = target->multisampled ? target->multisampled : target->color,
        .depthSlice = WGPU_DEPTH_SLICE_UNDEFINED,
        .resolveTarget = target->multisampled ? target->color : NULL,
        .loadOp = WGPULoadOp_Clear,
        .storeOp = target->multisampled ? WGPUStoreOp_Discard : WGPUStoreOp_Store,
        .clearValue = {(double)clear.r, (double)clear.g, (double)clear.b, (double)clear.a},
    };
    WGPURenderPassDepthStencilAttachment depth = {
        .view = target->depth, .depthLoadOp = WGPULoadOp_Clear, .depthStoreOp = WGPUStoreOp_Discard};
    WGPURenderPassDescriptor descriptor = {
        .colorAttachmentCount = 1, .colorAttachments = &color, .depthStencilAttachment = &depth};
    WGPURenderPassEncoder commands = wgpuCommandEncoderBeginRenderPass(encoder, &descriptor);
    if (drawable) kish_encode_commands(engine, &pass->commands, &pass->list, commands);
    wgpuRenderPassEncoderEnd(commands);
    wgpuRenderPassEncoderRelease(commands);
    return result;
}

void kish_free_scene_pass(kish_engine* engine, ScenePass* pass) {
    kish_free_commands(engine, &pass->commands);
    kish_free_draw_list(engine, &pass->list);
    kish_free_mirror(engine, &pass->uniforms);
}

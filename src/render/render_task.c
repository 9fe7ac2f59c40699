// The task that draws a scene to its surface. Each stage of its work is redone only if what it rests on has changed.
#include "base/listener.h"
#include "gpu/surface.h"
#include "render/draw_commands.h"
#include "render/frame_graph.h"

#include <kish/camera.h>

typedef struct RenderTask {
    Listener listener; // its owner is the scene
    Mirror uniforms;
    Lighting lighting;
    DrawList list;
    DrawCommands commands;

    // What the lighting, the list and the culling were last worked out from.
    uint32_t layout_version;
    uint64_t list_key, cull_key;
} RenderTask;

static View view_of(kish_engine* engine, kish_node camera, kish_size size) {
    kish_mat4 view = kish_get_view_matrix(engine, camera);
    kish_mat4 projection = kish_get_projection_matrix(engine, camera, (float)size.width / (float)size.height);
    const Affine* world = &kish_worlds(&engine->nodes)[(uint32_t)camera.id];
    return (View){kish_multiply_mat4(&projection, &view), kish_narrow(kish_affine_column(world, 3))};
}

// Sets `drawable` if the commands are right for this frame, which they can be although some mesh or light failed.
static kish_result prepare(kish_engine* engine, RenderTask* task, const Scene* scene, const Surface* surface,
                           bool* drawable) {
    kish_result result = KISH_OK;
    if (task->layout_version != engine->layout_version) result = kish_gather_lights(engine, scene, &task->lighting);
    task->layout_version = engine->layout_version;

    View view = view_of(engine, scene->camera, surface->size);
    Recipe recipe;
    KISH_TRY(kish_describe_scene(engine, scene, &task->lighting, &view, &task->uniforms, &recipe));

    PipelineState target = {
        .color_format = surface->format, .depth_format = KISH_DEPTH_FORMAT, .samples = engine->gpu.samples};
    uint32_t list_inputs[] = {engine->layout_version, engine->gpu.epoch, surface->format};
    uint64_t list_key = kish_hash(kish_hash_shape(&recipe), list_inputs, sizeof list_inputs);
    if (task->list_key != list_key) {
        kish_result built = kish_build_draw_list(engine, &task->list, scene, &task->lighting, &recipe, &target);
        task->list_key = built == KISH_ERROR_OUT_OF_MEMORY ? 0 : list_key; // only that failure may pass by itself
        task->cull_key = 0;
        if (built) result = built;
    }

    uint64_t cull_key = kish_hash(engine->nodes.version, &view, sizeof view);
    if (task->cull_key != cull_key) kish_cull_draw_list(engine, &task->list, &view);
    task->cull_key = cull_key;

    KISH_TRY(kish_update_commands(engine, &task->commands, &task->list, &target));
    *drawable = true;
    return result;
}

static kish_result run(kish_engine* engine, void* context, WGPUCommandEncoder encoder) {
    RenderTask* task = context;
    const Scene* scene = kish_find(engine, NULL, task->listener.owner);
    const Surface* surface = kish_surface_of(engine, scene);
    bool drawable = false;
    kish_result result =
        kish_find_index(&engine->nodes, scene->camera) ? prepare(engine, task, scene, surface, &drawable) : KISH_OK;

    kish_color4 clear = scene->clear_color;
    WGPURenderPassColorAttachment color = {
        .view = surface->multisampled ? surface->multisampled : surface->view,
        .depthSlice = WGPU_DEPTH_SLICE_UNDEFINED,
        .resolveTarget = surface->multisampled ? surface->view : NULL,
        .loadOp = WGPULoadOp_Clear,
        .storeOp = surface->multisampled ? WGPUStoreOp_Discard : WGPUStoreOp_Store,
        .clearValue = {(double)clear.r, (double)clear.g, (double)clear.b, (double)clear.a},
    };
    WGPURenderPassDepthStencilAttachment depth = {
        .view = surface->depth, .depthLoadOp = WGPULoadOp_Clear, .depthStoreOp = WGPUStoreOp_Discard};
    WGPURenderPassDescriptor descriptor = {
        .colorAttachmentCount = 1, .colorAttachments = &color, .depthStencilAttachment = &depth};
    WGPURenderPassEncoder pass = wgpuCommandEncoderBeginRenderPass(encoder, &descriptor);
    if (drawable) kish_encode_commands(engine, &task->commands, &task->list, pass);
    wgpuRenderPassEncoderEnd(pass);
    wgpuRenderPassEncoderRelease(pass);
    return result;
}

static void hear(kish_engine* engine, void* listener, const Event* event) {
    const Scene* scene = kish_find(engine, NULL, ((Listener*)listener)->owner);
    if (!kish_surface_of(engine, scene)) return;
    if (event->type == EVENT_ADVANCE) {
        float delta = scene->fixed_delta > 0 ? scene->fixed_delta : event->delta_seconds;
        kish_dispatch(engine, &(Event){EVENT_ANIMATE, scene->object.id, .delta_seconds = delta});
        kish_dispatch(engine, &(Event){EVENT_BEFORE_RENDER, scene->object.id, .delta_seconds = delta});
    } else if (event->type == EVENT_SCHEDULE) {
        kish_add_task(engine, &(Task){run, listener, .writes = scene->surface});
    }
}

static void finish(kish_engine* engine, void* listener) {
    RenderTask* task = listener;
    kish_free_commands(engine, &task->commands);
    kish_free_draw_list(engine, &task->list);
    kish_free_mirror(engine, &task->uniforms);
}

kish_scene kish_create_scene(kish_engine* engine, kish_surface surface) {
    static const ListenerType TYPE = {hear, finish};
    if (!kish_resolve(engine, &kish_surface_type, surface.id)) return (kish_scene){0};
    Scene* scene = kish_create_object(engine, &kish_scene_type, sizeof *scene);
    if (!scene || !kish_create_listener(engine, &TYPE, sizeof(RenderTask), scene->object.id)) {
        kish_disown(engine, scene);
        return (kish_scene){0};
    }
    scene->clear_color = (kish_color4){0.2F, 0.2F, 0.3F, 1};
    kish_scene handle = {scene->object.id};
    kish_set_scene_surface(engine, handle, surface);
    return handle;
}

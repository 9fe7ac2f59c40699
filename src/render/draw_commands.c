#include "render/draw_commands.h"

#include "base/memory.h"
#include "scene/repeater.h"

typedef struct Draw {
    uint32_t index_count, instance_count, first_index, first_vertex, first_instance;
} Draw;

// Neighbours with one state make a batch, and those with one geometry too become instances of one draw. A mesh
// with a repeater has a bind group of its own, and so a batch.
static kish_result write_draws(kish_engine* engine, DrawCommands* commands, const DrawList* list) {
    // With room for every item, more of them coming into view allocates nothing.
    uint64_t room = list->items.count + KISH_MIN(list->items.count, MAX_OCCLUDERS);
    uint32_t first_visible = list->occluder_count, count = first_visible + list->visible.count;
    commands->instances.usage = (uint32_t)WGPUBufferUsage_Vertex;
    commands->draws.usage = (uint32_t)WGPUBufferUsage_Indirect;
    if (!kish_resize_mirror(engine, &commands->instances, room * sizeof(uint32_t)) ||
        !kish_resize_mirror(engine, &commands->draws, room * sizeof(Draw)) ||
        !KISH_RESERVE(engine, commands->batches, room)) {
        return kish_failure(engine);
    }
    uint32_t* instances = kish_touch_mirror(&commands->instances, 0, count * sizeof *instances);
    Draw* draws = (Draw*)commands->draws.bytes.items;
    uint32_t draw_count = 0;
    Batch* batch = NULL;
    for (uint32_t i = 0; i < count; i++) {
        const DrawItem* item =
            i < first_visible ? &list->occluders[i] : &list->items.items[list->visible.items[i - first_visible]];
        instances[i] = item->node;
        if (!batch || batch->state->pipeline != item->pipeline || batch->state->group != item->group) {
            batch = &commands->batches.items[commands->batches.count++];
            *batch = (Batch){item, draw_count, 0};
        }
        if (batch->draw_count && draws[draw_count - 1].first_index == item->first_index) {
            draws[draw_count - 1].instance_count++;
        } else {
            draws[draw_count++] = (Draw){item->index_count, 1, item->first_index, item->first_vertex, i};
            batch->draw_count++;
        }
    }
    kish_touch_mirror(&commands->draws, 0, draw_count * sizeof *draws);
    return kish_flush_mirror(engine, &commands->instances);
}

static bool changes_pipeline(const DrawCommands* commands, uint32_t batch) {
    const Batch* batches = commands->batches.items;
    return !batch || batches[batch].state->pipeline != batches[batch - 1].state->pipeline;
}

static kish_result record_bundle(kish_engine* engine, DrawCommands* commands, const DrawList* list,
                                 const TargetFormats* target) {
    WGPURenderBundleEncoderDescriptor descriptor = {.colorFormatCount = target->color_count,
                                                    .colorFormats = target->colors,
                                                    .depthStencilFormat = target->depth,
                                                    .sampleCount = target->samples};
    WGPURenderBundleEncoder encoder = wgpuDeviceCreateRenderBundleEncoder(kish_begin_making(engine), &descriptor);
    WGPUBuffer geometry = engine->geometry.mirror.buffer;
    wgpuRenderBundleEncoderSetBindGroup(encoder, 0, list->scene_group, 0, NULL);
    wgpuRenderBundleEncoderSetIndexBuffer(encoder, geometry, WGPUIndexFormat_Uint32, 0, WGPU_WHOLE_SIZE);
    wgpuRenderBundleEncoderSetVertexBuffer(encoder, VERTEX_SLOT_GEOMETRY, geometry, 0, WGPU_WHOLE_SIZE);
    wgpuRenderBundleEncoderSetVertexBuffer(encoder, VERTEX_SLOT_INSTANCES, commands->instances.buffer, 0,
                                           WGPU_WHOLE_SIZE);
    for (uint32_t i = 0; i < commands->batches.count; i++) {
        const Batch* batch = &commands->batches.items[i];
        if (changes_pipeline(commands, i)) wgpuRenderBundleEncoderSetPipeline(encoder, batch->state->pipeline);
        wgpuRenderBundleEncoderSetBindGroup(encoder, 1, batch->state->group, 0, NULL);
        const Repeater* repeater = batch->state->repeater;
        if (repeater) repeater->draw(repeater, NULL, encoder, commands->instances.buffer);
        const Draw* draw = (const Draw*)commands->draws.bytes.items + batch->first_draw;
        for (const Draw* end = draw + batch->draw_count; draw < end && !repeater; draw++) {
            wgpuRenderBundleEncoderDrawIndexed(encoder, draw->index_count, draw->instance_count, draw->first_index,
                                               (int32_t)draw->first_vertex, draw->first_instance);
        }
    }
    WGPURenderBundle bundle = wgpuRenderBundleEncoderFinish(encoder, NULL);
    wgpuRenderBundleEncoderRelease(encoder);
    commands->bundle = kish_end_making(engine, bundle, KISH_RELEASER(wgpuRenderBundleRelease), KISH_ERROR_GPU);
    return commands->bundle ? KISH_OK : kish_failure(engine);
}

static void empty_commands(DrawCommands* commands) {
    if (commands->bundle) wgpuRenderBundleRelease(commands->bundle);
    commands->bundle = NULL;
    commands->batches.count = 0;
}

static kish_result remake_commands(kish_engine* engine, DrawCommands* commands, const DrawList* list,
                                   const TargetFormats* target) {
    if (!list->items.count) return KISH_OK;
    KISH_TRY(write_draws(engine, commands, list));
    if (kish_has_multi_draw(&engine->gpu.device)) return kish_flush_mirror(engine, &commands->draws);
    return record_bundle(engine, commands, list, target);
}

kish_result kish_update_commands(kish_engine* engine, DrawCommands* commands, DrawList* list,
                                 const TargetFormats* target) {
    if (!list->visible_changed) return KISH_OK;
    empty_commands(commands);
    kish_result result = remake_commands(engine, commands, list, target);
    if (result) empty_commands(commands);
    list->visible_changed = result != KISH_OK;
    return result;
}

static void multi_draw(kish_engine* engine, const DrawCommands* commands, const DrawList* list,
                       WGPURenderPassEncoder pass) {
    WGPUBuffer geometry = engine->geometry.mirror.buffer;
    wgpuRenderPassEncoderSetBindGroup(pass, 0, list->scene_group, 0, NULL);
    wgpuRenderPassEncoderSetIndexBuffer(pass, geometry, WGPUIndexFormat_Uint32, 0, WGPU_WHOLE_SIZE);
    wgpuRenderPassEncoderSetVertexBuffer(pass, VERTEX_SLOT_GEOMETRY, geometry, 0, WGPU_WHOLE_SIZE);
    wgpuRenderPassEncoderSetVertexBuffer(pass, VERTEX_SLOT_INSTANCES, commands->instances.buffer, 0, WGPU_WHOLE_SIZE);
    for (uint32_t i = 0; i < commands->batches.count; i++) {
        const Batch* batch = &commands->batches.items[i];
        if (changes_pipeline(commands, i)) wgpuRenderPassEncoderSetPipeline(pass, batch->state->pipeline);
        wgpuRenderPassEncoderSetBindGroup(pass, 1, batch->state->group, 0, NULL);
        const Repeater* repeater = batch->state->repeater;
        if (repeater) {
            repeater->draw(repeater, pass, NULL, commands->instances.buffer);
        } else if (batch->draw_count == 1) { // it spares the driver a fetch of the arguments
            const Draw* draw = (const Draw*)commands->draws.bytes.items + batch->first_draw;
            wgpuRenderPassEncoderDrawIndexed(pass, draw->index_count, draw->instance_count, draw->first_index,
                                             (int32_t)draw->first_vertex, draw->first_instance);
        } else {
            kish_multi_draw(pass, commands->draws.buffer, batch->first_draw * sizeof(Draw), batch->draw_count);
        }
    }
}

void kish_encode_commands(kish_engine* engine, const DrawCommands* commands, const DrawList* list,
                          WGPURenderPassEncoder pass) {
    kish_stats* stats = &engine->gpu.stats;
    stats->meshes_drawn += list->visible.count;
    stats->meshes_culled += list->items.count - list->visible.count;
    stats->occluders += list->occluder_count;
    if (!commands->batches.count) return;
    const Batch* last = &commands->batches.items[commands->batches.count - 1];
    stats->draws += last->first_draw + last->draw_count;
    if (kish_has_multi_draw(&engine->gpu.device)) {
        multi_draw(engine, commands, list, pass);
        stats->draw_calls += commands->batches.count;
    } else {
        wgpuRenderPassEncoderExecuteBundles(pass, 1, &commands->bundle);
        stats->draw_calls += last->first_draw + last->draw_count;
    }
}

void kish_free_commands(kish_engine* engine, DrawCommands* commands) {
    empty_commands(commands);
    kish_free_mirror(engine, &commands->instances);
    kish_free_mirror(engine, &commands->draws);
    kish_free(engine, commands->batches.items);
}

// The work before a pass: cull its clouds' splats, sort those that are left, and project each into its place.
#include "render/scene_pass.h"
#include "shader/compute.h"
#include "splat/cloud.h"

enum { SORT_ROUNDS = 4 };

const Cloud* kish_cloud_at(const DrawList* list, uint32_t place) {
    const Repeater* repeater = list->items.items[list->visible.items[place]].repeater;
    return repeater && repeater->prepare == kish_order_splats ? (const Cloud*)repeater : NULL;
}

static bool is_first_cloud(const DrawItem* item, const DrawCommands* commands) {
    const Batch* batch = commands->batches.items;
    while (!batch->state->repeater || batch->state->repeater->prepare != kish_order_splats) batch++;
    return batch->state == item;
}

// Of all that the order and the projection rest on. It also counts the pass's splats.
static uint64_t hash_inputs(const kish_engine* engine, const ScenePass* pass, uint32_t* count) {
    uint64_t hash = kish_hash(0, &pass->def->view, sizeof(View));
    for (uint32_t i = 0; i < pass->list.visible.count; i++) {
        const Cloud* cloud = kish_cloud_at(&pass->list, i);
        if (!cloud) continue;
        uint64_t versions[] = {cloud->repeater.attachment.object.id, cloud->header.version, cloud->set->object.id,
                               cloud->set->splats.version};
        hash = kish_hash(hash, versions, sizeof versions);
        hash = kish_hash(hash, &kish_worlds(&engine->nodes)[cloud->node], sizeof(Affine));
        *count += cloud->set->count;
    }
    return hash;
}

// Last to first, as the last to be measured is the one that draws.
static kish_result run_over_clouds(kish_engine* engine, const ScenePass* pass, WGPUComputePassEncoder steps,
                                   const Wgsl* shader, uint32_t binding_count) {
    for (uint32_t i = pass->list.visible.count; i--;) {
        const Cloud* cloud = kish_cloud_at(&pass->list, i);
        if (!cloud) continue;
        const SplatRoom* room = cloud->room;
        Bindings bindings = {binding_count,
                             {BINDING_UNIFORM}, // a bind group takes all buffers alike
                             {room->sorting, room->ranks, pass->uniforms.buffer, engine->nodes.worlds.buffer,
                              cloud->header.buffer, cloud->set->splats.buffer, cloud->set->harmonics.buffer,
                              room->projected}};
        uint32_t groups = KISH_MIN((cloud->set->count + SPLAT_GROUP_SIZE - 1) / SPLAT_GROUP_SIZE, MOST_GROUPS);
        KISH_TRY(kish_dispatch_compute(engine, steps, shader, &bindings, groups));
    }
    return KISH_OK;
}

kish_result kish_sort_keys(kish_engine* engine, WGPUComputePassEncoder steps, const Bindings* bindings,
                           uint32_t most_keys, int rounds) {
    Bindings counts = {1, .objects = {bindings->objects[0]}};
    uint32_t tiles = (most_keys + KEYS_A_TILE - 1) / KEYS_A_TILE;
    for (int round = 0; round < rounds; round++) {
        KISH_TRY(kish_dispatch_compute(engine, steps, &kish_wgsl_splat_sort_count, bindings, tiles));
        KISH_TRY(kish_dispatch_compute(engine, steps, &kish_wgsl_splat_sort_scan, &counts, SORT_DIGITS));
        KISH_TRY(kish_dispatch_compute(engine, steps, &kish_wgsl_splat_sort_scatter, bindings, tiles));
    }
    return KISH_OK;
}

kish_result kish_order_splats(kish_engine* engine, const DrawItem* item, const ScenePass* pass) {
    enum { MEASURE_BINDINGS = 6, PROJECT_BINDINGS = 8 };
    if (!is_first_cloud(item, &pass->commands)) return KISH_OK;
    SplatRoom* room = ((const Cloud*)item->repeater)->room;
    uint32_t count = 0;
    uint64_t inputs = hash_inputs(engine, pass, &count);
    Painting painting;
    KISH_TRY(kish_begin_painting(engine, room, pass, count, &painting));
    inputs += (uintptr_t)painting.blend;
    if (inputs == room->filled_for && !painting.depths) return KISH_OK; // there is no telling what meshes' shaders do

    if (count < room->slot_count) wgpuCommandEncoderClearBuffer(pass->encoder, room->ranks, 0, room->slot_count * 4ULL);
    WGPUComputePassEncoder steps = wgpuCommandEncoderBeginComputePass(pass->encoder, NULL);
    kish_result result = run_over_clouds(engine, pass, steps, &kish_wgsl_splat_measure, MEASURE_BINDINGS);
    Bindings sorted = {3, .objects = {room->sorting, room->ranks, room->projected}};
    if (!result) result = kish_sort_keys(engine, steps, &sorted, room->slot_count, SORT_ROUNDS);
    if (!result) result = run_over_clouds(engine, pass, steps, &kish_wgsl_splat_project, PROJECT_BINDINGS);
    if (!result && painting.blend)
        result = kish_paint_splats(engine, (const Cloud*)item->repeater, pass, &painting, steps);
    wgpuComputePassEncoderEnd(steps);
    wgpuComputePassEncoderRelease(steps);
    room->filled_for = result ? 0 : inputs;
    return result;
}

// The GPU gives the pass's first cloud all the batches, and the others none.
void kish_draw_cloud(const Repeater* repeater, WGPURenderPassEncoder pass, WGPURenderBundleEncoder bundle,
                     WGPUBuffer nodes) {
    (void)nodes;
    WGPUBuffer header = ((const Cloud*)repeater)->header.buffer;
    if (pass) wgpuRenderPassEncoderDrawIndexedIndirect(pass, header, 0);
    if (bundle) wgpuRenderBundleEncoderDrawIndexedIndirect(bundle, header, 0);
}

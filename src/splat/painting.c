// Blending a large cloud of small splats in compute. A rasteriser spends far longer on each triangle than on its few
// pixels. The draw then only shows the finished picture.
#include "material/fog/fog.h"
#include "render/scene_pass.h"
#include "shader/compute.h"
#include "splat/cloud.h"

// As in splat_patches.wgsl.
enum { PATCH_SIDE = 16, PAIRS_A_SPLAT = 3, PAIR_SIZE = 8, PATCH_SORT_ROUNDS = 2, MOST_GROUPS = 65535 };

static size_t batches_for(size_t splats) {
    return (splats + SPLATS_A_BATCH - 1) / SPLATS_A_BATCH;
}

// Where there is none, the triangles serve.
kish_result kish_make_painting_room(kish_engine* engine, SplatRoom* room) {
    size_t pairs = (size_t)room->capacity * PAIRS_A_SPLAT, size = pairs * 2 * PAIR_SIZE;
    if (room->capacity < room->painted_from || batches_for(room->capacity) > MOST_GROUPS ||
        size > engine->gpu.device.max_storage_size) {
        return KISH_OK;
    }
    room->patch_sorting = kish_create_sorting(engine, pairs);
    if (!room->patch_sorting) return kish_failure(engine);
    room->pairs = kish_create_buffer(engine, WGPUBufferUsage_Storage, size);
    return room->pairs ? KISH_OK : kish_failure(engine);
}

static uint32_t count_patches(kish_size size) {
    return ((size.width + PATCH_SIDE - 1) / PATCH_SIDE) * ((size.height + PATCH_SIDE - 1) / PATCH_SIDE);
}

// The picture has no depth and no shading of its own, so nothing but a sky may be in view.
bool kish_can_paint(const kish_engine* engine, const SplatRoom* room, const ScenePass* pass) {
    const PassDef* def = pass->def;
    kish_size size = def->view.size;
    if (!room->pairs || (uint64_t)size.width * size.height > (uint64_t)room->capacity * PAIRS_A_SPLAT ||
        count_patches(size) > MOST_GROUPS) {
        return false;
    }
    if (def->output || def->hooks.describe_mesh || def->has_earlier_depth || kish_has_fog(def->scene) ||
        room->any_faded || room->material->additions) {
        return false;
    }
    for (uint32_t i = 0; i < pass->list.visible.count; i++) {
        uint32_t node = pass->list.items.items[pass->list.visible.items[i]].node;
        Material* material = engine->nodes.contents.items[node].material;
        if (def->hooks.choose_material) material = def->hooks.choose_material(def->context, node, material);
        bool is_sky =
            engine->nodes.links.items[node].flags & NODE_BACKDROP && engine->nodes.boxes.items[node].extent[1] > 1e17F;
        if (material != room->material && !is_sky) return false;
    }
    return true;
}

// The keys are no longer needed, so their buffer takes each batch's count of pairs.
kish_result kish_paint_splats(kish_engine* engine, const Cloud* drawer, const ScenePass* pass,
                              WGPUComputePassEncoder steps) {
    const SplatRoom* room = drawer->room;
    uint32_t batches = (uint32_t)batches_for(room->slot_count);
    Bindings all = {7, .objects = {room->sorting, room->ranks, pass->uniforms.buffer, room->projected,
                                   room->patch_sorting, room->pairs, drawer->header.buffer}};
    KISH_TRY(kish_dispatch_compute(engine, steps, &kish_wgsl_splat_patch_count, &all, batches));
    KISH_TRY(kish_dispatch_compute(engine, steps, &kish_wgsl_splat_patch_scan, &all, 1));
    KISH_TRY(kish_dispatch_compute(engine, steps, &kish_wgsl_splat_patch_list, &all, batches));
    Bindings sorted = {3, .objects = {room->patch_sorting, room->ranks, room->pairs}};
    KISH_TRY(kish_sort_keys(engine, steps, &sorted, room->capacity * PAIRS_A_SPLAT, PATCH_SORT_ROUNDS));
    KISH_TRY(
        kish_dispatch_compute(engine, steps, &kish_wgsl_splat_patch_blend, &all, count_patches(pass->def->view.size)));
    return kish_dispatch_compute(engine, steps, &kish_wgsl_splat_patch_show, &all, 1);
}

// Blending splats in compute. A rasteriser spends far longer on a small triangle than on its few pixels, and blends
// large ones although they are hidden. The draw then only shows the finished picture.
#include "material/fog/fog.h"
#include "render/scene_pass.h"
#include "shader/compute.h"
#include "splat/cloud.h"

// As in splat_patches.wgsl.
enum { PATCH_SIDE = 16, PAIRS_A_SPLAT = 3, PAIR_SIZE = 8, PATCH_SORT_ROUNDS = 2 };

static size_t batches_for(size_t splats) {
    return (splats + SPLATS_A_BATCH - 1) / SPLATS_A_BATCH;
}

static uint32_t most_pairs(const kish_engine* engine) {
    return KISH_MIN(engine->gpu.device.max_storage_size / (2 * PAIR_SIZE), MOST_GROUPS * KEYS_A_TILE);
}

// Between frames, as the draws bind the pairs. Until there is room, the triangles serve.
kish_result kish_make_painting_room(kish_engine* engine, SplatRoom* room) {
    if (room->capacity < room->painted_from || batches_for(room->capacity) > MOST_GROUPS) return KISH_OK;
    uint32_t pairs = KISH_MAX(room->capacity * PAIRS_A_SPLAT, room->pairs_wanted);
    if (pairs <= room->pair_capacity || pairs > most_pairs(engine)) return KISH_OK;
    if (room->pairs) pairs = KISH_CLAMP(room->pair_capacity + room->pair_capacity / 4, pairs, most_pairs(engine));
    if (room->patch_sorting) wgpuBufferRelease(room->patch_sorting);
    if (room->pairs) wgpuBufferRelease(room->pairs);
    kish_forget_bindings(engine);
    room->filled_for = 0;
    room->patch_sorting = kish_create_sorting(engine, pairs);
    room->pairs =
        room->patch_sorting ? kish_create_buffer(engine, WGPUBufferUsage_Storage, (size_t)pairs * 2 * PAIR_SIZE) : NULL;
    room->pair_capacity = room->pairs ? pairs : 0;
    return room->pairs ? KISH_OK : kish_failure(engine);
}

static uint32_t count_patches(kish_size size) {
    return ((size.width + PATCH_SIDE - 1) / PATCH_SIDE) * ((size.height + PATCH_SIDE - 1) / PATCH_SIDE);
}

// The picture has no shading of its own, and knows no depths but those of the pass's own meshes.
static bool is_plain(const SplatRoom* room, const PassDef* def) {
    return !def->output && !def->hooks.describe_mesh && !def->has_earlier_depth && !kish_has_fog(def->scene) &&
           !room->any_faded && !room->material->additions;
}

kish_result kish_begin_painting(kish_engine* engine, SplatRoom* room, const ScenePass* pass, uint32_t count,
                                Painting* painting) {
    *painting = (Painting){0};
    const PassDef* def = pass->def;
    uint32_t pixels = def->view.size.width * def->view.size.height;
    if (count < room->painted_from || !is_plain(room, def) || count_patches(def->view.size) > MOST_GROUPS)
        return KISH_OK;
    // The finished picture lies in the pairs' buffer, a pixel in the place of each.
    if (pixels <= most_pairs(engine)) room->pairs_wanted = KISH_MAX(room->pairs_wanted, pixels);
    if (pixels > room->pair_capacity) return KISH_OK;

    bool has_meshes = false;
    for (uint32_t i = 0; i < pass->list.visible.count; i++) {
        const Cloud* cloud = kish_cloud_at(&pass->list, i);
        has_meshes |= !cloud;
        if (!cloud) continue;
        Material* material = engine->nodes.contents.items[cloud->node].material;
        if (def->hooks.choose_material) material = def->hooks.choose_material(def->context, cloud->node, material);
        if (material != room->material) return KISH_OK;
    }
    painting->blend = &kish_wgsl_splat_patch_blend;
    return has_meshes ? kish_draw_mesh_depths(engine, pass, painting) : KISH_OK;
}

// The keys are no longer needed, so their buffer takes each batch's count of pairs.
kish_result kish_paint_splats(kish_engine* engine, const Cloud* drawer, const ScenePass* pass, const Painting* painting,
                              WGPUComputePassEncoder steps) {
    const SplatRoom* room = drawer->room;
    uint32_t batches = (uint32_t)batches_for(room->slot_count);
    Bindings all = {7, .objects = {room->sorting, room->ranks, pass->uniforms.buffer, room->projected,
                                   room->patch_sorting, room->pairs, drawer->header.buffer}};
    KISH_TRY(kish_dispatch_compute(engine, steps, &kish_wgsl_splat_patch_count, &all, batches));
    KISH_TRY(kish_dispatch_compute(engine, steps, &kish_wgsl_splat_patch_scan, &all, 1));
    KISH_TRY(kish_dispatch_compute(engine, steps, &kish_wgsl_splat_patch_list, &all, batches));
    Bindings sorted = {3, .objects = {room->patch_sorting, room->ranks, room->pairs}};
    KISH_TRY(kish_sort_keys(engine, steps, &sorted, room->pair_capacity, PATCH_SORT_ROUNDS));
    Bindings blended = all;
    if (painting->depths) {
        blended.kinds[blended.count] = BINDING_TEXTURE_2D;
        blended.objects[blended.count++] = painting->depths;
    }
    KISH_TRY(kish_dispatch_compute(engine, steps, painting->blend, &blended, count_patches(pass->def->view.size)));
    return kish_dispatch_compute(engine, steps, &kish_wgsl_splat_patch_show, &all, 1);
}

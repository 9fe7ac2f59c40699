// Before each frame, the shown clouds get their slots and their changes go to the GPU.
#include "base/memory.h"
#include "splat/cloud.h"

#include <string.h>

enum { SORTING_HEADER_WORDS = 6 }; // as in splat_sorting.wgsl
enum { SPLATS_WORTH_PAINTING = 1 << 13 };

static void release_buffers(kish_engine* engine, SplatRoom* room) {
    WGPUBuffer* buffers[] = {&room->sorting, &room->ranks, &room->projected, &room->patch_sorting, &room->pairs};
    for (size_t i = 0; i < KISH_COUNT(buffers); i++) {
        if (*buffers[i]) wgpuBufferRelease(*buffers[i]);
        *buffers[i] = NULL;
    }
    room->capacity = room->slot_count = room->pair_capacity = 0;
    room->filled_for = 0;
    kish_forget_bindings(engine);
}

static uint32_t most_slots(const kish_engine* engine) {
    return KISH_MIN(engine->gpu.device.max_storage_size / PROJECTED_SIZE - SPLATS_A_BATCH, KISH_MAX_SPLATS);
}

WGPUBuffer kish_create_sorting(kish_engine* engine, size_t keys) {
    size_t words = SORTING_HEADER_WORDS + (keys / KEYS_A_TILE + 2) * SORT_DIGITS;
    return kish_create_buffer(engine, WGPUBufferUsage_Storage | WGPUBufferUsage_CopyDst, words * sizeof(uint32_t));
}

static kish_result make_room(kish_engine* engine, SplatRoom* room, uint32_t slots) {
    if (slots > room->capacity) {
        size_t capacity = KISH_CLAMP(room->capacity + room->capacity / 4, slots, most_slots(engine));
        WGPUBufferUsage usage = WGPUBufferUsage_Storage | WGPUBufferUsage_CopyDst;
        release_buffers(engine, room);
        room->sorting = kish_create_sorting(engine, capacity);
        room->ranks = kish_create_buffer(engine, usage, capacity * sizeof(uint32_t));
        room->projected = kish_create_buffer(engine, usage, (capacity + SPLATS_A_BATCH) * PROJECTED_SIZE);
        if (!room->sorting || !room->ranks || !room->projected) return kish_failure(engine);
        room->capacity = (uint32_t)capacity;
    }
    if (slots && slots != room->slot_count) {
        wgpuQueueWriteBuffer(engine->gpu.device.queue, room->sorting, 0, &slots, sizeof slots);
        room->filled_for = 0;
    }
    room->slot_count = slots;
    return kish_make_painting_room(engine, room);
}

static kish_result upload(kish_engine* engine, Cloud* cloud, uint32_t first_slot) {
    SplatSet* set = cloud->set;
    const Geometry* batch = cloud->room->batch;
    CloudHeader header = {batch->index_count, 0,          batch->first_index, batch->first_vertex, 0,
                          cloud->node,        first_slot, set->count,         set->degree,         set->flags};
    if (memcmp(cloud->header.bytes.items, &header, sizeof header) != 0)
        memcpy(kish_touch_mirror(&cloud->header, 0, sizeof header), &header, sizeof header);
    KISH_TRY(kish_flush_mirror(engine, &cloud->header));
    KISH_TRY(kish_flush_mirror(engine, &set->splats));
    return kish_flush_mirror(engine, &set->harmonics);
}

static void set_has_slots(kish_engine* engine, Cloud* cloud, bool has_slots) {
    engine->layout_version += cloud->has_slots != has_slots;
    cloud->has_slots = has_slots;
}

// A cloud that fails is left out, and the rest go on.
static kish_result hand_out_slots(kish_engine* engine, SplatRoom* room) {
    const Nodes* nodes = &engine->nodes;
    kish_result result = KISH_OK;
    uint32_t slots = 0;
    room->any_faded = false;
    for (uint32_t i = 0; i < room->clouds.count; i++) {
        Cloud* cloud = room->clouds.items[i];
        const NodeContent* content = &nodes->contents.items[cloud->node];
        bool shown = cloud->set->count && content->scene && !(nodes->links.items[cloud->node].flags & NODE_UNSEEN);
        kish_result failure = KISH_OK;
        if (shown && slots + cloud->set->count > most_slots(engine)) {
            failure = KISH_FAIL(engine, KISH_ERROR_LIMIT, "this device can show %u splats at once", most_slots(engine));
        } else if (shown) {
            failure = upload(engine, cloud, slots);
        }
        if (failure) result = failure;
        set_has_slots(engine, cloud, shown && !failure);
        slots += cloud->has_slots ? cloud->set->count : 0;
        room->any_faded |= cloud->has_slots && content->fading;
    }
    kish_result made = make_room(engine, room, slots);
    for (uint32_t i = 0; made && i < room->clouds.count; i++) set_has_slots(engine, room->clouds.items[i], false);
    return made ? made : result;
}

static void hear(kish_engine* engine, void* listener, const Event* event) {
    SplatRoom* room = listener;
    if (event->type == EVENT_NEW_DEVICE) release_buffers(engine, room);
    if (event->type != EVENT_TRANSFORMED) return;
    kish_result result = hand_out_slots(engine, room);
    if (result && !room->has_failed) kish_defer_failure(engine);
    room->has_failed = result != KISH_OK;
}

static void finish(kish_engine* engine, void* listener) {
    SplatRoom* room = listener;
    release_buffers(engine, room);
    kish_release(engine, room->batch);
    kish_release(engine, room->material);
    kish_free(engine, (void*)room->clouds.items);
}

bool kish_enter_splat_room(kish_engine* engine, Cloud* cloud) {
    static const ListenerType TYPE = {hear, finish};
    SplatRoom* room = cloud->room = kish_retain(kish_get_listener(engine, &TYPE, sizeof *room, 0));
    if (!room) return false;
    // A processor has no lanes to spare for pixels that a splat misses.
    if (!room->batch)
        room->painted_from = kish_is_software_device(&engine->gpu.device) ? UINT32_MAX : SPLATS_WORTH_PAINTING;
    if (!room->batch) room->batch = kish_create_splat_batch(engine);
    if (!room->material) room->material = kish_create_splat_material(engine);
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
    Cloud** place = room->batch && room->material ? KISH_PUSH(engine, room->clouds) : NULL;
    if (place) *place = cloud;
    return place;
}

// The rest keep their order, which settles ties in depth.
void kish_leave_splat_room(kish_engine* engine, Cloud* cloud) {
    SplatRoom* room = cloud->room;
    if (!room) return;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < room->clouds.count; i++) {
        if (room->clouds.items[i] != cloud) room->clouds.items[kept++] = room->clouds.items[i];
    }
    room->clouds.count = kept;
    if (!kept) kish_disown(engine, room);
    kish_release(engine, room);
}

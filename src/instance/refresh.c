// Changed instances on their way to the GPU. Each worker measures a stretch of them and uploads it while it is still
// in its cache, so a matrix is read from memory once.
#include "animation/posed.h"
#include "base/jobs.h"
#include "instance/instance_set.h"

#include <stdatomic.h>
#include <string.h>

enum {
    PAGES_A_RANGE = 256,
    PAGES_WORTH_A_WRITE = 16,
    // A set with less than either is drawn sooner than it is culled.
    INSTANCES_WORTH_CULLING = 64,
    INDICES_WORTH_CULLING = 1 << 16,
};

// Outside every frustum, and no part of any bounds.
static const Box EMPTY = {{0, 0, 0, 1}, {-1e30F, -1e30F, -1e30F, 0}};

typedef struct Refresh {
    const InstanceSet* set;
    WGPUQueue queue; // NULL to measure only
    atomic_uint writes, bytes;
} Refresh;

// A page is built for size, which would make a call of each step.
__attribute__((flatten)) static BoxSpan measure_page(const InstanceSet* set, uint32_t page, Box box) {
    BoxSpan span = kish_empty_span();
    uint32_t end = KISH_MIN((page + 1) * INSTANCES_A_PAGE, set->matrices.count);
    for (uint32_t i = page * INSTANCES_A_PAGE; i < end; i++) {
        BoxSpan placed = kish_span_of(kish_transform_box(&set->matrices.items[i], &box));
        f32x4 poison = placed.max * 0; // an infinity becomes a NaN, and so is left out
        span = kish_join_spans((BoxSpan){placed.min + poison, placed.max + poison}, span);
    }
    return span;
}

// `offset` is that of the first item in the GPU's buffer.
static void upload(Refresh* refresh, uint32_t begin, uint32_t end, uint8_t stale, const Array* items, size_t item_size,
                   size_t offset) {
    const uint8_t* pages = refresh->set->pages.items;
    for (uint32_t page = begin; page < end && page * INSTANCES_A_PAGE < items->count; page++) {
        if (!(pages[page] & stale)) continue;
        size_t from = (size_t)page * INSTANCES_A_PAGE * item_size;
        for (uint32_t next = page + 1; next < end && next <= page + PAGES_WORTH_A_WRITE; next++) {
            if (pages[next] & stale) page = next;
        }
        size_t size = KISH_MIN((page + 1) * INSTANCES_A_PAGE, items->count) * item_size - from;
        wgpuQueueWriteBuffer(refresh->queue, refresh->set->buffer, offset + from, (char*)items->items + from, size);
        refresh->writes++;
        refresh->bytes += (uint32_t)size;
    }
}

static void refresh_range(void* context, uint32_t begin, uint32_t end) {
    Refresh* refresh = context;
    const InstanceSet* set = refresh->set;
    begin += set->first_stale;
    end += set->first_stale;
    for (uint32_t page = begin; page < end; page++) {
        for (uint32_t i = 0; set->pages.items[page] & STALE_BOXES && i < set->meshes.count; i++)
            set->meshes.items[i]->pages.items[page] = measure_page(set, page, set->meshes.items[i]->box);
        set->pages.items[page] &= ~STALE_BOXES;
    }
    if (!refresh->queue) return;
    upload(refresh, begin, end, STALE_MATRICES, &set->matrices.untyped, sizeof(Affine), 0);
    upload(refresh, begin, end, STALE_COLORS, &set->colors.untyped, sizeof(f32x4), set->capacity * sizeof(Affine));
    memset(set->pages.items + begin, 0, end - begin);
}

// Gives whether it changed by more than the rounding that a moving anchor brings.
static bool take_box(kish_engine* engine, InstancedMesh* mesh, const Affine* from_world) {
    const Nodes* nodes = &engine->nodes;
    Box box = kish_posed_box(engine, mesh->node);
    if (nodes->links.items[mesh->node].flags & NODE_SKINNED) {
        box = kish_transform_box(from_world, &box);
    } else if (!kish_is_own_anchor(nodes, mesh)) {
        Affine to_anchor = kish_multiply_affine(from_world, &kish_worlds(nodes)[mesh->node]);
        box = kish_transform_box(&to_anchor, &box);
    }
    f32x4 change = kish_abs4(box.center - mesh->box.center) + kish_abs4(box.extent - mesh->box.extent);
    if (kish_dot4(change, change) <= kish_dot4(box.extent, box.extent) * 1e-9F) return false;
    mesh->box = box;
    return true;
}

static Box join_pages(const InstancedMesh* mesh) {
    BoxSpan whole = kish_empty_span();
    for (uint32_t page = 0; page * INSTANCES_A_PAGE < mesh->set->matrices.count; page++)
        whole = kish_join_spans(mesh->pages.items[page], whole);
    return kish_any4(whole.min > whole.max) ? EMPTY : kish_box_between(whole.min, whole.max);
}

static void write_header(kish_engine* engine, InstancedMesh* mesh, const Affine* anchor, const Affine* from_world) {
    const InstanceSet* set = mesh->set;
    const Geometry* geometry = engine->nodes.contents.items[mesh->node].geometry;
    uint32_t count = set->matrices.count;
    DrawHeader header = {geometry->index_count, count,          geometry->first_index,    geometry->first_vertex,
                         .node = mesh->node,    .count = count, .capacity = set->capacity};
    if (count >= INSTANCES_WORTH_CULLING && (uint64_t)count * geometry->index_count >= INDICES_WORTH_CULLING) {
        header.is_culled = true;
        header.margin = set->margin;
        header.anchor = *anchor;
        header.box = mesh->box;
    }
    if (!kish_is_own_anchor(&engine->nodes, mesh)) {
        header.anchor = *anchor;
        header.from_world = *from_world;
    }
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): it is the bits that the GPU has
    if (memcmp(&header, &mesh->header, sizeof header) == 0) return;
    mesh->header = header;
    mesh->cull_key = 0;
    wgpuQueueWriteBuffer(engine->gpu.device.queue, mesh->draw, 0, &header, sizeof header);
    engine->gpu.stats.buffer_writes++;
    engine->gpu.stats.bytes_uploaded += sizeof header;
}

static bool is_deformed(const Nodes* nodes, const InstanceSet* set) {
    for (uint32_t i = 0; i < set->meshes.count; i++) {
        if (kish_deformer_of(&nodes->contents.items[set->meshes.items[i]->node])) return true;
    }
    return false;
}

static void measure_all_again(InstanceSet* set) {
    set->first_stale = 0;
    set->stale_end = set->pages.count;
    set->stale |= STALE_BOXES;
    for (uint32_t page = 0; page * INSTANCES_A_PAGE < set->matrices.count; page++)
        set->pages.items[page] |= STALE_BOXES;
}

void kish_refresh_instances(kish_engine* engine, InstanceSet* set, bool upload) {
    Nodes* nodes = &engine->nodes;
    uint64_t now = (uint64_t)nodes->version << 32 | engine->layout_version;
    if (!set->stale && set->seen == now && !is_deformed(nodes, set)) return;
    const Affine* anchor = &kish_worlds(nodes)[set->attachment.node];
    Affine from_world = kish_invert_affine(anchor);
    bool reshaped = false;
    for (uint32_t i = 0; i < set->meshes.count; i++) reshaped |= take_box(engine, set->meshes.items[i], &from_world);
    if (reshaped) measure_all_again(set);

    bool measured = set->stale & STALE_BOXES;
    if (measured || (upload && set->stale)) {
        Refresh refresh = {set, upload ? engine->gpu.device.queue : NULL};
        // Chromium hands one large write to its GPU process at once, but waits for it among many small ones.
        uint32_t pages_a_range = kish_has_threads() ? PAGES_A_RANGE : UINT32_MAX;
        kish_parallel_for(engine, set->stale_end - set->first_stale, pages_a_range, refresh_range, &refresh);
        engine->gpu.stats.buffer_writes += refresh.writes;
        engine->gpu.stats.bytes_uploaded += refresh.bytes;
        set->stale &= upload ? 0 : ~STALE_BOXES;
        set->version += measured;
    }
    for (uint32_t i = 0; i < set->meshes.count; i++) {
        InstancedMesh* mesh = set->meshes.items[i];
        if (measured) mesh->whole = join_pages(mesh);
        Box box = kish_transform_box(anchor, &mesh->whole);
        box.extent += (f32x4){1, 1, 1, 0} * set->margin;
        nodes->boxes.items[mesh->node] = mesh->whole.extent[0] < 0 ? EMPTY : box;
        if (upload) write_header(engine, mesh, anchor, &from_world);
    }
    set->seen = upload ? now : 0;
}

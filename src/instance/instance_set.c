// The life of a set of instances: its meshes, its room and its clones.
#include "instance/instance_set.h"

#include "base/memory.h"

#include <kish/instances.h>
#include <string.h>

static uint32_t pages_for(uint32_t count) {
    return (count + INSTANCES_A_PAGE - 1) / INSTANCES_A_PAGE;
}

void kish_touch_instances(kish_engine* engine, InstanceSet* set, uint32_t first, uint32_t count, uint8_t stale) {
    // To whatever watches for changes, such as a shadow map, the meshes have moved.
    for (uint32_t i = 0; stale & ~set->stale && i < set->meshes.count; i++)
        kish_mark_dirty(&engine->nodes, set->meshes.items[i]->node);
    uint32_t begin = first / INSTANCES_A_PAGE, end = pages_for(first + count);
    for (uint32_t page = begin; page < end; page++) set->pages.items[page] |= stale;
    set->first_stale = set->stale ? KISH_MIN(set->first_stale, begin) : begin;
    set->stale_end = set->stale ? KISH_MAX(set->stale_end, end) : end;
    set->stale |= stale;
    set->edits++;
}

static void release_buffer(kish_engine* engine, WGPUBuffer buffer) {
    if (!buffer) return;
    wgpuBufferRelease(buffer);
    kish_forget_bindings(engine);
}

// A larger one serves the old capacity too, so a later failure has nothing to undo.
static bool make_mesh_room(kish_engine* engine, InstancedMesh* mesh, uint32_t capacity) {
    if (!KISH_RESERVE(engine, mesh->pages, pages_for(capacity))) return false;
    WGPUBuffer draw = kish_create_buffer(engine,
                                         WGPUBufferUsage_Storage | WGPUBufferUsage_Indirect | WGPUBufferUsage_Vertex |
                                             WGPUBufferUsage_CopyDst | WGPUBufferUsage_CopySrc,
                                         kish_instance_draw_size(capacity));
    if (!draw) return false;
    release_buffer(engine, mesh->draw);
    mesh->draw = draw;
    mesh->header = (DrawHeader){0};
    mesh->cull_key = 0;
    mesh->set->seen = 0;
    return true;
}

static kish_result make_room(kish_engine* engine, InstanceSet* set, uint32_t count, bool colored) {
    size_t size = sizeof(Affine) + (colored ? sizeof(f32x4) : 0);
    uint32_t most = KISH_MIN(engine->gpu.device.max_storage_size / (uint32_t)size, KISH_MAX_THIN_INSTANCES);
    if (count > most) {
        return KISH_FAIL(engine, KISH_ERROR_LIMIT, "a node may have %u thin instances%s on this device, not %u", most,
                         colored ? " with colours" : "", count);
    }
    uint32_t wanted = count > set->capacity ? KISH_MAX(count, set->capacity * 2) : set->capacity;
    uint32_t capacity = KISH_CLAMP(wanted, 1, most);
    if (!KISH_RESERVE(engine, set->matrices, capacity) ||
        !KISH_RESIZE(engine, set->pages, KISH_MAX(pages_for(capacity), set->pages.count))) {
        return kish_failure(engine);
    }
    for (uint32_t i = 0; capacity > set->capacity && i < set->meshes.count; i++) {
        if (!make_mesh_room(engine, set->meshes.items[i], capacity)) return kish_failure(engine);
    }
    WGPUBuffer buffer = kish_create_buffer(engine, WGPUBufferUsage_Storage | WGPUBufferUsage_CopyDst, capacity * size);
    if (!buffer) return kish_failure(engine);
    if (colored && !KISH_RESERVE(engine, set->colors, capacity)) {
        wgpuBufferRelease(buffer);
        return kish_failure(engine);
    }
    release_buffer(engine, set->buffer);
    set->buffer = buffer;
    set->capacity = capacity;
    kish_touch_instances(engine, set, 0, set->matrices.count, STALE_MATRICES | STALE_COLORS);
    return KISH_OK;
}

kish_result kish_resize_instances(kish_engine* engine, InstanceSet* set, uint32_t count, bool colored) {
    if (!set->buffer || count > set->capacity || (colored && !set->colors.items))
        KISH_TRY(make_room(engine, set, count, colored || set->colors.items));
    uint32_t kept = KISH_MIN(count, set->matrices.count);
    set->matrices.count = count;
    for (uint32_t i = set->colors.count; set->colors.items && i < count; i++)
        set->colors.items[i] = (f32x4){1, 1, 1, 1};
    set->colors.count = set->colors.items ? count : 0;
    kish_touch_instances(engine, set, kept, count - kept, STALE_BOXES | STALE_MATRICES | STALE_COLORS);
    return KISH_OK;
}

static void update_box(kish_engine* engine, Attachment* attachment) {
    kish_refresh_instances(engine, ((InstancedMesh*)attachment)->set, false);
}

static void finish_mesh(kish_engine* engine, void* object) {
    InstancedMesh* mesh = object;
    kish_free(engine, mesh->pages.items);
    kish_release(engine, mesh->bvh);
    release_buffer(engine, mesh->draw);
    if (!mesh->set) return;
    InstancedMesh* last = mesh->set->meshes.items[--mesh->set->meshes.count];
    mesh->set->meshes.items[mesh->place] = last;
    last->place = mesh->place;
    engine->nodes.contents.items[mesh->node].repeater = NULL;
    kish_mark_dirty(&engine->nodes, mesh->node);
}

static bool copy_mesh(kish_engine* engine, const Attachment* attachment, uint32_t node, uint32_t stamp);

static bool add_mesh(kish_engine* engine, InstanceSet* set, uint32_t node) {
    static const AttachmentType TYPE = {
        {KISH_TEXT("instanced mesh"), finish_mesh}, copy_mesh, .update_box = update_box};
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
    if (!KISH_RESERVE(engine, set->meshes, set->meshes.count + 1)) return false;
    InstancedMesh* mesh = kish_attach(engine, node, &TYPE, sizeof *mesh);
    if (!mesh) return false;
    kish_open_instanced_mesh(mesh);
    mesh->set = set;
    mesh->node = node;
    mesh->place = set->meshes.count;
    set->meshes.items[set->meshes.count++] = mesh;
    engine->nodes.contents.items[node].repeater = &mesh->repeater;
    engine->layout_version++;
    return !set->capacity || make_mesh_room(engine, mesh, set->capacity);
}

static void remake_buffers(kish_engine* engine, InstanceSet* set) {
    if (!set->buffer) return;
    bool made = !make_room(engine, set, set->matrices.count, set->colors.items);
    for (uint32_t i = 0; made && i < set->meshes.count; i++)
        made = make_mesh_room(engine, set->meshes.items[i], set->capacity);
    if (!made) kish_defer_failure(engine);
}

static void hear(kish_engine* engine, void* listener, const Event* event) {
    const Roster* roster = listener;
    for (uint32_t i = 0; event->type == EVENT_NEW_DEVICE && i < roster->members.count; i++)
        remake_buffers(engine, kish_member_at(roster, i));
    for (uint32_t i = 0; event->type == EVENT_TRANSFORMED && i < roster->members.count; i++)
        kish_refresh_instances(engine, kish_member_at(roster, i), true);
}

static InstanceSet* attach_set(kish_engine* engine, uint32_t anchor) {
    static const ListenerType SETS = {hear, kish_finish_roster};
    InstanceSet* set = kish_attach(engine, anchor, &kish_instance_set_type, sizeof *set);
    if (set && kish_join_roster(engine, &SETS, &set->membership, set)) return set;
    kish_detach(engine, set);
    return NULL;
}

InstanceSet* kish_create_instance_set(kish_engine* engine, uint32_t anchor) {
    const Nodes* nodes = &engine->nodes;
    bool alone = nodes->contents.items[anchor].geometry;
    InstanceSet* set = attach_set(engine, anchor);
    bool made = set;
    for (uint32_t node = anchor; node && made; node = alone ? 0 : kish_next_node(nodes->links.items, anchor, node)) {
        if (nodes->contents.items[node].repeater) {
            KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a mesh is already repeated by another node's instances");
            made = false;
        } else if (nodes->contents.items[node].geometry) {
            made = add_mesh(engine, set, node);
        }
    }
    if (made && set->meshes.count) return set;
    if (made) KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "thin instances need a mesh at or below their node");
    kish_detach(engine, set);
    return NULL;
}

// A mesh that is cloned without its anchor is drawn once.
static bool copy_mesh(kish_engine* engine, const Attachment* attachment, uint32_t node, uint32_t stamp) {
    (void)stamp;
    uint32_t anchor = engine->nodes.contents.items[((const InstancedMesh*)attachment)->set->attachment.node].copy;
    InstanceSet* set = kish_find_attachment(engine, anchor, &kish_instance_set_type);
    return !set || add_mesh(engine, set, node);
}

static bool copy_set(kish_engine* engine, const Attachment* attachment, uint32_t node, uint32_t stamp) {
    (void)stamp;
    const InstanceSet* source = (const InstanceSet*)attachment;
    InstanceSet* set = attach_set(engine, node);
    if (!set || kish_resize_instances(engine, set, source->matrices.count, source->colors.items)) return false;
    memcpy(set->matrices.items, source->matrices.items, source->matrices.count * sizeof(Affine));
    if (source->colors.items) memcpy(set->colors.items, source->colors.items, source->colors.count * sizeof(f32x4));
    set->margin = source->margin;
    return true;
}

static void finish_set(kish_engine* engine, void* object) {
    InstanceSet* set = object;
    while (set->meshes.count) kish_detach(engine, set->meshes.items[0]);
    kish_leave_roster(engine, &set->membership);
    release_buffer(engine, set->buffer);
    kish_free(engine, (void*)set->meshes.items);
    kish_free(engine, set->matrices.items);
    kish_free(engine, set->colors.items);
    kish_free(engine, set->pages.items);
}

const AttachmentType kish_instance_set_type = {{KISH_TEXT("thin instances"), finish_set}, copy_set};

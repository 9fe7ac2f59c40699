// The life of a cloud, and the public calls on it.
#include "splat/cloud.h"

#include <kish/node.h>
#include <string.h>

static void fit_box(kish_engine* engine, const Cloud* cloud) {
    BoxSpan span = cloud->set->span;
    engine->nodes.contents.items[cloud->node].box =
        span.min[0] <= span.max[0] ? kish_box_between(span.min, span.max) : (Box){{0, 0, 0, 1}};
    kish_mark_dirty(&engine->nodes, cloud->node);
}

// The cloud's clones follow it to `set`, which may be the one that they have.
static void share(kish_engine* engine, const Cloud* source, SplatSet* set) {
    SplatSet* old = kish_retain(source->set);
    for (uint32_t i = 0; i < source->room->clouds.count; i++) {
        Cloud* cloud = source->room->clouds.items[i];
        if (cloud->set != old) continue;
        cloud->set = kish_retain(set);
        kish_release(engine, old);
        fit_box(engine, cloud);
    }
    kish_release(engine, old);
}

static void finish_cloud(kish_engine* engine, void* object) {
    Cloud* cloud = object;
    if (cloud->node) engine->nodes.contents.items[cloud->node].repeater = NULL;
    kish_leave_splat_room(engine, cloud);
    kish_free_mirror(engine, &cloud->header);
    kish_release(engine, cloud->set);
}

kish_result kish_make_cloud(kish_engine* engine, uint32_t node, SplatSet* set) {
    Cloud* cloud = kish_attach(engine, node, &kish_cloud_type, sizeof *cloud);
    if (cloud) cloud->header.usage = (uint32_t)(WGPUBufferUsage_Storage | WGPUBufferUsage_Indirect);
    if (!cloud || !kish_resize_mirror(engine, &cloud->header, sizeof(CloudHeader)) ||
        !kish_enter_splat_room(engine, cloud)) {
        kish_detach(engine, cloud);
        return kish_failure(engine);
    }
    cloud->repeater.describe = kish_describe_cloud;
    cloud->repeater.prepare = kish_order_splats;
    cloud->repeater.draw = kish_draw_cloud;
    cloud->set = kish_retain(set);
    cloud->node = node;

    Nodes* nodes = &engine->nodes;
    NodeContent* content = &nodes->contents.items[node];
    kish_link_geometry(engine, node, cloud->room->batch);
    kish_release(engine, content->material);
    content->material = kish_retain(cloud->room->material);
    content->repeater = &cloud->repeater;
    nodes->links.items[node].flags |= NODE_MESH;
    NodeInfo* info = kish_touch_mirror(&nodes->infos, node * sizeof *info, sizeof *info);
    if (!content->fading) info->opacity = 1; // which is read once any cloud is faded
    fit_box(engine, cloud);
    engine->layout_version++;
    return KISH_OK;
}

static bool copy_cloud(kish_engine* engine, const Attachment* source, uint32_t node, uint32_t stamp) {
    (void)stamp;
    return !kish_make_cloud(engine, node, ((const Cloud*)source)->set);
}

const AttachmentType kish_cloud_type = {
    {KISH_TEXT("splat cloud"), finish_cloud}, copy_cloud, .ends_with_geometry = true};

static kish_result check_splats(kish_engine* engine, const kish_splat* splats, uint32_t count) {
    if (count && !splats) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the splats are NULL");
    for (uint32_t i = 0; i < count; i++) {
        if (!kish_is_splat_sound(&splats[i]))
            return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                             "splat %u has a NaN, an infinity or a length over 1e12", i);
    }
    return KISH_OK;
}

static kish_result check_data(kish_engine* engine, const kish_splat_data* data) {
    if (!data) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the splat data is NULL");
    KISH_TRY(kish_check_splat_count(engine, data->count, data->degree));
    KISH_TRY(check_splats(engine, data->splats, data->count));
    size_t floats = (size_t)data->count * kish_count_coefficients(data->degree) * 3;
    if (floats && !data->harmonics) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the harmonics are NULL");
    return kish_check_finite(engine, data->harmonics, floats * sizeof(float), KISH_TEXT("the harmonics"));
}

// NULL on failure.
static SplatSet* create_set(kish_engine* engine, const kish_splat_data* data) {
    SplatSet* set = check_data(engine, data) ? NULL : kish_begin_splat_set(engine, data->count, data->degree);
    if (!set || !set->count) return set;
    set->flags = data->antialiased ? SPLATS_ANTIALIASED : 0;
    memcpy(kish_splats_of(set), data->splats, set->count * sizeof(kish_splat));
    size_t floats = (size_t)kish_count_coefficients(set->degree) * 3;
    for (uint32_t i = 0; floats && i < set->count; i++) {
        uint8_t* bytes = kish_harmonics_of(set, i);
        for (size_t k = 0; k < floats; k++) bytes[k] = kish_signed_to_byte(data->harmonics[i * floats + k]);
    }
    kish_seal_splats(engine, set, 0, set->count);
    return set;
}

kish_node kish_create_splats(kish_engine* engine, const kish_splat_data* data) {
    SplatSet* set = create_set(engine, data);
    uint32_t node = set ? kish_add_node(engine) : 0;
    bool made = node && !kish_make_cloud(engine, node, set);
    if (node && !made) kish_remove_node(engine, node);
    kish_disown(engine, set);
    return made ? kish_handle_of(&engine->nodes, node) : (kish_node){0};
}

static Cloud* resolve_cloud(kish_engine* engine, kish_node handle) {
    uint32_t node = kish_resolve_node(engine, handle);
    Cloud* cloud = kish_cloud_of(engine, node);
    if (node && !cloud) KISH_FAIL(engine, KISH_ERROR_INVALID_HANDLE, "the node is no cloud of splats");
    return cloud;
}

kish_result kish_set_splats(kish_engine* engine, kish_node handle, const kish_splat_data* data) {
    const Cloud* cloud = resolve_cloud(engine, handle);
    SplatSet* set = cloud ? create_set(engine, data) : NULL;
    if (!set) return kish_failure(engine);
    share(engine, cloud, set);
    kish_disown(engine, set);
    return KISH_OK;
}

kish_result kish_update_splats(kish_engine* engine, kish_node handle, uint32_t first, uint32_t count,
                               const kish_splat* splats) {
    const Cloud* cloud = resolve_cloud(engine, handle);
    if (!cloud) return kish_failure(engine);
    SplatSet* set = cloud->set;
    if ((uint64_t)first + count > set->count) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "there is no splat %u: the cloud has %u",
                         KISH_MAX(first, set->count), set->count);
    }
    KISH_TRY(check_splats(engine, splats, count));
    if (!count) return KISH_OK;
    size_t size = count * sizeof *splats;
    memmove(kish_touch_mirror(&set->splats, first * sizeof *splats, size), splats, size);
    kish_seal_splats(engine, set, first, count);
    share(engine, cloud, set);
    return KISH_OK;
}

kish_splat_info kish_get_splat_info(kish_engine* engine, kish_node node) {
    const Cloud* cloud = kish_cloud_of(engine, kish_resolve_node(engine, node));
    if (!cloud) return (kish_splat_info){0};
    return (kish_splat_info){cloud->set->count, cloud->set->degree, kish_splats_of(cloud->set)};
}

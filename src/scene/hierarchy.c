// The public calls that make, copy, name, hide and arrange nodes.
#include "base/memory.h"
#include "scene/attachment.h"
#include "scene/geometry.h"
#include "scene/precision.h"

#include <kish/node.h>
#include <string.h>

static Node* link_of(kish_engine* engine, kish_node handle) {
    return &engine->nodes.links.items[kish_resolve_node(engine, handle)];
}

kish_node kish_create_transform_node(kish_engine* engine, const char* name) {
    uint32_t node = kish_add_node(engine);
    kish_node handle = kish_handle_of(&engine->nodes, node);
    if (!node || !kish_set_name(engine, handle, name)) return handle;
    kish_remove_node(engine, node);
    return (kish_node){0};
}

kish_result kish_destroy_node(kish_engine* engine, kish_node handle) {
    uint32_t node = kish_resolve_node(engine, handle);
    if (!node) return kish_failure(engine);
    kish_remove_node(engine, node);
    return KISH_OK;
}

bool kish_is_node_valid(kish_engine* engine, kish_node node) {
    return kish_find_index(&engine->nodes, node) != 0;
}

static Component* copy_component(kish_engine* engine, const Component* source) {
    Component* copy = kish_create_object(engine, source->object.type, source->size);
    if (!copy) return NULL;
    memcpy((Object*)copy + 1, (const Object*)source + 1, source->size - sizeof(Object));
    kish_retain(copy->shared);
    return copy;
}

static bool copy_node(kish_engine* engine, uint32_t source, uint32_t copy) {
    Nodes* nodes = &engine->nodes;
    nodes->links.items[copy].local = nodes->links.items[source].local;
    nodes->links.items[copy].flags |= nodes->links.items[source].flags & NODE_OWN_FLAGS;
    NodeContent* from = &nodes->contents.items[source];
    from->copy = copy;
    NodeContent* to = &nodes->contents.items[copy];
    *to = (NodeContent){
        .box = from->box,
        .material = kish_retain(from->material),
        .component = from->component ? copy_component(engine, from->component) : NULL,
        .name = from->name ? kish_copy_text(engine, from->name) : NULL,
    };
    kish_link_geometry(engine, copy, from->geometry);
    return !to->component == !from->component && !to->name == !from->name;
}

kish_node kish_clone_node(kish_engine* engine, kish_node handle) {
    Nodes* nodes = &engine->nodes;
    uint32_t root = kish_resolve_node(engine, handle);
    bool copied = true;
    for (uint32_t source = root; source && copied; source = kish_next_node(nodes->links.items, root, source)) {
        uint32_t copy = kish_add_node(engine);
        if (copy) kish_link_node(engine, copy, nodes->contents.items[nodes->links.items[source].parent].copy);
        copied = copy && copy_node(engine, source, copy);
    }
    // Attachments come once all nodes have their copies, as they may refer to any.
    const Node* links = nodes->links.items;
    uint32_t root_copy = nodes->contents.items[root].copy;
    uint32_t stamp = kish_next_generation(engine);
    for (uint32_t source = root; source && copied; source = kish_next_node(links, root, source)) {
        const NodeContent* content = &nodes->contents.items[source];
        for (const Attachment* each = content->attachments; each && copied; each = each->next) {
            copied = kish_type_of(each)->copy(engine, each, content->copy, stamp);
        }
    }
    for (uint32_t source = root; source; source = kish_next_node(links, root, source)) {
        nodes->contents.items[source].copy = 0;
    }
    if (!copied) kish_remove_node(engine, root_copy);
    return kish_handle_of(nodes, copied ? root_copy : 0);
}

static kish_result check_attachment(kish_engine* engine, kish_node handle, kish_node parent) {
    uint32_t node = kish_resolve_node(engine, handle);
    if (!node || (parent.id && !kish_resolve_node(engine, parent))) return kish_failure(engine);
    const Node* links = engine->nodes.links.items;
    // A subtree is no deeper than it has nodes, so counting them off bounds the climb from a deep parent.
    for (uint32_t above = (uint32_t)parent.id, counted = node; above && counted; above = links[above].parent) {
        if (above == node) return KISH_FAIL(engine, KISH_ERROR_CYCLE, "a node cannot be put below itself");
        counted = kish_next_node(links, node, counted);
    }
    return KISH_OK;
}

kish_result kish_attach_node(kish_engine* engine, kish_node node, kish_node parent) {
    KISH_TRY(check_attachment(engine, node, parent));
    kish_link_node(engine, (uint32_t)node.id, (uint32_t)parent.id);
    return KISH_OK;
}

kish_result kish_set_parent(kish_engine* engine, kish_node node, kish_node parent) {
    KISH_TRY(check_attachment(engine, node, parent));
    const Precision* precision = engine->nodes.precision;
    if (precision) return precision->set_parent(engine, (uint32_t)node.id, (uint32_t)parent.id);
    kish_mat4 world = kish_get_world_matrix(engine, node);
    kish_mat4 frame = kish_affine_to_mat4(&kish_worlds(&engine->nodes)[(uint32_t)parent.id]);
    if (!kish_invert_mat4(&frame, &frame)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "the node cannot keep its place: the parent's scale is zero");
    }
    kish_mat4 local = kish_multiply_mat4(&frame, &world);
    kish_transform transform = kish_decompose_mat4(&local);
    KISH_TRY(kish_set_transform(engine, node, &transform));
    return kish_attach_node(engine, node, parent);
}

kish_node kish_get_parent(kish_engine* engine, kish_node node) {
    return kish_handle_of(&engine->nodes, link_of(engine, node)->parent);
}

kish_node kish_get_first_child(kish_engine* engine, kish_node node) {
    return kish_handle_of(&engine->nodes, link_of(engine, node)->first_child);
}

kish_node kish_get_next_sibling(kish_engine* engine, kish_node node) {
    return kish_handle_of(&engine->nodes, link_of(engine, node)->next);
}

kish_node kish_find_node(kish_engine* engine, kish_node root, const char* name) {
    const Nodes* nodes = &engine->nodes;
    uint32_t top = kish_resolve_node(engine, root);
    for (uint32_t node = top; node && name; node = kish_next_node(nodes->links.items, top, node)) {
        const char* its_name = nodes->contents.items[node].name;
        if (its_name && strcmp(its_name, name) == 0) return kish_handle_of(nodes, node);
    }
    return (kish_node){0};
}

kish_result kish_set_visible(kish_engine* engine, kish_node handle, bool visible) {
    uint32_t node = kish_resolve_node(engine, handle);
    if (!node) return kish_failure(engine);
    uint32_t* flags = &engine->nodes.links.items[node].flags;
    *flags = visible ? *flags & ~(uint32_t)NODE_HIDDEN : *flags | NODE_HIDDEN;
    kish_mark_dirty(&engine->nodes, node);
    return KISH_OK;
}

bool kish_is_visible(kish_engine* engine, kish_node node) {
    const Node* link = link_of(engine, node);
    return link->generation && !(link->flags & NODE_HIDDEN);
}

kish_result kish_set_name(kish_engine* engine, kish_node handle, const char* name) {
    uint32_t node = kish_resolve_node(engine, handle);
    char* copy = node && name ? kish_copy_text(engine, name) : NULL;
    if (!node || (name && !copy)) return kish_failure(engine);
    kish_free(engine, engine->nodes.contents.items[node].name);
    engine->nodes.contents.items[node].name = copy;
    return KISH_OK;
}

const char* kish_get_name(kish_engine* engine, kish_node node) {
    const char* name = engine->nodes.contents.items[kish_resolve_node(engine, node)].name;
    return name ? name : "";
}

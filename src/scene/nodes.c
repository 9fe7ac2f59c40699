// The node arrays: taking and freeing slots, and linking them into trees.
#include "base/memory.h"
#include "scene/attachment.h"
#include "scene/geometry.h"

extern inline uint32_t kish_skip_node(const Node* links, uint32_t root, uint32_t node);
extern inline uint32_t kish_next_node(const Node* links, uint32_t root, uint32_t node);

static bool grow(kish_engine* engine) {
    Nodes* nodes = &engine->nodes;
    uint64_t count = nodes->links.count + 1;
    // The links go last, as their count is the one that matters.
    return kish_resize_mirror(engine, &nodes->worlds, count * sizeof(Affine)) &&
           kish_resize_mirror(engine, &nodes->infos, count * sizeof(NodeInfo)) &&
           KISH_RESERVE(engine, nodes->dirty, count) && KISH_RESIZE(engine, nodes->contents, count) &&
           KISH_RESIZE(engine, nodes->sharers, count) && KISH_RESIZE(engine, nodes->boxes, count) &&
           KISH_RESIZE(engine, nodes->links, count);
}

kish_result kish_open_nodes(kish_engine* engine) {
    Nodes* nodes = &engine->nodes;
    nodes->worlds.usage = nodes->infos.usage = (uint32_t)WGPUBufferUsage_Storage;
    if (!grow(engine)) return kish_failure(engine);
    nodes->links.items[0].local = kish_identity_transform();
    kish_worlds(nodes)[0] = (Affine){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
    return KISH_OK;
}

static void empty_content(kish_engine* engine, uint32_t node) {
    NodeContent* content = &engine->nodes.contents.items[node];
    if (content->scene) kish_change_roster(engine);
    while (content->attachments) kish_detach(engine, content->attachments);
    kish_link_geometry(engine, node, NULL);
    kish_release(engine, content->material);
    kish_disown(engine, content->component);
    kish_free(engine, content->name);
    *content = (NodeContent){0};
}

void kish_close_nodes(kish_engine* engine) {
    Nodes* nodes = &engine->nodes;
    for (uint32_t node = 1; node < nodes->links.count; node++) empty_content(engine, node);
    kish_free(engine, nodes->links.items);
    kish_free(engine, nodes->contents.items);
    kish_free(engine, nodes->sharers.items);
    kish_free(engine, nodes->boxes.items);
    kish_free(engine, nodes->dirty.items);
    kish_free_mirror(engine, &nodes->worlds);
    kish_free_mirror(engine, &nodes->infos);
    *nodes = (Nodes){0};
}

uint32_t kish_add_node(kish_engine* engine) {
    Nodes* nodes = &engine->nodes;
    if (!nodes->first_free) {
        if (!grow(engine)) return 0;
        nodes->first_free = nodes->links.count - 1;
    }
    uint32_t node = nodes->first_free;
    Node* link = &nodes->links.items[node];
    nodes->first_free = link->next;
    // A slot that was freed while dirty is still on the list.
    *link = (Node){kish_identity_transform(), kish_next_generation(engine), .flags = link->flags & NODE_DIRTY};
    kish_mark_dirty(nodes, node);
    return node;
}

static void unlink_node(Node* links, uint32_t node) {
    Node* link = &links[node];
    if (!link->parent) return;
    Node* parent = &links[link->parent];
    links[link->next ? link->next : parent->first_child].previous = link->previous;
    if (parent->first_child == node) {
        parent->first_child = link->next;
    } else {
        links[link->previous].next = link->next;
    }
    link->parent = link->next = 0;
}

void kish_remove_node(kish_engine* engine, uint32_t node) {
    Nodes* nodes = &engine->nodes;
    Node* links = nodes->links.items;
    unlink_node(links, node);
    while (node) {
        while (links[node].first_child) node = links[node].first_child;
        uint32_t parent = links[node].parent;
        unlink_node(links, node);
        empty_content(engine, node);
        links[node] = (Node){.flags = links[node].flags & NODE_DIRTY, .next = nodes->first_free};
        nodes->first_free = node;
        node = parent;
    }
}

void kish_link_node(kish_engine* engine, uint32_t node, uint32_t parent) {
    Nodes* nodes = &engine->nodes;
    Node* links = nodes->links.items;
    // A light's filter covers subtrees, and a node outside any scene may have some in one.
    if (nodes->contents.items[node].scene || links[node].first_child) kish_change_roster(engine);
    unlink_node(links, node);
    kish_mark_dirty(nodes, node);
    if (!parent) return;

    links[node].parent = nodes->dirty_parents = parent;
    uint32_t first = links[parent].first_child;
    if (first) {
        links[node].previous = links[first].previous;
        links[links[first].previous].next = node;
    } else {
        first = links[parent].first_child = node;
    }
    links[first].previous = node;

    uint32_t scene = nodes->contents.items[parent].scene;
    if (scene && scene != nodes->contents.items[node].scene) kish_move_to_scene(engine, node, scene);
}

void kish_move_to_scene(kish_engine* engine, uint32_t root, uint32_t scene) {
    Nodes* nodes = &engine->nodes;
    for (uint32_t node = root; node; node = kish_next_node(nodes->links.items, root, node)) {
        nodes->contents.items[node].scene = scene;
    }
    kish_change_roster(engine);
}

uint32_t kish_resolve_node(kish_engine* engine, kish_node handle) {
    uint32_t node = kish_find_index(&engine->nodes, handle);
    if (!node) kish_refuse_handle(engine, handle.id, KISH_TEXT("node"));
    return node;
}

void kish_finish_component(kish_engine* engine, void* component) {
    kish_release(engine, ((Component*)component)->shared);
}

void* kish_add_component_node(kish_engine* engine, const ObjectType* type, size_t size, uint32_t* node) {
    Component* component = kish_create_object(engine, type, size);
    *node = component ? kish_add_node(engine) : 0;
    if (!*node) {
        kish_disown(engine, component);
        return NULL;
    }
    component->size = (uint32_t)size;
    return engine->nodes.contents.items[*node].component = component;
}

void* kish_resolve_component(kish_engine* engine, const ObjectType* type, kish_node handle) {
    uint32_t node = kish_resolve_node(engine, handle);
    Component* component = engine->nodes.contents.items[node].component;
    if (component && component->object.type == type) return component;
    if (node) KISH_FAIL(engine, KISH_ERROR_INVALID_HANDLE, "the node is no %s", type->name);
    return NULL;
}

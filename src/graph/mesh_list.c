#include "graph/mesh_list.h"

#include "base/memory.h"

static void replace_entry(kish_engine* engine, MeshList* list, uint32_t node, ListEntry entry) {
    kish_release(engine, list->entries.items[node].material);
    list->entries.items[node] = entry;
}

kish_result kish_list_node(kish_engine* engine, MeshList* list, kish_node handle, Material* material) {
    uint32_t node = kish_resolve_node(engine, handle);
    if (!node || !KISH_RESIZE(engine, list->entries, KISH_MAX(list->entries.count, node + 1)))
        return kish_failure(engine);
    replace_entry(engine, list, node, (ListEntry){handle, kish_retain(material), ++list->turns});
    list->version++;
    return KISH_OK;
}

kish_result kish_unlist_node(kish_engine* engine, MeshList* list, kish_node handle) {
    uint32_t node = kish_resolve_node(engine, handle);
    if (!node) return kish_failure(engine);
    if (node < list->entries.count) replace_entry(engine, list, node, (ListEntry){0});
    list->version++;
    return KISH_OK;
}

// Also forgets the nodes that have ended.
static void apply_entries(kish_engine* engine, MeshList* list) {
    const Nodes* nodes = &engine->nodes;
    const ListEntry* entries = list->entries.items;
    MeshChoice* choices = list->choices.items;
    for (uint32_t root = 1; root < list->entries.count; root++) {
        if (!entries[root].turn) continue;
        uint32_t node = kish_find_index(nodes, entries[root].node);
        if (!node) replace_entry(engine, list, root, (ListEntry){0});
        for (; node; node = kish_next_node(nodes->links.items, root, node)) {
            if (entries[choices[node].root].turn < entries[root].turn)
                choices[node] = (MeshChoice){true, root, entries[root].material};
        }
    }
}

static bool reads_own_output(const GraphTask* task, const Material* material) {
    for (int i = 0; i < MAX_HELD && material->held[i]; i++) {
        for (int output = 0; output < MAX_COLOR_TARGETS && task->outputs[output]; output++) {
            if (material->held[i] == (const Object*)task->outputs[output]) return true;
        }
    }
    return false;
}

static bool note_sampled(kish_engine* engine, MeshList* list, const Material* material) {
    for (int i = 0; i < MAX_HELD && material->held[i]; i++) {
        bool known = !kish_as_target(material->held[i]);
        for (uint32_t j = 0; j < list->sampled.count; j++) known |= list->sampled.items[j] == material->held[i]->id;
        if (known) continue;
        uint64_t* id = KISH_PUSH(engine, list->sampled);
        if (!id) return false;
        *id = material->held[i]->id;
    }
    return true;
}

kish_result kish_settle_list(kish_engine* engine, MeshList* list, const GraphTask* task, uint32_t scene) {
    const Nodes* nodes = &engine->nodes;
    uint64_t key = (uint64_t)engine->layout_version << 32 | list->version;
    if (list->key == key && list->choices.count == nodes->links.count) return KISH_OK;
    list->choices.count = list->sampled.count = 0;
    if (!KISH_RESIZE(engine, list->choices, nodes->links.count)) return kish_failure(engine);
    apply_entries(engine, list);

    list->overrides = false;
    for (uint32_t node = 1; node < nodes->links.count; node++) {
        const NodeContent* content = &nodes->contents.items[node];
        MeshChoice* choice = &list->choices.items[node];
        if (!choice->material) choice->material = list->material;
        choice->shown = (choice->shown || !list->turns) && content->scene == scene &&
                        (nodes->links.items[node].flags & (NODE_MESH | NODE_UNSEEN)) == NODE_MESH;
        if (!choice->shown) continue;
        const Material* material = kish_see_through_view(choice->material ? choice->material : content->material);
        choice->shown = !reads_own_output(task, material);
        if (!choice->shown) continue;
        list->overrides |= choice->material != NULL;
        if (!note_sampled(engine, list, material)) return kish_failure(engine);
    }
    list->key = key;
    list->places_key = 0;
    return KISH_OK;
}

void kish_describe_list(Recipe* recipe, MeshList* list) {
    if (!list->overrides) return;
    kish_engine* engine = recipe->engine;
    Mirror* mirror = &list->material_places;
    if (list->places_key != list->key) {
        size_t size = list->choices.count * sizeof(uint32_t);
        mirror->usage = (uint32_t)WGPUBufferUsage_Storage;
        if (!kish_resize_mirror(engine, mirror, size)) {
            kish_fail_recipe(recipe, kish_failure(engine));
            return;
        }
        uint32_t* places = kish_touch_mirror(mirror, 0, size);
        for (uint32_t node = 0; node < list->choices.count; node++) {
            const Material* material = list->choices.items[node].material;
            places[node] = material ? kish_see_through_view(material)->params.offset / sizeof(f32x4) : UINT32_MAX;
        }
        list->places_key = list->key;
    }
    kish_fail_recipe(recipe, kish_flush_mirror(engine, mirror));
    kish_use(recipe, &kish_wgsl_material_override);
    kish_bind(recipe, BINDING_STORAGE, mirror->buffer);
}

void kish_free_list(kish_engine* engine, MeshList* list) {
    for (uint32_t i = 0; i < list->entries.count; i++) kish_release(engine, list->entries.items[i].material);
    kish_release(engine, list->material);
    kish_free(engine, list->entries.items);
    kish_free(engine, list->choices.items);
    kish_free(engine, list->sampled.items);
    kish_free_mirror(engine, &list->material_places);
}

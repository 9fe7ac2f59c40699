#include "graph/mesh_list.h"

#include "base/memory.h"

#include <string.h>

// Also forgets the nodes that have ended.
static void remove_entry(kish_engine* engine, MeshList* list, kish_node node) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->entries.count; i++) {
        ListEntry entry = list->entries.items[i];
        if (entry.node.id != node.id && kish_find_index(&engine->nodes, entry.node)) {
            list->entries.items[kept++] = entry;
        } else {
            kish_release(engine, entry.material);
        }
    }
    list->entries.count = kept;
    list->version++;
}

// A node's older entries are harmless, as the last one counts. Looking for them here would make a long list quadratic.
kish_result kish_list_node(kish_engine* engine, MeshList* list, kish_node node, Material* material) {
    ListEntry* entry = kish_resolve_node(engine, node) ? KISH_PUSH(engine, list->entries) : NULL;
    if (!entry) return kish_failure(engine);
    *entry = (ListEntry){node, kish_retain(material)};
    list->narrowed = true;
    list->version++;
    return KISH_OK;
}

kish_result kish_unlist_node(kish_engine* engine, MeshList* list, kish_node node) {
    if (!kish_resolve_node(engine, node)) return kish_failure(engine);
    remove_entry(engine, list, node);
    return KISH_OK;
}

// From the last entry back, so that one which later entries have wholly replaced can go.
static void apply_entries(kish_engine* engine, MeshList* list) {
    const Nodes* nodes = &engine->nodes;
    MeshChoice* choices = list->choices.items;
    for (uint32_t i = list->entries.count; i--;) {
        ListEntry* entry = &list->entries.items[i];
        uint32_t root = kish_find_index(nodes, entry->node);
        if (choices[root].is_entry) entry->node.id = root = 0;
        choices[root].is_entry = true;
        for (uint32_t node = root; node; node = kish_next_node(nodes->links.items, root, node)) {
            if (choices[node].shown) continue;
            choices[node].shown = true;
            choices[node].material = entry->material;
        }
    }
    uint32_t version = list->version;
    remove_entry(engine, list, (kish_node){0});
    list->version = version;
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
        choice->shown = (choice->shown || !list->narrowed) && content->scene == scene &&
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

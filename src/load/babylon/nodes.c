// The hierarchy: a node for each mesh, instance, transform node, light and camera.
#include "load/babylon/babylon.h"
#include "load/spending.h"

#include <math.h>

bool kish_babylon_adopt(Babylon* babylon, const Json* json, kish_node node, kish_node parent) {
    Load* load = &babylon->load;
    if (node.id) kish_link_node(load->engine, (uint32_t)node.id, (uint32_t)parent.id);
    kish_spend(load, json, KISH_LIMIT_NODES, 1);
    return kish_check_at(load, json, node.id || load->result ? KISH_OK : kish_failure(load->engine));
}

static kish_node add_transform(Babylon* babylon, const Json* json, const kish_transform* transform, kish_node parent) {
    Load* load = &babylon->load;
    kish_node node = load->result ? (kish_node){0} : kish_create_transform_node(load->engine, NULL);
    if (kish_babylon_adopt(babylon, json, node, parent))
        kish_check_at(load, json, kish_set_transform(load->engine, node, transform));
    return node;
}

// False for the identity, which most files write for every mesh.
static bool read_matrix(Load* load, const Json* json, const char* key, kish_mat4* matrix) {
    bool differs = false;
    if (!kish_babylon_vector(load, json, key, matrix->m, 16)) return false;
    for (int i = 0; i < 16; i++) differs |= matrix->m[i] != (i % 5 ? 0.0F : 1.0F);
    return differs;
}

// A "localMatrix" applies before the transform. A "pivotMatrix" does too, and is undone after it.
static void place_mesh(Babylon* babylon, Entry* entry) {
    Load* load = &babylon->load;
    kish_mat4 matrix, inverse;
    bool is_local = read_matrix(load, entry->source, "localMatrix", &matrix);
    bool is_pivot =
        !is_local && read_matrix(load, entry->source, "pivotMatrix", &matrix) && kish_invert_mat4(&matrix, &inverse);
    kish_transform transform;
    if (is_pivot) {
        transform = kish_decompose_mat4(&inverse);
        entry->outer = add_transform(babylon, entry->json, &transform, babylon->content);
    }
    transform = kish_babylon_transform(load, entry->json);
    entry->inner = entry->node =
        add_transform(babylon, entry->json, &transform, is_pivot ? entry->outer : babylon->content);
    if (!is_pivot) entry->outer = entry->node;
    if (!is_local && !is_pivot) return;
    transform = kish_decompose_mat4(&matrix);
    entry->inner = add_transform(babylon, entry->json, &transform, entry->node);
}

// `create` is NULL for what is no light or camera.
static void add_entry(Babylon* babylon, const Json* json, const Json* source,
                      kish_node (*create)(Babylon*, const Json*)) {
    Load* load = &babylon->load;
    Entry* entry = &babylon->entries[babylon->entry_count++];
    *entry = (Entry){json, source};
    if (create) {
        entry->outer = entry->node = entry->inner = create(babylon, json);
    } else {
        place_mesh(babylon, entry);
        kish_babylon_register(babylon, ID_MESH, json, entry);
    }
    kish_babylon_register(babylon, ID_NODE, json, entry);
    if (create == kish_babylon_create_light) kish_babylon_register(babylon, ID_LIGHT, json, entry);
    const char* name = kish_read_string(load, json, "name");
    if (name) kish_check_load(load, kish_set_name(load->engine, entry->node, name));
    if (!kish_babylon_flag(load, json, "isEnabled", true)) kish_set_visible(load->engine, entry->node, false);
}

static void add_entries(Babylon* babylon) {
    Load* load = &babylon->load;
    const Json* meshes = kish_babylon_objects(load, load->json, "meshes");
    const Json* transforms = kish_babylon_objects(load, load->json, "transformNodes");
    const Json* lights = kish_babylon_objects(load, load->json, "lights");
    const Json* cameras = kish_babylon_objects(load, load->json, "cameras");
    size_t count = (size_t)kish_count_of(transforms) + kish_count_of(lights) + kish_count_of(cameras);
    uint64_t parts = 0;
    KISH_EACH(mesh, meshes) {
        uint32_t copies = 1 + kish_count_of(kish_babylon_objects(load, mesh, "instances"));
        count += copies;
        parts += (uint64_t)copies * kish_count_of(kish_find_member(load, mesh, "subMeshes"));
    }
    kish_check_limit(load, meshes, KISH_LIMIT_NODES, count + parts); // sooner than building them would find it
    babylon->entries = kish_keep_for(load, count, sizeof(Entry));

    KISH_EACH(mesh, meshes) {
        add_entry(babylon, mesh, mesh, NULL);
        const Json* instances = kish_babylon_objects(load, mesh, "instances");
        KISH_EACH(instance, instances) add_entry(babylon, instance, mesh, NULL);
    }
    babylon->mesh_count = babylon->entry_count;
    KISH_EACH(json, transforms) add_entry(babylon, json, json, NULL);
    babylon->first_light = babylon->entry_count;
    KISH_EACH(json, lights) add_entry(babylon, json, json, kish_babylon_create_light);
    babylon->first_camera = babylon->entry_count;
    KISH_EACH(json, cameras) add_entry(babylon, json, json, kish_babylon_create_camera);
}

// As in Babylon.js, an id that names nothing leaves a node at the top.
static Entry* find_parent(Babylon* babylon, const Entry* entry) {
    Load* load = &babylon->load;
    const Json* id = kish_find_member(load, entry->json, "parentId");
    Entry* parent = kish_babylon_find(babylon, ID_MESH, id);
    if (!parent) return kish_babylon_find(babylon, ID_NODE, id);
    // A mesh's instances follow it.
    const Json* instances = kish_read_value(load, parent->json, "instances", JSON_ARRAY);
    uint32_t instance = kish_read_uint(load, entry->json, "parentInstanceIndex", UINT32_MAX);
    return parent < babylon->entries + babylon->mesh_count && parent->json == parent->source &&
                   instance < kish_count_of(instances)
               ? parent + 1 + instance
               : parent;
}

static void link_entries(Babylon* babylon) {
    Load* load = &babylon->load;
    Entry *entries = babylon->entries, *end = entries + babylon->entry_count;
    for (Entry* entry = entries; entry < end; entry++) entry->parent = find_parent(babylon, entry);
    for (Entry* entry = entries; entry < end && !load->result; entry++) {
        Entry* above = entry;
        for (; above && !above->walker; above = above->parent) above->walker = entry;
        if (above && above->walker == entry)
            KISH_FAIL_AT(load, above->json, KISH_ERROR_CYCLE, "it is its own ancestor");
    }
    for (const Entry* entry = entries; entry < end && !load->result; entry++) {
        if (entry->parent) kish_link_node(load->engine, (uint32_t)entry->outer.id, (uint32_t)entry->parent->inner.id);
    }
}

void kish_babylon_build_nodes(Babylon* babylon) {
    Load* load = &babylon->load;
    if (!load->result) babylon->content = kish_create_transform_node(load->engine, NULL);
    if (!kish_check_made(load, babylon->content.id)) return;
    add_entries(babylon);
    if (!load->result) link_entries(babylon);
    kish_check_depth(load, babylon->content);
    for (uint32_t i = 0; i < babylon->entry_count && !load->result; i++) {
        Entry* entry = &babylon->entries[i];
        if (i < babylon->mesh_count) kish_babylon_add_parts(babylon, entry);
        if (i >= babylon->first_light && i < babylon->first_camera) kish_babylon_filter_light(babylon, entry);
        if (i >= babylon->first_camera) kish_babylon_aim_camera(babylon, entry);
    }
    for (uint32_t i = 0; i < babylon->mesh_count && !load->result; i++)
        kish_babylon_hide_coarser_levels(babylon, &babylon->entries[i]);
    kish_check_depth(load, babylon->content); // now with the bones
}

// Which of a scene's meshes a task draws, and with which materials.
#pragma once

#include "graph/task.h"
#include "scene/material.h"

// A zeroed one lists nothing.
typedef struct ListEntry {
    kish_node node;
    Material* material; // or NULL
    uint64_t turn;      // higher for a later one
} ListEntry;

typedef struct MeshChoice {
    bool shown;
    uint32_t root;      // the node whose entry counts for it, or 0
    Material* material; // NULL for its own
} MeshChoice;

// A zeroed one has the whole scene.
typedef struct MeshList {
    uint64_t turns;           // how many nodes have been listed
    ARRAY(ListEntry) entries; // by their nodes' indices
    Material* material;       // for meshes whose entry has none, or NULL
    uint32_t version;         // raise it on any change, the task's outputs and scene included

    // What follows from those.
    ARRAY(MeshChoice) choices; // for each node
    ARRAY(uint64_t) sampled;   // the targets that the chosen materials read
    bool overrides;            // some mesh has another's material
    Mirror material_places;    // see material_override.wgsl
    uint64_t key, places_key;
} MeshList;

// A view of another material has that one's parameters and textures.
static inline const Material* kish_see_through_view(const Material* material) {
    const Object* first = material->held[0];
    return first && first->type == &kish_material_type ? (const Material*)first : material;
}

kish_result kish_list_node(kish_engine* engine, MeshList* list, kish_node handle, Material* material);
kish_result kish_unlist_node(kish_engine* engine, MeshList* list, kish_node handle);
// Brings what follows from it up to date, for the meshes of the scene with this tag.
kish_result kish_settle_list(kish_engine* engine, MeshList* list, const GraphTask* task, uint32_t scene);
// Lets a scene's shaders read the parameters of the chosen materials.
void kish_describe_list(Recipe* recipe, MeshList* list);
void kish_free_list(kish_engine* engine, MeshList* list);

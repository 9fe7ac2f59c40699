// The meshes that cast a light's shadow.
#pragma once

#include "base/sort.h"
#include "render/pass_def.h"

#include <kish/shadow.h>

// How a mesh is drawn into a map. Those of the two solid forms share a material that only writes depth.
typedef enum CasterForm { FORM_NONE, FORM_ONE_SIDED, FORM_TWO_SIDED, FORM_OWN_MATERIAL } CasterForm;

// A zeroed one is empty.
typedef struct Casters {
    // A key is a node's id, and its value whether it was added or removed. A node's last item counts.
    SortItems listed;
    uint32_t tidy_count; // the items that the last tidying left

    ARRAY(uint32_t) meshes; // those at and below the listed nodes that the scene shows
    ARRAY(uint8_t) forms;   // a CasterForm for each of the engine's nodes
    uint64_t version;       // changes whenever a map of them might

    bool any_changeable;
    uint32_t layout_version, nodes_version;
    uint64_t moves;
} Casters;

// Leaves one item for each living node that is listed.
bool kish_tidy_casters(kish_engine* engine, Casters* casters);
kish_result kish_update_casters(kish_engine* engine, Casters* casters, const Scene* scene);
void kish_free_casters(kish_engine* engine, Casters* casters);

// Extends `hash` with all that decides the outline of one of them.
uint64_t kish_hash_caster(const kish_engine* engine, const Casters* casters, uint32_t node, uint64_t hash);
// The box around them in the space that `view` leads to; empty, at the origin, if there are none.
Box kish_measure_casters(const Nodes* nodes, const Casters* casters, const Affine* view);

CasterForm kish_caster_form_of(kish_engine* engine, const Material* material);
// NULL on failure. The caller gets a reference.
Material* kish_create_solid_caster_material(kish_engine* engine, CasterForm form);
// Turns a mesh's recipe into the one for a map.
void kish_describe_caster(Recipe* recipe, kish_blended_shadow blended);

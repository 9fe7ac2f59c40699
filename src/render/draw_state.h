// The pipeline and bind group with which a pass draws a mesh, and their place in the order of drawing.
#pragma once

#include "render/pass_def.h"
#include "shader/pipeline_orders.h"

// The fields of a sort key, from the top. One that overflows costs some batching, never a wrong picture.
enum {
    LAYER_SHIFT = 62,
    LATER_SHIFT = 61,
    PIPELINE_SHIFT = 46,
    GROUP_SHIFT = 26,
    GEOMETRY_MASK = (1 << GROUP_SHIFT) - 1
};

// A DrawState's traits.
enum {
    DRAW_UNBOUNDED = 1,   // it must not be culled
    DRAW_SOLID = 2,       // it writes the depth of its geometry's triangles, and of all of them
    DRAW_MINDS_ORDER = 4, // its tests would notice depths that are written ahead of their turn
};

// What the states of one pass have in common.
typedef struct StateMaker {
    const PassDef* def;
    const Recipe* scene_recipe;
    PipelineState target;   // its formats and sample count
    uint32_t stamp;         // states that were made under another are out of date
    PipelineOrders* orders; // if not NULL, a missing pipeline is ordered there, and its state has none
    bool only_orders;       // no state is wanted: see rehearsal.h
    bool mirrors;           // the meshes are then taken to be below a node that does
    kish_result result;     // the latest failure
} StateMaker;

// Works it out into `latest`, unless that is for the same sort of mesh already, as a material's nearly always are.
const DrawState* kish_find_draw_state(StateMaker* maker, uint32_t node, const Material* material, DrawState* latest);

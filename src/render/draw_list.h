// A scene's meshes, sorted by state and kept from frame to frame. It knows no particular material.
#pragma once

#include "render/frame_uniforms.h"

typedef struct DrawItem {
    WGPURenderPipeline pipeline;
    WGPUBindGroup group;
    uint32_t node;
    uint32_t first_index, index_count, first_vertex;
    bool unbounded; // it must not be culled
    struct Repeater* repeater;
} DrawItem;

// A zeroed one is empty.
typedef struct DrawList {
    ARRAY(DrawItem) items; // by layer, pipeline, bind group and geometry
    uint32_t first_blended;
    WGPUBindGroup scene_group;

    ARRAY(uint32_t) visible; // the items that passed culling, in the order of drawing
    bool visible_changed;    // since whoever draws it last cleared this

    ARRAY(DrawItem) unsorted;
    SortItems order;
} DrawList;

// `target` gives the formats and sample count. A mesh whose state fails is left out, and the error returned.
kish_result kish_build_draw_list(DrawList* list, const PassDef* def, const Lighting* lighting,
                                 const Recipe* scene_recipe, const PipelineState* target);
// Finds the visible items, and puts the blended ones among them far to near. It allocates nothing.
void kish_cull_draw_list(kish_engine* engine, DrawList* list, const View* view);
void kish_free_draw_list(kish_engine* engine, DrawList* list);

// A scene's meshes, sorted by state and kept from frame to frame. It knows no particular material.
#pragma once

#include "render/draw_state.h"
#include "render/lighting.h"

enum { MAX_OCCLUDERS = 32 };

// What culling last found of an item.
typedef enum Sighting { SIGHTING_NONE, SIGHTING_IN_VIEW, SIGHTING_LARGE } Sighting;

typedef struct DrawItem {
    WGPURenderPipeline pipeline;
    WGPUBindGroup group;
    uint32_t node;
    uint32_t first_index, index_count, first_vertex;
    uint8_t traits, sighting;
    struct Repeater* repeater;
} DrawItem;

// A zeroed one is empty.
typedef struct DrawList {
    ARRAY(DrawItem) items; // by layer, pipeline, bind group and geometry
    uint32_t first_blended;
    uint8_t traits; // of any item
    WGPUBindGroup scene_group;

    ARRAY(uint32_t) visible; // the items that passed culling, in the order of drawing
    uint32_t visible_unblended;
    bool visible_changed; // or the occluders, since whoever draws it last cleared this

    // Drawn first and for their depth alone, so that what they hide is never shaded.
    uint32_t occluder_count;
    DrawItem occluders[MAX_OCCLUDERS];
    DrawState occluder_state;

    ARRAY(DrawItem) unsorted;
    SortItems order;
} DrawList;

// A mesh whose state fails is left out, and the error returned.
kish_result kish_build_draw_list(DrawList* list, StateMaker* maker, const Lighting* lighting);
void kish_free_draw_list(kish_engine* engine, DrawList* list);

#include "render/culling.h"

#include "base/jobs.h"
#include "math/frustum.h"

#include <stdatomic.h>
#include <string.h>

enum {
    ITEMS_A_RANGE = 8192, // fewer take less time than waking a thread does
    WHOLE_PICTURE = 256,  // in shares
    PIXELS_AN_INDEX = 16, // with fewer, drawing a mesh's triangles twice costs more than it can save
    LAYERS_WORTH_OCCLUDING = 3,
    LAYERS_OF_OCCLUDERS = 6, // boxes overstate their meshes, so this many may be needed to cover the picture once
};

// For estimating how much of a picture a box covers.
typedef struct Lens {
    f32x4 depth_row, facing;
} Lens;

static Lens lens_of(const View* view) {
    const float *clip = view->view_projection.m, *turn = view->view.m;
    float zoom = view->projection.m[0] * view->projection.m[5] * WHOLE_PICTURE;
    return (Lens){{clip[3], clip[7], clip[11], clip[15]}, kish_abs4((f32x4){turn[2], turn[6], turn[10]} * zoom)};
}

static inline uint32_t shares_covered(const Lens* lens, const Box* box) {
    f32x4 half = box->extent, faces = {half[1] * half[2], half[0] * half[2], half[0] * half[1]};
    float depth = kish_dot4(lens->depth_row, box->center), area = kish_dot4(faces, lens->facing);
    if (area < depth * depth) return 0;
    return area < depth * depth * WHOLE_PICTURE ? (uint32_t)(area / (depth * depth)) : WHOLE_PICTURE;
}

typedef struct Culling {
    Frustum frustum;
    Lens lens;
    DrawItem* items;
    const Box* boxes;
    uint32_t indices_a_share;
    atomic_uint shares; // that the large items cover
    atomic_bool changed;
} Culling;

static void sight_items(void* context, uint32_t begin, uint32_t end) {
    Culling* culling = context;
    const Frustum frustum = culling->frustum;
    const Lens lens = culling->lens;
    const Box* boxes = culling->boxes;
    uint32_t total = 0;
    bool changed = false;
    for (DrawItem *item = culling->items + begin, *last = culling->items + end; item < last; item++) {
        const Box* box = &boxes[item->node];
        Sighting sighting = item->traits & DRAW_UNBOUNDED || !kish_is_outside(&frustum, box);
        uint32_t shares = sighting && item->traits & DRAW_SOLID ? shares_covered(&lens, box) : 0;
        if (shares && shares * culling->indices_a_share >= item->index_count) {
            sighting = SIGHTING_LARGE;
            total += shares;
        }
        if (item->sighting == sighting) continue;
        changed |= !item->sighting || !sighting;
        item->sighting = (uint8_t)sighting;
    }
    culling->shares += total;
    if (changed) culling->changed = true;
}

// Positive floats order as their bits do.
static uint32_t near_to_far(const Box* box, kish_vec3 eye) {
    f32x4 offset = box->center - kish_widen(eye, 1);
    float distance2 = kish_dot4(offset, offset);
    uint32_t bits;
    memcpy(&bits, &distance2, sizeof bits);
    return bits;
}

// Puts the items of that range with at least that sighting into the list's `order`, within the room that building
// the list took. `flip` is all ones for far to near.
static void sort_by_distance(kish_engine* engine, DrawList* list, const View* view, uint32_t begin, uint32_t end,
                             Sighting least, uint32_t flip) {
    list->order.count = 0;
    for (uint32_t i = begin; i < end; i++) {
        const DrawItem* item = &list->items.items[i];
        if (item->sighting < least) continue;
        uint32_t key = near_to_far(&engine->nodes.boxes.items[item->node], view->eye) ^ flip;
        list->order.items[list->order.count++] = (SortItem){key, i};
    }
    kish_sort(engine, &list->order);
}

uint32_t kish_cull_draw_list(kish_engine* engine, DrawList* list, const View* view) {
    Culling culling = {kish_frustum_of(&view->view_projection), lens_of(view), list->items.items,
                       engine->nodes.boxes.items,
                       view->size.width * view->size.height / (WHOLE_PICTURE * PIXELS_AN_INDEX)};
    kish_parallel_for(engine, list->items.count, ITEMS_A_RANGE, sight_items, &culling);

    uint32_t* visible = list->visible.items;
    bool changed = culling.changed;
    uint32_t count = changed ? 0 : list->visible_unblended;
    for (uint32_t i = 0; changed && i < list->first_blended; i++) {
        if (list->items.items[i].sighting) visible[count++] = i;
    }
    list->visible_unblended = count;

    sort_by_distance(engine, list, view, list->first_blended, list->items.count, SIGHTING_IN_VIEW, UINT32_MAX);
    for (uint32_t i = 0; i < list->order.count; i++) {
        changed = changed || visible[count] != list->order.items[i].value;
        visible[count++] = list->order.items[i].value;
    }
    list->visible.count = count;
    list->visible_changed |= changed;
    return culling.shares / WHOLE_PICTURE;
}

static void describe_occluder(Recipe* recipe, const void* def) {
    (void)def;
    recipe->layer = LAYER_DEPTH_ONLY;
}

// Sorting the meshes themselves would be cheaper, but the winner among coplanar ones would change with the view.
void kish_choose_occluders(DrawList* list, StateMaker* maker, uint32_t layers) {
    static const MaterialKind KIND = {.describe = describe_occluder};
    kish_engine* engine = maker->scene_recipe->engine;
    const PassDef* def = maker->def;
    uint32_t count = 0;
    // A bare pass has no shading to save, and a pass's own description of meshes may cut them out.
    if (layers >= LAYERS_WORTH_OCCLUDING && !def->bare && !def->hooks.describe_mesh &&
        !(list->traits & DRAW_MINDS_ORDER)) {
        sort_by_distance(engine, list, &def->view, 0, list->first_blended, SIGHTING_LARGE, 0);
        const Lens lens = lens_of(&def->view);
        const Material material = {.kind = &KIND};
        for (uint32_t shares = 0;
             count < KISH_MIN(list->order.count, MAX_OCCLUDERS) && shares < LAYERS_OF_OCCLUDERS * WHOLE_PICTURE;
             count++) {
            DrawItem item = list->items.items[list->order.items[count].value];
            const DrawState* state = kish_find_draw_state(maker, item.node, &material, &list->occluder_state);
            if (!state->pipeline) break;
            item.pipeline = state->pipeline;
            item.group = state->group;
            list->visible_changed |= list->occluders[count].node != item.node;
            list->occluders[count] = item;
            shares += shares_covered(&lens, &engine->nodes.boxes.items[item.node]);
        }
    }
    list->visible_changed |= list->occluder_count != count;
    list->occluder_count = count;
}

// Which joints move each vertex, and so which vertices each joint moves.
#include "animation/skin.h"

#include "animation/morph.h"
#include "base/memory.h"

#include <math.h>
#include <string.h>

typedef struct Given {
    uint32_t vertex_count, joint_count, count;
    const uint32_t* joints;
    const float* weights;
} Given;

// Finds the most influences that a vertex has. One with no weight may name any joint, as exporters leave such.
static const char* survey(const Given* given, uint32_t* most) {
    *most = 1;
    for (size_t vertex = 0, at = 0; vertex < given->vertex_count; vertex++) {
        uint32_t used = 0;
        for (size_t end = at + given->count; at < end; at++) {
            if (!isfinite(given->weights[at])) return KISH_TEXT("a vertex's weight is NaN or infinite");
            if (given->weights[at] <= 0) continue;
            if (given->joints[at] >= given->joint_count)
                return KISH_TEXT("a vertex's joint is out of range for the skin");
            used++;
        }
        *most = KISH_MAX(*most, used);
    }
    return NULL;
}

// Around some of the vertices that a joint moves.
typedef struct Corners {
    f32x4 min, max;
} Corners;

// There are corners for each joint or for each influence, whichever are fewer: a small mesh may have a large skin.
typedef struct Gathering {
    bool by_joint;
    ARRAY(Corners) corners;
    SortItems used; // a joint as key, and the place of some corners of its as value; there is room for all
} Gathering;

static void gather(Gathering* gathering, uint32_t joint, f32x4 position) {
    uint32_t place = gathering->by_joint ? joint : gathering->used.count;
    Corners* corners = &gathering->corners.items[place];
    if (corners->min[3] == 0) { // a position has 1 there
        *corners = (Corners){position, position};
        gathering->used.items[gathering->used.count++] = (SortItem){joint, place};
    }
    *corners = (Corners){kish_min4(corners->min, position), kish_max4(corners->max, position)};
}

static bool make_boxes(kish_engine* engine, Influences* influences, Gathering* gathering) {
    if (!kish_sort(engine, &gathering->used)) return false;
    for (const SortItem *item = gathering->used.items, *end = item + gathering->used.count; item < end;) {
        uint32_t joint = (uint32_t)item->key;
        Corners all = gathering->corners.items[item->value];
        for (; item < end && item->key == joint; item++) {
            const Corners* more = &gathering->corners.items[item->value];
            all = (Corners){kish_min4(all.min, more->min), kish_max4(all.max, more->max)};
        }
        JointBox* box = KISH_PUSH(engine, influences->boxes);
        if (!box) return false;
        *box = (JointBox){kish_box_between(all.min, all.max), joint};
    }
    return true;
}

static void write_vertex(const Given* given, size_t vertex, f32x4 position, f32x4* sets, Gathering* gathering) {
    const uint32_t* joints = given->joints + vertex * given->count;
    const float* weights = given->weights + vertex * given->count;
    double total = 0;
    for (uint32_t i = 0; i < given->count; i++) total += (double)KISH_MAX(weights[i], 0);
    for (size_t i = 0, used = 0; i < (total > 0 ? given->count : 1); i++) {
        if (total > 0 && weights[i] <= 0) continue;
        uint32_t joint = joints[i] < given->joint_count ? joints[i] : 0;
        sets[used / 4 * 2][used % 4] = (float)(joint * 3);
        sets[used / 4 * 2 + 1][used % 4] = total > 0 ? (float)((double)weights[i] / total) : 1;
        used++;
        gather(gathering, joint, position);
    }
}

static bool fill(kish_engine* engine, Influences* influences, const Geometry* geometry, const Given* given,
                 Gathering* gathering) {
    uint64_t room = KISH_MIN((uint64_t)given->vertex_count * given->count, given->joint_count);
    gathering->by_joint = room == given->joint_count;
    if (!KISH_RESIZE(engine, gathering->corners, room) || !KISH_RESERVE(engine, gathering->used, room)) return false;
    size_t stride = influences->set_count * 2;
    uint64_t size = (uint64_t)given->vertex_count * stride * sizeof(f32x4);
    if (kish_take_block(engine, &engine->data, size, &influences->block)) return false;
    f32x4* sets = memset(kish_touch_block(&engine->data, influences->block), 0, (size_t)size);
    const float* position = kish_attribute_of(engine, geometry, ATTRIBUTE_POSITION);
    for (size_t i = 0; i < given->vertex_count; i++, position += geometry->stride) {
        write_vertex(given, i, (f32x4){position[0], position[1], position[2], 1}, sets + i * stride, gathering);
    }
    return make_boxes(engine, influences, gathering);
}

static void finish_influences(kish_engine* engine, void* object) {
    Influences* influences = object;
    kish_return_block(engine, &engine->data, &influences->block);
    kish_free(engine, influences->boxes.items);
}

Influences* kish_create_influences(kish_engine* engine, const Geometry* geometry, uint32_t joint_count, uint32_t count,
                                   const uint32_t* joints, const float* weights, const char** flaw) {
    static const ObjectType TYPE = {KISH_TEXT("influences"), finish_influences};
    Given given = {geometry->vertex_count, joint_count, count, joints, weights};
    uint32_t most;
    *flaw = survey(&given, &most);
    Influences* influences = *flaw ? NULL : kish_create_object(engine, &TYPE, sizeof *influences);
    if (!influences) return NULL;
    influences->set_count = (most + 3) / 4;
    Gathering gathering = {0};
    bool filled = fill(engine, influences, geometry, &given, &gathering);
    kish_free(engine, gathering.corners.items);
    kish_free(engine, gathering.used.items);
    if (!filled) kish_disown(engine, influences);
    return filled ? influences : NULL;
}

// A vertex is a weighted mean of where its joints would put it, so it lies within the box around all of theirs.
Box kish_skinned_box(const Influences* influences, const Affine* matrices, const Box* reach) {
    f32x4 min = {INFINITY, INFINITY, INFINITY, 1}, max = -min;
    for (uint32_t i = 0; i < influences->boxes.count; i++) {
        const JointBox* own = &influences->boxes.items[i];
        Box morphed = kish_add_reach(&own->box, reach);
        Box box = kish_transform_box(&matrices[own->joint], &morphed);
        min = kish_min4(min, box.center - box.extent);
        max = kish_max4(max, box.center + box.extent);
    }
    return kish_box_between(min, max);
}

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

// `corners` has the least and the greatest for each joint.
static void write_vertex(const Given* given, size_t vertex, f32x4 position, f32x4* sets, f32x4* corners) {
    const uint32_t* joints = given->joints + vertex * given->count;
    const float* weights = given->weights + vertex * given->count;
    double total = 0;
    for (uint32_t i = 0; i < given->count; i++) total += (double)KISH_MAX(weights[i], 0);
    for (size_t i = 0, used = 0; i < (total > 0 ? given->count : 1); i++) {
        if (total > 0 && weights[i] <= 0) continue;
        size_t joint = joints[i] < given->joint_count ? joints[i] : 0;
        sets[used / 4 * 2][used % 4] = (float)(joint * 3);
        sets[used / 4 * 2 + 1][used % 4] = total > 0 ? (float)((double)weights[i] / total) : 1;
        used++;
        corners[joint * 2] = kish_min4(corners[joint * 2], position);
        corners[joint * 2 + 1] = kish_max4(corners[joint * 2 + 1], position);
    }
}

static bool fill(kish_engine* engine, Influences* influences, const Geometry* geometry, const Given* given,
                 f32x4* corners) {
    size_t stride = influences->set_count * 2;
    uint64_t size = (uint64_t)given->vertex_count * stride * sizeof(f32x4);
    if (kish_take_block(engine, &engine->data, size, &influences->block)) return false;
    f32x4* sets = memset(kish_touch_block(&engine->data, influences->block), 0, (size_t)size);
    for (size_t i = 0; i < given->joint_count; i++) {
        corners[i * 2] = (f32x4){INFINITY, INFINITY, INFINITY, 1};
        corners[i * 2 + 1] = -corners[i * 2];
    }
    const float* position = kish_attribute_of(engine, geometry, ATTRIBUTE_POSITION);
    for (size_t i = 0; i < given->vertex_count; i++, position += geometry->stride) {
        write_vertex(given, i, (f32x4){position[0], position[1], position[2], 1}, sets + i * stride, corners);
    }
    for (size_t i = 0; i < given->joint_count; i++) {
        if (corners[i * 2][0] == INFINITY) continue;
        JointBox* box = KISH_PUSH(engine, influences->boxes);
        if (!box) return false;
        *box = (JointBox){kish_box_between(corners[i * 2], corners[i * 2 + 1]), (uint32_t)i};
    }
    return true;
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
    f32x4* corners = kish_allocate(engine, (size_t)joint_count * 2 * sizeof *corners);
    bool filled = corners && fill(engine, influences, geometry, &given, corners);
    kish_free(engine, corners);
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

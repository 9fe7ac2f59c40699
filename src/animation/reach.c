// How far posed meshes reach in given directions.
#include "animation/posed.h"

#include <kish/node.h>
#include <math.h>

enum { BATCH = 64 }; // vertices that are measured together

typedef struct Measure {
    const kish_vec3* directions;
    float* reaches;
    uint32_t count;
} Measure;

static float reach_of_box(const Box* box, kish_vec3 direction) {
    f32x4 along = kish_widen(direction, 0);
    return kish_dot4(box->center, along) + kish_dot4(box->extent, kish_abs4(along));
}

static bool might_extend(const Measure* measure, const Box* box) {
    for (uint32_t i = 0; i < measure->count; i++) {
        if (reach_of_box(box, measure->directions[i]) > measure->reaches[i]) return true;
    }
    return false;
}

static void measure_batch(const Measure* measure, const f32x4 points[3][BATCH / 4]) {
    for (uint32_t i = 0; i < measure->count; i++) {
        kish_vec3 d = measure->directions[i];
        f32x4 most = {-INFINITY, -INFINITY, -INFINITY, -INFINITY};
        for (int j = 0; j < BATCH / 4; j++)
            most = kish_max4(points[0][j] * d.x + points[1][j] * d.y + points[2][j] * d.z, most);
        for (int j = 0; j < 4; j++) measure->reaches[i] = KISH_MAX(measure->reaches[i], most[j]);
    }
}

static void measure_vertices(kish_engine* engine, const Measure* measure, uint32_t node) {
    const Geometry* geometry = engine->nodes.contents.items[node].geometry;
    Posing posing = kish_posing_of(engine, node);
    Affine world = *kish_posed_to_world(&engine->nodes, node);
    for (uint32_t first = 0; first < geometry->vertex_count; first += BATCH) {
        f32x4 points[3][BATCH / 4];
        for (uint32_t i = 0; i < BATCH; i++) {
            uint32_t vertex = KISH_MIN(first + i, geometry->vertex_count - 1);
            f32x4 point = kish_apply_affine(&world, kish_pose_attribute(&posing, vertex, ATTRIBUTE_POSITION));
            for (int axis = 0; axis < 3; axis++) points[axis][i / 4][i % 4] = point[axis];
        }
        measure_batch(measure, points);
    }
}

kish_result kish_measure_reach(kish_engine* engine, kish_node handle, const kish_vec3* directions, uint32_t count,
                               float* reaches) {
    uint32_t root = kish_resolve_node(engine, handle);
    if (!root) return kish_failure(engine);
    if (!directions || !reaches) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "an array is NULL");
    kish_measure_nodes(engine, root, 0); // brings the boxes and the joints up to date
    const Nodes* nodes = &engine->nodes;
    Measure measure = {directions, reaches, count};
    for (uint32_t i = 0; i < count; i++) reaches[i] = -INFINITY;
    for (uint32_t node = root; node; node = kish_next_node(nodes->links.items, root, node)) {
        const Box* box = &nodes->boxes.items[node];
        bool shown = (nodes->links.items[node].flags & (NODE_MESH | NODE_UNSEEN | NODE_BACKDROP)) == NODE_MESH;
        if (!shown || !might_extend(&measure, box)) continue;
        if (nodes->contents.items[node].repeater) {
            for (uint32_t i = 0; i < count; i++) reaches[i] = fmaxf(reaches[i], reach_of_box(box, directions[i]));
        } else {
            measure_vertices(engine, &measure, node);
        }
    }
    return KISH_OK;
}

// How far posed meshes reach in given directions.
#include "animation/deformer.h"
#include "animation/words.h"

#include <kish/node.h>
#include <math.h>

enum { BATCH = 64 }; // vertices that are measured together

typedef struct Measure {
    const kish_vec3* directions;
    float* reaches;
    uint32_t count;
} Measure;

static f32x4 morph_offset(const kish_engine* engine, const Deformer* deformer, uint32_t vertex) {
    const MorphTargets* targets = deformer->targets;
    const f32x4 *active = kish_data_of(engine, deformer->weights->block), *block = kish_data_of(engine, targets->block);
    uint32_t within_page = vertex % MORPH_PAGE_VERTICES * (uint32_t)__builtin_popcount(targets->attributes);
    f32x4 offset = {0};
    for (uint32_t i = 1; i <= (uint32_t)active[0][0]; i++) {
        uint32_t entry = (uint32_t)active[i][1] * targets->page_count + vertex / MORPH_PAGE_VERTICES;
        uint32_t page = ((const uint32_t*)block)[entry] & WORD_MASK;
        if (page) offset += block[page + within_page] * active[i][0];
    }
    return offset;
}

static f32x4 skin_point(const kish_engine* engine, const Deformer* deformer, uint32_t vertex, f32x4 point) {
    uint32_t set_count = deformer->influences->set_count;
    const f32x4* sets =
        (const f32x4*)kish_data_of(engine, deformer->influences->block) + (size_t)vertex * set_count * 2;
    const f32x4* rows = kish_data_of(engine, deformer->skeleton->block);
    Affine blend = {0};
    for (size_t i = 0; i < set_count * 4; i++) {
        const f32x4* joint = rows + (uint32_t)sets[i / 4 * 2][i % 4];
        for (int row = 0; row < 3; row++) blend.rows[row] += joint[row] * sets[i / 4 * 2 + 1][i % 4];
    }
    return kish_apply_affine(&blend, point);
}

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

static void measure_vertices(kish_engine* engine, const Measure* measure, uint32_t node, const Deformer* deformer) {
    const Geometry* geometry = engine->nodes.contents.items[node].geometry;
    const float* positions = kish_attribute_of(engine, geometry, ATTRIBUTE_POSITION);
    Affine world = kish_worlds(&engine->nodes)[node];
    for (uint32_t first = 0; first < geometry->vertex_count; first += BATCH) {
        f32x4 points[3][BATCH / 4];
        for (uint32_t i = 0; i < BATCH; i++) {
            uint32_t vertex = KISH_MIN(first + i, geometry->vertex_count - 1);
            const float* own = positions + (size_t)vertex * geometry->stride;
            f32x4 point = {own[0], own[1], own[2], 1};
            if (deformer && deformer->targets) point += morph_offset(engine, deformer, vertex);
            point = deformer && deformer->skeleton ? skin_point(engine, deformer, vertex, point)
                                                   : kish_apply_affine(&world, point);
            for (int axis = 0; axis < 3; axis++) points[axis][i / 4][i % 4] = point[axis];
        }
        measure_batch(measure, points);
    }
}

// Whether only the GPU knows where its vertices go, as with baked animation.
static bool has_only_a_box(const NodeContent* content) {
    for (const Attachment* each = content->attachments; each; each = each->next) {
        if (kish_type_of(each)->update_box && kish_type_of(each) != &kish_deformer_type) return true;
    }
    return false;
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
        if (has_only_a_box(&nodes->contents.items[node])) {
            for (uint32_t i = 0; i < count; i++) reaches[i] = fmaxf(reaches[i], reach_of_box(box, directions[i]));
        } else {
            measure_vertices(engine, &measure, node, kish_find_attachment(engine, node, &kish_deformer_type));
        }
    }
    return KISH_OK;
}

// Changing a geometry in place.
#include "animation/deformer.h"
#include "base/jobs.h"
#include "geometry/shape.h"
#include "math/parallel_bounds.h"

#include <kish/geometry.h>
#include <string.h>

enum {
    VERTICES_A_RANGE = 1 << 15,
    VERTICES_IN_CACHE = 256, // each attribute then finds the lines that the one before it fetched
};

// The variants of its meshes' deformers, or'ed together.
static uint32_t find_deformations(const Nodes* nodes, const Geometry* geometry) {
    uint32_t variants = 0;
    for (uint32_t node = geometry->first_mesh; node; node = nodes->sharers.items[node].next) {
        const Attachment* deformer = kish_deformer_of(&nodes->contents.items[node]);
        if (deformer) variants |= deformer->variant;
    }
    return variants;
}

static void announce(kish_engine* engine, Geometry* geometry, bool moved) {
    Nodes* nodes = &engine->nodes;
    geometry->version++;
    for (uint32_t node = geometry->first_mesh; node; node = nodes->sharers.items[node].next) {
        NodeContent* content = &nodes->contents.items[node];
        kish_mark_dirty(nodes, node);
        if (!moved) continue;
        content->box = geometry->box;
        const Deformer* deformer = (const Deformer*)kish_deformer_of(content);
        if (!deformer || !(nodes->links.items[node].flags & NODE_SKINNED)) continue;
        // Each joint's vertices lie within the whole, which is quicker to say than to sort them again.
        const Influences* influences = deformer->influences;
        for (uint32_t i = 0; i < influences->boxes.count; i++) influences->boxes.items[i].box = geometry->box;
    }
}

static void touch_vertices(kish_engine* engine, const Geometry* geometry, uint32_t first, uint32_t count) {
    size_t size = geometry->stride * sizeof(float);
    kish_touch_mirror(&engine->geometry.mirror, (geometry->first_vertex + (size_t)first) * size, count * size);
}

// New vertices, which the workers take in ranges.
typedef struct Update {
    const float* arrays[ATTRIBUTE_COUNT];
    float* places[ATTRIBUTE_COUNT]; // of each array's first vertex, in the heap
    size_t stride;
} Update;

static RangeBounds measure_range(void* context, uint32_t begin, uint32_t end) {
    const Update* update = context;
    Box box;
    bool finite = kish_measure_points(update->arrays[ATTRIBUTE_POSITION] + (size_t)begin * 3, 3, end - begin, &box);
    return (RangeBounds){kish_span_of(box), !finite};
}

// A partial update only widens the box, so that its cost follows its own size.
static kish_result update_box(kish_engine* engine, Geometry* geometry, Update* update, uint32_t count) {
    RangeBounds bounds = kish_bound_in_parallel(engine, count, VERTICES_A_RANGE, measure_range, update);
    if (bounds.flawed) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a vertex's position is NaN or infinite");
    if (count < geometry->vertex_count) bounds.span = kish_join_spans(kish_span_of(geometry->box), bounds.span);
    geometry->box = kish_box_between(bounds.span.min, bounds.span.max);
    return KISH_OK;
}

// With a constant `floats`, each copy is a move or two.
__attribute__((always_inline)) static inline void scatter(float* out, size_t stride, const float* in, size_t floats,
                                                          uint32_t count) {
    for (uint32_t i = 0; i < count; i++, out += stride, in += floats) memcpy(out, in, floats * sizeof(float));
}

static void interleave_range(void* context, uint32_t begin, uint32_t end) {
    const Update* update = context;
    size_t stride = update->stride;
    for (uint32_t first = begin; first < end; first += VERTICES_IN_CACHE) {
        uint32_t count = KISH_MIN(end - first, VERTICES_IN_CACHE);
        for (Attribute each = 0; each < ATTRIBUTE_COUNT; each++) {
            if (!update->arrays[each]) continue;
            size_t floats = kish_attributes[each].floats;
            const float* in = update->arrays[each] + first * floats;
            float* out = update->places[each] + first * stride;
            if (floats == 2) scatter(out, stride, in, 2, count);
            if (floats == 3) scatter(out, stride, in, 3, count);
            if (floats == 4) scatter(out, stride, in, 4, count);
        }
    }
}

static kish_result check_movable(kish_engine* engine, Geometry* geometry) {
    if (!(find_deformations(&engine->nodes, geometry) & VARIANT_BAKED)) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the vertices of a baked animation cannot be moved");
}

kish_result kish_update_vertices(kish_engine* engine, kish_geometry handle, uint32_t first,
                                 const kish_geometry_data* data) {
    Geometry* geometry = kish_resolve(engine, &kish_geometry_type, handle.id);
    if (!geometry) return kish_failure(engine);
    if (!data || (uint64_t)first + data->vertex_count > geometry->vertex_count) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the vertices must lie within the geometry's %u",
                         geometry->vertex_count);
    }
    uint32_t count = data->vertex_count;
    Update update = {{data->positions, data->normals, data->tangents, data->uvs, data->uvs2, data->colors},
                     .stride = geometry->stride};
    for (Attribute each = 0; each < ATTRIBUTE_COUNT; each++) {
        if (!update.arrays[each]) continue;
        if (!(geometry->attributes >> each & 1))
            return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the geometry has no %s", kish_attributes[each].name);
        update.places[each] = kish_attribute_of(engine, geometry, each) + first * update.stride;
    }
    if (!count) return KISH_OK;
    if (data->positions) KISH_TRY(check_movable(engine, geometry));
    if (data->positions) KISH_TRY(update_box(engine, geometry, &update, count));

    kish_parallel_for(engine, count, VERTICES_A_RANGE, interleave_range, &update);
    touch_vertices(engine, geometry, first, count);
    announce(engine, geometry, data->positions);
    return KISH_OK;
}

static bool is_laid_out_alike(const Geometry* a, const Geometry* b) {
    return a->attributes == b->attributes && a->vertex_count == b->vertex_count && a->index_count == b->index_count &&
           a->topology == b->topology && a->clockwise == b->clockwise;
}

// It leaves `fresh` with whichever block is then spare.
static kish_result take_over(kish_engine* engine, Geometry* geometry, Geometry* fresh) {
    KISH_TRY(check_movable(engine, geometry));
    if (is_laid_out_alike(geometry, fresh)) {
        kish_touch_block(&engine->geometry, geometry->block);
        memcpy(kish_indices_of(engine, geometry), kish_indices_of(engine, fresh),
               fresh->index_count * sizeof(uint32_t));
        memcpy(kish_attribute_of(engine, geometry, ATTRIBUTE_POSITION),
               kish_attribute_of(engine, fresh, ATTRIBUTE_POSITION),
               (size_t)fresh->vertex_count * fresh->stride * sizeof(float));
        geometry->box = fresh->box;
        return KISH_OK;
    }
    if (find_deformations(&engine->nodes, geometry)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "a skinned or morphed geometry must keep its size, attributes and topology");
    }
    Geometry old = *geometry;
    *geometry = *fresh;
    geometry->object = old.object;
    geometry->version = old.version;
    geometry->first_mesh = old.first_mesh;
    fresh->block = old.block;
    fresh->bvh = old.bvh;
    engine->layout_version++;
    return KISH_OK;
}

kish_result kish_update_geometry(kish_engine* engine, kish_geometry handle, const kish_geometry_data* data) {
    Geometry* geometry = kish_resolve(engine, &kish_geometry_type, handle.id);
    Geometry* fresh = geometry ? kish_find(engine, NULL, kish_create_geometry(engine, data).id) : NULL;
    if (!fresh) return kish_failure(engine);
    kish_result result = take_over(engine, geometry, fresh);
    kish_disown(engine, fresh);
    if (!result) announce(engine, geometry, true);
    return result;
}

kish_result kish_compute_normals(kish_engine* engine, kish_geometry handle) {
    Geometry* geometry = kish_resolve(engine, &kish_geometry_type, handle.id);
    if (!geometry) return kish_failure(engine);
    if (!(geometry->attributes >> ATTRIBUTE_NORMAL & 1) || geometry->topology != KISH_TOPOLOGY_TRIANGLES) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the geometry must have triangles and normals");
    }
    kish_smooth_normals(engine, geometry);
    touch_vertices(engine, geometry, 0, geometry->vertex_count);
    announce(engine, geometry, false);
    return KISH_OK;
}

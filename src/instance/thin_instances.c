// The public calls on thin instances.
#include "base/jobs.h"
#include "instance/instance_set.h"

#include <kish/instances.h>
#include <stdatomic.h>
#include <string.h>

enum { MATRICES_A_RANGE = 16384, MOVED = STALE_BOXES | STALE_MATRICES };

typedef struct Copy {
    const kish_mat4* from;
    Affine* to;
    atomic_uint flawed; // one more than the index of some matrix that is not finite
} Copy;

static void check_range(void* context, uint32_t begin, uint32_t end) {
    Copy* copy = context;
    for (uint32_t i = begin; i < end; i++) {
        const f32x4* columns = (const f32x4*)copy->from[i].m;
        f32x4 poison = columns[0] * 0 + columns[1] * 0 + columns[2] * 0 + columns[3] * 0;
        if (!kish_any4(poison != 0)) continue;
        copy->flawed = i + 1;
        return;
    }
}

static void copy_range(void* context, uint32_t begin, uint32_t end) {
    const kish_mat4* from = ((Copy*)context)->from;
    Affine* to = ((Copy*)context)->to;
    for (uint32_t i = begin; i < end; i++) to[i] = kish_affine_of(&from[i]);
}

static kish_result check_matrices(kish_engine* engine, const kish_mat4* matrices, uint32_t count) {
    if (count && !matrices) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the matrices are NULL");
    if (count > KISH_MAX_THIN_INSTANCES) {
        return KISH_FAIL(engine, KISH_ERROR_LIMIT, "a node may have %d thin instances, not %u", KISH_MAX_THIN_INSTANCES,
                         count);
    }
    Copy copy = {matrices};
    kish_parallel_for(engine, count, MATRICES_A_RANGE, check_range, &copy);
    if (!copy.flawed) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "matrix %u has a NaN or an infinity", copy.flawed - 1);
}

static void write_matrices(kish_engine* engine, InstanceSet* set, uint32_t first, uint32_t count,
                           const kish_mat4* matrices) {
    kish_parallel_for(engine, count, MATRICES_A_RANGE, copy_range, &(Copy){matrices, set->matrices.items + first});
    kish_touch_instances(engine, set, first, count, MOVED);
}

static InstanceSet* find_set(kish_engine* engine, uint32_t node) {
    return kish_find_attachment(engine, node, &kish_instance_set_type);
}

// NULL, with the error recorded, unless the node has those instances.
static InstanceSet* resolve_range(kish_engine* engine, kish_node handle, uint32_t first, uint32_t count) {
    uint32_t node = kish_resolve_node(engine, handle);
    InstanceSet* set = find_set(engine, node);
    if (set && (uint64_t)first + count <= set->matrices.count) return set;
    if (set) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "there is no thin instance %u: the node has %u",
                  KISH_MAX(first, set->matrices.count), set->matrices.count);
    } else if (node) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the node has no thin instances");
    }
    return NULL;
}

// Makes the set if need be. NULL on failure.
static InstanceSet* resize(kish_engine* engine, kish_node handle, uint32_t count) {
    uint32_t node = kish_resolve_node(engine, handle);
    InstanceSet* old = find_set(engine, node);
    InstanceSet* set = old || !node ? old : kish_create_instance_set(engine, node);
    if (!set || !kish_resize_instances(engine, set, count, false)) return set;
    if (!old) kish_detach(engine, set);
    return NULL;
}

uint32_t kish_get_thin_instance_count(kish_engine* engine, kish_node node) {
    const InstanceSet* set = find_set(engine, kish_resolve_node(engine, node));
    return set ? set->matrices.count : 0;
}

kish_result kish_set_thin_instances(kish_engine* engine, kish_node node, const kish_mat4* matrices, uint32_t count) {
    KISH_TRY(check_matrices(engine, matrices, count));
    InstanceSet* set = resize(engine, node, count);
    if (!set) return kish_failure(engine);
    write_matrices(engine, set, 0, count, matrices);
    return KISH_OK;
}

kish_result kish_set_thin_instance_count(kish_engine* engine, kish_node node, uint32_t count) {
    uint32_t old_count = kish_get_thin_instance_count(engine, node);
    InstanceSet* set = resize(engine, node, count);
    if (!set) return kish_failure(engine);
    for (uint32_t i = old_count; i < count; i++) set->matrices.items[i] = kish_worlds(&engine->nodes)[0];
    return KISH_OK;
}

kish_result kish_add_thin_instance(kish_engine* engine, kish_node node, const kish_mat4* matrix) {
    KISH_TRY(check_matrices(engine, matrix, 1));
    uint32_t index = kish_get_thin_instance_count(engine, node);
    InstanceSet* set = resize(engine, node, index + 1);
    if (!set) return kish_failure(engine);
    set->matrices.items[index] = kish_affine_of(matrix);
    return KISH_OK;
}

kish_result kish_remove_thin_instance(kish_engine* engine, kish_node node, uint32_t index) {
    InstanceSet* set = resolve_range(engine, node, index, 1);
    if (!set) return kish_failure(engine);
    uint32_t last = set->matrices.count - 1;
    set->matrices.items[index] = set->matrices.items[last];
    if (set->colors.items) set->colors.items[index] = set->colors.items[last];
    kish_touch_instances(engine, set, index, 1, MOVED | STALE_COLORS);
    return kish_resize_instances(engine, set, last, false);
}

kish_result kish_clear_thin_instances(kish_engine* engine, kish_node handle) {
    uint32_t node = kish_resolve_node(engine, handle);
    if (!node) return kish_failure(engine);
    kish_detach(engine, find_set(engine, node));
    return KISH_OK;
}

kish_result kish_set_thin_instance_matrices(kish_engine* engine, kish_node node, uint32_t first, uint32_t count,
                                            const kish_mat4* matrices) {
    InstanceSet* set = resolve_range(engine, node, first, count);
    if (!set) return kish_failure(engine);
    KISH_TRY(check_matrices(engine, matrices, count));
    write_matrices(engine, set, first, count, matrices);
    return KISH_OK;
}

kish_mat3x4* kish_edit_thin_instance_matrices(kish_engine* engine, kish_node node, uint32_t first, uint32_t count) {
    InstanceSet* set = resolve_range(engine, node, first, count);
    if (!set) return NULL;
    kish_touch_instances(engine, set, first, count, MOVED);
    return (kish_mat3x4*)(set->matrices.items + first);
}

kish_color4* kish_edit_thin_instance_colors(kish_engine* engine, kish_node node, uint32_t first, uint32_t count) {
    InstanceSet* set = resolve_range(engine, node, first, count);
    if (!set || (!set->colors.items && kish_resize_instances(engine, set, set->matrices.count, true))) return NULL;
    kish_touch_instances(engine, set, first, count, STALE_COLORS);
    return (kish_color4*)(set->colors.items + first);
}

kish_result kish_set_thin_instance_colors(kish_engine* engine, kish_node node, uint32_t first, uint32_t count,
                                          const kish_color4* colors) {
    if (!resolve_range(engine, node, first, count)) return kish_failure(engine);
    if (!colors) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the colours are NULL");
    KISH_TRY(kish_check_finite(engine, colors, count * sizeof *colors, KISH_TEXT("a colour")));
    kish_color4* own = kish_edit_thin_instance_colors(engine, node, first, count);
    if (!own) return kish_failure(engine);
    memmove(own, colors, count * sizeof *colors);
    return KISH_OK;
}

kish_mat4 kish_get_thin_instance_matrix(kish_engine* engine, kish_node node, uint32_t index) {
    const InstanceSet* set = resolve_range(engine, node, index, 1);
    return kish_affine_to_mat4(set ? &set->matrices.items[index] : kish_worlds(&engine->nodes));
}

kish_color4 kish_get_thin_instance_color(kish_engine* engine, kish_node node, uint32_t index) {
    const InstanceSet* set = resolve_range(engine, node, index, 1);
    f32x4 color = set && set->colors.items ? set->colors.items[index] : (f32x4){1, 1, 1, 1};
    return (kish_color4){color[0], color[1], color[2], color[3]};
}

kish_result kish_set_thin_instance_margin(kish_engine* engine, kish_node node, float margin) {
    InstanceSet* set = resolve_range(engine, node, 0, 0);
    if (!set) return kish_failure(engine);
    if (!(margin >= 0 && margin <= 1e15F))
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the margin must be from 0 to 1e15");
    set->margin = margin;
    kish_touch_instances(engine, set, 0, 0, STALE_BOXES);
    return KISH_OK;
}

#include "animation/deformer.h"

#include "animation/words.h"
#include "base/jobs.h"
#include "shader/recipe.h"

#include <kish/deform.h>
#include <stdatomic.h>

static void describe(Recipe* recipe, const Attachment* attachment) {
    const Deformer* deformer = (const Deformer*)attachment;
    kish_use(recipe, &kish_wgsl_words);
    if (deformer->targets) kish_use_morph_targets(recipe, deformer->targets);
    if (deformer->skeleton) {
        kish_use_with(recipe, &kish_wgsl_joints, NULL, deformer->influences->set_count);
        kish_use(recipe, &kish_wgsl_skin);
    }
}

// Any thread may run it, once the skeleton is up to date. Moving the mesh itself leaves it with its unposed box.
// Gives whether the draw lists must be built again: its winding changed, or its box did while no node moved, as when
// a joint is destroyed.
static bool fit_box(kish_engine* engine, Deformer* deformer) {
    Nodes* nodes = &engine->nodes;
    uint32_t node = deformer->attachment.node;
    uint32_t pose =
        (deformer->skeleton ? deformer->skeleton->version : 0) + (deformer->weights ? deformer->weights->version : 0);
    bool changed = pose != deformer->pose || kish_moved_since(nodes, node, deformer->seen);
    bool none_moved = deformer->seen == nodes->version;
    deformer->seen = nodes->version;
    deformer->pose = pose;
    if (!changed) return false;
    Box reach = kish_morph_reach(deformer->targets, deformer->weights);
    if (deformer->skeleton) {
        const Affine* matrices = kish_data_of(engine, deformer->skeleton->block);
        nodes->boxes.items[node] = kish_skinned_box(deformer->influences, matrices, &reach);
        uint32_t* flags = &nodes->links.items[node].flags;
        if (kish_skinned_handedness(deformer->influences, matrices) == (*flags & NODE_MIRRORED ? 1 : -1)) {
            *flags ^= NODE_MIRRORED;
            return true;
        }
        return none_moved;
    }
    Box morphed = kish_add_reach(&nodes->contents.items[node].box, &reach);
    nodes->boxes.items[node] = kish_transform_box(&kish_worlds(nodes)[node], &morphed);
    return false;
}

static void update_box(kish_engine* engine, Attachment* attachment) {
    Deformer* deformer = (Deformer*)attachment;
    if (deformer->skeleton) kish_update_skeleton(engine, deformer->skeleton);
    kish_list_morph_weights(engine, deformer->weights);
    if (fit_box(engine, deformer)) engine->layout_version++;
}

typedef struct Fitting {
    kish_engine* engine;
    const Roster* roster;
    atomic_bool layout_changed;
} Fitting;

static void fit_range(void* context, uint32_t begin, uint32_t end) {
    Fitting* fitting = context;
    for (uint32_t i = begin; i < end; i++) {
        if (fit_box(fitting->engine, kish_member_at(fitting->roster, i))) fitting->layout_changed = true;
    }
}

static void hear(kish_engine* engine, void* listener, const Event* event) {
    if (event->type != EVENT_TRANSFORMED) return;
    const Roster* roster = listener;
    kish_update_skeletons(engine);
    uint64_t boxes = 0;
    for (uint32_t i = 0; i < roster->members.count; i++) {
        const Deformer* deformer = kish_member_at(roster, i);
        kish_list_morph_weights(engine, deformer->weights);
        boxes += deformer->influences ? deformer->influences->boxes.count : 1;
    }
    Fitting fitting = {engine, roster, false};
    kish_parallel_for(engine, roster->members.count, kish_grain_for(roster, boxes), fit_range, &fitting);
    if (fitting.layout_changed) engine->layout_version++;
}

static Deformer* get_deformer(kish_engine* engine, uint32_t mesh) {
    static const ListenerType DEFORMERS = {hear, kish_finish_roster};
    Deformer* deformer = kish_find_attachment(engine, mesh, &kish_deformer_type);
    if (deformer) return deformer;
    deformer = kish_attach(engine, mesh, &kish_deformer_type, sizeof *deformer);
    if (!deformer || kish_take_block(engine, &engine->data, 2 * sizeof(f32x4), &deformer->block) ||
        !kish_join_roster(engine, &DEFORMERS, &deformer->membership, deformer)) {
        kish_detach(engine, deformer);
        return NULL;
    }
    deformer->seen = engine->nodes.version;
    return deformer;
}

// Brings the record, the variant and the box in line with what it now has.
static void publish(kish_engine* engine, Deformer* deformer) {
    uint32_t node = deformer->attachment.node, variant = 0;
    const NodeContent* content = &engine->nodes.contents.items[node];
    f32x4* record = kish_touch_block(&engine->data, deformer->block);
    record[0] = kish_words(content->geometry->first_vertex, 0, 0, 0);
    if (deformer->skeleton) {
        record[0] = kish_words(content->geometry->first_vertex, kish_vector_at(deformer->influences->block),
                               kish_vector_at(deformer->skeleton->block), 0);
        variant |= deformer->influences->set_count;
        engine->nodes.links.items[node].flags |= NODE_SKINNED;
    }
    if (deformer->targets) {
        record[1] = kish_morph_record(deformer->targets, deformer->weights);
        variant |= deformer->targets->attributes << VARIANT_MORPH_SHIFT;
    }
    deformer->attachment.variant = (uint16_t)variant;
    kish_point_to_record(engine, node, deformer->block);
    kish_mark_dirty(&engine->nodes, node);
    if (content->scene) engine->layout_version++;
}

// Gives `next`, with the reference that `old` had.
static void* swap(kish_engine* engine, void* old, void* next) {
    kish_retain(next);
    kish_release(engine, old);
    return next;
}

bool kish_skin_mesh(kish_engine* engine, uint32_t mesh, Influences* influences, Skeleton* skeleton) {
    Deformer* deformer = get_deformer(engine, mesh);
    if (!deformer) return false;
    deformer->influences = swap(engine, deformer->influences, influences);
    deformer->skeleton = swap(engine, deformer->skeleton, skeleton);
    publish(engine, deformer);
    return true;
}

bool kish_morph_mesh(kish_engine* engine, uint32_t mesh, MorphTargets* targets, MorphWeights* weights) {
    Deformer* deformer = get_deformer(engine, mesh);
    if (!deformer) return false;
    deformer->targets = swap(engine, deformer->targets, targets);
    deformer->weights = swap(engine, deformer->weights, weights);
    kish_move_last(engine, &deformer->attachment); // a clone needs the weights first
    publish(engine, deformer);
    return true;
}

// The weights of a node outside the clone stay shared.
static MorphWeights* weights_for_clone(kish_engine* engine, MorphWeights* source) {
    uint32_t owner = engine->nodes.contents.items[source->attachment.node].copy;
    MorphWeights* copy = kish_find_attachment(engine, owner, &kish_morph_weights_type);
    return copy ? copy : source;
}

static bool copy_deformer(kish_engine* engine, const Attachment* attachment, uint32_t node, uint32_t stamp) {
    const Deformer* source = (const Deformer*)attachment;
    if (source->targets &&
        !kish_morph_mesh(engine, node, source->targets, weights_for_clone(engine, source->weights))) {
        return false;
    }
    if (!source->skeleton) return true;
    Skeleton* skeleton = kish_skeleton_for_clone(engine, source->skeleton, stamp);
    bool skinned = skeleton && kish_skin_mesh(engine, node, source->influences, skeleton);
    kish_release(engine, skeleton);
    return skinned;
}

static void finish_deformer(kish_engine* engine, void* object) {
    Deformer* deformer = object;
    kish_leave_roster(engine, &deformer->membership);
    kish_return_block(engine, &engine->data, &deformer->block);
    kish_release(engine, deformer->influences);
    kish_release(engine, deformer->skeleton);
    kish_release(engine, deformer->targets);
    kish_release(engine, deformer->weights);
}

const AttachmentType kish_deformer_type = {
    {KISH_TEXT("deformer"), finish_deformer}, copy_deformer, describe, update_box};

uint32_t kish_resolve_deformable(kish_engine* engine, kish_node mesh) {
    uint32_t node = kish_resolve_mesh(engine, mesh);
    const Attachment* deformer = kish_deformer_of(&engine->nodes.contents.items[node]);
    if (!deformer || kish_type_of(deformer) == &kish_deformer_type) return node;
    KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the mesh is a %s", deformer->object.type->name);
    return 0;
}

static kish_result check_skin(kish_engine* engine, const kish_skin_data* data) {
    if (!data || !data->joint_count || !data->joints || !data->vertex_joints || !data->vertex_weights ||
        !data->influence_count || data->influence_count > MAX_INFLUENCES) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "a skin needs joints, and 1 to %d influences for each vertex", MAX_INFLUENCES);
    }
    for (uint32_t i = 0; i < data->joint_count; i++) {
        if (!kish_resolve_node(engine, data->joints[i])) return kish_failure(engine);
    }
    size_t size = data->inverse_binds ? data->joint_count * sizeof(kish_mat4) : 0;
    return kish_check_finite(engine, data->inverse_binds, size, KISH_TEXT("an inverse bind matrix"));
}

kish_result kish_set_skin(kish_engine* engine, kish_node mesh, const kish_skin_data* data) {
    uint32_t node = kish_resolve_deformable(engine, mesh);
    if (!node) return kish_failure(engine);
    KISH_TRY(check_skin(engine, data));
    const char* flaw = NULL;
    Influences* influences =
        kish_create_influences(engine, engine->nodes.contents.items[node].geometry, data->joint_count,
                               data->influence_count, data->vertex_joints, data->vertex_weights, &flaw);
    if (flaw) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "%s", flaw);
    Skeleton* skeleton = influences ? kish_create_skeleton(engine, data->joint_count, data->inverse_binds) : NULL;
    for (uint32_t i = 0; skeleton && i < data->joint_count; i++) skeleton->joints[i] = data->joints[i];
    bool skinned = skeleton && kish_skin_mesh(engine, node, influences, skeleton);
    kish_disown(engine, influences);
    kish_disown(engine, skeleton);
    return skinned ? KISH_OK : kish_failure(engine);
}

// Joints' matrices. They are worked out again only for a skeleton of which some joint has moved or ended.
#include "animation/skin.h"

#include "animation/words.h"
#include "base/jobs.h"
#include "scene/attachment.h"

#include <string.h>

// The deformers' roster updates this one, as their boxes must come after.
static const ListenerType SKELETONS = {.finish = kish_finish_roster};

static void finish_skeleton(kish_engine* engine, void* object) {
    Skeleton* skeleton = object;
    kish_leave_roster(engine, &skeleton->membership);
    kish_release(engine, skeleton->bind_pose);
    kish_return_block(engine, &engine->data, &skeleton->block);
}

static const ObjectType SKELETON = {KISH_TEXT("skeleton"), finish_skeleton};

static Skeleton* create_skeleton(kish_engine* engine, uint32_t joint_count, BindPose* bind_pose) {
    Skeleton* skeleton = kish_create_object(engine, &SKELETON, sizeof *skeleton + joint_count * sizeof(kish_node));
    if (!skeleton || kish_take_block(engine, &engine->data, joint_count * sizeof(Affine), &skeleton->block) ||
        !kish_join_roster(engine, &SKELETONS, &skeleton->membership, skeleton)) {
        kish_disown(engine, skeleton);
        return NULL;
    }
    memset(kish_data_of(engine, skeleton->block), 0, skeleton->block.size);
    skeleton->joint_count = joint_count;
    skeleton->bind_pose = kish_retain(bind_pose);
    return skeleton;
}

Skeleton* kish_create_skeleton(kish_engine* engine, uint32_t joint_count, const kish_mat4* inverse_binds) {
    static const ObjectType BIND_POSE = {KISH_TEXT("bind pose")};
    BindPose* bind_pose = kish_create_object(engine, &BIND_POSE, sizeof *bind_pose + joint_count * sizeof(Affine));
    if (!bind_pose) return NULL;
    for (uint32_t i = 0; i < joint_count; i++) {
        bind_pose->inverses[i] = inverse_binds ? kish_affine_of(&inverse_binds[i]) : kish_worlds(&engine->nodes)[0];
    }
    Skeleton* skeleton = create_skeleton(engine, joint_count, bind_pose);
    kish_disown(engine, bind_pose);
    return skeleton;
}

Skeleton* kish_skeleton_for_clone(kish_engine* engine, Skeleton* source, uint32_t stamp) {
    Skeleton* copy = source->copy_stamp == stamp ? kish_find(engine, &SKELETON, source->copy) : NULL;
    if (copy) return kish_retain(copy);
    copy = kish_retain(create_skeleton(engine, source->joint_count, source->bind_pose));
    if (!copy) return NULL;
    for (uint32_t i = 0; i < copy->joint_count; i++)
        copy->joints[i] = kish_counterpart_of(&engine->nodes, source->joints[i]);
    source->copy = copy->object.id;
    source->copy_stamp = stamp;
    kish_disown(engine, copy);
    return copy;
}

static bool has_changed(const Nodes* nodes, const Skeleton* skeleton) {
    if (!skeleton->version) return true;
    // Destroying a node changes the first free slot, and only making one, which raises the version, can undo that.
    if (skeleton->seen == nodes->version && skeleton->seen_free == nodes->first_free) return false;
    for (uint32_t i = 0; i < skeleton->joint_count; i++) {
        uint32_t joint = kish_find_index(nodes, skeleton->joints[i]);
        if (joint ? kish_moved_since(nodes, joint, skeleton->seen) : skeleton->joints[i].id) return true;
    }
    return false;
}

// Those that were destroyed take the matrix of the first that is left, or else zeros.
static void replace_lost_joints(Skeleton* skeleton, Affine* matrices) {
    uint32_t first = 0;
    while (first < skeleton->joint_count && !skeleton->joints[first].id) first++;
    for (uint32_t i = 0; i < skeleton->joint_count; i++) {
        if (!skeleton->joints[i].id) matrices[i] = first < skeleton->joint_count ? matrices[first] : (Affine){0};
    }
}

void kish_update_skeleton(kish_engine* engine, Skeleton* skeleton) {
    const Nodes* nodes = &engine->nodes;
    bool changed = has_changed(nodes, skeleton), any_lost = false;
    skeleton->seen = nodes->version;
    skeleton->seen_free = nodes->first_free;
    if (!changed) return;
    Affine* matrices = kish_data_of(engine, skeleton->block);
    const Affine *worlds = kish_worlds(nodes), *inverses = skeleton->bind_pose->inverses;
    for (uint32_t i = 0; i < skeleton->joint_count; i++) {
        uint32_t joint = kish_find_index(nodes, skeleton->joints[i]);
        if (joint) {
            matrices[i] = kish_multiply_affine(&worlds[joint], &inverses[i]);
        } else {
            skeleton->joints[i].id = 0;
            any_lost = true;
        }
    }
    if (any_lost) replace_lost_joints(skeleton, matrices);
    skeleton->version++;
    skeleton->upload_due = true;
}

typedef struct Update {
    kish_engine* engine;
    const Roster* roster;
} Update;

static void update_range(void* context, uint32_t begin, uint32_t end) {
    const Update* update = context;
    for (uint32_t i = begin; i < end; i++) kish_update_skeleton(update->engine, kish_member_at(update->roster, i));
}

void kish_update_skeletons(kish_engine* engine) {
    const Roster* roster = kish_find_listener(engine, &SKELETONS);
    if (!roster) return;
    uint64_t joints = 0;
    for (uint32_t i = 0; i < roster->members.count; i++) joints += ((Skeleton*)kish_member_at(roster, i))->joint_count;
    kish_parallel_for(engine, roster->members.count, kish_grain_for(roster, joints), update_range,
                      &(Update){engine, roster});
    for (uint32_t i = 0; i < roster->members.count; i++) {
        Skeleton* skeleton = kish_member_at(roster, i);
        if (skeleton->upload_due) kish_touch_block(&engine->data, skeleton->block);
        skeleton->upload_due = false;
    }
}

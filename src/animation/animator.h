// The groups of one root, and the properties that they drive. Posing has three steps, so that the middle one, which
// is most of the work, can run for many roots at once: claim the properties, blend into the pose, and apply it.
#pragma once

#include "animation/clip.h"
#include "animation/roster.h"
#include "scene/attachment.h"

typedef enum GroupState {
    GROUP_STOPPED,
    GROUP_ENDED, // it has left its last pose as the base of its slots
    GROUP_PAUSED,
    GROUP_PLAYING,
} GroupState;

// What a clone of a group starts with.
typedef struct Playback {
    GroupState state;
    double time;
    float from, to, speed, weight;
    float fade_goal, fade_left; // a weight, and the seconds until it is reached
    float reference;            // the time that an additive group is relative to
    bool loop, additive;
    bool by_default; // it plays only because it came first in its file
} Playback;

typedef struct GroupCall {
    kish_animation_fn callback;
    void* user;
    bool due;
} GroupCall;

// A binding is a slot's index. It drives nothing with the first bit, and has no slot with both.
#define BINDING_MASKED 0x80000000U
#define BINDING_NONE 0xC0000000U

typedef struct Group {
    Object object;
    struct Animator* animator;
    Clip* clip;
    Playback playback;
    GroupCall on_loop, on_end;
    uint32_t bindings[]; // for each track
} Group;

// One property of one node.
typedef struct Slot {
    kish_node node;
    uint32_t at, width; // its first vector in each of the poses, and its floats
    float share;        // scratch for blending
    uint8_t property;
    bool driven;
    bool due; // the node has yet to get its value
} Slot;

// What a frame does not need of a slot.
typedef struct SlotDetail {
    kish_custom_property custom;
    uint64_t holder; // the id of the group whose last pose is its base, or 0
    bool was_driven;
} SlotDetail;

typedef ARRAY(f32x4) Pose;

typedef struct Animator {
    Attachment attachment;
    Membership membership;
    uint64_t manager; // an id
    ARRAY(Group*) groups;
    ARRAY(Slot) slots;
    ARRAY(SlotDetail) details;
    Cache slots_by_target; // an entry's order is its slot; filled only as groups are added
    Pose pose;             // what is shown
    Pose base;             // what makes up for weights below 1: the rest, or a held pose
    Pose rest;
    bool claims_changed; // which slots are driven
    bool pose_changed;
    bool blending;  // between the first step and the last
    bool calls_due; // of custom properties or groups
} Animator;

extern const AttachmentType kish_animator_type;
extern const ObjectType kish_group_type;

static inline bool kish_is_driving(const Group* group) {
    const Playback* playback = &group->playback;
    return playback->state >= GROUP_PAUSED || (playback->state == GROUP_ENDED && playback->additive);
}

// animator.c. Each gives NULL on failure. The first makes one if the node has none.
Animator* kish_get_animator(kish_engine* engine, uint32_t node);
// A stopped group. `nodes` has one for each track, or null.
Group* kish_add_group(kish_engine* engine, Animator* animator, Clip* clip, const kish_node* nodes);
void kish_remove_group(kish_engine* engine, Group* group);

// blend.c: any thread may run these.
void kish_blend_pose(Animator* animator);
// Makes the group's pose the base of its slots, and takes that back.
void kish_hold_pose(const Group* group);
void kish_release_pose(const Group* group);

// pose.c
void kish_claim_slots(kish_engine* engine, Animator* animator);
void kish_apply_pose(kish_engine* engine, Animator* animator);
// Runs users' code, which may change anything.
void kish_make_due_calls(kish_engine* engine, Animator* animator);
// All the steps, and the calls.
void kish_pose_now(kish_engine* engine, Animator* animator);

// clock.c: the roster that advances them all.
extern const ListenerType kish_animator_roster;

// playback.c: NULL for a bad handle. The group no longer counts as playing by default.
Group* kish_take_group(kish_engine* engine, kish_animation_group handle);

// The groups of one root, and the properties that they drive. Posing has three steps, so that the middle one, which
// is most of the work, can run for many roots at once: claim the properties, blend into the pose, and apply it.
#pragma once

#include "animation/clip.h"
#include "animation/roster.h"
#include "scene/attachment.h"

typedef enum GroupState {
    GROUP_STOPPED,
    GROUP_ENDED, // its last pose fills what the playing groups, and those that ended later, leave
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
    struct Group* next_holder; // the one that ended before it
    struct Group* copy;        // while it is being cloned
    uint32_t bindings[];       // for each track
} Group;

// One property of one node. Tracks may drive just some of its floats: one axis, or the first few morph weights.
typedef struct Slot {
    kish_node node;
    uint32_t at, width; // its first vector in each of the poses, and its floats
    uint8_t property;
    bool driven, whole; // whether any of its floats is driven, and all
    bool due;           // the node has yet to get its value
} Slot;

// What a frame does not need of a slot.
typedef struct SlotDetail {
    kish_custom_property custom;
    uint32_t place; // scratch for dropping slots
} SlotDetail;

// The state of one vector of a slot, with a bit for each float.
typedef struct Lanes {
    uint8_t driven, held, was_driven, was_held;
    uint8_t stale; // what holds it has changed
    uint8_t due;
} Lanes;

typedef ARRAY(f32x4) Pose;

typedef struct Animator {
    Attachment attachment;
    Membership membership, managed; // among all animators, and among those of its manager
    ARRAY(Group*) groups;
    Group* holders; // those that hold their last pose, from the last to end
    ARRAY(Slot) slots;
    ARRAY(SlotDetail) details;
    Cache slots_by_target; // an entry's order is its slot; filled only as groups are added
    ARRAY(Lanes) lanes;    // this and the next four have the same count
    Pose pose;             // what is shown
    Pose rest;
    Pose room, share;    // scratch: the weight that is yet to be filled, and that which the pose has so far
    Pose given;          // what a custom property's `set` is reading
    bool claims_changed; // which slots are driven or held
    bool settling;       // the next blend must give what is not driven, too
    bool pose_changed;
    bool blending;    // between the first step and the last
    bool calls_due;   // of custom properties or groups
    bool setting;     // a custom property's `set` is running
    bool slots_spare; // some may have no group
} Animator;

extern const AttachmentType kish_animator_type;
extern const ObjectType kish_group_type;

static inline bool kish_is_driving(const Group* group) {
    const Playback* playback = &group->playback;
    return playback->state >= GROUP_PAUSED || (playback->state == GROUP_ENDED && playback->additive);
}

static inline bool kish_is_holding(const Group* group) {
    return group->playback.state == GROUP_ENDED && !group->playback.additive;
}

static inline bool kish_is_axis(kish_property property) {
    return property >= KISH_PROPERTY_POSITION_X && property <= KISH_PROPERTY_POSITION_Z;
}

// The bits of those among `width` floats that are in the vector that starts at `first`.
static inline uint8_t kish_lanes_within(uint32_t width, uint32_t first) {
    return (uint8_t)((1U << KISH_MIN(width - first, 4)) - 1);
}

static inline uint8_t kish_lanes_of(const Track* track, uint32_t first) {
    if (kish_is_axis(track->property)) return (uint8_t)(1U << (track->property - KISH_PROPERTY_POSITION_X));
    return kish_lanes_within(track->width, first);
}

// `chosen` in those lanes, and `other` in the rest.
static inline f32x4 kish_pick_lanes(uint32_t lanes, f32x4 chosen, f32x4 other) {
    for (int i = 0; i < 4; i++) other[i] = lanes >> i & 1 ? chosen[i] : other[i];
    return other;
}

// As kish_look_up, by a name.
static inline CacheEntry* kish_look_up_name(kish_engine* engine, Cache* cache, const char* name) {
    uint64_t key = 0xCBF29CE484222325U; // FNV-1a
    while (*name) key = (key ^ (uint8_t)*name++) * 0x100000001B3U;
    return kish_look_up(engine, cache, key ^ key >> 32);
}

// animator.c. Each gives NULL on failure. The first makes one if the node has none.
Animator* kish_get_animator(kish_engine* engine, uint32_t node);
// A stopped group. `nodes` has one for each track, or null.
Group* kish_add_group(kish_engine* engine, Animator* animator, Clip* clip, const kish_node* nodes);
void kish_remove_group(kish_engine* engine, Group* group);

// slots.c. The first gives the slot that the track drives, which may be new; BINDING_NONE on failure.
uint32_t kish_bind_track(kish_engine* engine, Animator* animator, const Clip* clip, const Track* track, kish_node node);
// Drops those that no group has, once their nodes have their values back. The claims must be up to date.
void kish_drop_spare_slots(kish_engine* engine, Animator* animator);

// blend.c: any thread may run it.
void kish_blend_pose(Animator* animator);

// pose.c. The first two list a group that has just ended among the holders, and take any group off that list.
void kish_hold_pose(Group* group);
void kish_release_pose(Group* group);
// Call it on changing a group's weight, time or mask.
void kish_refresh_group(const Group* group);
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
// As if it had played to its end just where it is.
void kish_end_group(Group* group);

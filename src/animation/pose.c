// Between a root's slots and its nodes: taking properties over, writing them, and giving them back.
#include "animation/animator.h"
#include "animation/morph.h"

#include <string.h>

// Puts the node's own values in the slot's part of `room`. What cannot be read is given as the rest.
static void read_node(kish_engine* engine, Animator* animator, const Slot* slot) {
    float* values = (float*)&animator->room.items[slot->at];
    memcpy(values, &animator->rest.items[slot->at], slot->width * sizeof *values);
    uint32_t node = kish_find_index(&engine->nodes, slot->node);
    if (!node) return;
    if (slot->property == KISH_PROPERTY_CUSTOM) {
        const kish_custom_property* custom = &animator->details.items[slot - animator->slots.items].custom;
        if (custom->get) custom->get(engine, slot->node, values, custom->user);
    } else if (slot->property == KISH_PROPERTY_MORPH_WEIGHTS) {
        const MorphWeights* weights = kish_find_attachment(engine, node, &kish_morph_weights_type);
        if (weights) memcpy(values, weights->values, KISH_MIN(slot->width, weights->count) * sizeof *values);
    } else {
        static const uint8_t FIRST_FLOATS[] = {0, 3, 7};
        const float* local = (const float*)&engine->nodes.links.items[node].local;
        memcpy(values, local + FIRST_FLOATS[slot->property], slot->width * sizeof *values);
    }
}

// Sets the group's bits in the field of Lanes at that offset. Bindings that have any of `skipped` are passed over.
static void mark_lanes(const Group* group, size_t field, uint32_t skipped) {
    const Animator* animator = group->animator;
    for (uint32_t i = 0; i < group->clip->tracks.count; i++) {
        uint32_t binding = group->bindings[i];
        if (binding == BINDING_NONE || binding & skipped) continue;
        const Track* track = &group->clip->tracks.items[i];
        Lanes* lanes = &animator->lanes.items[animator->slots.items[binding & ~BINDING_MASKED].at];
        for (uint32_t first = 0; first < track->width; first += 4, lanes++)
            ((uint8_t*)lanes)[field] |= kish_lanes_of(track, first);
    }
}

void kish_refresh_group(const Group* group) {
    group->animator->pose_changed = true;
    if (!kish_is_holding(group)) return;
    mark_lanes(group, offsetof(Lanes, stale), 0);
    group->animator->claims_changed = true;
}

void kish_hold_pose(Group* group) {
    group->next_holder = group->animator->holders;
    group->animator->holders = group;
}

void kish_release_pose(Group* group) {
    if (!kish_is_holding(group)) return;
    kish_refresh_group(group);
    Group** link = &group->animator->holders;
    while (*link != group) link = &(*link)->next_holder;
    *link = group->next_holder;
}

// Reads the rest of what is newly taken over. What is given up, or held anew, is due to be written once.
static void settle_slot(kish_engine* engine, Animator* animator, Slot* slot) {
    bool read = false;
    slot->driven = false;
    slot->whole = true;
    for (uint32_t first = 0, at = slot->at; first < slot->width; first += 4, at++) {
        Lanes* lanes = &animator->lanes.items[at];
        uint32_t fresh = (lanes->driven | lanes->held) & ~(lanes->was_driven | lanes->was_held | lanes->due);
        if (fresh && !read) read_node(engine, animator, slot);
        read |= fresh != 0;
        animator->rest.items[at] = kish_pick_lanes(fresh, animator->room.items[at], animator->rest.items[at]);
        lanes->due |=
            (lanes->was_driven & ~lanes->driven) | (lanes->was_held ^ lanes->held) | (lanes->stale & lanes->held);
        lanes->stale = 0;
        slot->due |= lanes->due != 0;
        slot->driven |= lanes->driven != 0;
        slot->whole &= lanes->driven == kish_lanes_within(slot->width, first);
    }
}

void kish_claim_slots(kish_engine* engine, Animator* animator) {
    if (!animator->claims_changed) return;
    animator->claims_changed = false;
    animator->pose_changed = animator->settling = true;
    for (uint32_t at = 0; at < animator->lanes.count; at++) {
        Lanes* lanes = &animator->lanes.items[at];
        *lanes = (Lanes){.was_driven = lanes->driven, lanes->held, lanes->stale, lanes->due};
    }
    for (uint32_t i = 0; i < animator->groups.count; i++) {
        const Group* group = animator->groups.items[i];
        if (kish_is_driving(group)) mark_lanes(group, offsetof(Lanes, driven), BINDING_MASKED);
        if (kish_is_holding(group) && group->playback.weight > 0)
            mark_lanes(group, offsetof(Lanes, held), BINDING_MASKED);
    }
    for (uint32_t i = 0; i < animator->slots.count; i++) settle_slot(engine, animator, &animator->slots.items[i]);
}

static void clear_due(Animator* animator, Slot* slot) {
    slot->due = false;
    for (uint32_t first = 0; first < slot->width; first += 4) animator->lanes.items[slot->at + first / 4].due = 0;
}

// The pose where it is driven or due, and the node's own values elsewhere.
static const float* merge_with_node(kish_engine* engine, Animator* animator, const Slot* slot) {
    read_node(engine, animator, slot);
    f32x4* merged = animator->room.items;
    for (uint32_t first = 0, at = slot->at; first < slot->width; first += 4, at++) {
        const Lanes* lanes = &animator->lanes.items[at];
        merged[at] = kish_pick_lanes(lanes->driven | lanes->due, animator->pose.items[at], merged[at]);
    }
    return (const float*)&merged[slot->at];
}

void kish_apply_pose(kish_engine* engine, Animator* animator) {
    Nodes* nodes = &engine->nodes;
    animator->pose_changed = animator->blending = animator->settling = false;
    Slot* slots = animator->slots.items;
    const f32x4* pose = animator->pose.items;
    for (Slot *slot = slots, *end = slots ? slots + animator->slots.count : NULL; slot != end; slot++) {
        if (!slot->driven && !slot->due) continue;
        if (slot->property == KISH_PROPERTY_CUSTOM) {
            slot->due = animator->calls_due = true;
            continue;
        }
        const float* values = slot->whole ? (const float*)&pose[slot->at] : merge_with_node(engine, animator, slot);
        if (slot->due) clear_due(animator, slot);
        uint32_t node = kish_find_index(nodes, slot->node);
        if (!node) continue;
        Node* link = &nodes->links.items[node];
        switch (slot->property) {
        case KISH_PROPERTY_POSITION: link->local.position = *(const kish_vec3*)values; break;
        case KISH_PROPERTY_ROTATION: link->local.rotation = *(const kish_quat*)values; break;
        case KISH_PROPERTY_SCALING: link->local.scaling = *(const kish_vec3*)values; break;
        default: kish_write_morph_weights(engine, node, values, 0, slot->width); continue;
        }
        if (!(link->flags & NODE_DIRTY)) kish_mark_dirty(nodes, node);
    }
}

// Each `set` gets a copy of its values, as it may move the slots or blend again.
static void set_custom_properties(kish_engine* engine, Animator* animator, bool driven_too) {
    for (uint32_t i = 0; i < animator->slots.count && animator->attachment.node; i++) {
        Slot* slot = &animator->slots.items[i];
        if (!slot->due || slot->property != KISH_PROPERTY_CUSTOM || (slot->driven && !driven_too)) continue;
        if (!KISH_RESERVE(engine, animator->given, (slot->width + 3) / 4)) continue;
        clear_due(animator, slot);
        if (!kish_find_index(&engine->nodes, slot->node)) continue;
        memcpy(animator->given.items, &animator->pose.items[slot->at], slot->width * sizeof(float));
        const kish_custom_property* custom = &animator->details.items[i].custom;
        KISH_CALL_BACK(engine, custom->set, slot->node, (const float*)animator->given.items, custom->user);
    }
}

static void call_if_due(kish_engine* engine, kish_animation_group handle, size_t offset) {
    char* group = kish_find(engine, &kish_group_type, handle.id);
    GroupCall* call = group ? (GroupCall*)(group + offset) : NULL;
    if (!call || !call->due) return;
    call->due = false;
    if (call->callback) KISH_CALL_BACK(engine, call->callback, handle, call->user);
}

void kish_make_due_calls(kish_engine* engine, Animator* animator) {
    if (animator->setting || !(animator->calls_due || animator->slots_spare)) return;
    bool due = animator->calls_due;
    animator->calls_due = false;
    kish_retain(animator);
    animator->setting = true;
    set_custom_properties(engine, animator, true);
    // If one posed the root again, what that gave up goes back now, and what is still driven waits for the next pose.
    if (animator->calls_due) set_custom_properties(engine, animator, false);
    animator->setting = false;
    if (animator->slots_spare && !animator->claims_changed) kish_drop_spare_slots(engine, animator);
    // From the last, so that a callback which destroys groups makes it skip none.
    for (uint32_t i = animator->groups.count; due && i-- > 0 && animator->attachment.node;) {
        if (i >= animator->groups.count) continue;
        kish_animation_group handle = {animator->groups.items[i]->object.id};
        call_if_due(engine, handle, offsetof(Group, on_loop));
        call_if_due(engine, handle, offsetof(Group, on_end));
    }
    kish_release(engine, animator);
}

void kish_pose_now(kish_engine* engine, Animator* animator) {
    kish_claim_slots(engine, animator);
    kish_blend_pose(animator);
    kish_apply_pose(engine, animator);
    kish_make_due_calls(engine, animator);
}

// Between a root's slots and its nodes: taking properties over, writing them, and giving them back.
#include "animation/animator.h"
#include "animation/morph.h"

#include <string.h>

// For a property that is part of the transform.
static float* floats_of(kish_transform* local, kish_property property) {
    static const uint8_t FIRST_FLOATS[] = {0, 3, 7, 0, 1, 2};
    return (float*)local + FIRST_FLOATS[property];
}

static void read_rest(kish_engine* engine, const Slot* slot, const kish_custom_property* custom, float* rest) {
    uint32_t node = kish_find_index(&engine->nodes, slot->node);
    if (!node) return;
    if (slot->property == KISH_PROPERTY_CUSTOM) {
        if (custom->get) custom->get(engine, slot->node, rest, custom->user);
    } else if (slot->property == KISH_PROPERTY_MORPH_WEIGHTS) {
        const MorphWeights* weights = kish_find_attachment(engine, node, &kish_morph_weights_type);
        if (weights) memcpy(rest, weights->values, KISH_MIN(slot->width, weights->count) * sizeof *rest);
    } else {
        memcpy(rest, floats_of(&engine->nodes.links.items[node].local, slot->property), slot->width * sizeof *rest);
    }
}

void kish_claim_slots(kish_engine* engine, Animator* animator) {
    if (!animator->claims_changed) return;
    animator->claims_changed = false;
    animator->pose_changed = true;
    Slot* slots = animator->slots.items;
    for (uint32_t i = 0; i < animator->slots.count; i++) {
        animator->details.items[i].was_driven = slots[i].driven;
        slots[i].driven = false;
    }
    for (uint32_t i = 0; i < animator->groups.count; i++) {
        const Group* group = animator->groups.items[i];
        for (uint32_t k = 0; kish_is_driving(group) && k < group->clip->tracks.count; k++) {
            if (!(group->bindings[k] & BINDING_MASKED)) slots[group->bindings[k]].driven = true;
        }
    }
    for (uint32_t i = 0; i < animator->slots.count; i++) {
        Slot* slot = &slots[i];
        const SlotDetail* detail = &animator->details.items[i];
        size_t size = slot->width * sizeof(float);
        if (detail->was_driven && !slot->driven) {
            memcpy(&animator->pose.items[slot->at], &animator->base.items[slot->at], size);
            slot->due = true;
        } else if (slot->driven && !detail->was_driven && !detail->holder && !slot->due) {
            read_rest(engine, slot, &detail->custom, (float*)&animator->rest.items[slot->at]);
            memcpy(&animator->base.items[slot->at], &animator->rest.items[slot->at], size);
        }
    }
}

void kish_apply_pose(kish_engine* engine, Animator* animator) {
    Nodes* nodes = &engine->nodes;
    animator->pose_changed = animator->blending = false;
    Slot* slots = animator->slots.items;
    const f32x4* pose = animator->pose.items;
    for (Slot *slot = slots, *end = slots ? slots + animator->slots.count : NULL; slot != end; slot++) {
        if (!slot->driven && !slot->due) continue;
        slot->due = false;
        uint32_t node = kish_find_index(nodes, slot->node);
        if (!node) continue;
        const float* values = (const float*)&pose[slot->at];
        Node* link = &nodes->links.items[node];
        switch (slot->property) {
        case KISH_PROPERTY_POSITION: link->local.position = *(const kish_vec3*)values; break;
        case KISH_PROPERTY_ROTATION: link->local.rotation = *(const kish_quat*)values; break;
        case KISH_PROPERTY_SCALING: link->local.scaling = *(const kish_vec3*)values; break;
        case KISH_PROPERTY_MORPH_WEIGHTS: kish_write_morph_weights(engine, node, values, 0, slot->width); continue;
        case KISH_PROPERTY_CUSTOM: slot->due = animator->calls_due = true; continue;
        default: *floats_of(&link->local, slot->property) = *values;
        }
        if (!(link->flags & NODE_DIRTY)) kish_mark_dirty(nodes, node);
    }
}

static void call_if_due(kish_engine* engine, kish_animation_group handle, size_t offset) {
    char* group = kish_find(engine, &kish_group_type, handle.id);
    GroupCall* call = group ? (GroupCall*)(group + offset) : NULL;
    if (!call || !call->due) return;
    call->due = false;
    if (call->callback) call->callback(engine, handle, call->user);
}

void kish_make_due_calls(kish_engine* engine, Animator* animator) {
    if (!animator->calls_due) return;
    animator->calls_due = false;
    kish_retain(animator);
    for (uint32_t i = 0; i < animator->slots.count && animator->attachment.node; i++) {
        Slot* slot = &animator->slots.items[i];
        if (!slot->due || slot->property != KISH_PROPERTY_CUSTOM) continue;
        slot->due = false;
        const kish_custom_property* custom = &animator->details.items[i].custom;
        if (!kish_find_index(&engine->nodes, slot->node)) continue;
        custom->set(engine, slot->node, (const float*)&animator->pose.items[slot->at], custom->user);
    }
    // From the last, so that a callback which destroys groups makes it skip none.
    for (uint32_t i = animator->groups.count; i-- > 0 && animator->attachment.node;) {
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

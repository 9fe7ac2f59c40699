// Making a root's slots as tracks need them, and dropping them again. Their vectors lie in their own order.
#include "animation/animator.h"
#include "animation/sample.h"

#include <string.h>

static void keep_entry(void* object) {
    (void)object;
}

static CacheEntry* look_up_target(kish_engine* engine, Animator* animator, const Slot* slot,
                                  const kish_custom_property* custom, uint64_t salt) {
    uint32_t width = slot->property == KISH_PROPERTY_CUSTOM ? slot->width : 0;
    uint64_t target[] = {slot->node.id, slot->property, width, (uintptr_t)custom->set, (uintptr_t)custom->user};
    return kish_look_up(engine, &animator->slots_by_target, kish_hash(salt, target, sizeof target));
}

// Cloning and dropping leave slots with no index of them.
static bool index_slots(kish_engine* engine, Animator* animator) {
    for (uint32_t i = animator->slots_by_target.count; i < animator->slots.count; i++) {
        const Slot* slot = &animator->slots.items[i];
        uint64_t salt = slot->node.id >> 32 ? 0 : i + 1; // those without a node must still have an entry each
        CacheEntry* entry = look_up_target(engine, animator, slot, &animator->details.items[i].custom, salt);
        if (!entry) return false;
        kish_fill_entry(&animator->slots_by_target, entry, animator, keep_entry);
    }
    return true;
}

static uint32_t vectors_in(uint32_t width) {
    return (width + 3) / 4;
}

// Shrinking cannot fail.
static bool resize_vectors(kish_engine* engine, Animator* animator, uint64_t count) {
    return KISH_RESIZE(engine, animator->rest, count) && KISH_RESIZE(engine, animator->room, count) &&
           KISH_RESIZE(engine, animator->share, count) && KISH_RESIZE(engine, animator->lanes, count) &&
           KISH_RESIZE(engine, animator->pose, count);
}

static void move_vectors(Animator* animator, uint32_t to, uint32_t from, uint32_t count) {
    memmove(animator->pose.items + to, animator->pose.items + from, count * sizeof(f32x4));
    memmove(animator->rest.items + to, animator->rest.items + from, count * sizeof(f32x4));
    memmove(animator->lanes.items + to, animator->lanes.items + from, count * sizeof(Lanes));
}

static bool widen_slot(kish_engine* engine, Animator* animator, uint32_t index, uint32_t width) {
    Slot* slots = animator->slots.items;
    uint32_t count = animator->pose.count, end = slots[index].at + vectors_in(slots[index].width);
    uint32_t added = vectors_in(width) - vectors_in(slots[index].width);
    if (!resize_vectors(engine, animator, (uint64_t)count + added)) return false;
    move_vectors(animator, end + added, end, count - end);
    memset(animator->lanes.items + end, 0, added * sizeof(Lanes));
    for (uint32_t i = index + 1; i < animator->slots.count; i++) slots[i].at += added;
    slots[index].width = width;
    slots[index].whole = false;
    return true;
}

uint32_t kish_bind_track(kish_engine* engine, Animator* animator, const Clip* clip, const Track* track,
                         kish_node node) {
    bool axis = kish_is_axis(track->property);
    Slot slot = {node, animator->pose.count, axis ? 3 : track->width,
                 (uint8_t)(axis ? KISH_PROPERTY_POSITION : track->property)};
    CacheEntry* entry =
        index_slots(engine, animator) ? look_up_target(engine, animator, &slot, &track->custom, 0) : NULL;
    if (!entry) return BINDING_NONE;
    if (entry->object) {
        bool fits = slot.width <= animator->slots.items[entry->order].width;
        return fits || widen_slot(engine, animator, entry->order, slot.width) ? entry->order : BINDING_NONE;
    }

    uint32_t index = animator->slots.count;
    if (!KISH_RESIZE(engine, animator->details, index + 1) || !KISH_RESERVE(engine, animator->slots, index + 1) ||
        !resize_vectors(engine, animator, (uint64_t)slot.at + vectors_in(slot.width))) {
        return BINDING_NONE;
    }
    animator->slots.items[animator->slots.count++] = slot;
    animator->details.items[index] = (SlotDetail){track->custom};
    kish_fill_entry(&animator->slots_by_target, entry, animator, keep_entry);
    // This stays the rest of a property that cannot be read.
    Cursor start = kish_cursor_at(clip, -INFINITY);
    for (uint32_t i = 0; i < track->width; i += 4)
        animator->rest.items[slot.at + i / 4] = kish_sample(&start, track, i);
    return index;
}

// Marks each slot that a group has; or, once they have their new places, points the groups there.
static void visit_bindings(Animator* animator, bool placed) {
    for (uint32_t i = 0; i < animator->groups.count; i++) {
        Group* group = animator->groups.items[i];
        for (uint32_t k = 0; k < group->clip->tracks.count; k++) {
            uint32_t binding = group->bindings[k];
            if (binding == BINDING_NONE) continue;
            uint32_t* place = &animator->details.items[binding & ~BINDING_MASKED].place;
            if (placed) {
                group->bindings[k] = *place | (binding & BINDING_MASKED);
            } else {
                *place = 0;
            }
        }
    }
}

void kish_drop_spare_slots(kish_engine* engine, Animator* animator) {
    Slot* slots = animator->slots.items;
    SlotDetail* details = animator->details.items;
    uint32_t count = animator->slots.count, kept = 0, vectors = 0;
    for (uint32_t i = 0; i < count; i++) details[i].place = BINDING_NONE;
    visit_bindings(animator, false);
    animator->slots_spare = false;
    for (uint32_t i = 0; i < count; i++) {
        if (details[i].place == BINDING_NONE && !slots[i].due) continue;
        animator->slots_spare |= details[i].place == BINDING_NONE;
        details[i].place = kept++;
    }
    if (kept == count) return;
    visit_bindings(animator, true);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t place = details[i].place;
        if (place == BINDING_NONE) continue;
        move_vectors(animator, vectors, slots[i].at, vectors_in(slots[i].width));
        slots[place] = slots[i];
        slots[place].at = vectors;
        details[place] = details[i];
        vectors += vectors_in(slots[place].width);
    }
    animator->slots.count = animator->details.count = kept;
    resize_vectors(engine, animator, vectors);
    kish_clear_cache(engine, &animator->slots_by_target);
}

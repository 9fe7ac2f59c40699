// Mixing a root's groups into its pose, in the order that Babylon.js does: the base, the groups, then additive ones.
#include "animation/animator.h"
#include "animation/sample.h"

#include <string.h>

static size_t bytes_of(const Slot* slot) {
    return (slot->width + 3) / 4 * sizeof(f32x4);
}

static f32x4 mix_unit(f32x4 from, f32x4 to, float amount, bool rotation) {
    f32x4 value = kish_mix(from, to, amount, rotation);
    return rotation ? kish_unit_rotation(value) : value;
}

// With `alone`, the group is all that there is; otherwise it takes its share beside what the slots have so far.
__attribute__((always_inline)) static inline void mix_group(Animator* animator, const Group* group, bool alone) {
    const Clip* clip = group->clip;
    Cursor cursor = kish_cursor_at(clip, (float)group->playback.time);
    float weight = group->playback.weight;
    for (uint32_t i = 0; i < clip->tracks.count; i++) {
        if (group->bindings[i] & BINDING_MASKED) continue;
        const Track* track = &clip->tracks.items[i];
        Slot* slot = &animator->slots.items[group->bindings[i]];
        f32x4* value = &animator->pose.items[slot->at];
        float amount = alone ? 1 : weight / (slot->share += weight);
        for (uint32_t first = 0; first < track->width; first += 4, value++) {
            f32x4 sample = kish_sample(&cursor, track, first);
            *value = amount == 1 ? sample : mix_unit(*value, sample, amount, track->property == KISH_PROPERTY_ROTATION);
        }
    }
}

static void add_group(Animator* animator, const Group* group) {
    const Clip* clip = group->clip;
    Cursor now = kish_cursor_at(clip, (float)group->playback.time);
    Cursor then = kish_cursor_at(clip, group->playback.reference);
    float weight = group->playback.weight;
    for (uint32_t i = 0; i < clip->tracks.count; i++) {
        if (group->bindings[i] & BINDING_MASKED) continue;
        const Track* track = &clip->tracks.items[i];
        f32x4* value = &animator->pose.items[animator->slots.items[group->bindings[i]].at];
        for (uint32_t first = 0; first < track->width; first += 4, value++) {
            f32x4 sample = kish_sample(&now, track, first), reference = kish_sample(&then, track, first);
            if (track->property != KISH_PROPERTY_ROTATION) {
                *value += (sample - reference) * weight;
                continue;
            }
            kish_quat turn = kish_multiply_quat(kish_as_quat(reference * (f32x4){-1, -1, -1, 1}), kish_as_quat(sample));
            *value = mix_unit(*value, kish_as_lanes(kish_multiply_quat(kish_as_quat(*value), turn)), weight, true);
        }
    }
}

static bool takes_part(const Group* group, bool additive) {
    return kish_is_driving(group) && group->playback.weight > 0 && group->playback.additive == additive;
}

// Starts each driven slot from its base, with the share that the groups leave.
static void begin_blend(Animator* animator) {
    Slot* slots = animator->slots.items;
    for (uint32_t i = 0; i < animator->slots.count; i++) {
        slots[i].share = 1;
        if (!slots[i].driven) continue;
        memcpy(&animator->pose.items[slots[i].at], &animator->base.items[slots[i].at], bytes_of(&slots[i]));
    }
    for (uint32_t i = 0; i < animator->groups.count; i++) {
        const Group* group = animator->groups.items[i];
        for (uint32_t k = 0; takes_part(group, false) && k < group->clip->tracks.count; k++) {
            if (group->bindings[k] & BINDING_MASKED) continue;
            float* share = &slots[group->bindings[k]].share;
            *share = KISH_MAX(*share - group->playback.weight, 0);
        }
    }
}

void kish_blend_pose(Animator* animator) {
    Group* const* groups = animator->groups.items;
    uint32_t driving = 0, last = 0;
    for (uint32_t i = 0; i < animator->groups.count; i++) {
        if (!kish_is_driving(groups[i])) continue;
        driving++;
        last = i;
    }
    if (driving == 1 && !groups[last]->playback.additive && groups[last]->playback.weight >= 1) {
        mix_group(animator, groups[last], true);
        return;
    }
    begin_blend(animator);
    for (uint32_t i = 0; i < animator->groups.count; i++) {
        if (takes_part(groups[i], false)) mix_group(animator, groups[i], false);
    }
    for (uint32_t i = 0; i < animator->groups.count; i++) {
        if (takes_part(groups[i], true)) add_group(animator, groups[i]);
    }
}

void kish_hold_pose(const Group* group) {
    Animator* animator = group->animator;
    Cursor cursor = kish_cursor_at(group->clip, (float)group->playback.time);
    for (uint32_t i = 0; i < group->clip->tracks.count; i++) {
        if (group->bindings[i] & BINDING_MASKED) continue;
        const Track* track = &group->clip->tracks.items[i];
        animator->details.items[group->bindings[i]].holder = group->object.id;
        f32x4* base = &animator->base.items[animator->slots.items[group->bindings[i]].at];
        for (uint32_t first = 0; first < track->width; first += 4, base++) {
            *base = mix_unit(*base, kish_sample(&cursor, track, first), KISH_MIN(group->playback.weight, 1),
                             track->property == KISH_PROPERTY_ROTATION);
        }
    }
}

void kish_release_pose(const Group* group) {
    Animator* animator = group->animator;
    for (uint32_t i = 0; group->playback.state == GROUP_ENDED && i < group->clip->tracks.count; i++) {
        uint32_t index = group->bindings[i] & ~BINDING_MASKED;
        if (group->bindings[i] == BINDING_NONE || animator->details.items[index].holder != group->object.id) continue;
        Slot* slot = &animator->slots.items[index];
        memcpy(&animator->base.items[slot->at], &animator->rest.items[slot->at], bytes_of(slot));
        animator->details.items[index].holder = 0;
        slot->driven = true; // until the next claim, which then puts it back
    }
}

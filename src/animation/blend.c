// Mixing a root's groups into its pose. The playing ones take their weights first; what they leave of 1 goes to the
// ended ones, the last to end first, and then to the rest. Additive groups come on top.
#include "animation/animator.h"
#include "animation/sample.h"

#include <float.h>

static f32x4 mix_unit(f32x4 from, f32x4 to, float amount, bool rotation) {
    f32x4 value = kish_mix(from, to, amount, rotation);
    return rotation ? kish_unit_rotation(value) : value;
}

// As kish_sample, but an axis is in its own lane.
static f32x4 sample_lanes(Cursor* cursor, const Track* track, uint32_t first) {
    f32x4 sample = kish_sample(cursor, track, first);
    return kish_is_axis(track->property) ? (f32x4){0} + sample[0] : sample;
}

// Lanes that the track lacks have no weight. Those that the slot lacks are never read, so need no such care.
static inline f32x4 weigh_lanes(const Slot* slot, const Track* track, uint32_t first, float weight) {
    f32x4 weights = (f32x4){0} + weight;
    return track->width == slot->width ? weights : kish_pick_lanes(kish_lanes_of(track, first), weights, (f32x4){0});
}

// Gives the sample its weight beside what that vector of the pose has so far.
static inline void mix_in(Animator* animator, uint32_t at, f32x4 sample, f32x4 weight, bool rotation) {
    f32x4* value = &animator->pose.items[at];
    f32x4 amount = weight / kish_max4(animator->share.items[at] += weight, (f32x4){0} + FLT_MIN);
    if (!rotation) {
        *value = *value * (1 - amount) + sample * amount;
    } else if (amount[0] > 0) {
        *value = amount[0] == 1 ? sample : mix_unit(*value, sample, amount[0], true);
    }
}

// For a group that is all there is.
static void copy_group(Animator* animator, const Group* group) {
    const Clip* clip = group->clip;
    Cursor cursor = kish_cursor_at(clip, (float)group->playback.time);
    for (uint32_t i = 0; i < clip->tracks.count; i++) {
        if (group->bindings[i] & BINDING_MASKED) continue;
        const Track* track = &clip->tracks.items[i];
        const Slot* slot = &animator->slots.items[group->bindings[i]];
        f32x4* value = &animator->pose.items[slot->at];
        for (uint32_t first = 0; first < track->width; first += 4, value++) {
            *value = track->width == slot->width
                         ? kish_sample(&cursor, track, first)
                         : kish_pick_lanes(kish_lanes_of(track, first), sample_lanes(&cursor, track, first), *value);
        }
    }
}

typedef enum Step { TAKE_ROOM, FILL_ROOM, MIX } Step;

__attribute__((always_inline)) static inline void weigh_group(Animator* animator, const Group* group, Step step) {
    const Clip* clip = group->clip;
    Cursor cursor = kish_cursor_at(clip, (float)group->playback.time);
    for (uint32_t i = 0; i < clip->tracks.count; i++) {
        if (group->bindings[i] & BINDING_MASKED) continue;
        const Track* track = &clip->tracks.items[i];
        const Slot* slot = &animator->slots.items[group->bindings[i]];
        for (uint32_t first = 0, at = slot->at; first < track->width; first += 4, at++) {
            f32x4 weight = weigh_lanes(slot, track, first, group->playback.weight);
            if (step != MIX) {
                weight = kish_min4(weight, animator->room.items[at]);
                animator->room.items[at] -= weight;
                if (step == TAKE_ROOM || kish_dot4(weight, (f32x4){1, 1, 1, 1}) == 0) continue;
            }
            f32x4 sample = kish_sample(&cursor, track, first);
            if (kish_is_axis(track->property)) sample = (f32x4){0} + sample[0];
            mix_in(animator, at, sample, weight, track->property == KISH_PROPERTY_ROTATION);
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
        const Slot* slot = &animator->slots.items[group->bindings[i]];
        f32x4* value = &animator->pose.items[slot->at];
        for (uint32_t first = 0; first < track->width; first += 4, value++) {
            f32x4 sample = sample_lanes(&now, track, first), reference = sample_lanes(&then, track, first);
            if (track->property != KISH_PROPERTY_ROTATION) {
                *value += (sample - reference) * weigh_lanes(slot, track, first, weight);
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

// Starts the pose with what fills the room that the playing groups leave.
static void begin_blend(Animator* animator) {
    for (uint32_t at = 0; at < animator->pose.count; at++) {
        animator->room.items[at] = (f32x4){1, 1, 1, 1};
        animator->pose.items[at] = animator->share.items[at] = (f32x4){0};
    }
    for (uint32_t i = 0; i < animator->groups.count; i++) {
        if (takes_part(animator->groups.items[i], false)) weigh_group(animator, animator->groups.items[i], TAKE_ROOM);
    }
    for (const Group* group = animator->holders; group; group = group->next_holder) {
        if (group->playback.weight > 0) weigh_group(animator, group, FILL_ROOM);
    }
    for (uint32_t i = 0; i < animator->slots.count; i++) {
        const Slot* slot = &animator->slots.items[i];
        for (uint32_t first = 0, at = slot->at; first < slot->width; first += 4, at++) {
            mix_in(animator, at, animator->rest.items[at], animator->room.items[at],
                   slot->property == KISH_PROPERTY_ROTATION);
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
    if (driving == 1 && !animator->settling && !groups[last]->playback.additive && groups[last]->playback.weight >= 1) {
        copy_group(animator, groups[last]);
        return;
    }
    begin_blend(animator);
    for (uint32_t i = 0; i < animator->groups.count; i++) {
        if (takes_part(groups[i], false)) weigh_group(animator, groups[i], MIX);
    }
    for (uint32_t i = 0; i < animator->groups.count; i++) {
        if (takes_part(groups[i], true)) add_group(animator, groups[i]);
    }
}

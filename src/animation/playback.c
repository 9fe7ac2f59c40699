// The public controls of a group.
#include "animation/animator.h"

#include <math.h>

Group* kish_take_group(kish_engine* engine, kish_animation_group handle) {
    Group* group = kish_resolve(engine, &kish_group_type, handle.id);
    if (group) group->playback.by_default = false;
    return group;
}

// The same, once `value` has proved finite and no less than `least`. Pass `rule` through KISH_TEXT.
static Group* take_with(kish_engine* engine, kish_animation_group handle, float value, float least, const char* rule) {
    if (isfinite(value) && value >= least) return kish_take_group(engine, handle);
    KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "%s, not %g", rule, (double)value);
    return NULL;
}

static void enter_state(Group* group, GroupState state) {
    Playback* playback = &group->playback;
    kish_release_pose(group);
    group->animator->claims_changed |= playback->state < GROUP_PAUSED || state < GROUP_PAUSED;
    playback->state = state;
    playback->by_default = false;
    if (state == GROUP_STOPPED) playback->time = playback->from;
}

// Brings it into the blend, where it takes over from a file's first animation.
static void start(Group* group, GroupState state) {
    const Animator* animator = group->animator;
    bool takes_over = group->playback.state == GROUP_STOPPED && group->clip->from_file && !group->playback.additive;
    for (uint32_t i = 0; takes_over && i < animator->groups.count; i++) {
        if (animator->groups.items[i]->playback.by_default) enter_state(animator->groups.items[i], GROUP_STOPPED);
    }
    enter_state(group, state);
}

static void play(Group* group) {
    Playback* playback = &group->playback;
    if (playback->state < GROUP_PAUSED) playback->time = playback->speed < 0 ? playback->to : playback->from;
    start(group, GROUP_PLAYING);
}

kish_result kish_play_animation(kish_engine* engine, kish_animation_group handle) {
    Group* group = kish_take_group(engine, handle);
    if (!group) return kish_failure(engine);
    play(group);
    return KISH_OK;
}

kish_result kish_pause_animation(kish_engine* engine, kish_animation_group handle) {
    Group* group = kish_take_group(engine, handle);
    if (!group) return kish_failure(engine);
    if (group->playback.state == GROUP_PLAYING) group->playback.state = GROUP_PAUSED;
    return KISH_OK;
}

kish_result kish_stop_animation(kish_engine* engine, kish_animation_group handle) {
    Group* group = kish_take_group(engine, handle);
    if (!group) return kish_failure(engine);
    if (group->playback.state == GROUP_STOPPED) return KISH_OK;
    enter_state(group, GROUP_STOPPED);
    kish_pose_now(engine, group->animator);
    return KISH_OK;
}

void kish_end_group(Group* group) {
    enter_state(group, GROUP_ENDED);
    if (!group->playback.additive) kish_hold_pose(group);
}

static kish_result seek(kish_engine* engine, kish_animation_group handle, float place, bool in_frames) {
    Group* group = take_with(engine, handle, place, -INFINITY, KISH_TEXT("the time must be finite"));
    if (!group) return kish_failure(engine);
    float seconds = in_frames ? place / group->clip->frame_rate : place;
    start(group, GROUP_PAUSED);
    group->playback.time = KISH_CLAMP(seconds, group->playback.from, group->playback.to);
    kish_pose_now(engine, group->animator);
    return KISH_OK;
}

kish_result kish_go_to_time(kish_engine* engine, kish_animation_group group, float seconds) {
    return seek(engine, group, seconds, false);
}

kish_result kish_go_to_frame(kish_engine* engine, kish_animation_group group, float frame) {
    return seek(engine, group, frame, true);
}

kish_animation_state kish_get_animation_state(kish_engine* engine, kish_animation_group handle) {
    const Group* group = kish_resolve(engine, &kish_group_type, handle.id);
    if (!group) return (kish_animation_state){.name = ""};
    const Playback* playback = &group->playback;
    return (kish_animation_state){.name = group->clip->name,
                                  .clip = {group->clip->object.id},
                                  .duration = group->clip->duration,
                                  .time = (float)playback->time,
                                  .speed = playback->speed,
                                  .weight = playback->weight,
                                  .loop = playback->loop,
                                  .playing = playback->state == GROUP_PLAYING};
}

kish_result kish_set_animation_speed(kish_engine* engine, kish_animation_group handle, float speed) {
    Group* group = take_with(engine, handle, speed, -INFINITY, KISH_TEXT("the speed must be finite"));
    if (!group) return kish_failure(engine);
    group->playback.speed = speed;
    return KISH_OK;
}

kish_result kish_set_animation_loop(kish_engine* engine, kish_animation_group handle, bool loop) {
    Group* group = kish_take_group(engine, handle);
    if (!group) return kish_failure(engine);
    group->playback.loop = loop;
    return KISH_OK;
}

kish_result kish_set_animation_range(kish_engine* engine, kish_animation_group handle, float from, float to) {
    if (!(from >= 0 && from <= to && to < INFINITY)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a range needs 0 <= from <= to");
    }
    Group* group = kish_take_group(engine, handle);
    if (!group) return kish_failure(engine);
    group->playback.from = from;
    group->playback.to = to;
    group->playback.time = KISH_CLAMP(group->playback.time, from, to);
    kish_refresh_group(group);
    return KISH_OK;
}

kish_result kish_on_animation_end(kish_engine* engine, kish_animation_group handle, kish_animation_fn callback,
                                  void* user) {
    Group* group = kish_take_group(engine, handle);
    if (!group) return kish_failure(engine);
    group->on_end = (GroupCall){callback, user};
    return KISH_OK;
}

kish_result kish_on_animation_loop(kish_engine* engine, kish_animation_group handle, kish_animation_fn callback,
                                   void* user) {
    Group* group = kish_take_group(engine, handle);
    if (!group) return kish_failure(engine);
    group->on_loop = (GroupCall){callback, user};
    return KISH_OK;
}

static kish_result check_fade(kish_engine* engine, float seconds) {
    if (seconds >= 0 && seconds < INFINITY) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a fade must last 0 seconds or more");
}

static void fade(Group* group, float weight, float seconds) {
    group->playback.fade_goal = weight;
    group->playback.fade_left = seconds;
    if (seconds == 0) group->playback.weight = weight;
    kish_refresh_group(group);
}

kish_result kish_fade_animation_weight(kish_engine* engine, kish_animation_group handle, float weight, float seconds) {
    KISH_TRY(check_fade(engine, seconds));
    Group* group = take_with(engine, handle, weight, 0, KISH_TEXT("the weight must be 0 or more"));
    if (!group) return kish_failure(engine);
    fade(group, weight, seconds);
    return KISH_OK;
}

kish_result kish_set_animation_weight(kish_engine* engine, kish_animation_group group, float weight) {
    return kish_fade_animation_weight(engine, group, weight, 0);
}

kish_result kish_cross_fade_animation_groups(kish_engine* engine, kish_animation_group from, kish_animation_group to,
                                             float seconds) {
    KISH_TRY(check_fade(engine, seconds));
    Group* old = kish_resolve(engine, &kish_group_type, to.id) ? kish_take_group(engine, from) : NULL;
    Group* next = old ? kish_take_group(engine, to) : NULL;
    if (!next) return kish_failure(engine);
    if (next->playback.state < GROUP_PAUSED) next->playback.weight = 0;
    play(next);
    fade(old, 0, seconds);
    fade(next, 1, seconds);
    return KISH_OK;
}

kish_result kish_set_animation_additive(kish_engine* engine, kish_animation_group handle, bool additive,
                                        float reference_seconds) {
    Group* group = take_with(engine, handle, reference_seconds, -INFINITY, KISH_TEXT("the reference must be finite"));
    if (!group) return kish_failure(engine);
    if (group->playback.state == GROUP_ENDED) enter_state(group, GROUP_PAUSED);
    group->playback.additive = additive;
    group->playback.reference = reference_seconds;
    group->animator->pose_changed = true;
    return KISH_OK;
}

// Passing time for all the roots that follow one clock: a scene's or a manager's.
#include "animation/animator.h"
#include "base/jobs.h"

#include <math.h>

typedef struct Manager {
    Roster roster;
    bool started;
} Manager;

static void fade(Group* group, float seconds) {
    Playback* playback = &group->playback;
    float share = seconds / playback->fade_left;
    playback->weight =
        share < 1 ? playback->weight + (playback->fade_goal - playback->weight) * share : playback->fade_goal;
    playback->fade_left = share < 1 ? playback->fade_left - seconds : 0;
    kish_refresh_group(group);
}

static void play_on(Group* group, float seconds) {
    Playback* playback = &group->playback;
    Animator* animator = group->animator;
    double from = playback->from, to = playback->to;
    double time = playback->time += (double)seconds * (double)playback->speed;
    animator->pose_changed = true;
    if (playback->speed > 0 ? time < to : time > from) return;

    if (playback->loop) {
        double beyond = to > from ? fmod(playback->speed > 0 ? time - to : time - from, to - from) : 0;
        playback->time = (playback->speed > 0 ? from : to) + beyond;
        group->on_loop.due = group->on_loop.callback != NULL;
    } else {
        playback->time = playback->speed > 0 ? to : from;
        playback->state = GROUP_ENDED;
        if (!playback->additive) kish_hold_pose(group);
        animator->claims_changed = true;
        group->on_end.due = group->on_end.callback != NULL;
    }
    animator->calls_due |= group->on_loop.due || group->on_end.due;
}

// Gives how many tracks there are to sample.
static uint64_t advance_groups(kish_engine* engine, Animator* animator, float seconds) {
    kish_claim_slots(engine, animator); // first, as a group may start and end within this step
    uint64_t tracks = 0;
    for (uint32_t i = 0; i < animator->groups.count; i++) {
        Group* group = animator->groups.items[i];
        if (group->playback.fade_left > 0) fade(group, seconds);
        if (group->playback.state == GROUP_PLAYING && seconds * group->playback.speed != 0) play_on(group, seconds);
        if (kish_is_driving(group)) tracks += group->clip->tracks.count;
    }
    kish_claim_slots(engine, animator);
    animator->blending = animator->pose_changed;
    return animator->blending ? tracks : 0;
}

static void blend_range(void* roster, uint32_t begin, uint32_t end) {
    for (uint32_t i = begin; i < end; i++) {
        Animator* animator = kish_member_at(roster, i);
        if (animator->blending) kish_blend_pose(animator);
    }
}

// `scene` is an id, or 0 for the roster of a manager.
static void advance(kish_engine* engine, Roster* roster, uint64_t scene, float seconds) {
    uint64_t tracks = 0;
    for (uint32_t i = 0; i < roster->members.count; i++) {
        Animator* animator = kish_member_at(roster, i);
        bool follows = !scene || (!animator->managed.roster &&
                                  engine->nodes.contents.items[animator->attachment.node].scene == scene >> 32);
        if (follows) tracks += advance_groups(engine, animator, seconds);
    }
    kish_parallel_for(engine, roster->members.count, kish_grain_for(roster, tracks), blend_range, roster);
    for (uint32_t i = 0; i < roster->members.count; i++) {
        Animator* animator = kish_member_at(roster, i);
        if (animator->blending) kish_apply_pose(engine, animator);
    }
    // From the last, so that a callback which destroys roots makes it skip none.
    kish_retain(roster);
    for (uint32_t i = roster->members.count; i-- > 0;) {
        if (i < roster->members.count) kish_make_due_calls(engine, kish_member_at(roster, i));
    }
    kish_release(engine, roster);
}

static void hear_scenes(kish_engine* engine, void* roster, const Event* event) {
    if (event->type == EVENT_ANIMATE) advance(engine, roster, event->source, event->delta_seconds);
}

const ListenerType kish_animator_roster = {hear_scenes, kish_finish_roster};

static void hear_frames(kish_engine* engine, void* listener, const Event* event) {
    const Manager* manager = listener;
    if (event->type == EVENT_ADVANCE && manager->started) advance(engine, listener, 0, event->delta_seconds);
}

static const ListenerType MANAGER = {hear_frames, kish_finish_roster};

static Manager* resolve_manager(kish_engine* engine, kish_animation_manager handle) {
    Manager* manager = kish_find(engine, &kish_listener_type, handle.id);
    if (manager && manager->roster.listener.type == &MANAGER && manager->roster.listener.object.claimed) return manager;
    kish_refuse_handle(engine, handle.id, KISH_TEXT("animation manager"));
    return NULL;
}

kish_animation_manager kish_create_animation_manager(kish_engine* engine) {
    return (kish_animation_manager){kish_id_of(kish_create_listener(engine, &MANAGER, sizeof(Manager), 0))};
}

kish_result kish_destroy_animation_manager(kish_engine* engine, kish_animation_manager handle) {
    Manager* manager = resolve_manager(engine, handle);
    if (!manager) return kish_failure(engine);
    while (manager->roster.members.count) kish_move_to_roster(engine, NULL, manager->roster.members.items[0], NULL);
    kish_disown(engine, manager);
    return KISH_OK;
}

kish_result kish_set_animation_manager(kish_engine* engine, kish_node root, kish_animation_manager handle) {
    Manager* manager = handle.id ? resolve_manager(engine, handle) : NULL;
    uint32_t node = !handle.id || manager ? kish_resolve_node(engine, root) : 0;
    Animator* animator = node ? kish_get_animator(engine, node) : NULL;
    bool moved = animator && kish_move_to_roster(engine, (Roster*)manager, &animator->managed, animator);
    return moved ? KISH_OK : kish_failure(engine);
}

kish_result kish_update_animation_manager(kish_engine* engine, kish_animation_manager handle, float delta_seconds) {
    Manager* manager = resolve_manager(engine, handle);
    if (!manager) return kish_failure(engine);
    if (!(delta_seconds >= 0 && delta_seconds < INFINITY)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the step must be 0 or more");
    }
    advance(engine, &manager->roster, 0, delta_seconds);
    return KISH_OK;
}

static kish_result set_started(kish_engine* engine, kish_animation_manager handle, bool started) {
    Manager* manager = resolve_manager(engine, handle);
    if (!manager) return kish_failure(engine);
    manager->started = started;
    return KISH_OK;
}

kish_result kish_start_animation_manager(kish_engine* engine, kish_animation_manager manager) {
    return set_started(engine, manager, true);
}

kish_result kish_stop_animation_manager(kish_engine* engine, kish_animation_manager manager) {
    return set_started(engine, manager, false);
}

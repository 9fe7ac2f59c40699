// The model's animations. Each group loops on its scene's clock, while this follows it on an endless timeline and ends
// it at the time that the graph asked for.
#include "animation/animator.h"
#include "flow/behavior.h"

#include <math.h>

// A whole number of loops after 0 is the end, not the start.
double kish_flow_playhead(double time, double duration) {
    if (duration <= 0) return 0;
    return time - duration * (time > 0 ? ceil(time / duration) - 1 : floor(time / duration));
}

static Group* group_of(const Behavior* behavior, const FlowPlayback* playback) {
    return kish_find(behavior->engine, &kish_group_type, playback->group.id);
}

// NULL if the node's first input names none.
static FlowPlayback* find_playback(const Behavior* behavior, const FlowNode* node) {
    double index = *IN(0);
    if (kish_flow_inputs(behavior, node)->type == KISH_FLOW_REF)
        index -= kish_flow_ref(FLOW_REF_KIND("/animations"), 0);
    if (!(index >= 0 && index < behavior->graph->animation_count)) return NULL;
    FlowPlayback* playback = &behavior->playbacks[(uint32_t)index];
    return group_of(behavior, playback) ? playback : NULL;
}

static void seek(Behavior* behavior, const FlowPlayback* playback, const Group* group) {
    behavior->steps += group->clip->tracks.count;
    kish_go_to_time(behavior->engine, playback->group,
                    (float)kish_flow_playhead(playback->time, group->clip->duration));
}

// The nodes keep that pose, and are the graph's to move again.
static void halt(Behavior* behavior, FlowPlayback* playback) {
    Group* group = playback->node ? group_of(behavior, playback) : NULL;
    playback->node = 0;
    if (!group) return;
    seek(behavior, playback, group);
    group = group_of(behavior, playback); // posing runs users' code
    if (!group) return;
    kish_end_group(group);
    kish_pose_now(behavior->engine, group->animator);
}

void kish_flow_start_animation(Behavior* behavior, const FlowNode* node) {
    FlowPlayback* playback = find_playback(behavior, node);
    double start = *IN(1), end = *IN(2), speed = *IN(3);
    bool valid = playback && isfinite(start) && !isnan(end) && speed > 0 && isfinite((float)speed);
    kish_flow_leave(behavior, node, !valid);
    if (!valid) return;
    *playback = (FlowPlayback){playback->group, kish_flow_index(behavior, node), .time = start, .end = end,
                               .speed = end < start ? -speed : speed};
    kish_set_animation_loop(behavior->engine, playback->group, true);
    kish_set_animation_speed(behavior->engine, playback->group, (float)playback->speed);
    seek(behavior, playback, group_of(behavior, playback));
    kish_play_animation(behavior->engine, playback->group);
}

void kish_flow_stop_animation(Behavior* behavior, const FlowNode* node) {
    FlowPlayback* playback = find_playback(behavior, node);
    if (playback) halt(behavior, playback);
    kish_flow_leave(behavior, node, !playback);
}

void kish_flow_stop_animation_at(Behavior* behavior, const FlowNode* node) {
    FlowPlayback* playback = isnan(*IN(1)) ? NULL : find_playback(behavior, node);
    if (playback) {
        playback->stop = *IN(1);
        playback->stop_node = kish_flow_index(behavior, node);
    }
    kish_flow_leave(behavior, node, !playback);
}

void kish_advance_flow_playbacks(Behavior* behavior, double seconds) {
    uint32_t count = behavior->graph->animation_count;
    // All move first, so that one which a `done` starts loses no time.
    for (uint32_t i = 0; i < count; i++) {
        FlowPlayback* playback = &behavior->playbacks[i];
        if (playback->node) playback->time += seconds * playback->speed;
    }
    for (uint32_t i = 0; i < count && !behavior->stopped; i++) {
        FlowPlayback* playback = &behavior->playbacks[i];
        bool stops_first = playback->stop_node && (playback->end - playback->stop) * playback->speed > 0;
        double last = stops_first ? playback->stop : playback->end;
        if (!playback->node || (last - playback->time) * playback->speed > 0) continue;
        uint32_t node = stops_first ? playback->stop_node : playback->node;
        if (isfinite(last)) playback->time = last;
        halt(behavior, playback);
        kish_run_flow(behavior, node, 2);
    }
}

void kish_halt_flow_playbacks(Behavior* behavior) {
    for (uint32_t i = 0; i < behavior->graph->animation_count; i++) halt(behavior, &behavior->playbacks[i]);
}

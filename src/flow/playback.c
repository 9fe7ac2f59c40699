// The model's animations. Each group loops on its scene's clock, while this follows it on an endless timeline and ends
// it at the time that the graph asked for.
#include "animation/animator.h"
#include "flow/behavior.h"

#include <math.h>

// A whole number of loops after 0 is the end, not the start.
double kish_flow_playhead(const FlowPlayback* playback) {
    double time = playback->time, span = playback->span;
    if (span <= 0) return playback->from;
    return playback->from + (time - span * (time > 0 ? ceil(time / span) - 1 : floor(time / span)));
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
    kish_go_to_time(behavior->engine, playback->group, (float)kish_flow_playhead(playback));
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

// `plan` has the range, the start, the end and a speed above 0.
static void play(Behavior* behavior, const FlowNode* node, FlowPlayback* playback, FlowPlayback plan) {
    bool valid = playback && isfinite(plan.start) && !isnan(plan.end) && plan.speed > 0 && isfinite((float)plan.speed);
    kish_flow_leave_or_err(behavior, node, valid);
    if (!valid) return;
    plan.group = playback->group;
    plan.node = kish_flow_index(behavior, node);
    plan.time = plan.start;
    if (plan.end < plan.start) plan.speed = -plan.speed;
    *playback = plan;
    kish_set_animation_loop(behavior->engine, plan.group, true);
    kish_set_animation_range(behavior->engine, plan.group, (float)plan.from, (float)(plan.from + plan.span));
    kish_set_animation_speed(behavior->engine, plan.group, (float)plan.speed);
    seek(behavior, playback, group_of(behavior, playback));
    kish_play_animation(behavior->engine, plan.group);
}

void kish_flow_start_animation(Behavior* behavior, const FlowNode* node) {
    FlowPlayback* playback = find_playback(behavior, node);
    double span = playback ? group_of(behavior, playback)->clip->duration : 0;
    play(behavior, node, playback, (FlowPlayback){.span = span, .start = *IN(1), .end = *IN(2), .speed = *IN(3)});
}

// Its inputs are the animation, a speed, whether to loop, and two frames. A last frame of NaN is the animation's end.
void kish_flow_play_frames(Behavior* behavior, const FlowNode* node) {
    FlowPlayback* playback = find_playback(behavior, node);
    FlowPlayback plan = {.speed = *IN(1)};
    if (playback) {
        const Clip* clip = group_of(behavior, playback)->clip;
        double first = KISH_CLAMP(*IN(3) / clip->frame_rate, 0, clip->duration);
        double last = fmax(fmin(*IN(4) / clip->frame_rate, clip->duration), 0);
        plan.from = fmin(first, last);
        plan.span = fabs(last - first);
        plan.start = first - plan.from;
        plan.end = *IN(2) != 0 || isinf(*IN(4)) ? copysign(INFINITY, last - first) : last - plan.from;
        OUT[0] = (double)(playback - behavior->playbacks);
        OUT[1] = first * clip->frame_rate;
    }
    play(behavior, node, playback, plan);
}

void kish_flow_stop_animation(Behavior* behavior, const FlowNode* node) {
    FlowPlayback* playback = find_playback(behavior, node);
    if (playback) halt(behavior, playback);
    kish_flow_leave_or_err(behavior, node, playback);
}

void kish_flow_stop_animation_at(Behavior* behavior, const FlowNode* node) {
    FlowPlayback* playback = isnan(*IN(1)) ? NULL : find_playback(behavior, node);
    if (playback) {
        playback->stop = *IN(1);
        playback->stop_node = kish_flow_index(behavior, node);
    }
    kish_flow_leave_or_err(behavior, node, playback);
}

// A frame of 0 or less is now. Any other is in the loop that is playing.
void kish_flow_stop_at_frame(Behavior* behavior, const FlowNode* node) {
    FlowPlayback* playback = isnan(*IN(1)) ? NULL : find_playback(behavior, node);
    if (playback && *IN(1) > 0) {
        double seconds = *IN(1) / group_of(behavior, playback)->clip->frame_rate;
        playback->stop = playback->time - kish_flow_playhead(playback) + fmax(seconds, playback->from);
        playback->stop_node = kish_flow_index(behavior, node);
    } else if (playback) {
        halt(behavior, playback);
    }
    kish_flow_leave_or_err(behavior, node, playback);
}

void kish_advance_flow_playbacks(Behavior* behavior, double seconds) {
    uint32_t count = behavior->graph->animation_count;
    // All move first, so that one which a `done` starts loses no time.
    for (uint32_t i = 0; i < count; i++) {
        FlowPlayback* playback = &behavior->playbacks[i];
        if (!playback->node) continue;
        playback->time += seconds * playback->speed;
        const FlowNode* node = &behavior->graph->nodes.items[playback->node];
        const Group* group = *node->op->outputs ? group_of(behavior, playback) : NULL; // it gives its frame
        if (group) OUT[1] = kish_flow_playhead(playback) * group->clip->frame_rate;
    }
    for (uint32_t i = 0; i < count && !behavior->stopped; i++) {
        FlowPlayback* playback = &behavior->playbacks[i];
        bool stops_first = playback->stop_node && (playback->end - playback->stop) * playback->speed > 0 &&
                           (playback->stop - playback->start) * playback->speed >= 0;
        double last = stops_first ? playback->stop : playback->end;
        if (!playback->node || (last - playback->time) * playback->speed > 0) continue;
        uint32_t node = stops_first ? playback->stop_node : playback->node;
        if (isfinite(last)) playback->time = last;
        halt(behavior, playback);
        kish_run_flow(behavior, node, EXIT_DONE);
    }
}

void kish_halt_flow_playbacks(Behavior* behavior) {
    for (uint32_t i = 0; i < behavior->graph->animation_count; i++) halt(behavior, &behavior->playbacks[i]);
}

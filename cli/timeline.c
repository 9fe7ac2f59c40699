#include "timeline.h"

#include <math.h>

void rest_model(Stage* stage) {
    if (stage->timeline.animation.id) kish_stop_animation(stage->engine, stage->timeline.animation);
}

static bool choose_animation(Stage* stage, const Options* options) {
    kish_engine* engine = stage->engine;
    const Index* choice = &options->animation;
    bool has_any = kish_get_animation_count(engine, stage->root) > 0;
    if (!has_any && options->range.given) return describe(&stage->problem, "%s: it has no animation", options->model);
    if (!has_any && !choice->given) return true;
    if (has_any) kish_stop_animation(engine, kish_get_animation(engine, stage->root, 0)); // it plays from the start
    stage->timeline.animation = choice->name ? kish_find_animation(engine, stage->root, choice->name)
                                             : kish_get_animation(engine, stage->root, choice->value);
    return stage->timeline.animation.id || succeeded(stage, kish_get_error(engine)->code);
}

bool plan_timeline(Stage* stage, const Options* options) {
    rest_model(stage);
    Timeline* timeline = &stage->timeline;
    *timeline = (Timeline){options->turntable ? options->turntable : 1, .start = options->time};
    if (options->turntable) timeline->turn = 2 * (float)M_PI / (float)options->turntable;
    if (!choose_animation(stage, options)) return false;
    if (!options->range.given) return true;

    // The end is left out, so that a loop does not show its first pose twice.
    float duration = kish_get_animation_state(stage->engine, timeline->animation).duration;
    float length = (isinf(options->range.to) ? duration : options->range.to) - options->range.from;
    float count = options->turntable ? (float)options->turntable : fmaxf(ceilf(length * options->fps - 0.001F), 1);
    if (count > MOST_FRAMES) {
        return describe(&stage->problem, "%s: that comes to %.0f frames, and the limit is %d", options->model,
                        (double)count, MOST_FRAMES);
    }
    timeline->count = (uint32_t)count;
    timeline->start = options->range.from;
    timeline->step = options->turntable ? length / count : 1 / options->fps;
    return true;
}

bool pose_model(Stage* stage, uint32_t frame) {
    const Timeline* timeline = &stage->timeline;
    float time = timeline->start + timeline->step * (float)frame;
    return !timeline->animation.id || succeeded(stage, kish_go_to_time(stage->engine, timeline->animation, time));
}

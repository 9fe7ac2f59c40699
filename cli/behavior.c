#include "behavior.h"

bool start_behavior(Stage* stage, const Options* options, kish_behavior* behavior) {
    *behavior = (kish_behavior){0};
    if (!stage->root.id || options->animation.given || !kish_has_behavior(stage->engine, stage->root)) return true;
    *behavior = kish_start_behavior(stage->engine, stage->scene, stage->root, NULL);
    if (behavior->id) stage->timeline.animation = (kish_animation_group){0};
    return behavior->id || succeeded(stage, kish_get_error(stage->engine)->code);
}

// Turning a post task's effects into as few passes as they allow. It is done afresh for each frame, so nothing is
// ever out of date, and it reuses the steps of the frame before.
//
// The picture so far is an open pass: an image, and the fragments that are yet to be run on it. An effect that needs
// only its own pixel joins that pass. One that looks at others has the pass drawn first, unless it is a mere copy.
#pragma once

#include "post/post_task.h"

struct Plan {
    kish_engine* engine;
    PostTask* task;
    kish_result result; // the first failure; later calls are harmless, and may give NULL
    uint32_t step_count;

    // Of the picture, which keeps its size until the last step.
    kish_size size;
    kish_target_format format;
    bool opaque; // its alpha is known to be 1

    Texture* image; // that the open pass starts from, or NULL
    bool altered;   // by that pass, which has the layer LAYER_MASKED if it may discard
    Recipe pass;
};

kish_result kish_plan_post_task(kish_engine* engine, PostTask* task);
// Of the task's viewport, in pixels.
kish_size kish_output_size(kish_engine* engine, PostTask* self);

// Starts the open pass anew, with `image` as its `source` and its first `color`.
void kish_open_picture(Plan* plan, Texture* image, kish_filter filter);
// Readies the open pass for an effect whose fragment is `wgsl`, and gives it. The caller then uses the fragment.
Recipe* kish_join_picture(Plan* plan, const Wgsl* wgsl);
// Gives the picture so far as an image, with which the open pass then starts.
Texture* kish_settle_picture(Plan* plan, kish_filter filter);
// Likewise for an effect that samples between texels, which a 32-bit image does not allow.
Texture* kish_settle_filterable(Plan* plan, kish_filter filter);

// A pass beside the open one, that samples `source` linearly.
void kish_begin_side_pass(Plan* plan, Recipe* pass, Texture* source);
// Has a pass drawn into a passing image, and gives that.
Texture* kish_draw_pass(Plan* plan, Recipe* pass, kish_size size, kish_target_format format);
// Likewise into the caller's target, and gives the step.
Step* kish_draw_pass_into(Plan* plan, Recipe* pass, Target* target);

// Rounded down, but not to zero.
static inline kish_size kish_scale_size(kish_size size, float scale) {
    return (kish_size){(uint32_t)KISH_MAX((float)size.width * scale, 1),
                       (uint32_t)KISH_MAX((float)size.height * scale, 1)};
}

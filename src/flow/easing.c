// Variables and properties on their way to a value.
#include "flow/behavior.h"

#include <math.h>

bool kish_start_flow_easing(Behavior* behavior, const FlowNode* node, uint32_t target, const double* from,
                            bool slerps) {
    FlowEasing easing = {kish_flow_index(behavior, node),         target, slerps, behavior->time, *IN(0),
                         {IN(1)[0], IN(1)[1], IN(2)[0], IN(2)[1]}};
    const double* controls = easing.controls;
    bool valid = easing.duration >= 0 && isfinite(easing.duration + controls[1] + controls[3]) && controls[0] >= 0 &&
                 controls[0] <= 1 && controls[2] >= 0 && controls[2] <= 1;
    if (!valid) return false;
    kish_flow_copy(easing.from, from, node->width);
    kish_flow_copy(easing.to, IN(3), node->width);
    if (!behavior->easing_of[target]) {
        if (!KISH_PUSH(behavior->engine, behavior->easings)) return false;
        behavior->easing_of[target] = behavior->easings.count;
    }
    behavior->easings.items[behavior->easing_of[target] - 1] = easing;
    return true;
}

// Its entry stays the target's until the end of the next advance.
void kish_cancel_flow_easing(Behavior* behavior, uint32_t target) {
    if (behavior->easing_of[target]) behavior->easings.items[behavior->easing_of[target] - 1].node = 0;
}

static double bezier(double first, double second, double t) {
    return 3 * (1 - t) * t * ((1 - t) * first + t * second) + t * t * t;
}

// The curve's height where it has come as far as `x`, as in CSS. Newton's steps are kept within a shrinking bracket.
static double ease(const double* controls, double x) {
    double a = controls[0], b = controls[2], low = 0, high = 1, t = x;
    for (int i = 0; i < 40; i++) {
        double miss = bezier(a, b, t) - x;
        if (fabs(miss) < 1e-10) break;
        *(miss < 0 ? &low : &high) = t;
        t -= miss / (3 * ((1 - t) * (1 - t) * a + 2 * (1 - t) * t * (b - a) + t * t * (1 - b)));
        if (!(t > low && t < high)) t = (low + high) / 2;
    }
    return bezier(controls[1], controls[3], t);
}

static void show(Behavior* behavior, const FlowEasing* easing, double progress) {
    const FlowGraph* graph = behavior->graph;
    uint32_t width = graph->nodes.items[easing->node].width;
    double value[MAX_FLOW_WIDTH], amount = progress < 1 ? ease(easing->controls, progress) : 1;
    for (uint32_t i = 0; i < width; i++) {
        value[i] = progress < 1 ? (1 - amount) * easing->from[i] + amount * easing->to[i] : easing->to[i];
    }
    if (easing->slerps && progress < 1) kish_flow_slerp(easing->from, easing->to, amount, value);
    if (easing->target < graph->variables.count) {
        kish_flow_copy(behavior->registers + graph->variables.items[easing->target].at, value, width);
    } else {
        kish_set_flow_property(behavior, easing->target - graph->variables.count, value);
    }
}

void kish_advance_flow_easings(Behavior* behavior) {
    for (uint32_t i = 0, count = behavior->easings.count; i < count && !behavior->stopped; i++) {
        FlowEasing* easing = &behavior->easings.items[i];
        uint32_t node = easing->node;
        double progress = (behavior->time - easing->start) / easing->duration;
        if (!node || progress <= 0) continue;
        show(behavior, easing, progress);
        if (progress < 1) continue;
        easing->node = 0;
        kish_run_flow(behavior, node, EXIT_DONE);
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < behavior->easings.count; i++) {
        const FlowEasing* easing = &behavior->easings.items[i];
        if (easing->node && kept != i) behavior->easings.items[kept] = *easing;
        behavior->easing_of[easing->target] = easing->node ? ++kept : 0;
    }
    behavior->easings.count = kept;
}

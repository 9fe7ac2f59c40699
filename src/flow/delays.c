// Flows that wait for a time.
#include "flow/behavior.h"

#include <math.h>

// Those of that node, and the one of that id.
static void cancel(Behavior* behavior, uint32_t node, double id) {
    FlowDelay* delays = behavior->delays.items;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < behavior->delays.count; i++) {
        if (delays[i].node != node && delays[i].id != id) delays[kept++] = delays[i];
    }
    behavior->steps += behavior->delays.count / 16;
    behavior->delays.count = kept;
}

void kish_flow_set_delay(Behavior* behavior, const FlowNode* node) {
    if (behavior->entry) {
        cancel(behavior, kish_flow_index(behavior, node), -1);
        OUT[0] = -1;
        OUT[1] = 0;
        return;
    }
    double duration = *IN(0);
    if (!(duration >= 0 && isfinite(duration)) || behavior->delays.count == MAX_FLOW_DELAYS ||
        !KISH_PUSH(behavior->engine, behavior->delays)) {
        kish_flow_leave(behavior, node, EXIT_ERR);
        return;
    }
    // Always later than now, so that a delay which sets itself again waits for a frame.
    double due = fmax(behavior->time + duration, nextafter(behavior->time, INFINITY));
    FlowDelay* delays = behavior->delays.items;
    uint32_t at = behavior->delays.count - 1;
    for (; at && delays[at - 1].due <= due; at--) delays[at] = delays[at - 1];
    behavior->steps += (behavior->delays.count - at) / 64;
    behavior->last_delay = behavior->last_delay % INT32_MAX + 1;
    delays[at] = (FlowDelay){due, kish_flow_index(behavior, node), behavior->last_delay};
    OUT[0] = behavior->last_delay;
    OUT[1] = kish_flow_ref(FLOW_DELAY_REFS, behavior->last_delay);
    kish_flow_leave(behavior, node, EXIT_OUT);
}

void kish_flow_cancel_delay(Behavior* behavior, const FlowNode* node) {
    bool is_ref = kish_flow_inputs(behavior, node)->type == KISH_FLOW_REF;
    cancel(behavior, 0, *IN(0) - (is_ref ? kish_flow_ref(FLOW_DELAY_REFS, 0) : 0));
    kish_flow_leave(behavior, node, EXIT_OUT);
}

FLOW_OP(check_delay) {
    bool waits = false;
    for (uint32_t i = 0; i < behavior->delays.count; i++) {
        waits |= *IN(0) == kish_flow_ref(FLOW_DELAY_REFS, behavior->delays.items[i].id);
    }
    behavior->steps += behavior->delays.count / 16;
    OUT[0] = waits ? *IN(0) : 0;
    OUT[1] = waits;
}

const FlowOp kish_flow_check_delay = {"pointer/get", "", "value:r isValid:b", check_delay};

void kish_advance_flow_delays(Behavior* behavior) {
    while (behavior->delays.count && !behavior->stopped &&
           behavior->delays.items[behavior->delays.count - 1].due <= behavior->time) {
        kish_run_flow(behavior, behavior->delays.items[--behavior->delays.count].node, EXIT_DONE);
    }
}

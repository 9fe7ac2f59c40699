// Operations that steer the flow, and those of events. An entry or exit is known by its position in its row.
#include "flow/behavior.h"

#include <math.h>
#include <stdio.h>

#define LEAVE(exit) kish_flow_leave(behavior, node, exit)

FLOW_OP(sequence) {
    uint32_t next = behavior->entry % ENTRY_RESUME;
    if (next + 1 < node->exit_count) kish_flow_resume(behavior, node, next + 1);
    if (next < node->exit_count) LEAVE(next);
}

FLOW_OP(branch) {
    LEAVE(*IN(0) == 0);
}

FLOW_OP(branch_by_case) {
    const FlowExit* exits = behavior->graph->exits.items + node->exits;
    uint32_t chosen = node->exit_count - 1;
    while (chosen && exits[chosen].detail != *IN(0)) chosen--;
    behavior->steps += node->exit_count / 16;
    LEAVE(chosen);
}

static void loop_if(Behavior* behavior, const FlowNode* node, bool goes_on) {
    if (goes_on) kish_flow_resume(behavior, node, 0);
    LEAVE(!goes_on);
}

FLOW_OP(loop_while) {
    loop_if(behavior, node, *IN(0) != 0);
}

// The end may depend on the index, so the test is a visit of its own, which computes that again.
FLOW_OP(loop_for) {
    if (behavior->entry != ENTRY_RESUME + 1) {
        *OUT = behavior->entry == ENTRY_RESUME ? kish_flow_to_int(*OUT + 1) : *IN(0);
        if (kish_flow_inputs(behavior, node)[1].source) {
            kish_flow_resume(behavior, node, 1);
            return;
        }
    }
    loop_if(behavior, node, *OUT < *IN(1));
}

FLOW_OP(do_n) {
    if (behavior->entry) {
        *OUT = 0;
    } else if (*OUT < *IN(0)) {
        ++*OUT;
        LEAVE(0);
    }
}

// After its output comes a register for each exit: whether it has been taken.
FLOW_OP(multi_gate) {
    double* taken = OUT + 1;
    uint32_t left = 0;
    for (uint32_t i = 0; i < node->exit_count; i++) left += taken[i] == 0;
    behavior->steps += node->exit_count / 16;
    if (behavior->entry || (!left && node->flags & GATE_LOOP)) {
        memset(taken, 0, node->exit_count * sizeof *taken);
        left = node->exit_count;
    }
    if (behavior->entry) *OUT = -1;
    if (behavior->entry || !left) return;
    uint32_t skipped = node->flags & GATE_RANDOM ? (uint32_t)(kish_flow_random(behavior) * left) : 0, chosen = 0;
    while (taken[chosen] != 0 || skipped--) chosen++;
    taken[chosen] = 1;
    *OUT = chosen;
    LEAVE(chosen);
}

// Entry 0 resets it, and the numbered ones follow. Each of those has the register of that position.
FLOW_OP(wait_all) {
    if (!behavior->entry) {
        memset(OUT + 1, 0, node->subject * sizeof(double));
        *OUT = node->subject;
        return;
    }
    *OUT -= OUT[behavior->entry] == 0;
    OUT[behavior->entry] = 1;
    LEAVE(*OUT == 0);
}

FLOW_OP(throttle) {
    double *remaining = OUT, *passed_at = OUT + 1, duration = *IN(0), waited = behavior->time - *passed_at;
    if (behavior->entry) {
        *remaining = NAN;
    } else if (!(duration >= 0 && isfinite(duration))) {
        LEAVE(1);
    } else if (isnan(*remaining) || waited >= duration) {
        *passed_at = behavior->time;
        *remaining = 0;
        LEAVE(0);
    } else {
        *remaining = duration - waited;
    }
}

FLOW_OP(send_event) {
    double* numbers = kish_queue_flow_event(behavior, node->subject, true);
    behavior->stopped |= !numbers;
    for (uint32_t i = 0; numbers && i < node->input_count; i++) {
        uint32_t width = kish_flow_width(kish_flow_inputs(behavior, node)[i].type);
        kish_flow_copy(numbers, IN(i), width);
        numbers += width;
    }
    LEAVE(0);
}

FLOW_OP(stop_propagation) {
    bool is_current = *IN(0) == kish_flow_ref(FLOW_EVENT_REFS, behavior->occurrence);
    behavior->skips_ancestors |= is_current;
    behavior->skips_handlers |= is_current && *IN(1) != 0;
    LEAVE(0);
}

FLOW_OP(check_event) {
    bool is_event = (uint64_t)*IN(0) >> 32 == FLOW_EVENT_REFS;
    OUT[0] = is_event ? *IN(0) : 0;
    OUT[1] = is_event;
}

const FlowOp kish_flow_check_event = {"pointer/get", "", "value:r isValid:b", check_event};

typedef struct Message {
    char text[1024];
    size_t length;
} Message;

static void append(Message* message, const char* text, size_t length) {
    length = KISH_MIN(length, sizeof message->text - 1 - message->length);
    memcpy(message->text + message->length, text, length);
    message->length += length;
}

static void append_value(Message* message, const double* value, uint32_t type) {
    for (uint32_t i = 0; i < kish_flow_width(type); i++) {
        char number[32];
        snprintf(number, sizeof number, "%s%.10g", i ? ", " : "", value[i]);
        const char* truth = *value != 0 ? "true" : "false";
        const char* text = type == KISH_FLOW_BOOL ? truth : number;
        append(message, text, strlen(text));
    }
}

// Its text is a piece before each input and one after the last, each ending in a zero.
FLOW_OP(log_message) {
    LEAVE(0);
    if (!behavior->options.on_log) return;
    Message message = {0};
    const char* piece = behavior->graph->text.items + node->subject;
    for (uint32_t i = 0; i <= node->input_count; i++, piece += strlen(piece) + 1) {
        append(&message, piece, strlen(piece));
        if (i < node->input_count) append_value(&message, IN(i), kish_flow_inputs(behavior, node)[i].type);
    }
    behavior->steps += message.length;
    KISH_CALL_BACK(behavior->engine, behavior->options.on_log, message.text, behavior->options.user);
}

#define HOVER_OUTPUTS "event:r hoverNodeIndex:i hoveredNode|hoverNode:r controllerIndex:i"

const FlowOp kish_flow_control_ops[] = {
    {"flow/sequence", "", "", sequence, {0}, "", "in", SHAPE_SEQUENCE},
    {"flow/branch", "condition:b", "", branch, {0}, "true false", "in"},
    {"flow/switch", "selection:i", "", branch_by_case, {0}, "default", "in", SHAPE_FLOW_CASES},
    {"flow/while", "condition:b", "", loop_while, {0}, "loopBody completed", "in"},
    {"flow/for", "startIndex:i endIndex:i", "index:i", loop_for, {0}, "loopBody completed", "in", SHAPE_FOR},
    {"flow/doN", "n:i", "currentCount:i", do_n, {0}, "out", "in reset"},
    {"flow/multiGate", "", "lastIndex:i", multi_gate, {0}, "", "in reset", SHAPE_MULTI_GATE},
    {"flow/waitAll", "", "remainingInputs:i", wait_all, {0}, "out completed", "reset", SHAPE_WAIT_ALL},
    {"flow/throttle", "duration:f", "lastRemainingTime:f", throttle, {0}, "out err", "in reset", .state = 1},
    {"flow/setDelay",
     "duration:f",
     "lastDelayIndex:i lastDelay:r",
     kish_flow_set_delay,
     {0},
     "out err done",
     "in cancel"},
    {"flow/cancelDelay", "delay|delayIndex:I", "", kish_flow_cancel_delay, {0}, "out", "in"},

    {"event/onStart", "", "event:r", NULL, {0}, "out", "", SHAPE_ON_START},
    {"event/onTick", "", "event:r timeSinceStart:f timeSinceLastTick:f", NULL, {0}, "out", "", SHAPE_ON_TICK},
    {"event/receive", "", "event:r", NULL, {0}, "out", "", SHAPE_RECEIVE},
    {"event/send", "", "", send_event, {0}, "out", "in", SHAPE_SEND},
    {"event/stopPropagation", "event:r stopImmediate:b", "", stop_propagation, {0}, "out", "in"},
    {"event/onSelect",
     "",
     "event:r selectedNodeIndex:i selectedNode:r controllerIndex:i selectionPoint:3 selectionRayOrigin:3",
     NULL,
     {0},
     "out",
     "",
     SHAPE_ON_SELECT},
    {"event/onHoverIn", "", HOVER_OUTPUTS, NULL, {0}, "out", "", SHAPE_ON_HOVER_IN},
    {"event/onHoverOut", "", HOVER_OUTPUTS, NULL, {0}, "out", "", SHAPE_ON_HOVER_OUT},
    {"debug/log", "", "", log_message, {0}, "out", "in", SHAPE_LOG},
    {0},
};

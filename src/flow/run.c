// The machine. Flows and values each have a stack of their own, so no graph can exhaust the program's.
#include "flow/behavior.h"

#include <math.h>

static void stop(Behavior* behavior, uint32_t node, const char* what, uint32_t limit) {
    if (behavior->stopped) return;
    behavior->stopped = true;
    KISH_FAIL(behavior->engine, KISH_ERROR_LIMIT,
              "a flow graph was stopped at node %u (%s), as it may never end: it passed %u %s", node - 1,
              behavior->graph->nodes.items[node].op->name, limit, what);
}

static void push(Behavior* behavior, uint32_t node, uint32_t entry) {
    uint32_t capacity = behavior->graph->nodes.count + FLOW_STACK_SPARE;
    if (behavior->depth < capacity) {
        behavior->flow_stack[behavior->depth++] = (FlowVisit){node, entry};
    } else {
        stop(behavior, node, KISH_TEXT("nested flows"), capacity);
    }
}

void kish_flow_leave(Behavior* behavior, const FlowNode* node, uint32_t exit) {
    const FlowExit* target = &behavior->graph->exits.items[node->exits + exit];
    if (target->node) push(behavior, target->node, target->entry);
}

void kish_flow_resume(Behavior* behavior, const FlowNode* node, uint32_t position) {
    push(behavior, kish_flow_index(behavior, node), ENTRY_RESUME + position);
}

// Each node that they rest on runs once, sources first.
static void compute_inputs(Behavior* behavior, uint32_t index) {
    const FlowNode* nodes = behavior->graph->nodes.items;
    const FlowInput* inputs = behavior->graph->inputs.items;
    uint64_t *stamps = behavior->stamps, epoch = ++behavior->epoch;
    FlowVisit *bottom = behavior->value_stack, *top = bottom, at = {index, 0};
    for (;;) {
        const FlowNode* node = &nodes[at.node];
        if (at.position < node->input_count) {
            uint32_t source = inputs[node->inputs + at.position++].source;
            if (!source || stamps[source] == epoch) continue;
            stamps[source] = epoch;
            *top++ = at;
            at = (FlowVisit){source, 0};
            continue;
        }
        behavior->steps += 1 + node->input_count / 4;
        if (top == bottom) return;
        node->op->run(behavior, node);
        at = *--top;
    }
}

void kish_run_flow(Behavior* behavior, uint32_t first, uint32_t exit) {
    const FlowNode* nodes = behavior->graph->nodes.items;
    behavior->steps++;
    kish_flow_leave(behavior, &nodes[first], exit);
    for (uint32_t last = first; !behavior->stopped;) {
        if (behavior->steps > behavior->options.step_budget) {
            stop(behavior, last, KISH_TEXT("steps in one frame"), behavior->options.step_budget);
        } else if (behavior->depth) {
            FlowVisit visit = behavior->flow_stack[--behavior->depth];
            last = visit.node;
            compute_inputs(behavior, last);
            behavior->entry = visit.position;
            nodes[last].op->run(behavior, &nodes[last]);
        } else {
            break;
        }
    }
}

void kish_begin_flow_event(Behavior* behavior) {
    behavior->occurrence++;
    behavior->skips_ancestors = behavior->skips_handlers = false;
}

void kish_run_flow_handler(Behavior* behavior, uint32_t node) {
    *kish_flow_out(behavior, &behavior->graph->nodes.items[node]) =
        kish_flow_ref(FLOW_EVENT_REFS, behavior->occurrence);
    kish_run_flow(behavior, node, 0);
}

static void run_handlers(Behavior* behavior, uint32_t node) {
    kish_begin_flow_event(behavior);
    for (; node && !behavior->stopped && !behavior->skips_handlers;
         node = behavior->graph->nodes.items[node].next_handler) {
        kish_run_flow_handler(behavior, node);
    }
}

double* kish_queue_flow_event(Behavior* behavior, uint32_t event, bool from_graph) {
    uint32_t at = behavior->queue.count, end = at + 2 + behavior->graph->events.items[event].width;
    if (end > MAX_QUEUED_NUMBERS) {
        KISH_FAIL(behavior->engine, KISH_ERROR_LIMIT,
                  "a flow graph's events may never end: those of one frame passed %d numbers", MAX_QUEUED_NUMBERS);
        return NULL;
    }
    if (!KISH_RESIZE(behavior->engine, behavior->queue, end)) return NULL;
    double* entry = behavior->queue.items + at;
    entry[0] = event;
    entry[1] = from_graph;
    return entry + 2;
}

kish_flow_value kish_read_flow_slot(const Behavior* behavior, const FlowSlot* slot) {
    kish_flow_value value = {behavior->graph->text.items + slot->name, (kish_flow_type)slot->type};
    kish_flow_copy(value.numbers, behavior->registers + slot->at, kish_flow_width(slot->type));
    return value;
}

static void deliver_events(Behavior* behavior) {
    const FlowGraph* graph = behavior->graph;
    for (uint32_t at = 0; at < behavior->queue.count && !behavior->stopped;) {
        const double* entry = behavior->queue.items + at;
        const FlowEvent* event = &graph->events.items[(uint32_t)entry[0]];
        kish_flow_copy(behavior->registers + event->at, entry + 2, event->width);
        at += 2 + event->width;
        if (entry[1] != 0 && behavior->options.on_event && event->name) {
            for (uint32_t i = 0; i < event->slot_count; i++) {
                behavior->told[i] = kish_read_flow_slot(behavior, &graph->slots.items[event->slots + i]);
            }
            KISH_CALL_BACK(behavior->engine, behavior->options.on_event, graph->text.items + event->name,
                           behavior->told, event->slot_count, behavior->options.user);
        }
        run_handlers(behavior, event->first_handler);
    }
    behavior->queue.count = 0;
}

static void start(Behavior* behavior) {
    if (behavior->started) return;
    behavior->started = true;
    run_handlers(behavior, behavior->graph->first_on_start);
}

bool kish_begin_flow_work(Behavior* behavior) {
    if (behavior->stopped) return !KISH_FAIL(behavior->engine, KISH_ERROR_LIMIT, "a limit has stopped this behaviour");
    if (behavior->working) {
        return !KISH_FAIL(behavior->engine, KISH_ERROR_INVALID_ARGUMENT,
                          "a behaviour cannot run from its own callback");
    }
    kish_retain(behavior);
    behavior->working = true;
    behavior->steps = 0;
    start(behavior);
    return true;
}

kish_result kish_end_flow_work(Behavior* behavior) {
    kish_engine* engine = behavior->engine;
    deliver_events(behavior);
    behavior->working = false;
    bool failed = behavior->stopped && behavior->listener.object.claimed;
    if (behavior->stopped) kish_halt_flow_playbacks(behavior);
    kish_release(engine, behavior);
    return failed ? kish_get_error(engine)->code : KISH_OK;
}

void kish_tick_behavior(Behavior* behavior, double seconds) {
    double* tick = behavior->registers + behavior->graph->tick_at + 1;
    bool is_first = isnan(tick[0]);
    if (!is_first) behavior->time += seconds;
    tick[0] = behavior->time;
    tick[1] = is_first ? (double)NAN : seconds;
    if (!is_first) kish_advance_flow_playbacks(behavior, seconds);
    kish_advance_flow_easings(behavior);
    kish_advance_flow_delays(behavior);
    kish_flow_hover(behavior);
    deliver_events(behavior);
    run_handlers(behavior, behavior->graph->first_on_tick);
}

// SplitMix64.
double kish_flow_random(Behavior* behavior) {
    uint64_t bits = behavior->random += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return (double)((bits ^ bits >> 31) >> 11) * 0x1p-53;
}

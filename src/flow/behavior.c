// The public calls on a behaviour.
#include "flow/behavior.h"

#include "base/memory.h"
#include "scene/scene.h"

#include <kish/engine.h>
#include <kish/scene.h>
#include <math.h>

enum { DEFAULT_STEP_BUDGET = 4000000 };

static kish_result advance(Behavior* behavior, float seconds) {
    if (!kish_begin_flow_work(behavior)) return kish_failure(behavior->engine);
    kish_tick_behavior(behavior, seconds);
    return kish_end_flow_work(behavior);
}

static void hear(kish_engine* engine, void* listener, const Event* event) {
    Behavior* behavior = listener;
    kish_scene scene = {behavior->listener.owner};
    if (!behavior->script->attachment.node) {
        behavior->stopped = true;
        kish_disown(engine, behavior);
    } else if (behavior->stopped || behavior->working || !scene.id) {
        return;
    } else if (event->type == EVENT_BEFORE_RENDER && event->source == scene.id) {
        advance(behavior, event->delta_seconds);
    } else if (event->type == EVENT_INPUT && !behavior->options.ignores_input && kish_find(engine, NULL, scene.id) &&
               event->source == kish_get_scene_surface(engine, scene).id) {
        kish_flow_hear_input(behavior, event->input);
    }
}

static void finish(kish_engine* engine, void* listener) {
    Behavior* behavior = listener;
    void* blocks[] = {behavior->registers,   behavior->stamps,       behavior->value_stack,   behavior->flow_stack,
                      behavior->queue.items, behavior->delays.items, behavior->easings.items, behavior->easing_of,
                      behavior->playbacks,   behavior->told,         behavior->places};
    for (size_t i = 0; i < KISH_COUNT(blocks); i++) kish_free(engine, blocks[i]);
    kish_release(engine, behavior->script);
}

static const ListenerType TYPE = {hear, finish};

static Behavior* resolve(kish_engine* engine, kish_behavior handle) {
    Behavior* behavior = kish_find(engine, &kish_listener_type, handle.id);
    if (behavior && behavior->listener.type == &TYPE && behavior->listener.object.claimed &&
        behavior->script->attachment.node) {
        return behavior;
    }
    kish_refuse_handle(engine, handle.id, KISH_TEXT("behaviour"));
    return NULL;
}

bool kish_has_behavior(kish_engine* engine, kish_node root) {
    uint32_t node = kish_resolve_node(engine, root);
    return node && kish_find_attachment(engine, node, &kish_flow_script_type);
}

static bool allocate_state(Behavior* behavior) {
    kish_engine* engine = behavior->engine;
    const FlowGraph* graph = behavior->graph;
    size_t nodes = graph->nodes.count, values = 1;
    for (uint32_t i = 0; i < graph->events.count; i++) values = KISH_MAX(values, graph->events.items[i].slot_count);
    behavior->registers = kish_allocate(engine, graph->registers.count * sizeof(double));
    behavior->stamps = kish_allocate(engine, nodes * sizeof(uint64_t));
    behavior->value_stack = kish_allocate(engine, nodes * sizeof(FlowVisit));
    behavior->flow_stack = kish_allocate(engine, (nodes + FLOW_STACK_SPARE) * sizeof(FlowVisit));
    behavior->easing_of = kish_allocate(engine, (graph->variables.count + graph->properties.count) * sizeof(uint32_t));
    behavior->playbacks = kish_allocate(engine, (graph->animation_count + 1) * sizeof(FlowPlayback));
    behavior->told = kish_allocate(engine, values * sizeof(kish_flow_value));
    return behavior->registers && behavior->stamps && behavior->value_stack && behavior->flow_stack &&
           behavior->easing_of && behavior->playbacks && behavior->told && kish_index_flow_places(behavior);
}

// NULL, with the error recorded, unless it has one that can run.
static FlowScript* find_script(kish_engine* engine, kish_node root) {
    uint32_t node = kish_resolve_node(engine, root);
    FlowScript* script = node ? kish_find_attachment(engine, node, &kish_flow_script_type) : NULL;
    if (node && !script) KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the node has no flow graph");
    if (!script || !script->graph->fault) return script;
    kish_record(engine, script->graph->fault->code, script->graph->fault->message);
    return NULL;
}

kish_behavior kish_start_behavior(kish_engine* engine, kish_scene scene, kish_node root,
                                  const kish_behavior_options* options) {
    FlowScript* script =
        !scene.id || kish_resolve(engine, &kish_scene_type, scene.id) ? find_script(engine, root) : NULL;
    Behavior* behavior = script ? kish_create_listener(engine, &TYPE, sizeof *behavior, scene.id) : NULL;
    if (!behavior) return (kish_behavior){0};
    const FlowGraph* graph = behavior->graph = script->graph;
    behavior->engine = engine;
    behavior->script = kish_retain(script);
    if (!allocate_state(behavior)) {
        kish_disown(engine, behavior);
        return (kish_behavior){0};
    }
    if (options) behavior->options = *options;
    if (!behavior->options.step_budget) behavior->options.step_budget = DEFAULT_STEP_BUDGET;
    behavior->random = behavior->options.seed ? behavior->options.seed : (uint64_t)(kish_get_time() * 1e9);
    kish_flow_copy(behavior->registers, graph->registers.items, graph->registers.count);
    for (uint32_t i = 0; i < KISH_MIN(graph->animation_count, kish_get_animation_count(engine, root)); i++) {
        behavior->playbacks[i].group = kish_get_animation(engine, root, i);
        kish_stop_animation(engine, behavior->playbacks[i].group);
    }
    return (kish_behavior){kish_id_of(behavior)};
}

kish_result kish_destroy_behavior(kish_engine* engine, kish_behavior handle) {
    Behavior* behavior = resolve(engine, handle);
    if (!behavior) return kish_failure(engine);
    behavior->stopped = true;
    kish_halt_flow_playbacks(behavior);
    kish_disown(engine, behavior);
    return KISH_OK;
}

kish_result kish_advance_behavior(kish_engine* engine, kish_behavior handle, float delta_seconds) {
    Behavior* behavior = resolve(engine, handle);
    if (!behavior) return kish_failure(engine);
    if (delta_seconds >= 0 && delta_seconds < INFINITY) return advance(behavior, delta_seconds);
    return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the step must be 0 or more");
}

kish_result kish_select_node(kish_engine* engine, kish_behavior handle, kish_node node) {
    Behavior* behavior = resolve(engine, handle);
    if (!behavior || !kish_resolve_node(engine, node) || !kish_begin_flow_work(behavior)) return kish_failure(engine);
    kish_flow_select(behavior, node, NULL);
    return kish_end_flow_work(behavior);
}

kish_behavior_state kish_get_behavior_state(kish_engine* engine, kish_behavior handle) {
    const Behavior* behavior = resolve(engine, handle);
    if (!behavior) return (kish_behavior_state){0};
    bool busy = !behavior->started || behavior->graph->first_on_tick || behavior->queue.count ||
                behavior->delays.count || behavior->easings.count;
    for (uint32_t i = 0; i < behavior->graph->animation_count && !busy; i++) busy = behavior->playbacks[i].node;
    return (kish_behavior_state){!behavior->stopped, busy && !behavior->stopped, behavior->time,
                                 behavior->graph->variables.count};
}

static int32_t find_slot(const FlowGraph* graph, const FlowSlot* slots, uint32_t count, const char* name) {
    for (uint32_t i = 0; name && i < count; i++) {
        if (strcmp(graph->text.items + slots[i].name, name) == 0) return (int32_t)i;
    }
    return -1;
}

static void write_value(double* to, const FlowSlot* slot, const kish_flow_value* value) {
    kish_flow_copy(to, value->numbers, kish_flow_width(slot->type));
    if (slot->type == KISH_FLOW_BOOL) *to = *to != 0;
    if (slot->type == KISH_FLOW_INT) *to = kish_flow_to_int(*to);
    if (slot->type == KISH_FLOW_REF && !(*to >= 0 && *to < 0x1p53)) *to = 0;
}

kish_result kish_send_behavior_event(kish_engine* engine, kish_behavior handle, const char* name,
                                     const kish_flow_value* values, uint32_t count) {
    Behavior* behavior = resolve(engine, handle);
    if (!behavior) return kish_failure(engine);
    if (!name || !*name || (count && !values)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "an event needs a name, and the values that it counts");
    }
    const FlowGraph* graph = behavior->graph;
    uint32_t index = 0;
    while (index < graph->events.count && strcmp(graph->text.items + graph->events.items[index].name, name) != 0)
        index++;
    if (index == graph->events.count) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the graph has no event \"%s\"", name);
    }
    const FlowEvent* event = &graph->events.items[index];
    const FlowSlot* slots = event->slot_count ? &graph->slots.items[event->slots] : NULL;
    for (uint32_t i = 0; i < count; i++) {
        if (slots && find_slot(graph, slots, event->slot_count, values[i].name) >= 0) continue;
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the event \"%s\" has no value \"%s\"", name,
                         values[i].name ? values[i].name : "");
    }
    double* numbers = kish_queue_flow_event(behavior, index, false);
    if (!numbers) return kish_failure(engine);
    kish_flow_copy(numbers, graph->registers.items + event->at, event->width);
    for (uint32_t i = 0; i < count; i++) {
        const FlowSlot* slot = &slots[find_slot(graph, slots, event->slot_count, values[i].name)];
        write_value(numbers + (slot->at - event->at), slot, &values[i]);
    }
    return KISH_OK;
}

int32_t kish_find_behavior_variable(kish_engine* engine, kish_behavior handle, const char* name) {
    const Behavior* behavior = resolve(engine, handle);
    if (!behavior) return -1;
    return find_slot(behavior->graph, behavior->graph->variables.items, behavior->graph->variables.count, name);
}

static Behavior* resolve_with_variable(kish_engine* engine, kish_behavior handle, uint32_t index) {
    Behavior* behavior = resolve(engine, handle);
    if (!behavior || index < behavior->graph->variables.count) return behavior;
    KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the graph has no such variable: it has %u",
              behavior->graph->variables.count);
    return NULL;
}

kish_flow_value kish_get_behavior_variable(kish_engine* engine, kish_behavior handle, uint32_t index) {
    const Behavior* behavior = resolve_with_variable(engine, handle, index);
    return behavior ? kish_read_flow_slot(behavior, &behavior->graph->variables.items[index]) : (kish_flow_value){""};
}

kish_result kish_set_behavior_variable(kish_engine* engine, kish_behavior handle, uint32_t index,
                                       const kish_flow_value* value) {
    Behavior* behavior = resolve_with_variable(engine, handle, index);
    if (!behavior) return kish_failure(engine);
    if (!value) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the value is NULL");
    const FlowSlot* slot = &behavior->graph->variables.items[index];
    kish_cancel_flow_easing(behavior, index);
    write_value(behavior->registers + slot->at, slot, value);
    return KISH_OK;
}

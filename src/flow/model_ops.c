// Operations on variables, and on the model through pointers and animations.
#include "flow/behavior.h"

#include <math.h>

static double* variable_at(const Behavior* behavior, uint32_t index) {
    return behavior->registers + behavior->graph->variables.items[index].at;
}

FLOW_OP(get_variable) {
    kish_flow_copy(OUT, variable_at(behavior, node->subject), node->width);
}

FLOW_OP(set_variables) {
    const FlowInput* inputs = kish_flow_inputs(behavior, node);
    for (uint32_t i = 0; i < node->input_count; i++) {
        kish_cancel_flow_easing(behavior, (uint32_t)inputs[i].detail);
        kish_flow_copy(variable_at(behavior, (uint32_t)inputs[i].detail), IN(i), kish_flow_width(inputs[i].type));
    }
    kish_flow_leave(behavior, node, EXIT_OUT);
}

FLOW_OP(ease_variable) {
    const double* from = variable_at(behavior, node->subject);
    kish_flow_leave_or_err(behavior, node, kish_start_flow_easing(behavior, node, node->subject, from, node->flags));
}

// The inputs from `first` on are the pointer's parameters. 0 if it names nothing, or a node that has been destroyed.
static uint32_t find_property(const Behavior* behavior, const FlowNode* node, uint32_t first) {
    const FlowGraph* graph = behavior->graph;
    uint32_t found = node->subject;
    for (uint32_t i = first; i < node->input_count && found; i++) {
        const uint32_t* table = graph->pointer_tables.items + found;
        double index = *IN(i);
        if (kish_flow_inputs(behavior, node)[i].type == KISH_FLOW_REF) index -= kish_flow_ref(table[1], 0);
        found = index >= 0 && index < table[0] ? table[2 + (uint32_t)index] : 0;
    }
    uint32_t place = found ? graph->properties.items[found].place : FLOW_NO_PLACE;
    return place == FLOW_NO_PLACE || kish_find_index(&behavior->engine->nodes, behavior->script->nodes[place]) ? found
                                                                                                               : 0;
}

FLOW_OP(get_pointer) {
    const FlowProperty* property = &behavior->graph->properties.items[find_property(behavior, node, 0)];
    kish_flow_copy(OUT, behavior->graph->registers.items + node->out, node->width);
    if (property->access) kish_get_flow_property(behavior, property, OUT);
    OUT[node->width] = property->access != NULL;
}

static uint32_t find_writable(const Behavior* behavior, const FlowNode* node, uint32_t first) {
    uint32_t index = find_property(behavior, node, first);
    return index && behavior->graph->properties.items[index].access->set ? index : 0;
}

FLOW_OP(set_pointer) {
    uint32_t index = find_writable(behavior, node, 1);
    if (index) {
        kish_cancel_flow_easing(behavior, behavior->graph->variables.count + index);
        kish_set_flow_property(behavior, index, IN(0));
    }
    kish_flow_leave_or_err(behavior, node, index);
}

FLOW_OP(ease_pointer) {
    uint32_t index = find_writable(behavior, node, 4), target = behavior->graph->variables.count + index;
    const FlowProperty* property = &behavior->graph->properties.items[index];
    double from[MAX_FLOW_WIDTH] = {0};
    if (index) kish_get_flow_property(behavior, property, from);
    kish_flow_leave_or_err(behavior, node,
                           index && kish_start_flow_easing(behavior, node, target, from, property->is_rotation));
}

// These two are also given where to start.
FLOW_OP(ease_property_from) {
    uint32_t index = find_writable(behavior, node, node->input_count),
             target = behavior->graph->variables.count + index;
    bool slerps = behavior->graph->properties.items[index].is_rotation;
    bool started = index && kish_start_flow_easing(behavior, node, target, IN(4), slerps);
    if (started) kish_set_flow_property(behavior, index, IN(4));
    kish_flow_leave_or_err(behavior, node, started);
}

FLOW_OP(ease_variable_from) {
    bool started = kish_start_flow_easing(behavior, node, node->subject, IN(4), node->flags);
    if (started) kish_flow_copy(variable_at(behavior, node->subject), IN(4), node->width);
    kish_flow_leave_or_err(behavior, node, started);
}

#define EASING "duration:f p1:2 p2:2 value:F"

const FlowOp kish_flow_play_block = {"PlayAnimation",
                                     "animation:I speed:f loop:b from:f to:f",
                                     "animationIndex:i currentFrame:f",
                                     kish_flow_play_frames,
                                     {0},
                                     "out err done",
                                     "in"};
const FlowOp kish_flow_stop_block = {
    "StopAnimation", "animation:I stopAtFrame:f", "", kish_flow_stop_at_frame, {0}, "out err done", "in"};
const FlowOp kish_flow_ease_property_block = {
    "Interpolation", EASING " start:F", "", ease_property_from, {0}, "out err done", "in"};
const FlowOp kish_flow_ease_value_block = {
    "ValueInterpolation", EASING " start:F", "", ease_variable_from, {0}, "out err done", "in"};
const FlowOp kish_flow_inert_block = {"this block", "", "", NULL, {0}, "", ""};

const FlowOp kish_flow_model_ops[] = {
    {"variable/get", "", "value:T", get_variable, .shape = SHAPE_GET_VARIABLE},
    {"variable/set", "", "", set_variables, {0}, "out", "in", SHAPE_SET_VARIABLES},
    {"variable/setMultiple", "", "", set_variables, {0}, "out", "in", SHAPE_SET_VARIABLES},
    {"variable/interpolate", EASING, "", ease_variable, {0}, "out err done", "in", SHAPE_EASE_VARIABLE},
    {"pointer/get", "", "value:T isValid:b", get_pointer, .shape = SHAPE_GET_POINTER},
    {"pointer/set", "value:A", "", set_pointer, {0}, "out err", "in", SHAPE_SET_POINTER},
    {"pointer/interpolate", EASING, "", ease_pointer, {0}, "out err done", "in", SHAPE_EASE_POINTER},
    {"animation/start",
     "animation:I startTime:f endTime:f speed:f",
     "",
     kish_flow_start_animation,
     {0},
     "out err done",
     "in"},
    {"animation/stop", "animation:I", "", kish_flow_stop_animation, {0}, "out err", "in"},
    {"animation/stopAt", "animation:I stopTime:f", "", kish_flow_stop_animation_at, {0}, "out err done", "in"},
    {0},
};

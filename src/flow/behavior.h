// The state of one running graph.
#pragma once

#include "base/listener.h"
#include "flow/graph.h"

#include <string.h>

enum { MAX_QUEUED_NUMBERS = 1 << 20, FLOW_STACK_SPARE = 1024 };
// An entry of this or more is a node coming back to itself after one of its exits.
enum { ENTRY_RESUME = 1 << 16 };
// The exits of an operation that can fail, or that ends later.
enum { EXIT_OUT, EXIT_ERR, EXIT_DONE };

// A node and, for the flow stack, its entry; for the value stack, its next input.
typedef struct FlowVisit {
    uint32_t node, position;
} FlowVisit;

typedef struct FlowDelay {
    double due;
    uint32_t node, id;
} FlowDelay;

// A target is a variable, or the count of those plus a property.
typedef struct FlowEasing {
    uint32_t node; // 0 once it has ended
    uint32_t target;
    bool slerps;
    double start, duration;
    double controls[4];
    double from[MAX_FLOW_WIDTH], to[MAX_FLOW_WIDTH];
} FlowEasing;

// It repeats `span` seconds of the animation, which begin at `from`. Its other times are on that endless timeline.
typedef struct FlowPlayback {
    kish_animation_group group;
    uint32_t node, stop_node; // whose `done` follows; the first is 0 unless it plays
    double from, span;
    double time, start, end, stop;
    double speed; // negative when it plays backwards
} FlowPlayback;

typedef struct PlaceOfNode {
    uint64_t node;
    uint32_t place;
} PlaceOfNode;

struct Behavior {
    Listener listener; // its owner is the scene
    kish_engine* engine;
    FlowScript* script;
    const FlowGraph* graph;
    kish_behavior_options options;

    double* registers;
    uint64_t* stamps; // for each node, the epoch of its outputs
    uint64_t epoch;   // rises with each flow, as that may change what any node computes
    FlowVisit *value_stack, *flow_stack;
    uint32_t depth, entry;
    uint64_t steps, random;
    double time;
    bool started, stopped, working;
    uint32_t occurrence;                  // of the event that is being heard, which its ref holds
    bool skips_handlers, skips_ancestors; // for that event

    ARRAY(double) queue;     // for each event: its index, whether the graph sent it, and its values
    ARRAY(FlowDelay) delays; // the next to fall due is last
    uint32_t last_delay;
    ARRAY(FlowEasing) easings;
    uint32_t* easing_of;     // for each target, 1 more than its position among those, or 0
    FlowPlayback* playbacks; // for each animation
    kish_flow_value* told;   // room for the values of any event

    PlaceOfNode* places; // sorted by node
    kish_node hovered;
    float pointer[2], press[2];
    bool has_pointer, pressed;
};

static inline const FlowInput* kish_flow_inputs(const Behavior* behavior, const FlowNode* node) {
    return behavior->graph->inputs.items + node->inputs;
}

static inline const double* kish_flow_in(const Behavior* behavior, const FlowNode* node, uint32_t index) {
    return behavior->registers + kish_flow_inputs(behavior, node)[index].at;
}

static inline double* kish_flow_out(const Behavior* behavior, const FlowNode* node) {
    return behavior->registers + node->out;
}

static inline uint32_t kish_flow_index(const Behavior* behavior, const FlowNode* node) {
    return (uint32_t)(node - behavior->graph->nodes.items);
}

static inline void kish_flow_copy(double* to, const double* from, uint32_t width) {
    if (width == 1) {
        *to = *from;
    } else {
        memmove(to, from, width * sizeof *to);
    }
}

// The kinds of ref that no path gives.
enum { FLOW_EVENT_REFS = 1 << 20, FLOW_DELAY_REFS };

// For the body of an operation, whose parameters are always these.
#define FLOW_OP(name) static void name(Behavior* behavior, const FlowNode* node)
#define IN(index) kish_flow_in(behavior, node, index)
#define OUT kish_flow_out(behavior, node)

// run.c. The first three only put work on the stack, so what is pushed last runs first.
void kish_flow_leave(Behavior* behavior, const FlowNode* node, uint32_t exit);
static inline void kish_flow_leave_or_err(Behavior* behavior, const FlowNode* node, bool worked) {
    kish_flow_leave(behavior, node, worked ? EXIT_OUT : EXIT_ERR);
}
void kish_flow_resume(Behavior* behavior, const FlowNode* node, uint32_t position);
// Runs all that follows from an exit.
void kish_run_flow(Behavior* behavior, uint32_t first, uint32_t exit);
// Each time that something happens, it has a ref of its own. A handler gives that as its first output.
void kish_begin_flow_event(Behavior* behavior);
void kish_run_flow_handler(Behavior* behavior, uint32_t node);
// Room for the event's values; NULL on failure.
double* kish_queue_flow_event(Behavior* behavior, uint32_t event, bool from_graph);
// Work goes between these. The first is false, with the error recorded, if it cannot; the second delivers events.
bool kish_begin_flow_work(Behavior* behavior);
kish_result kish_end_flow_work(Behavior* behavior);
void kish_tick_behavior(Behavior* behavior, double seconds);
// From 0 up to 1.
double kish_flow_random(Behavior* behavior);
kish_flow_value kish_read_flow_slot(const Behavior* behavior, const FlowSlot* slot);

// delays.c
void kish_flow_set_delay(Behavior* behavior, const FlowNode* node);
void kish_flow_cancel_delay(Behavior* behavior, const FlowNode* node);
void kish_advance_flow_delays(Behavior* behavior);

// easing.c. The node's first four inputs are the duration, two control points and the goal. False if they are bad.
bool kish_start_flow_easing(Behavior* behavior, const FlowNode* node, uint32_t target, const double* from, bool slerps);
void kish_cancel_flow_easing(Behavior* behavior, uint32_t target);
void kish_advance_flow_easings(Behavior* behavior);

// playback.c
void kish_flow_start_animation(Behavior* behavior, const FlowNode* node);
void kish_flow_stop_animation(Behavior* behavior, const FlowNode* node);
void kish_flow_stop_animation_at(Behavior* behavior, const FlowNode* node);
void kish_flow_play_frames(Behavior* behavior, const FlowNode* node);
void kish_flow_stop_at_frame(Behavior* behavior, const FlowNode* node);
void kish_advance_flow_playbacks(Behavior* behavior, double seconds);
// Leaves each where it is.
void kish_halt_flow_playbacks(Behavior* behavior);
double kish_flow_playhead(const FlowPlayback* playback);

// properties.c
void kish_get_flow_property(Behavior* behavior, const FlowProperty* property, double* value);
void kish_set_flow_property(Behavior* behavior, uint32_t index, const double* value);
// From the world to the space that the graph counts in.
kish_mat4 kish_flow_space(Behavior* behavior);

// selection.c
bool kish_index_flow_places(Behavior* behavior);
void kish_flow_hear_input(Behavior* behavior, const kish_input* input);
// As part of some work: it sees what is under the pointer now.
void kish_flow_hover(Behavior* behavior);
// `points` are where it was hit and where the ray began, or NULL.
void kish_flow_select(Behavior* behavior, kish_node node, const kish_vec3* points);

// vector_ops.c
void kish_flow_slerp(const double* from, const double* to, double amount, double* out);

static inline void kish_widen_floats(double* to, const float* from, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) to[i] = from[i];
}

static inline void kish_narrow_doubles(float* to, const double* from, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) to[i] = (float)from[i];
}

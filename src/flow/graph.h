// A compiled flow graph: flat arrays that never change, shared by all the behaviours that run it. Every value is a run
// of doubles among its registers. Node 0 and property 0 stand for none.
#pragma once

#include "scene/attachment.h"

#include <kish/animation.h>
#include <kish/behavior.h>

typedef struct Behavior Behavior;
typedef struct FlowNode FlowNode;
typedef void (*FlowRun)(Behavior* behavior, const FlowNode* node);

// What an operation takes from its node's configuration.
typedef enum FlowShape {
    SHAPE_PLAIN,
    SHAPE_ON_START,
    SHAPE_ON_TICK,
    SHAPE_ON_SELECT, // this and the next two are in the order of a FlowPlace's handlers
    SHAPE_ON_HOVER_IN,
    SHAPE_ON_HOVER_OUT,
    SHAPE_RECEIVE,
    SHAPE_SEND,
    SHAPE_VALUE_CASES,
    SHAPE_FLOW_CASES,
    SHAPE_SEQUENCE,
    SHAPE_MULTI_GATE,
    SHAPE_FOR,
    SHAPE_WAIT_ALL,
    SHAPE_ANGLE_ORDER,
    SHAPE_LOG,
    SHAPE_GET_VARIABLE,
    SHAPE_SET_VARIABLES,
    SHAPE_EASE_VARIABLE,
    SHAPE_GET_POINTER,
    SHAPE_SET_POINTER,
    SHAPE_EASE_POINTER,
    SHAPE_UNKNOWN,
} FlowShape;

// A row of the table of operations. Sockets are listed as "name:letter", with spaces between, and "new|old" gives one
// two names. The letters of FLOW_TYPE_LETTERS are the types. A capital is a family of types, of which all of a node's
// sockets must have the same one, and an output's T is that one: A any, F floats and their vectors and matrices,
// N those and int, S int or float, L int or bool, V float vectors, M matrices. Apart from those, I is int or ref,
// W is any matrix, and * is anything.
typedef struct FlowOp {
    const char *name, *inputs, *outputs;
    FlowRun run;
    union {
        double (*unary)(double a);
        double (*binary)(double a, double b);
        double (*ternary)(double a, double b, double c);
        double constant;
    };
    const char* exits;   // its output flows; NULL for one that only computes, whenever its outputs are read
    const char* entries; // its input flows
    FlowShape shape;
    uint8_t state; // registers that follow its outputs, and start as 0
} FlowOp;

#define FLOW_TYPE_LETTERS "bif234pqmr"
enum { MAX_FLOW_SOCKETS = 1024, MAX_FLOW_WIDTH = 16, MAX_AWAITED_FLOWS = 64, MAX_FLOW_DELAYS = 1 << 14 };
enum { GATE_RANDOM = 1, GATE_LOOP = 2 };

struct FlowNode {
    const FlowOp* op;
    uint32_t inputs, input_count;
    uint32_t exits, exit_count;
    uint32_t out;          // the register of its first output; the others follow
    uint32_t subject;      // by its shape: a variable, event, pointer table, place, text or count
    uint32_t next_handler; // another node that hears the same
    uint8_t type, width;   // of its family of types
    uint8_t flags;         // GATE_ bits; or whether to slerp, or to stop propagation
};

typedef struct FlowInput {
    uint32_t at;     // its register
    uint32_t source; // a node to compute first, or 0
    int32_t detail;  // the case or the variable that it is for
    uint8_t type;
} FlowInput;

typedef struct FlowExit {
    uint32_t node, entry;
    int32_t detail; // the case that it is for
} FlowExit;

// A variable or a value of an event.
typedef struct FlowSlot {
    uint32_t name; // in the text
    uint32_t at;
    uint8_t type;
} FlowSlot;

typedef struct FlowEvent {
    uint32_t name;
    uint32_t slots, slot_count;
    uint32_t at, width; // the registers of all its values
    uint32_t first_handler;
} FlowEvent;

// A node of the model. A behaviour has a handle for each.
typedef struct FlowPlace {
    uint32_t first_handlers[3];
    uint32_t at; // two registers: whether it is selectable, and hoverable
} FlowPlace;

typedef struct FlowProperty FlowProperty;

typedef struct FlowAccess {
    void (*get)(Behavior* behavior, const FlowProperty* property, double* value);
    void (*set)(Behavior* behavior, const FlowProperty* property, const double* value); // NULL if it is read-only
} FlowAccess;

// What a pointer names.
struct FlowProperty {
    const FlowAccess* access;
    uint32_t place;  // FLOW_NO_PLACE if it needs none
    uint32_t detail; // as its access says
    uint32_t next;   // another that is set with it
    uint8_t type;
    bool is_rotation;
    kish_custom_property custom;
    uint32_t written; // registers for the doubles that it was last given, or 0
};

#define FLOW_NO_PLACE UINT32_MAX

typedef struct FlowGraph {
    Object object;
    ARRAY(FlowNode) nodes;
    ARRAY(FlowInput) inputs;
    ARRAY(FlowExit) exits;
    ARRAY(double) registers; // as they start
    ARRAY(FlowSlot) variables;
    ARRAY(FlowSlot) slots;
    ARRAY(FlowEvent) events;
    ARRAY(FlowPlace) places;
    ARRAY(FlowProperty) properties;
    // A pointer with parameters is a tree with a level for each: a count, the list's kind of ref, and then that many
    // positions of subtrees. Those of the last level are properties, as is the subject of a node with no parameters.
    ARRAY(uint32_t) pointer_tables;
    ARRAY(char) text;
    ARRAY(void*) held; // objects that its properties need

    uint32_t first_on_start, first_on_tick;
    uint32_t tick_at; // the registers that all tick nodes share
    uint32_t space;   // the place whose space the graph counts in; FLOW_NO_PLACE for the world
    uint32_t animation_count;
    bool hears_clicks, hears_hovering;
    bool picks_hidden; // glTF's nodes can be clicked while they are not visible
    kish_error* fault; // why it cannot run, or NULL
} FlowGraph;

// A graph on the root of a model, with the model's node for each place.
typedef struct FlowScript {
    Attachment attachment;
    FlowGraph* graph;
    kish_node nodes[];
} FlowScript;

extern const AttachmentType kish_flow_script_type;

// Both give NULL on failure. The second replaces any that the node has, and leaves its nodes null.
FlowGraph* kish_create_flow_graph(kish_engine* engine);
FlowScript* kish_attach_flow_script(kish_engine* engine, uint32_t node, FlowGraph* graph);

// The table, in its four parts. Each ends with a row of zeros.
extern const FlowOp kish_flow_number_ops[], kish_flow_vector_ops[], kish_flow_control_ops[], kish_flow_model_ops[];
// Those that only the editor's blocks have. The last does nothing, as the blocks that use it read its inputs.
extern const FlowOp kish_flow_play_block, kish_flow_stop_block, kish_flow_ease_property_block,
    kish_flow_ease_value_block, kish_flow_inert_block;
// pointer/get, where it asks whether a ref is a delay that waits, or an event.
extern const FlowOp kish_flow_check_delay, kish_flow_check_event;
// NULL if there is none.
const FlowOp* kish_find_flow_op(const char* name);

// properties.c. A detail is a register for the first three, then a float's offset in a kish_transform, nothing, a morph
// target, a FlowAnimationFact or a FlowCameraFact. For an animation, custom.user is its index; for angles, their first
// register.
extern const FlowAccess kish_flow_constant, kish_flow_register, kish_flow_angles, kish_flow_transform,
    kish_flow_local_matrix, kish_flow_global_matrix, kish_flow_visibility, kish_flow_custom, kish_flow_morph_weight,
    kish_flow_animation, kish_flow_camera;
typedef enum FlowAnimationFact {
    FACT_PLAYING,
    FACT_MIN_TIME,
    FACT_MAX_TIME,
    FACT_PLAYHEAD,
    FACT_VIRTUAL
} FlowAnimationFact;
typedef enum FlowCameraFact {
    FACT_POSITION,
    FACT_ROTATION,
    FACT_ASPECT,
    FACT_FOV,
    FACT_NEAR,
    FACT_FAR,
    FACT_XMAG, // from here on they are of an orthographic lens
    FACT_YMAG,
    FACT_FLAT_NEAR,
    FACT_FLAT_FAR,
} FlowCameraFact;

static inline uint32_t kish_flow_width(uint32_t type) {
    return (uint8_t)"\1\1\1\2\3\4\4\11\20\1"[type];
}

// A ref is an item of a list. Its kind comes from the list's path, and the two are exact in one double.
uint32_t kish_flow_ref_kind(const char* path, size_t length);

static inline double kish_flow_ref(uint32_t kind, uint32_t index) {
    return (double)((uint64_t)kind << 32 | index);
}

#define FLOW_REF_KIND(path) kish_flow_ref_kind(path, sizeof(path) - 1)

// Wraps as a 32-bit integer does; NaN and infinity become 0.
double kish_flow_to_int(double value);

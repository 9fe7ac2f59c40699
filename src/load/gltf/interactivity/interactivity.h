// KHR_interactivity: what the files that read it share.
#pragma once

#include "load/flow/draft.h"
#include "load/gltf/gltf.h"

#define OWN_POINTERS "/extensions/KHR_interactivity"
enum { MAX_POINTER_LENGTH = 256, MAX_POINTER_PARAMETERS = 8 };

typedef struct GraphReader {
    Draft draft; // the file's nodes are its first places
    Gltf* gltf;
    Load* load;
    const Json *types, *variables, *events, *declarations, *nodes;
    uint32_t* parents; // for each of the file's nodes, 1 more than its parent; NULL until a pointer asks
    uint32_t pointer_count;
} GraphReader;

// One node while it is read.
typedef struct Reading {
    GraphReader* reader;
    uint32_t index;
    FlowNode* node;
    const Json *json, *configuration, *values, *flows;
} Reading;

// nodes.c
FlowInput kish_read_flow_input(const Reading* reading, const char* name, DraftInput* description);
void kish_read_interactivity_graph(GraphReader* reader, const Json* json);

// values.c. The first gives the type that `object` names.
uint32_t kish_read_flow_type(GraphReader* reader, const Json* object, const char* key);
// Gives registers that hold the "value" of `object`, or else the type's default.
uint32_t kish_read_flow_value(GraphReader* reader, const Json* object, uint32_t type);
// Adds a slot for each member of `values`, which may be NULL, and gives the first.
uint32_t kish_read_flow_slots(GraphReader* reader, const Json* values);
// Fails if that list has had the name before. The lists follow the types, which key the draft's pointers.
enum { LIST_TYPES = KISH_FLOW_REF + 1, LIST_EVENTS, LIST_DECLARATIONS };
void kish_refuse_flow_repeat(GraphReader* reader, const Json* json, const char* name, uint32_t list);
void kish_read_flow_variables_and_events(GraphReader* reader);

// pointers.c. Adds the inputs of a node's parameters, and finds what its pointer names.
void kish_add_flow_pointer(const Reading* reading, const Json* pointer);

// object_model.c. The first takes text such as "/nodes/3", and gives 0 if the file has no such item.
double kish_resolve_flow_ref(const GraphReader* reader, const char* pointer);
// The property of that type that a pointer names, or its table if a \1 stands for any parameter; or 0.
uint32_t kish_tabulate_flow_pointer(GraphReader* reader, const char* pattern, uint32_t type);

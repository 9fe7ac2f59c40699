// KHR_interactivity: what the files that read it share.
#pragma once

#include "load/flow/draft.h"
#include "load/gltf/gltf.h"

enum { MAX_POINTER_LENGTH = 256, MAX_POINTER_PARAMETERS = 8 };

typedef struct GraphReader {
    Draft draft; // the file's nodes are its first places
    Gltf* gltf;
    Load* load;
    const Json *types, *variables, *events, *declarations, *nodes;
    uint32_t* parents; // for each of the file's nodes, 1 more than its parent; NULL until a pointer asks
    uint32_t pointer_count;
} GraphReader;

// nodes.c
void kish_read_interactivity_graph(GraphReader* reader, const Json* json);

// values.c. The first gives the type that `object` names.
uint32_t kish_read_flow_type(GraphReader* reader, const Json* object, const char* key);
// Gives registers that hold the "value" of `object`, or else the type's default.
uint32_t kish_read_flow_value(GraphReader* reader, const Json* object, uint32_t type);
// Adds a slot for each member of `values`, which may be NULL, and gives the first.
uint32_t kish_read_flow_slots(GraphReader* reader, const Json* values);
void kish_read_flow_variables_and_events(GraphReader* reader);

// object_model.c. The property of that type that a pointer names, or its table if a \1 stands for any parameter; or 0.
uint32_t kish_tabulate_flow_pointer(GraphReader* reader, const char* pattern, uint32_t type);

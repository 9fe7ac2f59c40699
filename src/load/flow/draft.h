// A graph while a file is read into it. A format's reader adds all the nodes, then each one's inputs and exits, and
// kish_finish_draft works out the types and the registers. Nothing is added once the load has failed.
#pragma once

#include "base/cache.h"
#include "flow/graph.h"
#include "load/json_reader.h"

typedef struct DraftNode {
    const Json* json;
    uint32_t slots, slot_count; // outputs beyond those of its operation
    bool typed;                 // its type is known
    uint8_t progress;
} DraftNode;

typedef struct DraftInput {
    const Json* json;
    const char* output; // of its source; NULL for a constant
    char letter;        // as in a FlowOp
    char stated;        // the letter of the type that the file says its source has, or 0
} DraftInput;

typedef struct Draft {
    Load* load;
    FlowGraph* graph;
    ARRAY(DraftNode) nodes; // this and the next match the graph's
    ARRAY(DraftInput) inputs;
    ARRAY(kish_node) places;
    Cache known;        // numbers, by a reader's own keys
    bool mixes_numbers; // bools, ints and floats may stand for each other
} Draft;

// One of a FlowOp's list.
typedef struct Socket {
    char name[24], old_name[24];
    char letter;
} Socket;

// False at the end of the list.
bool kish_next_socket(const char** list, Socket* socket);
// Its position in the list, or -1.
int32_t kish_find_socket(const char* list, const char* name);

// Adds a zeroed item, or gives NULL.
#define DRAFT_PUSH(draft, array)                                                                                       \
    ((__typeof__((array).items))kish_grow_draft(draft, &(array).untyped, 1, sizeof *(array).items))
void* kish_grow_draft(Draft* draft, Array* array, uint32_t count, size_t item_size);

bool kish_begin_draft(Draft* draft, Load* load);
// Each gives where the new thing is. Registers start with the type's default.
uint32_t kish_add_flow_registers(Draft* draft, uint32_t type);
uint32_t kish_add_flow_text(Draft* draft, const char* text, size_t length);
uint32_t kish_add_flow_place(Draft* draft, kish_node node, bool selectable);
uint32_t kish_add_flow_property(Draft* draft, const FlowProperty* property);
uint32_t kish_add_flow_node(Draft* draft, const Json* json, const FlowOp* op);
// A node's inputs must be added together, and so must its exits.
void kish_add_flow_input(Draft* draft, uint32_t node, FlowInput input, DraftInput description);
void kish_add_flow_exit(Draft* draft, uint32_t node, FlowExit exit);
void kish_fix_flow_type(Draft* draft, uint32_t node, uint32_t type);
// The entry of a node by its name, with the node; or no exit at all.
FlowExit kish_aim_flow(const Draft* draft, uint32_t node, const char* entry);
// For math/quatFromAngles. It takes NULL.
uint32_t kish_pack_angle_order(const char* order);

// 0 for a key that is new. A `value` other than 0 is then kept for it.
uint32_t kish_recall(Draft* draft, const char* key, uint32_t salt, uint32_t value);

// link.c
void kish_finish_draft(Draft* draft);
// Gives the graph to `root` unless that is null or the load has failed, and frees the rest.
void kish_end_draft(Draft* draft, kish_node root);

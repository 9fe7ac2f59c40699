// The JSON of Babylon.js's Flow Graph Editor: what the files that read it share.
#pragma once

#include "load/flow/draft.h"

// One block as an operation. Its sockets have the operation's names, but for those in `renamed`: "ours|theirs" each.
// Nothing may be connected to a signal that is renamed "unsupported".
typedef struct EditorBlock {
    const char *name, *op, *renamed;
    const FlowOp* own_op; // if `op` is NULL
} EditorBlock;

typedef struct EditorReader {
    Draft draft;
    Load* load;
    kish_node root;
    const Json *blocks, *context;
    uint32_t first;            // the node of the graph's first block
    const EditorBlock** kinds; // for each block
} EditorReader;

// One block while it is read.
typedef struct Reading {
    EditorReader* reader;
    uint32_t index; // of its node
    const Json *json, *config;
    const char* renamed;
} Reading;

enum { SOCKET_BITS = 10 };
// The kinds of key that the draft recalls. The numbered ones are each graph's own.
enum { KEY_VARIABLE = 1, KEY_WRITTEN, KEY_OUTPUT, KEY_ENTRY, KEY_CONSTANT };
enum { KEY_EVENT = 'E', KEY_NODE = 'N', KEY_PROPERTY = 'P', KEY_ANGLES = 'R', KEY_OPAQUE = 'O' };

// editor.c. It is added if it is new, or has no name. One with no value or type is a number.
uint32_t kish_find_editor_variable(EditorReader* reader, const char* name, const Json* value);

// editor_sockets.c. Inputs go by their operation's names.
Reading kish_editor_block_at(EditorReader* reader, uint32_t position);
FlowNode* kish_editor_node(const Reading* block);
uint32_t kish_editor_recall(EditorReader* reader, const char* key, uint32_t kind, uint32_t value);
const Json* kish_editor_setting(const Reading* block, const char* key);
const Json* kish_editor_sockets(const Reading* block, const char* list);
const char* kish_editor_socket_name(const Reading* block, const Json* socket);
int32_t kish_number_in_socket_name(const char* name);
// So that links can find them, by the key of that kind. With none, they are only counted.
void kish_index_editor_sockets(const Reading* block, const char* list, uint32_t kind);
// False if no block is connected to that input.
bool kish_find_editor_source(const Reading* block, const char* name, Reading* source);
// False for one that is left empty, or with the 0 that the editor gives every number.
bool kish_is_editor_input_set(const Reading* block, const char* name);
// Its value as the file loads, or NULL. The second fails if it could change, and falls back on a setting.
const Json* kish_known_editor_input(const Reading* block, const char* name);
const Json* kish_fixed_editor_input(const Reading* block, const char* name, const char* setting);
// An operation that lacks such an input has this value for it, and no other will do.
void kish_insist_on_editor_input(const Reading* block, const char* name, double wanted);
// Gives `node` that input of the block.
void kish_add_editor_input(const Reading* block, uint32_t node, const char* name, char letter, int32_t detail);
// `exits` is room for one more than a block may have.
void kish_add_editor_exits(const Reading* block, FlowExit* exits);

// editor_animation.c. Both pass other blocks over, for which the second is false.
void kish_configure_editor_animation(const Reading* block);
bool kish_add_editor_animation_inputs(const Reading* block);

// editor_blocks.c. The first takes the name in its table.
bool kish_is_editor_block(const Reading* block, const char* name);
// NULL for a class that has no operation.
const EditorBlock* kish_find_editor_block(const char* class_name);

// editor_values.c
// Registers for a value as the editor saves it. An animation is its index, and text or any other object is a ref.
// Null and NULL are a zero of the type that `type_name` gives, if any.
FlowInput kish_read_editor_value(EditorReader* reader, const Json* json, const char* type_name);
// The value inside a wrapper, or else `json` itself.
const Json* kish_unwrap_editor_value(const Json* json);
// Both fail at `where` if the model has no such node, or Kish no such property.
uint32_t kish_find_editor_place(EditorReader* reader, const Json* where, const Json* reference);
uint32_t kish_find_editor_property(EditorReader* reader, const Json* where, uint32_t place, const char* name);

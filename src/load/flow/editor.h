// The JSON of Babylon.js's Flow Graph Editor: what the files that read it share.
#pragma once

#include "load/flow/draft.h"

// One block as an operation. Its sockets have the operation's names, but for those in `renamed`: "ours|theirs" each.
typedef struct EditorBlock {
    const char *name, *op, *renamed;
} EditorBlock;

typedef struct EditorReader {
    Draft draft;
    Load* load;
    kish_node root;
    const Json *blocks, *context;
    uint32_t first;            // the node of the graph's first block
    const EditorBlock** kinds; // for each block
} EditorReader;

// editor_blocks.c: NULL for a class that has no operation.
const EditorBlock* kish_find_editor_block(const char* class_name);

// editor_values.c
// Registers for a value as the editor saves it. Null and NULL are a zero of the type that `type_name` gives, if any.
FlowInput kish_read_editor_value(EditorReader* reader, const Json* json, const char* type_name);
// The value inside a wrapper, or else `json` itself.
const Json* kish_unwrap_editor_value(const Json* json);
// Unlike the readers, this takes a value of any type for `object`. A member that is null is absent.
const Json* kish_editor_member(const Json* object, const char* key);
// Both fail at `where` if the model has no such node, or Kish no such property.
uint32_t kish_find_editor_place(EditorReader* reader, const Json* where, const Json* reference);
uint32_t kish_find_editor_property(EditorReader* reader, const Json* where, uint32_t place, const char* name);

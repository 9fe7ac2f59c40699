// Holding a load to the engine's limits, before it takes the memory or the time.
#pragma once

#include "load/load.h"
#include "shader/attribute.h"

// Each fails the load at `json`, which may be NULL, and is true while nothing has failed.

bool kish_check_limit(Load* load, const Json* json, kish_limit limit, uint64_t amount);
// For a limit on the sum of a whole load's amounts.
bool kish_spend(Load* load, const Json* json, kish_limit limit, uint64_t amount);
// Its vertices and its bytes.
bool kish_spend_on_geometry(Load* load, const Json* json, AttributeSet attributes, uint64_t vertex_count,
                            uint64_t index_count);
void kish_refund_geometry(Load* load, AttributeSet attributes, uint64_t vertex_count, uint64_t index_count);
// For the nodes below `root`.
bool kish_check_depth(Load* load, kish_node root);

// Having the workers compile the pipelines of an asset that is about to be shown.
#pragma once

#include "load/load.h"

struct Rehearsal;

// For a stage of its own, which it has run again as need be. `content` is to go below the asset's root. It does
// nothing unless frames draw that root meanwhile.
void kish_compile_ahead(Load* load, struct Rehearsal** rehearsal, kish_node content);
// For the next stage, and for the load's `finish`: what has been compiled goes to the cache.
void kish_end_compiling_ahead(Load* load, struct Rehearsal** rehearsal);

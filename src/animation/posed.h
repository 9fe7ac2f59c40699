// A mesh as its skin, morph targets or baked frames now have it, for work on the CPU.
#pragma once

#include "animation/deformer.h"

// Around it: in the world if the node is NODE_SKINNED, and else in its own space. Both this and its box in the world
// are then up to date, if the world matrices are.
Box kish_posed_box(kish_engine* engine, uint32_t node);

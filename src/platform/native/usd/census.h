// A few lines of references can stand for billions of prims, and OpenUSD cannot be stopped once it composes them.
#pragma once

#include "document.h"

namespace kish {

// Throws if the layers show that the stage passes MAX_PRIMS. The layers that were opened are given, to be kept until
// the stage holds them. Faults in them are left for composition to find, as it may not need them.
SdfLayerRefPtrVector take_census(const SdfLayerRefPtr& root);

} // namespace kish

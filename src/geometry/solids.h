#pragma once

#include "base/core.h"

#include <kish/shapes.h>

// One for each kish_polyhedron_type.
extern const kish_solid kish_solids[];

// What the tasks that draw in 2D share. They count points from their viewport's top left corner, with y down, as input
// does. Each runs after the other tasks of its output, unless it clears; among themselves, the older is drawn first.
#pragma once

#include "graph/task.h"

// Like kish_wire_task. With a NULL `clear_color` it draws over what is there.
kish_result kish_wire_overlay(kish_engine* engine, GraphTask* task, const Wiring* wiring,
                              const kish_color4* clear_color);
// Pixels for each point: a window's density, scaled for a target that follows one, and 1 elsewhere.
float kish_density_of(kish_engine* engine, const GraphTask* task);

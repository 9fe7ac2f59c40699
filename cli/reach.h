// How far a model reaches, for framing it. A capture's stray and distant splats do not count.
#pragma once

#include <kish/kish.h>
#include <math.h>

#define EMPTY_BOUNDS ((kish_bounds){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

bool has_splats(kish_engine* engine, kish_node root);
// Widens `bounds` to hold the model as it is posed.
kish_result extend_subject_bounds(kish_engine* engine, kish_node root, kish_bounds* bounds);
// As kish_measure_reach and kish_get_world_bounds.
kish_result measure_subject_reach(kish_engine* engine, kish_node root, const kish_vec3* directions, uint32_t count,
                                  float* reaches);
kish_bounds measure_subject_bounds(kish_engine* engine, kish_node root);

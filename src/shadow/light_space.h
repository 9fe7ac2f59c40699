// Fitting maps: what the kinds of shadow share.
#pragma once

#include "shadow/shadow.h"

Fit kish_begin_fit(const Nodes* nodes, const Shadow* shadow, const View* camera);

void kish_set_layer(Fit* fit, uint32_t layer, const Affine* view, const kish_mat4* projection);
// The layer shows the box between two corners, which are in the space of `view`.
void kish_set_box_layer(Fit* fit, uint32_t layer, const Affine* view, f32x4 min, f32x4 max);
// One layer around the casters, for a directional light. A fitted far plane lies `depths` times their depth away.
void kish_fit_around_casters(Fit* fit, float depths);

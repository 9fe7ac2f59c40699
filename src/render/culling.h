// What a view sees of a draw list. Neither call allocates in a steady frame.
#pragma once

#include "render/draw_list.h"

// Finds the visible items, and puts the blended ones among them far to near. Gives how many times over the large solid
// ones cover the picture.
uint32_t kish_cull_draw_list(kish_engine* engine, DrawList* list, const View* view);
// Takes the nearest of those as the list's occluders, if `layers` of them make that pay.
void kish_choose_occluders(DrawList* list, StateMaker* maker, uint32_t layers);

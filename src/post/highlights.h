#pragma once

#include "post/plan.h"

// Both figures are as in kish_highlights_def.
kish_result kish_check_highlights(kish_engine* engine, float threshold, float exposure);
// Declares the parameter `highlight_limits`, for `keep_highlight` in post_keep_highlight.wgsl.
void kish_use_highlight_limits(Recipe* pass, float threshold, float exposure);

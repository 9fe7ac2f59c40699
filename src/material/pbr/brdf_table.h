#pragma once

#include "gpu/gpu.h"

// The table that look_up_brdf in pbr.wgsl reads, computed on first use. Borrowed; NULL on failure.
WGPUTextureView kish_get_brdf_table(kish_engine* engine);

// Small uniform buffers that are written whole.
#pragma once

#include "gpu/mirror.h"

// It takes a zeroed mirror too, and uploads nothing if the values are those that it has.
kish_result kish_upload_uniforms(kish_engine* engine, Mirror* mirror, const void* values, size_t size);

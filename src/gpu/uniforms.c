#include "gpu/uniforms.h"

#include "base/error.h"

#include <string.h>

kish_result kish_upload_uniforms(kish_engine* engine, Mirror* mirror, const void* values, size_t size) {
    mirror->usage = (uint32_t)WGPUBufferUsage_Uniform;
    if (!kish_resize_mirror(engine, mirror, size)) return kish_failure(engine);
    if (memcmp(mirror->bytes.items, values, size) != 0) memcpy(kish_touch_mirror(mirror, 0, size), values, size);
    return kish_flush_mirror(engine, mirror);
}

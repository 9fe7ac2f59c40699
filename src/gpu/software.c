#include "gpu/gpu.h"

bool kish_is_software_adapter(kish_engine* engine) {
    return kish_is_software_device(&kish_gpu(engine)->device);
}

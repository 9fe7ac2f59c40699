// Jolt trusts its input, so no number reaches it unchecked.
#include "physics/physics.h"

kish_result kish_check_magnitudes(kish_engine* engine, const void* floats, size_t size, const char* what) {
    for (size_t i = 0; i < size / sizeof(float); i++) {
        if (fabsf(((const float*)floats)[i]) <= PHYSICS_LARGEST) continue;
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "%s holds NaN, or a number beyond 1e9", what);
    }
    return KISH_OK;
}

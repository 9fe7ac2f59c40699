// A stencil test for any material: one material marks the pixels where it draws, and another draws by those marks.
#pragma once

#include "error.h"

// Of a pixel's eight bits, under `read_mask`. Each frame starts with all of them zero.
typedef enum kish_stencil_test {
    KISH_STENCIL_ALWAYS,
    KISH_STENCIL_IF_UNMARKED, // all are zero
    KISH_STENCIL_IF_MARKED,   // some are not
    KISH_STENCIL_NEVER,
} kish_stencil_test;

typedef enum kish_stencil_change {
    KISH_STENCIL_KEEP,
    KISH_STENCIL_ZERO,
    KISH_STENCIL_INVERT,
    KISH_STENCIL_INCREMENT, // these two stop at 255 and 0
    KISH_STENCIL_DECREMENT,
    KISH_STENCIL_INCREMENT_WRAP,
    KISH_STENCIL_DECREMENT_WRAP,
} kish_stencil_change;

// A material that is not blended, always passes and changes the stencil is drawn before all that test it.
typedef struct kish_stencil_def {
    kish_cookie cookie;
    kish_stencil_test test;            // default always
    kish_stencil_change on_pass;       // where this test and the depth test pass; default keep, as are the next two
    kish_stencil_change on_fail;       // where this test fails
    kish_stencil_change on_depth_fail; // where only the depth test fails
    uint8_t read_mask, write_mask;     // default 255
} kish_stencil_def;

KISH_API kish_stencil_def kish_default_stencil_def(void);
// NULL removes it. The engine's depth buffers gain a stencil with the first call, and keep it.
KISH_API kish_result kish_set_material_stencil(kish_engine* engine, kish_material material,
                                               const kish_stencil_def* def);
// The defaults if it has none.
KISH_API kish_stencil_def kish_get_material_stencil(kish_engine* engine, kish_material material);

// Asking the device's compiler what is wrong with a shader, without that becoming an error of the device.
#pragma once

#include "platform/device.h"

// It stays where it is from its start until kish_end_shader_check.
typedef struct ShaderCheck {
    bool failed;
    uint32_t line;                  // from 1; 0 if the compiler named none
    char reason[512];               // in the compiler's words
    struct ShaderCheckState* state; // the platform's own
} ShaderCheck;

// It fails only for lack of memory. `wgsl` is ASCII, and is not kept.
kish_result kish_start_shader_check(kish_engine* engine, Device* device, ShaderCheck* check, const char* wgsl);
// The verdict may be read once this is true, which natively it is at once.
bool kish_is_shader_check_done(kish_engine* engine, ShaderCheck* check);
void kish_end_shader_check(kish_engine* engine, ShaderCheck* check);

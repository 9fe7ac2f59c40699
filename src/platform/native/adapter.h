#pragma once

#include <kish/webgpu.h>

enum { ADAPTER_NAME_SIZE = 256 };

// The adapter that suits `def` best, or NULL with the error recorded.
WGPUAdapter kish_choose_adapter(kish_engine* engine, WGPUInstance instance, const kish_engine_def* def);
void kish_name_adapter(WGPUAdapter adapter, char name[ADAPTER_NAME_SIZE]);

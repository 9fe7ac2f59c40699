// Making shaders and pipelines on a worker while frames go on. Only where there are threads.
#pragma once

#include "platform/fetch.h"

// False on a host's device, whose error callback would hear of a worker's faults.
bool kish_can_compile_aside(const Device* device);
// Has a worker call `compile` with the fetch's bytes. Its faults go unreported, so check what it makes before use.
kish_result kish_start_compiling(kish_engine* engine, Fetch* fetch, void (*compile)(void* context));

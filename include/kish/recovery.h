// Carrying on after the GPU device is lost.
#pragma once

#include "error.h"

// The callbacks come at the start of a frame, and may be NULL.
typedef struct kish_recovery_def {
    kish_cookie cookie;
    void (*on_lost)(kish_engine* engine, void* user);
    void (*on_recovered)(kish_engine* engine, void* user); // the time to remake your own WebGPU objects
    void* user;
} kish_recovery_def;

// From now on the engine keeps a copy of each texture and environment in memory, and a frame that finds the device
// lost moves everything to a new one. Handles stay valid. It is not for a host's device.
KISH_API kish_recovery_def kish_default_recovery_def(void);
KISH_API kish_result kish_keep_recoverable(kish_engine* engine, const kish_recovery_def* def);
// Whether a loss now would cost nothing. Natively that is so after each frame; in a browser copies take a few more.
KISH_API bool kish_is_recoverable(kish_engine* engine);

// Destroys the device, to try all this out. Inside a frame, it takes effect as the next begins.
KISH_API kish_result kish_lose_device(kish_engine* engine);

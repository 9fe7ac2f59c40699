// Replacing a lost device.
#pragma once

#include "platform/window.h"

// Fails for a device that cannot be replaced.
kish_result kish_expect_loss(kish_engine* engine, Device* device);
void kish_destroy_device(Device* device);
bool kish_is_device_lost(Device* device);
// Call it each frame until it fails or sets `replaced`. Objects of the old device may then only be released.
kish_result kish_replace_device(kish_engine* engine, Device* device, bool* replaced);
// Lets mappings that have been started end before this returns, where that is possible without stalling a page.
void kish_hurry_mappings(kish_engine* engine, Device* device);

// Has an open window drawn by the new device, or else sets its `closing`.
kish_result kish_move_window(const Device* device, Window* window);

// Reading a buffer without waiting for the GPU.
#pragma once

#include "platform/device.h"

typedef enum MapStatus { MAP_IDLE, MAP_PENDING, MAP_DONE, MAP_BROKEN } MapStatus;

// `status` stays where it is until it is no longer pending, or the buffer has been unmapped.
void kish_start_mapping(WGPUBuffer buffer, size_t size, MapStatus* status);
// Brings a pending status up to date.
void kish_poll_mapping(Device* device, WGPUBuffer buffer, MapStatus* status);
void kish_copy_mapping(WGPUBuffer buffer, void* out, size_t size);

// Nanoseconds for each tick of a timestamp query, or 0 if the device has none.
float kish_timestamp_period(const Device* device);
// What all of a pass's colour targets may take for each sample.
uint32_t kish_max_attachment_bytes(const Device* device);

#include "platform/mapping.h"

#include <string.h>
#include <wgpu.h>

static void on_mapped(WGPUMapAsyncStatus outcome, WGPUStringView message, void* status, void* unused) {
    (void)message, (void)unused;
    *(MapStatus*)status = outcome == WGPUMapAsyncStatus_Success ? MAP_DONE : MAP_BROKEN;
}

void kish_start_mapping(WGPUBuffer buffer, size_t size, MapStatus* status) {
    *status = MAP_PENDING;
    WGPUBufferMapCallbackInfo answer = {
        .mode = WGPUCallbackMode_AllowSpontaneous, .callback = on_mapped, .userdata1 = status};
    wgpuBufferMapAsync(buffer, WGPUMapMode_Read, 0, size, answer);
}

// NOLINTNEXTLINE(readability-non-const-parameter): the callback writes it
void kish_poll_mapping(Device* device, WGPUBuffer buffer, MapStatus* status) {
    (void)buffer, (void)status;
    wgpuDevicePoll(device->webgpu.device, false, NULL);
}

void kish_copy_mapping(WGPUBuffer buffer, void* out, size_t size) {
    memcpy(out, wgpuBufferGetConstMappedRange(buffer, 0, size), size);
}

float kish_timestamp_period(const Device* device) {
    bool has_queries = wgpuDeviceHasFeature(device->webgpu.device, WGPUFeatureName_TimestampQuery);
    return has_queries ? wgpuQueueGetTimestampPeriod(device->queue) : 0;
}

uint32_t kish_max_attachment_bytes(const Device* device) {
    WGPULimits limits = {0};
    wgpuDeviceGetLimits(device->webgpu.device, &limits);
    return limits.maxColorAttachmentBytesPerSample;
}

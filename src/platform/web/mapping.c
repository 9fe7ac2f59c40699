#include "platform/mapping.h"

// In mapping.js, which also has kish_copy_mapping.
void kish_js_start_mapping(WGPUBuffer buffer);
MapStatus kish_js_map_status(WGPUBuffer buffer);
bool kish_js_has_timestamps(void);
uint32_t kish_js_max_attachment_bytes(void);

void kish_start_mapping(WGPUBuffer buffer, size_t size, MapStatus* status) {
    (void)size;
    *status = MAP_PENDING;
    kish_js_start_mapping(buffer);
}

void kish_poll_mapping(Device* device, WGPUBuffer buffer, MapStatus* status) {
    (void)device;
    *status = kish_js_map_status(buffer);
}

float kish_timestamp_period(const Device* device) {
    (void)device;
    return kish_js_has_timestamps();
}

uint32_t kish_max_attachment_bytes(const Device* device) {
    (void)device;
    return kish_js_max_attachment_bytes();
}

// Getting a WebGPU device, and the few things that each WebGPU implementation does in its own way.
#pragma once

#include <kish/webgpu.h>

typedef struct Device {
    kish_webgpu webgpu;
    WGPUQueue queue;
    uint32_t max_texture_size;
    uint32_t max_buffer_size, max_storage_size;
    bool multi_draw;
    struct DeviceState* state; // the platform's own
} Device;

// On failure, kish_close_device frees what was opened.
kish_result kish_open_device(kish_engine* engine, Device* device, const kish_engine_def* def);
kish_result kish_adopt_device(kish_engine* engine, Device* device, const kish_engine_def* def, kish_webgpu host);
void kish_close_device(kish_engine* engine, Device* device);
const char* kish_device_name(kish_engine* engine, Device* device);

// Bracket calls that may fail. An invalid object must never be submitted, as wgpu-native aborts on that. A browser
// reports errors later, on the page, so there these do nothing.
void kish_begin_check(Device* device);
kish_result kish_end_check(kish_engine* engine, Device* device, kish_result code);
// Ends a check with nothing recorded, and says whether all went well.
bool kish_end_trial(Device* device);

// As wgpuQueueWriteBuffer, with the copying of a large write shared among the workers.
void kish_write_buffer(kish_engine* engine, Device* device, WGPUBuffer buffer, uint32_t offset, const void* bytes,
                       uint32_t size);
void kish_submit_commands(Device* device, WGPUCommandBuffer commands);
WGPUSampler kish_create_sampler(Device* device, const WGPUSamplerDescriptor* descriptor);
bool kish_is_software_device(const Device* device);
bool kish_has_multi_draw(const Device* device);
void kish_multi_draw(WGPURenderPassEncoder pass, WGPUBuffer commands, uint64_t offset, uint32_t count);

// Both block. The second copies `rows` runs of `row_size` bytes, `stride` apart, out of a MapRead buffer.
kish_result kish_wait_for_device(kish_engine* engine, Device* device);
kish_result kish_read_buffer(kish_engine* engine, Device* device, WGPUBuffer buffer, uint32_t stride, uint32_t row_size,
                             uint32_t rows, void* out);
// Whether a second read can start while the first waits, as in a page. It is a constant.
bool kish_can_reads_overlap(void);

// The page's one device, which the loader has requested before main() starts. All engines share it.
#include "platform/device.h"

#include "base/error.h"
#include "base/memory.h"

enum { NAME_SIZE = 256 };

// In device.js.
WGPUDevice kish_js_get_device(void);
uint32_t kish_js_max_texture_size(void);
uint32_t kish_js_max_buffer_size(void);
void kish_js_name_device(char* name, size_t capacity);
void kish_js_log(void* user, kish_log_level level, kish_result code, const char* message);
void kish_js_wait_for_device(void);
bool kish_js_read_buffer(WGPUBuffer buffer, uint32_t stride, uint32_t row_size, uint32_t rows, void* out);

kish_result kish_open_device(kish_engine* engine, Device* device, const kish_engine_def* def) {
    // A page has no exit status, so a failure that nobody hears is shown on it.
    if (!def->logger.write) kish_core(engine)->logger.write = kish_js_log;
    device->webgpu.device = kish_js_get_device();
    device->queue = wgpuDeviceGetQueue(device->webgpu.device);
    device->max_texture_size = kish_js_max_texture_size();
    device->max_buffer_size = device->max_storage_size = kish_js_max_buffer_size();
    return KISH_OK;
}

kish_result kish_adopt_device(kish_engine* engine, Device* device, const kish_engine_def* def, kish_webgpu host) {
    (void)device, (void)def, (void)host;
    return KISH_FAIL(engine, KISH_ERROR_UNSUPPORTED, "a browser's engine cannot take a host's device");
}

void kish_close_device(kish_engine* engine, Device* device) {
    if (!device->queue) return;
    wgpuQueueRelease(device->queue);
    wgpuDeviceRelease(device->webgpu.device);
    kish_free(engine, device->state);
}

// The state is just the name, made when it is first asked for.
const char* kish_device_name(kish_engine* engine, Device* device) {
    if (!device->state) device->state = kish_allocate(engine, NAME_SIZE);
    if (!device->state) return "";
    kish_js_name_device((char*)device->state, NAME_SIZE);
    return (char*)device->state;
}

WGPUSampler kish_create_sampler(Device* device, const WGPUSamplerDescriptor* descriptor) {
    return wgpuDeviceCreateSampler(device->webgpu.device, descriptor);
}

void kish_begin_check(Device* device) {
    (void)device;
}

kish_result kish_end_check(kish_engine* engine, Device* device, kish_result code) {
    (void)engine, (void)device, (void)code;
    return KISH_OK;
}

bool kish_end_trial(Device* device) {
    (void)device;
    return true;
}

void kish_write_buffer(kish_engine* engine, Device* device, WGPUBuffer buffer, uint32_t offset, const void* bytes,
                       uint32_t size) {
    (void)engine;
    wgpuQueueWriteBuffer(device->queue, buffer, offset, bytes, size);
}

void kish_submit_commands(Device* device, WGPUCommandBuffer commands) {
    wgpuQueueSubmit(device->queue, 1, &commands);
}

bool kish_has_multi_draw(const Device* device) {
    (void)device;
    return false;
}

void kish_multi_draw(WGPURenderPassEncoder pass, WGPUBuffer commands, uint64_t offset, uint32_t count) {
    enum { COMMAND_SIZE = 5 * sizeof(uint32_t) };
    for (uint32_t i = 0; i < count; i++)
        wgpuRenderPassEncoderDrawIndexedIndirect(pass, commands, offset + i * COMMAND_SIZE);
}

kish_result kish_wait_for_device(kish_engine* engine, Device* device) {
    (void)engine, (void)device;
    kish_js_wait_for_device();
    return KISH_OK;
}

bool kish_can_reads_overlap(void) {
    return true;
}

kish_result kish_read_buffer(kish_engine* engine, Device* device, WGPUBuffer buffer, uint32_t stride, uint32_t row_size,
                             uint32_t rows, void* out) {
    (void)device;
    if (kish_js_read_buffer(buffer, stride, row_size, rows, out)) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_GPU, "a buffer could not be read back");
}

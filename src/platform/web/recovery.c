#include "platform/recovery.h"

#include "base/error.h"

typedef enum Standing { DEVICE_WORKS, DEVICE_AWAITS_ANOTHER, DEVICE_HAS_SUCCESSOR, DEVICE_HAS_NONE } Standing;

// In recovery.js.
void kish_js_expect_loss(void);
Standing kish_js_device_standing(WGPUDevice device);
void kish_js_move_canvas(struct WindowState* canvas);

kish_result kish_expect_loss(kish_engine* engine, Device* device) {
    (void)engine, (void)device;
    kish_js_expect_loss();
    return KISH_OK;
}

void kish_destroy_device(Device* device) {
    wgpuDeviceDestroy(device->webgpu.device);
}

bool kish_is_device_lost(Device* device) {
    return kish_js_device_standing(device->webgpu.device) != DEVICE_WORKS;
}

kish_result kish_replace_device(kish_engine* engine, Device* device, bool* replaced) {
    Standing standing = kish_js_device_standing(device->webgpu.device);
    if (standing == DEVICE_HAS_NONE)
        return KISH_FAIL(engine, KISH_ERROR_DEVICE_LOST, "the browser gives no other device");
    *replaced = standing == DEVICE_HAS_SUCCESSOR;
    if (!*replaced) return KISH_OK;
    kish_close_device(engine, device);
    *device = (Device){0};
    return kish_open_device(engine, device, &(kish_engine_def){.logger = kish_core(engine)->logger});
}

void kish_hurry_mappings(kish_engine* engine, Device* device) {
    (void)engine, (void)device;
}

kish_result kish_move_window(const Device* device, Window* window) {
    (void)device;
    kish_js_move_canvas(window->state);
    return KISH_OK;
}

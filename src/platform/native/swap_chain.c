#include "platform/native/swap_chain.h"

#include "base/error.h"

kish_result kish_open_swap_chain(kish_engine* engine, const Device* device, SwapChain* chain, WGPUSurface surface,
                                 bool vsync) {
    chain->surface = surface;
    chain->adapter = device->webgpu.adapter;
    WGPUSurfaceConfiguration* configuration = &chain->configuration;
    *configuration = (WGPUSurfaceConfiguration){.device = device->webgpu.device,
                                                .usage = WGPUTextureUsage_RenderAttachment,
                                                .presentMode = WGPUPresentMode_Fifo};
    WGPUSurfaceCapabilities can = {0};
    wgpuSurfaceGetCapabilities(surface, device->webgpu.adapter, &can);
    for (size_t i = 0; i < can.formatCount && !configuration->format; i++) {
        // Not their sRGB twins: materials encode their own output, as Babylon.js's do.
        bool plain = can.formats[i] == WGPUTextureFormat_BGRA8Unorm || can.formats[i] == WGPUTextureFormat_RGBA8Unorm;
        if (plain) configuration->format = can.formats[i];
    }
    for (size_t i = 0; i < can.presentModeCount && !vsync; i++) {
        if (can.presentModes[i] == WGPUPresentMode_Immediate) configuration->presentMode = WGPUPresentMode_Immediate;
    }
    wgpuSurfaceCapabilitiesFreeMembers(can);
    if (configuration->format) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_NO_DISPLAY, "the adapter cannot draw to this window; choose another adapter");
}

void kish_close_swap_chain(SwapChain* chain) {
    if (chain->surface) wgpuSurfaceRelease(chain->surface);
}

// Configuring a surface whose window is gone would abort.
static bool still_has_window(const SwapChain* chain) {
    WGPUSurfaceCapabilities can = {0};
    wgpuSurfaceGetCapabilities(chain->surface, chain->adapter, &can);
    bool found = can.formatCount > 0;
    wgpuSurfaceCapabilitiesFreeMembers(can);
    return found;
}

WGPUTexture kish_acquire_swap_chain(SwapChain* chain, kish_size size) {
    WGPUSurfaceConfiguration* configuration = &chain->configuration;
    if (configuration->width != size.width || configuration->height != size.height) {
        chain->lost = chain->lost || !still_has_window(chain);
        if (chain->lost) return NULL;
        configuration->width = size.width;
        configuration->height = size.height;
        wgpuSurfaceConfigure(chain->surface, configuration);
    }
    WGPUSurfaceTexture current = {0};
    wgpuSurfaceGetCurrentTexture(chain->surface, &current);
    if (current.status == WGPUSurfaceGetCurrentTextureStatus_SuccessOptimal ||
        current.status == WGPUSurfaceGetCurrentTextureStatus_SuccessSuboptimal) {
        return current.texture;
    }
    if (current.texture) wgpuTextureRelease(current.texture);
    if (current.status != WGPUSurfaceGetCurrentTextureStatus_Timeout) configuration->width = 0;
    return NULL;
}

// What the two hosts share: a Kish surface for a native window, and something to show on it.
#pragma once

#include <kish/kish.h>
#include <kish/webgpu.h>
#include <stdio.h>

// `source` is one of WebGPU's WGPUSurfaceSource... structs.
static inline kish_surface adopt_window(kish_engine* engine, const WGPUChainedStruct* source, int width, int height) {
    WGPUSurface window =
        wgpuInstanceCreateSurface(kish_get_webgpu(engine).instance, &(WGPUSurfaceDescriptor){.nextInChain = source});
    kish_surface surface = kish_create_host_window(engine, window, (uint32_t)width, (uint32_t)height);
    wgpuSurfaceRelease(window); // Kish has a reference of its own
    return surface;
}

static inline kish_result show_model(kish_engine* engine, kish_surface surface, const char* path) {
    kish_scene scene = kish_create_scene(engine, surface);
    kish_add_to_scene(engine, scene, kish_get_asset_root(engine, kish_load_gltf(engine, path, NULL)));
    kish_set_environment(engine, scene, kish_create_studio_environment(engine));
    kish_attach_control(engine, kish_create_default_camera(engine, scene), scene, NULL);
    return kish_get_error(engine)->code;
}

// Call it while the window still exists. It gives the program's exit status.
static inline int end_engine(kish_engine* engine, kish_result result) {
    if (result) fprintf(stderr, "%s\n", kish_get_error(engine)->message);
    kish_destroy_engine(engine);
    return result ? 1 : 0;
}

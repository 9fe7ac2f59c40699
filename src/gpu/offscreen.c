// Off-screen surfaces, and reading them back.
#include "base/error.h"
#include "base/limit.h"
#include "gpu/readback.h"
#include "gpu/surface.h"

typedef struct Offscreen {
    Surface surface;
    WGPUTexture image;
} Offscreen;

// A new view each frame finds out if the host has destroyed its texture, which would abort the submission.
static kish_result acquire_offscreen(kish_engine* engine, Surface* surface) {
    Device* device = &kish_gpu(engine)->device;
    kish_begin_check(device);
    WGPUTextureView view = kish_view_level(((Offscreen*)surface)->image, 0, 0);
    surface->view = kish_end_making(engine, view, KISH_RELEASER(wgpuTextureViewRelease), KISH_ERROR_GPU);
    return surface->view ? KISH_OK : kish_failure(engine);
}

static void present_offscreen(Surface* surface) {
    wgpuTextureViewRelease(surface->view);
    surface->view = NULL;
}

static void release_image(kish_engine* engine, Surface* surface) {
    (void)engine;
    if (((Offscreen*)surface)->image) wgpuTextureRelease(((Offscreen*)surface)->image);
}

// Takes over the reference to `image`.
static void set_image(kish_engine* engine, Offscreen* offscreen, WGPUTexture image) {
    release_image(engine, &offscreen->surface);
    offscreen->image = image;
    offscreen->surface.size = (kish_size){wgpuTextureGetWidth(image), wgpuTextureGetHeight(image)};
    offscreen->surface.format = wgpuTextureGetFormat(image);
}

static kish_result resize_offscreen(kish_engine* engine, Surface* surface, kish_size size) {
    if ((uint64_t)size.width * size.height > kish_limit_of(engine, KISH_LIMIT_OUTPUT_PIXELS))
        return KISH_FAIL(engine, KISH_ERROR_LIMIT, KISH_OVER_LIMIT(engine, KISH_LIMIT_OUTPUT_PIXELS));
    uint32_t usage = (uint32_t)(WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_CopySrc);
    WGPUTexture image =
        kish_create_image(engine, &(ImageDef){size.width, size.height, WGPUTextureFormat_RGBA8Unorm, .usage = usage});
    if (!image) return kish_failure(engine);
    set_image(engine, (Offscreen*)surface, image);
    return KISH_OK;
}

static const SurfaceKind OFFSCREEN = {acquire_offscreen, present_offscreen, resize_offscreen, release_image};

kish_surface kish_create_offscreen(kish_engine* engine, uint32_t width, uint32_t height) {
    Surface* surface = kish_create_surface(engine, &OFFSCREEN, sizeof(Offscreen));
    if (surface && !resize_offscreen(engine, surface, (kish_size){width, height}))
        return (kish_surface){surface->object.id};
    kish_disown(engine, surface);
    return (kish_surface){0};
}

static Offscreen* resolve_offscreen(kish_engine* engine, kish_surface handle) {
    Surface* surface = kish_resolve(engine, &kish_surface_type, handle.id);
    if (!surface || surface->kind == &OFFSCREEN) return (Offscreen*)surface;
    KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the surface is a window, and this needs an off-screen one");
    return NULL;
}

kish_result kish_set_surface_texture(kish_engine* engine, kish_surface surface, WGPUTexture texture) {
    Offscreen* offscreen = resolve_offscreen(engine, surface);
    if (!offscreen) return kish_failure(engine);
    WGPUTextureFormat format = texture ? wgpuTextureGetFormat(texture) : WGPUTextureFormat_Undefined;
    if ((format != WGPUTextureFormat_RGBA8Unorm && format != WGPUTextureFormat_BGRA8Unorm) ||
        wgpuTextureGetSampleCount(texture) != 1 ||
        !(wgpuTextureGetUsage(texture) & WGPUTextureUsage_RenderAttachment)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "the texture must be single-sampled rgba8unorm or bgra8unorm, with RenderAttachment usage");
    }
    wgpuTextureAddRef(texture);
    set_image(engine, offscreen, texture);
    return KISH_OK;
}

kish_result kish_read_pixels(kish_engine* engine, kish_surface surface, void* rgba, size_t capacity) {
    Offscreen* offscreen = resolve_offscreen(engine, surface);
    if (!offscreen || acquire_offscreen(engine, &offscreen->surface)) return kish_failure(engine);
    present_offscreen(&offscreen->surface); // that was only to see that the texture still exists
    kish_size size = offscreen->surface.size;
    size_t needed = (size_t)size.width * size.height * 4;
    KISH_TRY(kish_read_image(engine, offscreen->image, 4, rgba, capacity));
    uint8_t* bytes = rgba;
    for (size_t i = 0; i < needed && offscreen->surface.format == WGPUTextureFormat_BGRA8Unorm; i += 4) {
        uint8_t blue = bytes[i];
        bytes[i] = bytes[i + 2];
        bytes[i + 2] = blue;
    }
    return KISH_OK;
}

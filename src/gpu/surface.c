#include "gpu/surface.h"

#include "base/error.h"

static void release_attachments(Surface* surface) {
    if (surface->multisampled) wgpuTextureViewRelease(surface->multisampled);
    if (surface->depth) wgpuTextureViewRelease(surface->depth);
    surface->multisampled = surface->depth = NULL;
    surface->attachment_size.width = 0;
}

static void finish_surface(kish_engine* engine, void* object) {
    Surface* surface = object;
    release_attachments(surface);
    surface->kind->finish(engine, surface);
    kish_core(engine)->surface_count--;
}

const ObjectType kish_surface_type = {KISH_TEXT("surface"), finish_surface};

void* kish_create_surface(kish_engine* engine, const SurfaceKind* kind, size_t size) {
    Surface* surface = kish_create_object(engine, &kish_surface_type, size);
    if (!surface) return NULL;
    surface->kind = kind;
    kish_core(engine)->surface_count++;
    return surface;
}

kish_result kish_create_attachment(kish_engine* engine, kish_size size, WGPUTextureFormat format,
                                   WGPUTextureView* view) {
    ImageDef def = {size.width, size.height, format, (uint32_t)WGPUTextureUsage_RenderAttachment,
                    .samples = kish_gpu(engine)->samples};
    WGPUTexture image = kish_create_image(engine, &def);
    if (!image) return kish_failure(engine);
    *view = wgpuTextureCreateView(image, NULL);
    wgpuTextureRelease(image);
    return KISH_OK;
}

kish_result kish_ready_attachments(kish_engine* engine, Surface* surface) {
    kish_size size = surface->size;
    if (size.width != surface->attachment_size.width || size.height != surface->attachment_size.height ||
        surface->format != surface->attachment_format || surface->depth_format != kish_gpu(engine)->depth_format) {
        release_attachments(surface);
        surface->depth_format = kish_gpu(engine)->depth_format;
        KISH_TRY(kish_create_attachment(engine, size, surface->depth_format, &surface->depth));
        if (kish_gpu(engine)->samples > 1)
            KISH_TRY(kish_create_attachment(engine, size, surface->format, &surface->multisampled));
        surface->attachment_size = size;
        surface->attachment_format = surface->format;
    }
    return KISH_OK;
}

kish_result kish_acquire_surface(kish_engine* engine, Surface* surface) {
    bool idle = !surface->size.width || !surface->size.height || surface->skipped;
    return idle || surface->view ? KISH_OK : surface->kind->acquire(engine, surface);
}

kish_result kish_destroy_surface(kish_engine* engine, kish_surface surface) {
    return kish_disown_handle(engine, &kish_surface_type, surface.id);
}

kish_result kish_resize_surface(kish_engine* engine, kish_surface handle, uint32_t width, uint32_t height) {
    Surface* surface = kish_resolve(engine, &kish_surface_type, handle.id);
    if (!surface) return kish_failure(engine);
    if (surface->kind->resize) return surface->kind->resize(engine, surface, (kish_size){width, height});
    return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "one of Kish's own windows is resized by its user");
}

kish_size kish_get_surface_size(kish_engine* engine, kish_surface handle) {
    const Surface* surface = kish_resolve(engine, &kish_surface_type, handle.id);
    return surface ? surface->size : (kish_size){0};
}

#include "base/error.h"
#include "base/memory.h"
#include "gpu/surface.h"
#include "platform/png_writer.h"

kish_result kish_save_png(kish_engine* engine, kish_surface handle, const char* path) {
    const Surface* surface = kish_resolve(engine, &kish_surface_type, handle.id);
    if (!surface) return kish_failure(engine);
    if (!path) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the path is NULL");
    size_t size = (size_t)surface->size.width * surface->size.height * 4;
    uint8_t* rgba = kish_allocate(engine, size);
    if (!rgba) return kish_failure(engine);
    kish_result result = kish_read_pixels(engine, handle, rgba, size);
    if (!result) result = kish_write_png(engine, path, rgba, surface->size.width, surface->size.height);
    kish_free(engine, rgba);
    return result;
}

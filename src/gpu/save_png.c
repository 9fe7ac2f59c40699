#include "base/error.h"
#include "base/memory.h"
#include "gpu/surface.h"

#include <kish/save.h>

kish_result kish_save_png(kish_engine* engine, kish_surface handle, const char* path) {
    const Surface* surface = kish_resolve(engine, &kish_surface_type, handle.id);
    if (!surface) return kish_failure(engine);
    if (!path) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the path is NULL");
    size_t size = (size_t)surface->size.width * surface->size.height * 4;
    uint8_t* rgba = kish_allocate(engine, size);
    if (!rgba) return kish_failure(engine);
    kish_result result = kish_read_pixels(engine, handle, rgba, size);
    kish_picture picture = {surface->size.width, surface->size.height, rgba};
    kish_error error;
    if (!result && kish_save_picture_png(&picture, path, &error)) {
        result = error.code;
        kish_record(engine, result, error.message);
    }
    kish_free(engine, rgba);
    return result;
}

#include "gpu/readback.h"

#include "base/error.h"

static WGPUBuffer create_readable(kish_engine* engine, size_t size) {
    return kish_create_buffer(engine, WGPUBufferUsage_MapRead | WGPUBufferUsage_CopyDst, size);
}

// Making a buffer costs more than the copy, so one of each usual size is kept. The caller gets a reference.
static WGPUBuffer get_readable(kish_engine* engine, size_t size) {
    enum { SMALLEST = 1 << 16, LARGEST_KEPT = 32 << 20 };
    static const char PURPOSE[] = "readback";
    if (size > LARGEST_KEPT || kish_can_reads_overlap()) return create_readable(engine, size);
    size_t room = SMALLEST;
    while (room < size) room *= 2;
    Cache* cache = &kish_gpu(engine)->lasting;
    CacheEntry* entry = kish_look_up(engine, cache, kish_hash(room, PURPOSE, sizeof PURPOSE - 1));
    if (entry && !entry->object)
        kish_fill_entry(cache, entry, create_readable(engine, room), KISH_RELEASER(wgpuBufferRelease));
    if (entry && entry->object) wgpuBufferAddRef(entry->object);
    return entry ? entry->object : NULL;
}

static kish_result read_rows(kish_engine* engine, WGPUTexture image, uint32_t row_size, uint32_t first, uint32_t count,
                             uint8_t* out) {
    uint32_t stride = (row_size + 255) & ~255U;
    WGPUBuffer buffer = get_readable(engine, (size_t)stride * count);
    if (!buffer) return kish_failure(engine);
    WGPUCommandEncoder encoder = kish_begin_commands(engine);
    wgpuCommandEncoderCopyTextureToBuffer(
        encoder, &(WGPUTexelCopyTextureInfo){image, 0, {0, first, 0}, WGPUTextureAspect_All},
        &(WGPUTexelCopyBufferInfo){{0, stride, count}, buffer}, &(WGPUExtent3D){wgpuTextureGetWidth(image), count, 1});
    kish_result result = kish_submit(engine, encoder);
    if (!result) {
        result = kish_read_buffer(engine, &kish_gpu(engine)->device, buffer, stride, row_size, count,
                                  out + (size_t)first * row_size);
    }
    wgpuBufferRelease(buffer);
    return result;
}

kish_result kish_read_image(kish_engine* engine, WGPUTexture image, uint32_t texel_size, void* out, size_t capacity) {
    enum { BYTES_A_COPY = 128 << 20 }; // within every device's limit on a buffer
    uint32_t row_size = wgpuTextureGetWidth(image) * texel_size, height = wgpuTextureGetHeight(image);
    size_t needed = (size_t)row_size * height;
    if (!out || capacity < needed) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the pixels need room for %zu bytes", needed);
    }
    uint32_t step = BYTES_A_COPY / (row_size + 255);
    for (uint32_t row = 0; row < height; row += step) {
        KISH_TRY(read_rows(engine, image, row_size, row, KISH_MIN(height - row, step), out));
    }
    return KISH_OK;
}

WGPUBuffer kish_begin_readback(kish_engine* engine, Readback* readback, uint32_t size) {
    if (readback->size != size || !readback->buffer) {
        kish_free_readback(readback);
        readback->buffer = create_readable(engine, size);
        readback->size = size;
    }
    readback->busy = readback->buffer != NULL;
    return readback->buffer;
}

MapStatus kish_poll_readback(kish_engine* engine, Readback* readback, void* out) {
    if (!readback->busy) return MAP_IDLE;
    if (readback->status == MAP_IDLE) kish_start_mapping(readback->buffer, readback->size, &readback->status);
    if (readback->status == MAP_PENDING)
        kish_poll_mapping(&kish_gpu(engine)->device, readback->buffer, &readback->status);
    MapStatus status = readback->status;
    if (status == MAP_PENDING) return status;
    if (status == MAP_DONE) {
        kish_copy_mapping(readback->buffer, out, readback->size);
        wgpuBufferUnmap(readback->buffer);
    }
    readback->busy = false;
    readback->status = MAP_IDLE;
    return status;
}

void kish_free_readback(Readback* readback) {
    // Unmapping ends a pending request, whose answer would otherwise come after `readback` has gone.
    if (readback->status == MAP_PENDING) wgpuBufferUnmap(readback->buffer);
    if (readback->buffer) wgpuBufferRelease(readback->buffer);
    *readback = (Readback){0};
}

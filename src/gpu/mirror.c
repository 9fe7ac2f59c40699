#include "gpu/mirror.h"

#include "base/error.h"
#include "base/jobs.h"
#include "base/memory.h"

// Each write costs a staging buffer and a barrier, about as much as copying this many pages.
enum { PAGES_WORTH_A_WRITE = 16 };

static uint32_t limit_of(kish_engine* engine, const Mirror* mirror) {
    const Device* device = &kish_gpu(engine)->device;
    return (mirror->usage & WGPUBufferUsage_Storage ? device->max_storage_size : device->max_buffer_size) & ~3U;
}

bool kish_resize_mirror(kish_engine* engine, Mirror* mirror, uint64_t size) {
    uint32_t limit = limit_of(engine, mirror);
    if (size > limit) {
        KISH_FAIL(engine, KISH_ERROR_LIMIT, "this needs a GPU buffer of %.0f bytes, and the device's limit is %u",
                  (double)size, limit);
        return false;
    }
    uint32_t pages = KISH_MAX(mirror->changed_pages.count, (uint32_t)size / MIRROR_PAGE_SIZE + 1);
    if (!KISH_RESIZE(engine, mirror->changed_pages, pages) || !KISH_RESERVE(engine, mirror->bytes, size)) return false;
    if (kish_has_threads() && mirror->only_touched) mirror->bytes.count = (uint32_t)size;
    return KISH_RESIZE(engine, mirror->bytes, size);
}

static void release_buffer(kish_engine* engine, Mirror* mirror) {
    if (!mirror->buffer) return;
    wgpuBufferRelease(mirror->buffer);
    if (mirror->usage & (WGPUBufferUsage_Uniform | WGPUBufferUsage_Storage | WGPUBufferUsage_Index)) {
        kish_forget_bindings(engine);
    }
}

// Has the device bring over what the mirror's buffer holds. False if that must be uploaded instead.
static bool carry_over(kish_engine* engine, const Mirror* mirror, WGPUBuffer grown) {
    if (!mirror->buffer) return true;
    if (mirror->device_number != kish_gpu(engine)->device_number) return false;
    WGPUCommandEncoder encoder = kish_begin_commands(engine);
    wgpuCommandEncoderCopyBufferToBuffer(encoder, mirror->buffer, 0, grown, 0, mirror->buffer_size);
    return kish_submit_aside(engine, encoder) == KISH_OK;
}

static kish_result grow_buffer(kish_engine* engine, Mirror* mirror) {
    uint32_t size = KISH_MIN(KISH_MAX(mirror->bytes.capacity, 64), limit_of(engine, mirror)) & ~3U;
    bool carries = kish_has_threads() && mirror->only_touched; // a page is spared the code
    WGPUBufferUsage copying = WGPUBufferUsage_CopyDst | (carries ? WGPUBufferUsage_CopySrc : 0);
    WGPUBuffer buffer = kish_create_buffer(engine, mirror->usage | copying, size);
    if (!buffer) return kish_failure(engine);
    bool carried = carries && carry_over(engine, mirror, buffer);
    release_buffer(engine, mirror);
    mirror->buffer = buffer;
    mirror->buffer_size = size;
    mirror->device_number = kish_gpu(engine)->device_number;
    if (!carried && mirror->bytes.count) kish_touch_mirror(mirror, 0, mirror->bytes.count);
    return KISH_OK;
}

kish_result kish_flush_mirror(kish_engine* engine, Mirror* mirror) {
    Gpu* gpu = kish_gpu(engine);
    bool fits = mirror->buffer_size >= mirror->bytes.count && mirror->device_number == gpu->device_number;
    if (!mirror->buffer || !fits) KISH_TRY(grow_buffer(engine, mirror));
    if (!mirror->changed) return KISH_OK;
    mirror->changed = false;
    mirror->version++;

    bool* changed = mirror->changed_pages.items;
    uint32_t page_count = (mirror->bytes.count + MIRROR_PAGE_SIZE - 1) / MIRROR_PAGE_SIZE;
    for (uint32_t page = 0; page < page_count; page++) {
        if (!changed[page]) continue;
        uint32_t begin = page * MIRROR_PAGE_SIZE;
        uint32_t last = page;
        for (; page < page_count && page <= last + PAGES_WORTH_A_WRITE; page++) {
            if (changed[page]) last = page;
            changed[page] = false;
        }
        page = last;
        uint32_t size = KISH_MIN((last + 1) * MIRROR_PAGE_SIZE, mirror->bytes.count) - begin;
        kish_write_buffer(engine, &gpu->device, mirror->buffer, begin, mirror->bytes.items + begin, size);
        gpu->stats.buffer_writes++;
        gpu->stats.bytes_uploaded += size;
    }
    return KISH_OK;
}

void kish_free_mirror(kish_engine* engine, Mirror* mirror) {
    release_buffer(engine, mirror);
    kish_free(engine, mirror->bytes.items);
    kish_free(engine, mirror->changed_pages.items);
    *mirror = (Mirror){.only_touched = mirror->only_touched, .usage = mirror->usage};
}

// Decoding an image in the background, within the device's limit, and uploading it.
#include "base/core.h"
#include "base/error.h"
#include "base/memory.h"
#include "platform/image_size.h"
#include "platform/native/fetch_job.h"
#include "platform/native/halve.h"

#include <kish/texture.h>
#include <wgpu.h>

enum { PIXELS_PER_JOB = 1 << 15, BYTES_PER_BAND = 4 << 20 };

static kish_result decode(FetchJob* job, Fault* fault) {
    Fetch* fetch = job->fetch;
    Image image = {.decoded_bytes = fetch->decoded_bytes};
    kish_result result = kish_decode_image(job->engine, fetch->bytes, fetch->size, &image, fault);
    job->made = image.rgba;
    fetch->bytes = NULL;
    fetch->width = image.width;
    fetch->height = image.height;
    while (!result && KISH_MAX(image.width, image.height) > (uint32_t)job->setting) {
        Halving halving = kish_plan_halving(image, image.rgba, NULL);
        kish_halve_rows(&halving, 0, halving.to.height);
        image = halving.to;
    }
    return result;
}

kish_result kish_start_image_fetch(kish_engine* engine, Fetch* fetch) {
    return kish_start_fetch_job(engine, fetch, decode, (int32_t)kish_get_texture_limit(engine));
}

static Image image_of(const Device* device, const Fetch* fetch) {
    uint32_t halvings = kish_count_halvings(fetch->width, fetch->height, device->max_texture_size);
    return (Image){kish_halve(fetch->width, halvings), kish_halve(fetch->height, halvings), fetch->state->made};
}

// A software device's staging memory is main memory, and a fresh page of that costs more than copying into it. So each
// band is flushed, and the next takes its place.
static void write_image(const Device* device, Image image, const WGPUTexelCopyTextureInfo* destination) {
    uint32_t row_size = image.width * 4;
    uint32_t band = kish_is_software_device(device) ? BYTES_PER_BAND / row_size : UINT32_MAX;
    WGPUTexelCopyTextureInfo place = *destination;
    for (uint32_t row = 0, rows; row < image.height; row += rows, place.origin.y += rows) {
        rows = KISH_MIN(band, image.height - row);
        wgpuQueueWriteTexture(device->queue, &place, image.rgba + (size_t)row * row_size, (size_t)rows * row_size,
                              &(WGPUTexelCopyBufferLayout){0, row_size, rows}, &(WGPUExtent3D){image.width, rows, 1});
        if (rows < band) continue;
        wgpuQueueSubmit(device->queue, 0, NULL);
        wgpuDevicePoll(device->webgpu.device, true, NULL);
    }
}

void kish_upload_image(const Device* device, const Fetch* fetch, const WGPUTexelCopyTextureInfo* destination) {
    write_image(device, image_of(device, fetch), destination);
}

void kish_upload_rows(const Device* device, const Fetch* fetch, const WGPUTexelCopyTextureInfo* destination,
                      uint32_t count) {
    Image image = image_of(device, fetch);
    write_image(device, (Image){image.width, count, image.rgba + (size_t)destination->origin.y * image.width * 4},
                destination);
}

bool kish_can_upload_mipmaps(const Device* device) {
    return kish_is_software_device(device);
}

kish_result kish_upload_mipmaps(const Device* device, const Fetch* fetch, const WGPUTexelCopyTextureInfo* top,
                                bool srgb) {
    kish_engine* engine = fetch->state->engine;
    Image image = image_of(device, fetch);
    // The levels take turns in two places.
    size_t odd_size = (size_t)kish_halve(image.width, 1) * kish_halve(image.height, 1) * 4;
    uint8_t* scratch = kish_allocate(engine, odd_size + odd_size / 2 + 4);
    if (!scratch) return kish_failure(engine);
    SrgbTables tables;
    if (srgb) kish_fill_srgb_tables(&tables);
    for (WGPUTexelCopyTextureInfo level = *top; image.width > 1 || image.height > 1;) {
        Halving halving = kish_plan_halving(image, scratch + level.mipLevel++ % 2 * odd_size, srgb ? &tables : NULL);
        image = halving.to;
        kish_parallel_for(engine, image.height, PIXELS_PER_JOB / image.width + 1, kish_halve_rows, &halving);
        write_image(device, image, &level);
    }
    kish_free(engine, scratch);
    return KISH_OK;
}

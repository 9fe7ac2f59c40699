// Decoding an image in the background, within the device's limit, and uploading it.
#include "base/core.h"
#include "platform/image_size.h"
#include "platform/native/fetch_job.h"
#include "platform/native/image.h"

#include <kish/texture.h>

// In place, by the mean of each four pixels.
static void halve_image(Image* image) {
    size_t right = image->width > 1 ? 4 : 0, row = (size_t)image->width * 4, below = image->height > 1 ? row : 0;
    image->width = kish_halve(image->width, 1);
    image->height = kish_halve(image->height, 1);
    uint8_t* out = image->rgba;
    for (size_t y = 0; y < image->height; y++) {
        for (size_t i = 0; i < (size_t)image->width * 4; i++) {
            const uint8_t* in = image->rgba + y * 2 * row + i / 4 * 8 + i % 4;
            *out++ = (uint8_t)((in[0] + in[right] + in[below] + in[below + right] + 2) / 4);
        }
    }
}

static kish_result decode(FetchJob* job, Fault* fault) {
    Fetch* fetch = job->fetch;
    Image image = {0};
    kish_result result = kish_decode_image(job->engine, fetch->bytes, fetch->size, &image, fault);
    job->made = image.rgba;
    fetch->bytes = NULL;
    fetch->width = image.width;
    fetch->height = image.height;
    while (!result && KISH_MAX(image.width, image.height) > (uint32_t)job->setting) halve_image(&image);
    return result;
}

kish_result kish_start_image_fetch(kish_engine* engine, Fetch* fetch) {
    return kish_start_fetch_job(engine, fetch, decode, (int32_t)kish_get_texture_limit(engine));
}

void kish_upload_image(const Device* device, const Fetch* fetch, const WGPUTexelCopyTextureInfo* destination) {
    uint32_t halvings = kish_count_halvings(fetch->width, fetch->height, device->max_texture_size);
    WGPUExtent3D extent = {kish_halve(fetch->width, halvings), kish_halve(fetch->height, halvings), 1};
    WGPUTexelCopyBufferLayout layout = {.bytesPerRow = extent.width * 4, .rowsPerImage = extent.height};
    wgpuQueueWriteTexture(device->queue, destination, fetch->state->made, (size_t)layout.bytesPerRow * extent.height,
                          &layout, &extent);
}

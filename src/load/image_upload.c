#include "load/image_upload.h"

#include "base/jobs.h"

enum { PIXELS_PER_LEVEL = 1 << 16 }; // whose upload takes about as long as a pass that draws a mipmap

// Between polls the request keeps the image, so that nothing takes the texture for a loaded one.
static kish_result upload_some(Load* load, Request* request, Texture* texture, kish_color_space color_space) {
    const Gpu* gpu = kish_gpu(load->engine);
    const Fetch* image = &request->fetch;
    texture->image = request->partial;
    request->partial = NULL;
    if (!texture->image || request->device_number != gpu->device_number) {
        kish_empty_texture(texture);
        request->rows_uploaded = 0;
        request->device_number = gpu->device_number;
        KISH_TRY(kish_begin_layers(load->engine, texture, image, 1, color_space));
    }
    const ImageDef* def = &texture->def;
    uint32_t rows = KISH_MIN(def->height - request->rows_uploaded, ((uint32_t)load->room - 1) / def->width + 1);
    WGPUTexelCopyTextureInfo place = {texture->image, 0, {0, request->rows_uploaded, 0}, WGPUTextureAspect_All};
    kish_upload_rows(&gpu->device, image, &place, rows);
    request->rows_uploaded += rows;
    load->room -= (float)(rows * def->width);

    float mipmaps = (float)(def->levels * PIXELS_PER_LEVEL);
    if (request->rows_uploaded == def->height && (!rows || load->room >= mipmaps)) {
        load->room -= mipmaps;
        return kish_finish_layers(load->engine, texture, &image);
    }
    load->room = 0;
    request->partial = texture->image;
    texture->image = NULL;
    return KISH_OK;
}

// A browser copies its images in the background.
void kish_upload_texture(Load* load, const Request* request, Texture* texture, kish_color_space color_space) {
    if (load->result || texture->view) return;
    if (!kish_has_threads() || (load->awaited && !request->partial)) {
        load->room -= (float)request->fetch.width * (float)request->fetch.height;
        kish_check_load(load, kish_fill_texture(load->engine, texture, &request->fetch, color_space));
        return;
    }
    if (load->room >= 1) kish_check_load(load, upload_some(load, (Request*)request, texture, color_space));
    ((Request*)request)->unfinished = !texture->view && !load->result;
}

// WebP, still and animated.
#include "platform/native/movie.h"

#include <webp/encode.h>
#include <webp/mux.h>

enum { LOSSLESS = 100, LOSSLESS_EFFORT = 1, LOSSY_EFFORT = 2 }; // more effort doubles the time to save a few percent

static bool configure(WebPConfig* config, uint32_t quality) {
    if (!WebPConfigPreset(config, WEBP_PRESET_DEFAULT, (float)quality)) return false;
    config->method = LOSSY_EFFORT;
    config->exact = quality == LOSSLESS; // or else colours under an alpha of 0 are changed
    return quality < LOSSLESS || WebPConfigLosslessPreset(config, LOSSLESS_EFFORT);
}

// Free it even after a failure.
static bool import_picture(WebPPicture* webp, const kish_picture* picture, bool as_argb) {
    if (!WebPPictureInit(webp)) return false;
    webp->use_argb = as_argb;
    webp->width = (int)picture->width;
    webp->height = (int)picture->height;
    return (picture->has_alpha ? WebPPictureImportRGBA : WebPPictureImportRGBX)(webp, picture->rgba, webp->width * 4);
}

kish_result kish_save_picture_webp(const kish_picture* picture, uint32_t quality, const char* path, kish_error* error) {
    kish_result result = kish_check_picture(picture, WEBP_MAX_DIMENSION, path, error);
    if (!result) result = kish_check_quality(quality, path, error);
    if (result) return result;
    WebPConfig config;
    WebPPicture webp = {0};
    WebPMemoryWriter memory;
    WebPMemoryWriterInit(&memory);
    bool imported = configure(&config, quality) && import_picture(&webp, picture, config.lossless);
    webp.writer = WebPMemoryWrite;
    webp.custom_ptr = &memory;
    if (imported && WebPEncode(&config, &webp)) {
        result = kish_save_file(memory.mem, memory.size, path, error);
    } else if (webp.error_code == VP8_ENC_ERROR_PARTITION0_OVERFLOW) {
        result = kish_refuse_saving(error, KISH_ERROR_LIMIT, path, "it has too much detail for a lossy WebP");
    } else {
        result = kish_lack_memory(error, path);
    }
    WebPPictureFree(&webp);
    WebPMemoryWriterClear(&memory);
    return result;
}

typedef struct WebpMovie {
    kish_movie movie;
    WebPConfig config;
    WebPAnimEncoder* encoder;
    WebPData file;
} WebpMovie;

// Viewers may clear a movie to its background colour, which is opaque white by default.
static WebPAnimEncoder* create_encoder(const kish_picture* picture) {
    WebPAnimEncoderOptions options;
    if (!WebPAnimEncoderOptionsInit(&options)) return NULL;
    if (picture->has_alpha) options.anim_params.bgcolor = 0;
    return WebPAnimEncoderNew((int)picture->width, (int)picture->height, &options);
}

static bool add_frame(kish_movie* movie, const kish_picture* picture) {
    WebpMovie* self = (WebpMovie*)movie;
    if (!self->encoder) self->encoder = create_encoder(picture);
    WebPPicture webp = {0};
    int start = kish_frame_start(movie, movie->frame_count, 1000);
    bool added = self->encoder && import_picture(&webp, picture, true) &&
                 WebPAnimEncoderAdd(self->encoder, &webp, start, &self->config);
    WebPPictureFree(&webp);
    return added;
}

static const void* seal(kish_movie* movie, size_t* size) {
    WebpMovie* self = (WebpMovie*)movie;
    bool sealed = WebPAnimEncoderAdd(self->encoder, NULL, kish_frame_start(movie, movie->frame_count, 1000), NULL) &&
                  WebPAnimEncoderAssemble(self->encoder, &self->file);
    *size = self->file.size;
    return sealed ? self->file.bytes : NULL;
}

static void finish(kish_movie* movie) {
    WebPAnimEncoderDelete(((WebpMovie*)movie)->encoder);
    WebPDataClear(&((WebpMovie*)movie)->file);
}

kish_movie* kish_create_webp_movie(float frames_per_second, uint32_t quality, kish_error* error) {
    static const MovieFormat FORMAT = {WEBP_MAX_DIMENSION, add_frame, seal, finish};
    if (kish_check_quality(quality, NULL, error)) return NULL;
    WebpMovie* self = kish_create_movie(&FORMAT, sizeof *self, frames_per_second, error);
    if (self) configure(&self->config, quality);
    return (kish_movie*)self;
}

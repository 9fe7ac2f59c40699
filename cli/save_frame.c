#include "save_frame.h"

#include "outputs.h"

#include <math.h>
#include <string.h>

static void fail_to_save(Shoot* shoot, const kish_error* error) {
    Problem problem;
    describe(&problem, "%s (%s)", error->message, kish_result_name(error->code));
    fail_shoot(shoot, problem.text);
}

typedef kish_result (*Saver)(const Frame* frame, Layer layer, const char* path, kish_error* error);

static void save_with(Saver save, const Frame* frame, Layer layer, const char* path) {
    kish_error error;
    note_saving(frame->shoot->receipts, path);
    if (save(frame, layer, path, &error)) {
        fail_to_save(frame->shoot, &error);
    } else {
        note_saved(frame->shoot->receipts, path);
    }
}

static kish_picture picture_of(const Frame* frame) {
    const Options* options = frame->shoot->options;
    return (kish_picture){options->size.width, options->size.height, frame->layers[LAYER_COLOR],
                          options->background.kind == BACKGROUND_TRANSPARENT};
}

static kish_result save_still_gif(const kish_picture* picture, const char* path, kish_error* error) {
    kish_movie* movie = kish_create_gif_movie(1, error);
    bool saved = movie && !kish_add_movie_frame(movie, picture, error) && !kish_save_movie(movie, path, error);
    kish_destroy_movie(movie);
    return saved ? KISH_OK : error->code;
}

static kish_result save_colors(const Frame* frame, Layer layer, const char* path, kish_error* error) {
    const Options* options = frame->shoot->options;
    kish_picture picture = picture_of(frame);
    switch (format_of(options, layer)) {
    case FORMAT_JPEG: return kish_save_picture_jpeg(&picture, options->quality, path, error);
    case FORMAT_WEBP: return kish_save_picture_webp(&picture, options->quality, path, error);
    case FORMAT_GIF: return save_still_gif(&picture, path, error);
    default: return kish_save_picture_png(&picture, path, error);
    }
}

// In place, with black where there is no surface.
static void paint_normals(void* layer, size_t pixels) {
    uint8_t* rgba = layer;
    for (size_t i = 0; i < pixels; i++) {
        float normal[3];
        memcpy(normal, rgba + i * sizeof normal, sizeof normal);
        bool is_empty = normal[0] == 0 && normal[1] == 0 && normal[2] == 0;
        for (size_t c = 0; c < 3; c++) rgba[i * 4 + c] = is_empty ? 0 : (uint8_t)lrintf((normal[c] + 1) * 127.5F);
    }
}

static kish_result save_numbers(const Frame* frame, Layer layer, const char* path, kish_error* error) {
    kish_size size = frame->shoot->options->size;
    void* values = frame->layers[layer];
    kish_raster raster = {size.width, size.height, layer == LAYER_NORMALS ? 3 : 1, layer == LAYER_IDS, values};
    Format format = format_of(frame->shoot->options, layer);
    if (format == FORMAT_NPY) return kish_save_raster_npy(&raster, path, error);
    if (format == FORMAT_EXR) return kish_save_raster_exr(&raster, path, error);
    // An id's bytes are its red, green and blue as they lie.
    if (layer == LAYER_NORMALS) paint_normals(values, (size_t)size.width * size.height);
    return kish_save_picture_png(&(kish_picture){size.width, size.height, values}, path, error);
}

void save_frame(const Frame* frame) {
    const Options* options = frame->shoot->options;
    kish_picture picture = picture_of(frame);
    if (picture.rgba && picture.has_alpha && !frame->shoot->failed) {
        kish_straighten_alpha(frame->layers[LAYER_COLOR], (size_t)picture.width * picture.height);
    }
    for (Layer layer = 0; layer < LAYER_COUNT && !frame->shoot->failed; layer++) {
        if (!frame->layers[layer] || (layer == LAYER_COLOR && is_movie(options))) continue;
        char path[PATH_MAX];
        name_output(options, layer, frame->index, path);
        save_with(layer == LAYER_COLOR ? save_colors : save_numbers, frame, layer, path);
    }
}

static bool extend_movie(const Frame* frame, kish_error* error) {
    Shoot* shoot = frame->shoot;
    const Options* options = shoot->options;
    if (!shoot->movie) {
        shoot->movie = format_of(options, LAYER_COLOR) == FORMAT_GIF
                           ? kish_create_gif_movie(options->fps, error)
                           : kish_create_webp_movie(options->fps, options->quality, error);
    }
    kish_picture picture = picture_of(frame);
    return shoot->movie && !kish_add_movie_frame(shoot->movie, &picture, error);
}

static kish_result save_movie(const Frame* frame, Layer layer, const char* path, kish_error* error) {
    (void)layer;
    return kish_save_movie(frame->shoot->movie, path, error);
}

static kish_result save_legend(const Frame* frame, Layer layer, const char* path, kish_error* error) {
    (void)layer;
    return kish_save_file(frame->shoot->legend, strlen(frame->shoot->legend), path, error);
}

void append_frame(const Frame* frame) {
    Shoot* shoot = frame->shoot;
    kish_error error;
    if (!shoot->failed && is_movie(shoot->options) && !extend_movie(frame, &error)) fail_to_save(shoot, &error);
    if (!frame->is_last) return;
    if (!shoot->failed && shoot->movie) save_with(save_movie, frame, LAYER_COLOR, shoot->options->outputs[LAYER_COLOR]);
    kish_destroy_movie(shoot->movie);
    if (shoot->failed || !shoot->legend) return;
    char path[PATH_MAX];
    name_legend(shoot->options, path);
    save_with(save_legend, frame, LAYER_IDS, path);
}

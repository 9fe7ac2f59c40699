// Writing pixels that you hold to files. Native only. These need no engine, so any thread may call them at any time,
// and a program holds only the encoders that it calls. An existing file is replaced whole or not at all.
// On failure the reason is in `error`, unless that is NULL.
#pragma once

#include "error.h"

typedef struct kish_picture {
    uint32_t width, height;
    const uint8_t* rgba; // 8-bit sRGB, top row first, as kish_read_pixels() gives it
    bool has_alpha;      // whether the fourth channel is saved; it must then be straight
} kish_picture;

// Over a clear colour of all zeros, a frame's colours come multiplied by their alpha. This makes them straight.
KISH_API void kish_straighten_alpha(uint8_t* rgba, size_t pixel_count);

// `quality` is from 1 to 100, and for WebP 100 is lossless. A JPEG has no alpha.
KISH_API kish_result kish_save_picture_png(const kish_picture* picture, const char* path, kish_error* error);
KISH_API kish_result kish_save_picture_jpeg(const kish_picture* picture, uint32_t quality, const char* path,
                                            kish_error* error);
KISH_API kish_result kish_save_picture_webp(const kish_picture* picture, uint32_t quality, const char* path,
                                            kish_error* error);

// An animation that loops. It is kept in memory, compressed, until it is saved.
typedef struct kish_movie kish_movie;

// Both give NULL on failure. A GIF has up to 256 colours a frame, and pixels that are either opaque or clear.
KISH_API kish_movie* kish_create_gif_movie(float frames_per_second, kish_error* error);
KISH_API kish_movie* kish_create_webp_movie(float frames_per_second, uint32_t quality, kish_error* error);
// All frames have the size and the `has_alpha` of the first.
KISH_API kish_result kish_add_movie_frame(kish_movie* movie, const kish_picture* picture, kish_error* error);
// After this, or a frame that could not be encoded, it can only be destroyed.
KISH_API kish_result kish_save_movie(kish_movie* movie, const char* path, kish_error* error);
// Whether or not it was saved.
KISH_API void kish_destroy_movie(kish_movie* movie);

// Exact numbers for each pixel, such as depths, normals or ids.
typedef struct kish_raster {
    uint32_t width, height;
    uint32_t channels;  // 1 to 4
    bool integers;      // uint32_t, and else float
    const void* values; // top row first, with a pixel's channels together
} kish_raster;

// NumPy's format, of shape (height, width) or (height, width, channels).
KISH_API kish_result kish_save_raster_npy(const kish_raster* raster, const char* path, kish_error* error);
// OpenEXR, uncompressed. The channels are R, G, B and A, or Y if there is only one.
KISH_API kish_result kish_save_raster_exr(const kish_raster* raster, const char* path, kish_error* error);

// Any bytes, with the same care for a file that is there.
KISH_API kish_result kish_save_file(const void* bytes, size_t size, const char* path, kish_error* error);

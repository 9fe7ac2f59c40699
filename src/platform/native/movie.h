// What GIF and animated WebP have in common.
#pragma once

#include "platform/native/output_file.h"

typedef struct MovieFormat {
    uint32_t longest_side;
    // They fail only for want of memory. The bytes belong to the movie.
    bool (*add_frame)(kish_movie* movie, const kish_picture* picture);
    const void* (*seal)(kish_movie* movie, size_t* size);
    void (*finish)(kish_movie* movie);
} MovieFormat;

// The first field of each format's own struct.
struct kish_movie {
    const MovieFormat* format;
    float frames_per_second;
    uint32_t frame_count; // before the one being added
    kish_picture first;   // without its pixels
    bool ended;
};

// A zeroed one of `size` bytes; NULL on failure.
void* kish_create_movie(const MovieFormat* format, size_t size, float frames_per_second, kish_error* error);
// When a frame starts, to the nearest tick.
int kish_frame_start(const kish_movie* movie, uint32_t frame, int ticks_per_second);

#include "platform/native/movie.h"

#include <math.h>
#include <stdlib.h>

enum { LONGEST_SECONDS = 1000000 }; // WebP counts milliseconds in an int

void* kish_create_movie(const MovieFormat* format, size_t size, float frames_per_second, kish_error* error) {
    if (!(frames_per_second >= 0.01F && frames_per_second <= 1000)) {
        kish_refuse_saving(error, KISH_ERROR_INVALID_ARGUMENT, NULL, "a movie has 0.01 to 1000 frames a second");
        return NULL;
    }
    kish_movie* movie = calloc(1, size);
    if (movie) *movie = (kish_movie){format, frames_per_second};
    if (!movie) kish_lack_memory(error, NULL);
    return movie;
}

int kish_frame_start(const kish_movie* movie, uint32_t frame, int ticks_per_second) {
    return (int)lround((double)frame * ticks_per_second / (double)movie->frames_per_second);
}

kish_result kish_add_movie_frame(kish_movie* movie, const kish_picture* picture, kish_error* error) {
    if (!movie || movie->ended) {
        return kish_refuse_saving(error, KISH_ERROR_INVALID_ARGUMENT, NULL, "the movie is NULL, or has ended");
    }
    kish_result result = kish_check_picture(picture, movie->format->longest_side, NULL, error);
    if (result) return result;
    if (!movie->frame_count) movie->first = (kish_picture){picture->width, picture->height, NULL, picture->has_alpha};
    if (picture->width != movie->first.width || picture->height != movie->first.height ||
        picture->has_alpha != movie->first.has_alpha) {
        return kish_refuse_saving(error, KISH_ERROR_INVALID_ARGUMENT, NULL,
                                  "a frame differs from the first in its size or in having alpha");
    }
    if (kish_frame_start(movie, movie->frame_count, 1) > LONGEST_SECONDS) {
        return kish_refuse_saving(error, KISH_ERROR_LIMIT, NULL, "a movie lasts at most %d seconds", LONGEST_SECONDS);
    }
    movie->ended = !movie->format->add_frame(movie, picture);
    movie->frame_count++;
    return movie->ended ? kish_lack_memory(error, NULL) : KISH_OK;
}

kish_result kish_save_movie(kish_movie* movie, const char* path, kish_error* error) {
    if (!movie || movie->ended || !movie->frame_count) {
        return kish_refuse_saving(error, KISH_ERROR_INVALID_ARGUMENT, path, "the movie has no frames, or has ended");
    }
    movie->ended = true;
    size_t size;
    const void* bytes = movie->format->seal(movie, &size);
    return bytes ? kish_save_file(bytes, size, path, error) : kish_lack_memory(error, path);
}

void kish_destroy_movie(kish_movie* movie) {
    if (movie) movie->format->finish(movie);
    free(movie);
}

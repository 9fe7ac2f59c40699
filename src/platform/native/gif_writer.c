// Animated GIF on giflib, with a palette for each frame.
#include "platform/native/movie.h"
#include "platform/native/palette.h"

#include <gif_lib.h>
#include <stdio.h>
#include <stdlib.h>

enum { TICKS_PER_SECOND = 100, SHORTEST_DELAY = 2 }; // browsers show a shorter frame for a tenth of a second

typedef struct GifMovie {
    kish_movie movie;
    GifFileType* gif;
    FILE* stream;
    char* bytes;
    size_t size;
    int shown_until; // in ticks
} GifMovie;

static int write_bytes(GifFileType* gif, const GifByteType* bytes, int size) {
    return (int)fwrite(bytes, 1, (size_t)size, gif->UserData);
}

static bool begin(GifMovie* self, int width, int height) {
    static const GifByteType LOOP_FOR_EVER[] = {1, 0, 0};
    self->stream = open_memstream(&self->bytes, &self->size);
    GifFileType* gif = self->gif = self->stream ? EGifOpen(self->stream, write_bytes, NULL) : NULL;
    if (!gif) return false;
    EGifSetGifVersion(gif, true);
    return EGifPutScreenDesc(gif, width, height, 8, 0, NULL) &&
           EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) && EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0") &&
           EGifPutExtensionBlock(gif, sizeof LOOP_FOR_EVER, LOOP_FOR_EVER) && EGifPutExtensionTrailer(gif);
}

static bool put_frame(GifFileType* gif, const kish_picture* picture, int delay, uint8_t* indices) {
    GifColorType colors[PALETTE_SIZE];
    if (!kish_reduce_to_palette(picture, (uint8_t (*)[3])colors, indices)) return false;
    GraphicsControlBlock control = {picture->has_alpha ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, .DelayTime = delay,
                                    .TransparentColor = picture->has_alpha ? CLEAR_INDEX : NO_TRANSPARENT_COLOR};
    GifByteType extension[4];
    EGifGCBToExtension(&control, extension);
    int width = (int)picture->width;
    bool put = EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, sizeof extension, extension) &&
               EGifPutImageDesc(gif, 0, 0, width, (int)picture->height, false,
                                &(ColorMapObject){PALETTE_SIZE, 8, .Colors = colors});
    for (size_t y = 0; put && y < picture->height; y++) put = EGifPutLine(gif, indices + y * picture->width, width);
    return put;
}

// Above 50 frames a second some are left out, so that it keeps its pace.
static bool add_frame(kish_movie* movie, const kish_picture* picture) {
    GifMovie* self = (GifMovie*)movie;
    if (!movie->frame_count && !begin(self, (int)picture->width, (int)picture->height)) return false;
    int delay = kish_frame_start(movie, movie->frame_count + 1, TICKS_PER_SECOND) - self->shown_until;
    if (movie->frame_count && delay < SHORTEST_DELAY) return true;
    if (delay < SHORTEST_DELAY) delay = SHORTEST_DELAY;
    self->shown_until += delay;
    uint8_t* indices = malloc((size_t)picture->width * picture->height);
    bool added = indices && put_frame(self->gif, picture, delay, indices);
    free(indices);
    return added;
}

static const void* seal(kish_movie* movie, size_t* size) {
    GifMovie* self = (GifMovie*)movie;
    bool sealed = EGifCloseFile(self->gif, NULL) && fflush(self->stream) == 0 && !ferror(self->stream);
    self->gif = NULL;
    *size = self->size;
    return sealed ? self->bytes : NULL;
}

static void finish(kish_movie* movie) {
    GifMovie* self = (GifMovie*)movie;
    if (self->gif) EGifCloseFile(self->gif, NULL);
    if (self->stream) fclose(self->stream);
    free(self->bytes);
}

kish_movie* kish_create_gif_movie(float frames_per_second, kish_error* error) {
    static const MovieFormat FORMAT = {UINT16_MAX, add_frame, seal, finish};
    return kish_create_movie(&FORMAT, sizeof(GifMovie), frames_per_second, error);
}

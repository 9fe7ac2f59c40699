#include "platform/native/plain_png.h"

#include "base/limit.h"
#include "base/memory.h"
#include "platform/native/big_endian.h"

#include <libdeflate.h>
#include <string.h>

enum { SIGNATURE_SIZE = 8, CHUNK_FRAME_SIZE = 12, HEADER_END = 33, MAX_DEFLATE_RATIO = 1032 };
enum { COLOR_RGB = 2, COLOR_RGBA = 6 };
typedef enum Filter { FILTER_NONE, FILTER_SUB, FILTER_UP, FILTER_AVERAGE, FILTER_PAETH } Filter;

typedef uint8_t Pixel __attribute__((vector_size(4)));
typedef int16_t Wide __attribute__((vector_size(8)));

static inline Wide load_pixel(const uint8_t* at) {
    Pixel pixel;
    memcpy(&pixel, at, sizeof pixel);
    return __builtin_convertvector(pixel, Wide);
}

static inline Wide choose(Wide mask, Wide chosen, Wide other) {
    return (mask & chosen) | (~mask & other);
}

static inline Wide magnitude(Wide value) {
    return choose(value > -value, value, -value);
}

static inline Wide predict(Filter filter, Wide left, Wide above, Wide corner) {
    if (filter == FILTER_NONE) return (Wide){0};
    if (filter == FILTER_SUB) return left;
    if (filter == FILTER_UP) return above;
    if (filter == FILTER_AVERAGE) return (left + above) >> 1;
    Wide to_left = magnitude(above - corner), to_above = magnitude(left - corner);
    Wide to_corner = magnitude(left + above - corner - corner);
    return choose((to_left > to_above) | (to_left > to_corner), choose(to_above > to_corner, corner, above), left);
}

typedef struct Row {
    const uint8_t *in, *above; // `above` is NULL for the first
    uint8_t* out;              // RGBA, at or before `in`
    size_t width, channels;
} Row;

// Inlined, so that each filter has a loop of its own.
static inline __attribute__((always_inline)) void unfilter(Row row, Filter filter) {
    const Pixel opaque = {0, 0, 0, row.channels == 3 ? 255 : 0};
    Wide left = {0}, corner = {0};
    for (size_t x = 0; x < row.width; x++) {
        Wide above = row.above ? load_pixel(row.above + x * 4) : (Wide){0};
        left = (load_pixel(row.in + x * row.channels) + predict(filter, left, above, corner)) & 255;
        corner = above;
        Pixel pixel = __builtin_convertvector(left, Pixel) | opaque;
        memcpy(row.out + x * 4, &pixel, sizeof pixel);
    }
}

static bool unfilter_rows(const Image* image, const uint8_t* in, size_t channels) {
    Row row = {.out = image->rgba, .width = image->width, .channels = channels};
    for (uint32_t y = 0; y < image->height; y++, in += 1 + row.width * channels) {
        row.in = in + 1;
        switch (*in) {
        case FILTER_NONE: unfilter(row, FILTER_NONE); break;
        case FILTER_SUB: unfilter(row, FILTER_SUB); break;
        case FILTER_UP: unfilter(row, FILTER_UP); break;
        case FILTER_AVERAGE: unfilter(row, FILTER_AVERAGE); break;
        case FILTER_PAETH: unfilter(row, FILTER_PAETH); break;
        default: return false;
        }
        row.above = row.out;
        row.out += row.width * 4;
    }
    return true;
}

// Joins the chunks of image data in `stream`. Gives their size, or 0 if the file is flawed or has a colour key.
static size_t gather(const uint8_t* bytes, size_t size, uint8_t* stream) {
    size_t gathered = 0;
    for (size_t at = SIGNATURE_SIZE; size - at >= CHUNK_FRAME_SIZE;) {
        size_t length = kish_read_big_endian(bytes + at);
        const uint8_t *name = bytes + at + 4, *data = name + 4;
        if (length > size - at - CHUNK_FRAME_SIZE ||
            libdeflate_crc32(0, name, 4 + length) != kish_read_big_endian(data + length) || !memcmp(name, "tRNS", 4))
            break;
        if (!memcmp(name, "IEND", 4)) return gathered;
        if (!memcmp(name, "IDAT", 4)) {
            memcpy(stream + gathered, data, length);
            gathered += length;
        }
        at += CHUNK_FRAME_SIZE + length;
    }
    return 0;
}

static bool inflate(const uint8_t* stream, size_t size, uint8_t* out, size_t out_size) {
    struct libdeflate_decompressor* inflater = libdeflate_alloc_decompressor();
    bool whole = inflater && !libdeflate_zlib_decompress(inflater, stream, size, out, out_size, NULL);
    libdeflate_free_decompressor(inflater);
    return whole;
}

kish_result kish_decode_plain_png(kish_engine* engine, const uint8_t* bytes, size_t size, Image* image) {
    if (size < HEADER_END || memcmp(bytes, "\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16) != 0) return KISH_ERROR_UNSUPPORTED;
    uint32_t width = kish_read_big_endian(bytes + 16), height = kish_read_big_endian(bytes + 20);
    uint8_t depth = bytes[24], color = bytes[25], methods = bytes[26] | bytes[27] | bytes[28];
    uint64_t pixels = (uint64_t)width * height;
    if (depth != 8 || (color != COLOR_RGB && color != COLOR_RGBA) || methods || !pixels ||
        pixels > kish_limit_of(engine, KISH_LIMIT_IMAGE_PIXELS))
        return KISH_ERROR_UNSUPPORTED;
    size_t channels = color == COLOR_RGB ? 3 : 4, filtered_size = pixels * channels + height;
    if (filtered_size / MAX_DEFLATE_RATIO > size) return KISH_ERROR_UNSUPPORTED;

    // The rows are inflated into the end of the image's own memory, and the pixels never catch up with them.
    // The last pixel of RGB is read with a byte after it.
    size_t end = pixels * 4 + height + 1;
    uint8_t* stream = kish_reallocate(engine, NULL, size);
    size_t stream_size = stream ? gather(bytes, size, stream) : 0;
    if (stream_size && kish_admit_image(engine, image, pixels, &(Fault){0}))
        stream_size = 0; // libpng's reader says why
    Image made = {width, height, stream_size ? kish_reallocate(engine, NULL, end + 1) : NULL};
    bool whole = made.rgba && inflate(stream, stream_size, made.rgba + end - filtered_size, filtered_size) &&
                 unfilter_rows(&made, made.rgba + end - filtered_size, channels);
    kish_free(engine, stream);
    if (whole) *image = made;
    if (!whole) kish_free(engine, made.rgba);
    if (!stream || (stream_size && !made.rgba)) return KISH_ERROR_OUT_OF_MEMORY;
    return whole ? KISH_OK : KISH_ERROR_UNSUPPORTED;
}

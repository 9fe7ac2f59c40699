// PNG on libdeflate, with one fixed filter: libpng's search for the best filter costs 40 times as much.
#include "platform/native/output_file.h"

#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

enum { COMPRESSION_LEVEL = 2, FILTER_UP = 2, CHUNK_HEADER_SIZE = 8, FRAMING_SIZE = 80, LONGEST_SIDE = 1000000 };
enum { COLOR_TYPE_RGB = 2, COLOR_TYPE_RGBA = 6, PERCEPTUAL_INTENT = 0 };

typedef uint8_t Pixel __attribute__((vector_size(4), aligned(1)));

static void put_big_endian(uint8_t* out, size_t value) {
    for (int i = 0; i < 4; i++) out[i] = (uint8_t)(value >> (24 - 8 * i));
}

// The chunk's data already lies after its header. Returns where the next chunk starts.
static uint8_t* seal_chunk(uint8_t* chunk, const char type[4], size_t size) {
    put_big_endian(chunk, size);
    memcpy(chunk + 4, type, 4);
    put_big_endian(chunk + CHUNK_HEADER_SIZE + size, libdeflate_crc32(0, chunk + 4, size + 4));
    return chunk + CHUNK_HEADER_SIZE + size + 4;
}

// Whole pixels are stored, so without alpha each overlaps the next, and one byte is written past the end.
static void filter_rows(const kish_picture* picture, size_t channels, uint8_t* out) {
    size_t width = picture->width;
    for (size_t y = 0; y < picture->height; y++) {
        const Pixel* row = (const Pixel*)picture->rgba + y * width;
        const Pixel* above = y ? row - width : NULL;
        *out++ = FILTER_UP;
        for (size_t x = 0; x < width; x++, out += channels) *(Pixel*)out = above ? row[x] - above[x] : row[x];
    }
}

kish_result kish_save_picture_png(const kish_picture* picture, const char* path, kish_error* error) {
    static const uint8_t SIGNATURE[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    kish_result result = kish_check_picture(picture, LONGEST_SIDE, path, error);
    if (result) return result;
    size_t channels = picture->has_alpha ? 4 : 3;
    size_t filtered_size = (picture->width * channels + 1) * picture->height;
    size_t room = libdeflate_zlib_compress_bound(NULL, filtered_size);
    if (room > INT32_MAX) room = INT32_MAX; // a chunk's limit
    uint8_t* filtered = malloc(filtered_size + room + FRAMING_SIZE);
    struct libdeflate_compressor* compressor = libdeflate_alloc_compressor(COMPRESSION_LEVEL);
    if (filtered && compressor) {
        filter_rows(picture, channels, filtered);
        uint8_t* file = memcpy(filtered + filtered_size, SIGNATURE, sizeof SIGNATURE);
        uint8_t* chunk = file + sizeof SIGNATURE;
        uint8_t header[13] = {[8] = 8, [9] = picture->has_alpha ? COLOR_TYPE_RGBA : COLOR_TYPE_RGB};
        put_big_endian(header, picture->width);
        put_big_endian(header + 4, picture->height);
        memcpy(chunk + CHUNK_HEADER_SIZE, header, sizeof header);
        chunk = seal_chunk(chunk, "IHDR", sizeof header);
        chunk[CHUNK_HEADER_SIZE] = PERCEPTUAL_INTENT;
        chunk = seal_chunk(chunk, "sRGB", 1);
        size_t size = libdeflate_zlib_compress(compressor, filtered, filtered_size, chunk + CHUNK_HEADER_SIZE, room);
        chunk = seal_chunk(seal_chunk(chunk, "IDAT", size), "IEND", 0);
        result = size ? kish_save_file(file, (size_t)(chunk - file), path, error)
                      : kish_refuse_saving(error, KISH_ERROR_LIMIT, path, "it would come to more than 2 GiB");
    } else {
        result = kish_lack_memory(error, path);
    }
    libdeflate_free_compressor(compressor);
    free(filtered);
    return result;
}

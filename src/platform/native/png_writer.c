// PNG with one fixed filter, as libpng's search for the best costs 40 times as much. ISA-L compresses it several
// times as fast as libdeflate does, into up to a fifth more bytes.
#include "base/core.h"
#include "platform/native/big_endian.h"
#include "platform/native/output_file.h"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <stdio.h>
#include <stdlib.h>

enum { FILTER_UP = 2, COLOR_TYPE_RGB = 2, COLOR_TYPE_RGBA = 6, PERCEPTUAL_INTENT = 0, LONGEST_SIDE = 1000000 };
enum { STRIP_SIZE = 1 << 18, CHUNK_SIZE = 1 << 16 }; // so that the compressor finds a strip still in the cache

typedef uint8_t Pixel __attribute__((vector_size(4), aligned(1)));

typedef struct Compressor {
    struct isal_zstream stream;
    uint8_t tables[ISAL_DEF_LVL2_DEFAULT];
    uint8_t chunk[CHUNK_SIZE];
    uint8_t strip[];
} Compressor;

static bool write_chunk(FILE* file, const char* type, const uint8_t* data, uint32_t size) {
    uint8_t length[4], checksum[4];
    kish_write_big_endian(length, size);
    kish_write_big_endian(checksum, crc32_gzip_refl(crc32_gzip_refl(0, (const uint8_t*)type, 4), data, size));
    return fwrite(length, 4, 1, file) && fwrite(type, 4, 1, file) && fwrite(data, 1, size, file) == size &&
           fwrite(checksum, 4, 1, file);
}

// Whole pixels are stored, so without alpha each overlaps the next, and one byte is written past the end.
static void filter_rows(const kish_picture* picture, size_t channels, size_t begin, size_t end, uint8_t* out) {
    size_t width = picture->width;
    for (size_t y = begin; y < end; y++) {
        const Pixel* row = (const Pixel*)picture->rgba + y * width;
        const Pixel* above = y ? row - width : NULL;
        *out++ = FILTER_UP;
        for (size_t x = 0; x < width; x++, out += channels) *(Pixel*)out = above ? row[x] - above[x] : row[x];
    }
}

// Writes each chunk that the strip fills, and after the last strip what is left.
static bool compress_strip(FILE* file, Compressor* compressor, size_t size, bool is_last) {
    struct isal_zstream* stream = &compressor->stream;
    stream->next_in = compressor->strip;
    stream->avail_in = (uint32_t)size;
    stream->end_of_stream = is_last;
    for (;;) {
        if (isal_deflate(stream) != COMP_OK) return false;
        bool has_ended = stream->internal_state.state == ZSTATE_END;
        if (has_ended || !stream->avail_out) {
            if (!write_chunk(file, "IDAT", compressor->chunk, CHUNK_SIZE - stream->avail_out)) return false;
            stream->next_out = compressor->chunk;
            stream->avail_out = CHUNK_SIZE;
        }
        if (is_last ? has_ended : !stream->avail_in) return true;
    }
}

static bool write_pixels(FILE* file, const kish_picture* picture) {
    size_t channels = picture->has_alpha ? 4 : 3, row_size = picture->width * channels + 1;
    size_t strip_rows = STRIP_SIZE / row_size + 1;
    Compressor* compressor = malloc(sizeof *compressor + strip_rows * row_size + 1);
    if (!compressor) return false;
    struct isal_zstream* stream = &compressor->stream;
    isal_deflate_init(stream);
    stream->gzip_flag = IGZIP_ZLIB;
    stream->level = 2;
    stream->level_buf = compressor->tables;
    stream->level_buf_size = sizeof compressor->tables;
    stream->next_out = compressor->chunk;
    stream->avail_out = CHUNK_SIZE;
    bool written = true;
    for (size_t begin = 0; written && begin < picture->height; begin += strip_rows) {
        size_t end = KISH_MIN(begin + strip_rows, picture->height);
        filter_rows(picture, channels, begin, end, compressor->strip);
        written = compress_strip(file, compressor, (end - begin) * row_size, end == picture->height);
    }
    free(compressor);
    return written;
}

static bool write_png(FILE* file, const kish_picture* picture) {
    uint8_t header[13] = {[8] = 8, [9] = picture->has_alpha ? COLOR_TYPE_RGBA : COLOR_TYPE_RGB};
    kish_write_big_endian(header, picture->width);
    kish_write_big_endian(header + 4, picture->height);
    return fputs("\x89PNG\r\n\x1A\n", file) >= 0 && write_chunk(file, "IHDR", header, sizeof header) &&
           write_chunk(file, "sRGB", &(uint8_t){PERCEPTUAL_INTENT}, 1) && write_pixels(file, picture) &&
           write_chunk(file, "IEND", header, 0);
}

kish_result kish_save_picture_png(const kish_picture* picture, const char* path, kish_error* error) {
    kish_result result = kish_check_picture(picture, LONGEST_SIDE, path, error);
    if (result) return result;
    char* bytes = NULL;
    size_t size;
    FILE* file = open_memstream(&bytes, &size);
    bool written = file && write_png(file, picture);
    written = file && fclose(file) == 0 && written && bytes;
    result = written ? kish_save_file(bytes, size, path, error) : kish_lack_memory(error, path);
    free(bytes);
    return result;
}

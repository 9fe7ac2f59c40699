// PNG on libdeflate, with one fixed filter: libpng's search for the best filter costs 40 times as much.
#include "platform/png_writer.h"

#include "base/error.h"
#include "base/memory.h"
#include "platform/native/output_file.h"

#include <libdeflate.h>
#include <string.h>

enum { COMPRESSION_LEVEL = 2, FILTER_UP = 2, COLOR_TYPE_RGB = 2, CHUNK_HEADER_SIZE = 8, FRAMING_SIZE = 64 };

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

static void filter_rows(const uint8_t* rgba, size_t width, size_t height, uint8_t* out) {
    for (size_t y = 0; y < height; y++) {
        const uint8_t* row = rgba + y * width * 4;
        const uint8_t* above = y ? row - width * 4 : NULL;
        *out++ = FILTER_UP;
        for (size_t x = 0; x < width * 4; x += 4) {
            for (size_t c = x; c < x + 3; c++) *out++ = (uint8_t)(row[c] - (above ? above[c] : 0));
        }
    }
}

kish_result kish_write_png(kish_engine* engine, const char* path, const uint8_t* rgba, uint32_t width,
                           uint32_t height) {
    static const uint8_t SIGNATURE[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    size_t filtered_size = ((size_t)width * 3 + 1) * height;
    size_t bound = libdeflate_zlib_compress_bound(NULL, filtered_size);
    uint8_t* filtered = kish_reallocate(engine, NULL, filtered_size + bound + FRAMING_SIZE);
    struct libdeflate_compressor* compressor = libdeflate_alloc_compressor(COMPRESSION_LEVEL);
    kish_result result;
    if (filtered && compressor) {
        filter_rows(rgba, width, height, filtered);
        uint8_t* file = memcpy(filtered + filtered_size, SIGNATURE, sizeof SIGNATURE);
        uint8_t* chunk = file + sizeof SIGNATURE;
        uint8_t header[13] = {[8] = 8, [9] = COLOR_TYPE_RGB};
        put_big_endian(header, width);
        put_big_endian(header + 4, height);
        memcpy(chunk + CHUNK_HEADER_SIZE, header, sizeof header);
        chunk = seal_chunk(chunk, "IHDR", sizeof header);
        size_t size = libdeflate_zlib_compress(compressor, filtered, filtered_size, chunk + CHUNK_HEADER_SIZE, bound);
        chunk = seal_chunk(seal_chunk(chunk, "IDAT", size), "IEND", 0);
        result = kish_write_file(engine, path, file, (size_t)(chunk - file));
    } else {
        result = KISH_FAIL(engine, KISH_ERROR_OUT_OF_MEMORY, "%s: out of memory", path);
    }
    libdeflate_free_compressor(compressor);
    kish_free(engine, filtered);
    return result;
}

// The layout of a KTX 2 file.
#pragma once

#include <stdint.h>

#define KTX2_SIGNATURE "\xABKTX 20\xBB\r\n\x1A\n"

enum { SCHEME_NONE, SCHEME_BASIS_LZ, SCHEME_ZSTD, SCHEME_ZLIB };
enum { MODEL_ETC1S = 163, MODEL_UASTC = 166 };
enum { DESCRIPTOR_PREMULTIPLIED = 1 };

typedef struct Ktx2Header {
    char signature[12];
    uint32_t vulkan_format, type_size;
    uint32_t width, height, depth, layers, faces, levels;
    uint32_t scheme;
    uint32_t descriptor_at, descriptor_size;
    uint32_t metadata_at, metadata_size;
    uint64_t codebooks_at, codebooks_size;
} Ktx2Header;

// One for each level follows the header.
typedef struct Ktx2Level {
    uint64_t offset, size, inflated_size;
} Ktx2Level;

typedef struct Ktx2Sample {
    uint16_t first_bit;
    uint8_t last_bit, channel;
    uint32_t position, lower, upper;
} Ktx2Sample;

// The data format descriptor, with room for the samples that Basis Universal uses.
typedef struct Ktx2Descriptor {
    uint32_t size, vendor;
    uint16_t version, block_size;
    uint8_t model, primaries, transfer, flags;
    uint8_t last_texel[4], plane_sizes[8];
    Ktx2Sample samples[2];
} Ktx2Descriptor;

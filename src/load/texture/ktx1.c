// KTX 1, which names formats as OpenGL does. Each level has its size and then its faces, with rows padded to 4 bytes.
#include "load/texture/texture_file.h"

#include <string.h>

enum {
    ENDIANNESS_AT = 12,
    TYPE_AT = 16,
    TYPE_SIZE_AT = 20,
    FORMAT_AT = 24,
    INTERNAL_FORMAT_AT = 28,
    WIDTH_AT = 36,
    HEIGHT_AT = 40,
    DEPTH_AT = 44,
    LAYERS_AT = 48,
    FACES_AT = 52,
    LEVELS_AT = 56,
    METADATA_SIZE_AT = 60,
    HEADER_SIZE = 64,
};

enum { GL_BC1_RGB = 0x83F0, GL_BC1_SRGB = 0x8C4C, GL_HALF_OF_ES2 = 0x8D61 };
enum { LITTLE_ENDIAN_MARK = 0x04030201, BIG_ENDIAN_MARK = 0x01020304 };

// Runs of internal formats, and the step between their WebGPU formats.
static const struct {
    uint16_t first;
    uint8_t count, format, step;
} COMPRESSED[] = {
    {0x83F0, 1, WGPUTextureFormat_BC1RGBAUnorm},     {0x83F1, 3, WGPUTextureFormat_BC1RGBAUnorm, 2},
    {0x8C4C, 1, WGPUTextureFormat_BC1RGBAUnorm},     {0x8C4D, 3, WGPUTextureFormat_BC1RGBAUnorm, 2},
    {0x8DBB, 4, WGPUTextureFormat_BC4RUnorm, 1},     {0x8E8C, 2, WGPUTextureFormat_BC7RGBAUnorm},
    {0x8E8E, 1, WGPUTextureFormat_BC6HRGBFloat},     {0x8E8F, 1, WGPUTextureFormat_BC6HRGBUfloat},
    {0x8D64, 1, WGPUTextureFormat_ETC2RGB8Unorm}, // ETC1, a subset
    {0x9270, 4, WGPUTextureFormat_EACR11Unorm, 1},   {0x9274, 6, WGPUTextureFormat_ETC2RGB8Unorm, 1},
    {0x93B0, 14, WGPUTextureFormat_ASTC4x4Unorm, 2}, {0x93D0, 14, WGPUTextureFormat_ASTC4x4Unorm, 2},
    {0x8C3A, 1, WGPUTextureFormat_RG11B10Ufloat},    {0x8C3D, 1, WGPUTextureFormat_RGB9E5Ufloat},
};

static const uint16_t TYPES[] = {
    [CHANNEL_BYTE] = 0x1401, [CHANNEL_SHORT] = 0x1403, [CHANNEL_HALF] = 0x140B, [CHANNEL_FLOAT] = 0x1406};

static const struct {
    uint16_t code;
    char channels[5];
} CHANNELS[] = {{0x1903, "r"},  {0x1906, "a"},   {0x1907, "rgb"},  {0x1908, "rgba"}, {0x1909, "l"},   {0x190A, "la"},
                {0x8227, "rg"}, {0x80E0, "bgr"}, {0x80E1, "bgra"}, {0x8C40, "rgb"},  {0x8C42, "rgba"}};

static void read_format(Load* load, TextureFile* file) {
    uint32_t internal = kish_file_word(file, INTERNAL_FORMAT_AT), gl_type = kish_file_word(file, TYPE_AT);
    if (gl_type == GL_HALF_OF_ES2) gl_type = TYPES[CHANNEL_HALF];
    file->opaque_bc1 = internal == GL_BC1_RGB || internal == GL_BC1_SRGB;
    for (size_t i = 0; i < KISH_COUNT(COMPRESSED); i++) {
        uint32_t index = internal - COMPRESSED[i].first;
        if (index >= COMPRESSED[i].count) continue;
        file->format.blocks = (uint8_t)(COMPRESSED[i].format + index * COMPRESSED[i].step);
        return;
    }
    for (size_t i = 0; i < KISH_COUNT(CHANNELS) * KISH_COUNT(TYPES); i++) {
        size_t channels = i / KISH_COUNT(TYPES), type = i % KISH_COUNT(TYPES);
        if (CHANNELS[channels].code != kish_file_word(file, FORMAT_AT) || TYPES[type] != gl_type) continue;
        file->format.type = (uint8_t)type;
        memcpy(file->format.channels, CHANNELS[channels].channels, sizeof file->format.channels);
        return;
    }
    KISH_REFUSE_FILE(load, file, KISH_ERROR_UNSUPPORTED, "the OpenGL format 0x%X is not supported", internal);
}

static void swap_bytes(uint8_t* bytes, size_t size, size_t each) {
    for (; size >= each; bytes += each, size -= each) {
        for (size_t low = 0, high = each - 1; low < high; low++, high--) {
            uint8_t byte = bytes[low];
            bytes[low] = bytes[high];
            bytes[high] = byte;
        }
    }
}

// The levels' own sizes are never read, so they may be swapped as texels are.
static void make_little_endian(Load* load, TextureFile* file) {
    uint8_t* bytes = file->rewritten = kish_allocate_for(load, file->size, 1);
    if (!bytes) return;
    file->bytes = memcpy(bytes, file->bytes, file->size);
    swap_bytes(bytes + ENDIANNESS_AT, HEADER_SIZE - ENDIANNESS_AT, 4);
    uint32_t metadata_size = kish_file_word(file, METADATA_SIZE_AT), type_size = kish_file_word(file, TYPE_SIZE_AT);
    if (!kish_require_bytes(load, file, HEADER_SIZE, metadata_size)) return;
    size_t end = HEADER_SIZE + (size_t)metadata_size;
    for (uint64_t at = HEADER_SIZE; at + 4 <= end; at += (kish_read_number(bytes + at, 4) + 7) / 4 * 4)
        swap_bytes(bytes + at, 4, 4);
    if (type_size == 2 || type_size == 4) swap_bytes(bytes + end, file->size - end, type_size);
}

void kish_read_ktx1(Load* load, TextureFile* file) {
    if (!kish_require_signature(load, file, "\xABKTX 11\xBB", KISH_TEXT("KTX")) ||
        !kish_require_bytes(load, file, 0, HEADER_SIZE))
        return;
    if (kish_file_word(file, ENDIANNESS_AT) == BIG_ENDIAN_MARK) make_little_endian(load, file);
    if (kish_file_word(file, ENDIANNESS_AT) != LITTLE_ENDIAN_MARK)
        KISH_MALFORMED(load, file->origin, "its mark of byte order is neither of the two");
    if (load->result) return;
    file->width = kish_file_word(file, WIDTH_AT);
    file->height = KISH_MAX(kish_file_word(file, HEIGHT_AT), 1);
    file->faces = kish_file_word(file, FACES_AT);
    file->levels = KISH_MAX(kish_file_word(file, LEVELS_AT), 1);
    file->wants_mipmaps = !kish_file_word(file, LEVELS_AT);
    file->row_alignment = 4;
    uint32_t metadata_size = kish_file_word(file, METADATA_SIZE_AT), value_size = 0;
    if (!kish_require_plain_shape(load, file, kish_file_word(file, DEPTH_AT), kish_file_word(file, LAYERS_AT)) ||
        !kish_require_bytes(load, file, HEADER_SIZE, metadata_size)) {
        return;
    }
    read_format(load, file);
    const uint8_t* orientation =
        kish_find_ktx_value(file->bytes + HEADER_SIZE, metadata_size, "KTXorientation", &value_size);
    file->leftwards = file->faces == 1 && value_size >= 3 && !memcmp(orientation, "S=l", 3);
    file->bottom_up = file->faces == 1 && value_size >= 7 && !memcmp(orientation + 4, "T=u", 3);

    uint64_t offset = HEADER_SIZE + (uint64_t)metadata_size;
    for (uint32_t level = 0; level < file->levels; level++) {
        offset += sizeof(uint32_t);
        for (uint32_t face = 0; face < file->faces; face++) {
            file->offsets[level][face] = offset;
            offset += kish_face_size(file, level);
        }
    }
}

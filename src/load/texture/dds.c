// DirectDraw surfaces, with the old header or the DX10 one. Each face has all its levels before the next.
#include "load/texture/texture_file.h"

enum {
    FIELDS_AT = 8,
    HEIGHT_AT = 12,
    WIDTH_AT = 16,
    DEPTH_AT = 24,
    LEVELS_AT = 28,
    FORMAT_FLAGS_AT = 80,
    FOUR_CC_AT = 84,
    BITS_AT = 88,
    MASKS_AT = 92,
    CAPS_AT = 112,
    HEADER_SIZE = 128,
    DXGI_AT = 128,
    DIMENSION_AT = 132,
    MISC_AT = 136,
    LAYERS_AT = 140,
    DX10_HEADER_SIZE = 148,
};
enum { FIELD_LEVELS = 0x20000, DIMENSION_3D = 4 };
enum { HAS_ALPHA = 0x3, HAS_FOUR_CC = 0x4, HAS_LUMINANCE = 0x20000 };
enum { CAPS_CUBE = 0x200, CAPS_ALL_FACES = 0xFC00, CAPS_VOLUME = 0x200000, MISC_CUBE = 0x4 };

#define FOUR_CC(a, b, c, d) ((a) | (b) << 8 | (c) << 16 | (d) << 24)

// By DXGI's numbers, from the typeless form to the sRGB one, and by those of the old header.
static const struct {
    uint8_t first, last;
    FileFormat format;
    uint32_t four_ccs[2];
} FORMATS[] = {
    {2, 2, {0, CHANNEL_FLOAT, "rgba"}, {116}},
    {6, 6, {0, CHANNEL_FLOAT, "rgb"}},
    {10, 10, {0, CHANNEL_HALF, "rgba"}, {113}},
    {11, 11, {0, CHANNEL_SHORT, "rgba"}, {36}},
    {16, 16, {0, CHANNEL_FLOAT, "rg"}, {115}},
    {26, 26, {WGPUTextureFormat_RG11B10Ufloat}},
    {27, 29, {0, CHANNEL_BYTE, "rgba"}},
    {34, 34, {0, CHANNEL_HALF, "rg"}, {112}},
    {35, 35, {0, CHANNEL_SHORT, "rg"}},
    {41, 41, {0, CHANNEL_FLOAT, "r"}, {114}},
    {48, 49, {0, CHANNEL_BYTE, "rg"}},
    {54, 54, {0, CHANNEL_HALF, "r"}, {111}},
    {56, 56, {0, CHANNEL_SHORT, "r"}},
    {60, 61, {0, CHANNEL_BYTE, "r"}},
    {65, 65, {0, CHANNEL_BYTE, "a"}},
    {67, 67, {WGPUTextureFormat_RGB9E5Ufloat}},
    {70, 72, {WGPUTextureFormat_BC1RGBAUnorm}, {FOUR_CC('D', 'X', 'T', '1')}},
    {73, 75, {WGPUTextureFormat_BC2RGBAUnorm}, {FOUR_CC('D', 'X', 'T', '3')}},
    {76, 78, {WGPUTextureFormat_BC3RGBAUnorm}, {FOUR_CC('D', 'X', 'T', '5')}},
    {79, 80, {WGPUTextureFormat_BC4RUnorm}, {FOUR_CC('A', 'T', 'I', '1'), FOUR_CC('B', 'C', '4', 'U')}},
    {81, 81, {WGPUTextureFormat_BC4RSnorm}, {FOUR_CC('B', 'C', '4', 'S')}},
    {82, 83, {WGPUTextureFormat_BC5RGUnorm}, {FOUR_CC('A', 'T', 'I', '2'), FOUR_CC('B', 'C', '5', 'U')}},
    {84, 84, {WGPUTextureFormat_BC5RGSnorm}, {FOUR_CC('B', 'C', '5', 'S')}},
    {87, 87, {0, CHANNEL_BYTE, "bgra"}},
    {88, 88, {0, CHANNEL_BYTE, "bgrx"}},
    {90, 91, {0, CHANNEL_BYTE, "bgra"}},
    {92, 93, {0, CHANNEL_BYTE, "bgrx"}},
    {94, 95, {WGPUTextureFormat_BC6HRGBUfloat}},
    {96, 96, {WGPUTextureFormat_BC6HRGBFloat}},
    {97, 99, {WGPUTextureFormat_BC7RGBAUnorm}},
};

static void read_coded_format(Load* load, TextureFile* file, bool dx10) {
    uint32_t code = kish_file_word(file, dx10 ? DXGI_AT : FOUR_CC_AT);
    for (size_t i = 0; i < KISH_COUNT(FORMATS) && code; i++) {
        const uint32_t* four_ccs = FORMATS[i].four_ccs;
        if (dx10 ? code >= FORMATS[i].first && code <= FORMATS[i].last : code == four_ccs[0] || code == four_ccs[1]) {
            file->format = FORMATS[i].format;
            return;
        }
    }
    KISH_REFUSE_FILE(load, file, KISH_ERROR_UNSUPPORTED, "the %s format 0x%X is not supported",
                     dx10 ? "DXGI" : "FourCC", code);
}

// Each channel's mask must cover one whole byte.
static void read_masked_format(Load* load, TextureFile* file, uint32_t flags) {
    uint32_t bits = kish_file_word(file, BITS_AT);
    bool whole_bytes = bits && bits <= 32 && bits % 8 == 0, masked = false;
    for (uint32_t byte = 0; whole_bytes && byte < bits / 8; byte++) file->format.channels[byte] = 'x';
    for (uint32_t channel = 0; whole_bytes && channel < (flags & HAS_ALPHA ? 4 : 3); channel++) {
        uint32_t mask = kish_file_word(file, MASKS_AT + channel * 4);
        if (!mask) continue;
        masked = true;
        uint32_t byte = (uint32_t)__builtin_ctz(mask) / 8;
        whole_bytes = mask == 0xFFU << byte * 8 && byte < bits / 8;
        file->format.channels[byte] = (flags & HAS_LUMINANCE ? "llla" : "rgba")[channel];
    }
    if (!whole_bytes) {
        KISH_REFUSE_FILE(load, file, KISH_ERROR_UNSUPPORTED,
                         "pixels of %u bits that are not a byte a channel are not supported", bits);
    } else if (!masked) {
        KISH_MALFORMED(load, file->origin, "its channel masks are all zero");
    }
}

// Gives where they end.
static uint64_t place_images(TextureFile* file, uint64_t offset) {
    for (uint32_t face = 0; face < file->faces; face++) {
        for (uint32_t level = 0; level < file->levels; level++) {
            file->offsets[level][face] = offset;
            offset += kish_face_size(file, level);
        }
    }
    return offset;
}

void kish_read_dds(Load* load, TextureFile* file) {
    if (!kish_require_signature(load, file, "DDS ", KISH_TEXT("DDS")) ||
        !kish_require_bytes(load, file, 0, HEADER_SIZE))
        return;
    uint32_t flags = kish_file_word(file, FORMAT_FLAGS_AT), caps = kish_file_word(file, CAPS_AT);
    bool dx10 = flags & HAS_FOUR_CC && kish_file_word(file, FOUR_CC_AT) == FOUR_CC('D', 'X', '1', '0');
    uint64_t offset = dx10 ? DX10_HEADER_SIZE : HEADER_SIZE;
    if (!kish_require_bytes(load, file, 0, offset)) return;

    file->width = kish_file_word(file, WIDTH_AT);
    file->height = kish_file_word(file, HEIGHT_AT);
    // Some writers omit the flag and others leave rubbish in the count, so without the flag it has to fit the file.
    bool states_levels = kish_file_word(file, FIELDS_AT) & FIELD_LEVELS;
    file->levels = KISH_MAX(kish_file_word(file, LEVELS_AT), 1);
    if (!states_levels && file->levels > kish_count_levels(file->width, file->height)) file->levels = 1;
    file->faces = caps & CAPS_CUBE ? (uint32_t)__builtin_popcount(caps & CAPS_ALL_FACES) : 1;
    if (dx10 && kish_file_word(file, MISC_AT) & MISC_CUBE) file->faces = CUBE_FACES;
    bool is_volume = caps & CAPS_VOLUME || (dx10 && kish_file_word(file, DIMENSION_AT) == DIMENSION_3D);
    uint32_t depth = is_volume ? kish_file_word(file, DEPTH_AT) : 1;
    if (!kish_require_plain_shape(load, file, depth, dx10 ? kish_file_word(file, LAYERS_AT) : 1)) return;
    if (flags & HAS_FOUR_CC) {
        read_coded_format(load, file, dx10);
    } else {
        read_masked_format(load, file, flags);
    }
    if (place_images(file, offset) > file->size && !states_levels) {
        file->levels = 1;
        place_images(file, offset);
    }
    file->wants_mipmaps = file->levels == 1;
}

// KTX 2, which names formats as Vulkan does. Zstandard, zlib, ETC1S and UASTC go through the platform's transcoder.
#include "load/texture/ktx2.h"

#include "load/spending.h"
#include "load/texture/texture_file.h"
#include "platform/transcoder.h"

#include <string.h>

enum {
    VULKAN_BC1_RGB = 131,
    VULKAN_BC1_RGBA = 133, // from here to the last, Vulkan's order is WebGPU's
    VULKAN_LAST_ASTC = 184,
    MAX_DECODED_SIZE = 1 << 30, // the transcoder's memory is 2 GiB
};

static const struct {
    uint8_t linear, srgb;
    FileFormat format;
} UNCOMPRESSED[] = {
    {9, 15, {0, CHANNEL_BYTE, "r"}},
    {16, 22, {0, CHANNEL_BYTE, "rg"}},
    {23, 29, {0, CHANNEL_BYTE, "rgb"}},
    {30, 36, {0, CHANNEL_BYTE, "bgr"}},
    {37, 43, {0, CHANNEL_BYTE, "rgba"}},
    {44, 50, {0, CHANNEL_BYTE, "bgra"}},
    {51, 57, {0, CHANNEL_BYTE, "rgba"}}, // packed as ABGR, from the highest byte
    {70, 70, {0, CHANNEL_SHORT, "r"}},
    {76, 76, {0, CHANNEL_HALF, "r"}},
    {77, 77, {0, CHANNEL_SHORT, "rg"}},
    {83, 83, {0, CHANNEL_HALF, "rg"}},
    {84, 84, {0, CHANNEL_SHORT, "rgb"}},
    {90, 90, {0, CHANNEL_HALF, "rgb"}},
    {91, 91, {0, CHANNEL_SHORT, "rgba"}},
    {97, 97, {0, CHANNEL_HALF, "rgba"}},
    {100, 100, {0, CHANNEL_FLOAT, "r"}},
    {103, 103, {0, CHANNEL_FLOAT, "rg"}},
    {106, 106, {0, CHANNEL_FLOAT, "rgb"}},
    {109, 109, {0, CHANNEL_FLOAT, "rgba"}},
    {122, 122, {WGPUTextureFormat_RG11B10Ufloat}},
    {123, 123, {WGPUTextureFormat_RGB9E5Ufloat}},
};

static FileFormat format_of(uint32_t vulkan) {
    if (vulkan >= VULKAN_BC1_RGB && vulkan <= VULKAN_LAST_ASTC) {
        return (FileFormat){
            (uint8_t)(WGPUTextureFormat_BC1RGBAUnorm + KISH_MAX(vulkan, VULKAN_BC1_RGBA) - VULKAN_BC1_RGBA)};
    }
    for (size_t i = 0; i < KISH_COUNT(UNCOMPRESSED); i++) {
        if (vulkan == UNCOMPRESSED[i].linear || vulkan == UNCOMPRESSED[i].srgb) return UNCOMPRESSED[i].format;
    }
    return (FileFormat){0};
}

typedef struct Target {
    TranscodeTarget target;
    FileFormat format;
} Target;

static Ktx2Descriptor descriptor_of(const Ktx2Header* header, const uint8_t* bytes) {
    Ktx2Descriptor descriptor = {0};
    memcpy(&descriptor, bytes + header->descriptor_at, KISH_MIN(header->descriptor_size, sizeof descriptor));
    return descriptor;
}

// Basis Universal may keep two channels as RRR and G.
static bool has_green_in_alpha(const Ktx2Header* header, const uint8_t* bytes) {
    enum { CHANNEL_ETC1S_GGG = 4, CHANNEL_UASTC_RRRG = 5, CHANNEL_MASK = 15 };
    Ktx2Descriptor descriptor = descriptor_of(header, bytes);
    return descriptor.model == MODEL_ETC1S ? (descriptor.samples[1].channel & CHANNEL_MASK) == CHANNEL_ETC1S_GGG
                                           : (descriptor.samples[0].channel & CHANNEL_MASK) == CHANNEL_UASTC_RRRG;
}

// ETC1S goes without loss into ETC2, and UASTC into ASTC. The next best for both is BC7.
static Target choose_target(kish_engine* engine, const uint8_t* bytes) {
    Ktx2Header header;
    memcpy(&header, bytes, sizeof header);
    if (header.vulkan_format) return (Target){TRANSCODE_NOTHING, format_of(header.vulkan_format)};
    if (has_green_in_alpha(&header, bytes)) return (Target){TRANSCODE_RGBA, {0, CHANNEL_BYTE, "rxxg"}};
    bool etc1s = header.scheme == SCHEME_BASIS_LZ, opaque = header.descriptor_size < sizeof(Ktx2Descriptor);
    // A software adapter decodes a whole block for each texel that it reads.
    if (header.width % 4 == 0 && header.height % 4 == 0 && !kish_is_software_device(&kish_gpu(engine)->device)) {
        bool has_etc2 = kish_supports_compression(engine, KISH_COMPRESSION_ETC2);
        if (etc1s && has_etc2 && opaque) return (Target){TRANSCODE_ETC1, {WGPUTextureFormat_ETC2RGB8Unorm}};
        if (!etc1s && kish_supports_compression(engine, KISH_COMPRESSION_ASTC))
            return (Target){TRANSCODE_ASTC, {WGPUTextureFormat_ASTC4x4Unorm}};
        if (!(etc1s && has_etc2) && kish_supports_compression(engine, KISH_COMPRESSION_BC))
            return (Target){TRANSCODE_BC7, {WGPUTextureFormat_BC7RGBAUnorm}};
        if (has_etc2) return (Target){TRANSCODE_ETC2, {WGPUTextureFormat_ETC2RGBA8Unorm}};
    }
    return (Target){TRANSCODE_RGBA, {0, CHANNEL_BYTE, "rgba"}};
}

static kish_result start_decoding(kish_engine* engine, Fetch* fetch) {
    return kish_start_transcoding(engine, fetch, choose_target(engine, fetch->bytes).target);
}

static void place_faces(TextureFile* file, uint32_t level, uint64_t offset) {
    for (uint32_t face = 0; face < file->faces; face++)
        file->offsets[level][face] = offset + face * kish_face_size(file, level);
}

// The transcoder gives the levels as a file has them: the smallest first, each at a multiple of 4 and of its element.
static void request_decoding(Load* load, TextureFile* file, uint64_t inflated_size) {
    uint32_t alignment = kish_element_size(file->format);
    while (alignment % 4) alignment *= 2;
    uint64_t offset = 0;
    for (uint32_t level = file->levels; level-- > 0;) {
        offset = (offset + alignment - 1) / alignment * alignment;
        place_faces(file, level, offset);
        offset += file->faces * kish_face_size(file, level);
    }
    if (KISH_MAX(offset, inflated_size) > MAX_DECODED_SIZE || file->size > MAX_DECODED_SIZE) {
        KISH_REFUSE_FILE(load, file, KISH_ERROR_LIMIT, "the texture would decode to more than 1 GiB");
    }
    kish_spend(load, file->origin, KISH_LIMIT_DECODED_BYTES, offset + inflated_size);
    file->decoded = kish_request(load, start_decoding, file->origin, NULL, file->bytes, file->size);
}

static void read_format(Load* load, TextureFile* file, const Ktx2Header* header) {
    Ktx2Descriptor descriptor = descriptor_of(header, file->bytes);
    uint32_t model = descriptor.model;
    file->premultiplied = descriptor.flags & DESCRIPTOR_PREMULTIPLIED;
    file->format = choose_target(load->engine, file->bytes).format;
    file->opaque_bc1 = header->vulkan_format >= VULKAN_BC1_RGB && header->vulkan_format < VULKAN_BC1_RGBA;
    if (header->scheme > SCHEME_ZLIB) {
        KISH_REFUSE_FILE(load, file, KISH_ERROR_UNSUPPORTED, "supercompression scheme %u is not supported",
                         header->scheme);
    } else if (!header->vulkan_format && model != (header->scheme == SCHEME_BASIS_LZ ? MODEL_ETC1S : MODEL_UASTC)) {
        KISH_REFUSE_FILE(load, file, KISH_ERROR_UNSUPPORTED, "colour model %u is neither ETC1S nor UASTC LDR", model);
    } else if (!kish_element_size(file->format)) {
        KISH_REFUSE_FILE(load, file, KISH_ERROR_UNSUPPORTED, "the Vulkan format %u is not supported",
                         header->vulkan_format);
    }
}

// What a swizzle would say that changes nothing.
static const char* plain_swizzle_of(FileFormat format) {
    if (format.blocks == WGPUTextureFormat_BC4RUnorm || format.blocks == WGPUTextureFormat_EACR11Unorm) return "r001";
    return format.blocks == WGPUTextureFormat_BC5RGUnorm || format.blocks == WGPUTextureFormat_EACRG11Unorm ? "rg01"
                                                                                                            : "rgba";
}

static void read_metadata(Load* load, TextureFile* file, const Ktx2Header* header) {
    const uint8_t* pairs = file->bytes + header->metadata_at;
    uint32_t size = 0;
    const uint8_t* orientation = kish_find_ktx_value(pairs, header->metadata_size, "KTXorientation", &size);
    file->leftwards = file->faces == 1 && size >= 1 && orientation[0] == 'l';
    file->bottom_up = file->faces == 1 && size >= 2 && orientation[1] == 'u';
    const uint8_t* swizzle = kish_find_ktx_value(pairs, header->metadata_size, "KTXswizzle", &size);
    if (!swizzle) return;
    for (uint32_t i = 0; i < 4; i++) {
        if (i < size && swizzle[i] && strchr(SWIZZLE_SOURCES, swizzle[i])) continue;
        KISH_MALFORMED(load, file->origin, "its KTXswizzle is not four of r, g, b, a, 0 and 1");
        return;
    }
    if (memcmp(swizzle, "rgba", 4) != 0 && memcmp(swizzle, plain_swizzle_of(file->format), 4) != 0)
        memcpy(file->swizzle, swizzle, 4);
}

void kish_read_ktx2(Load* load, TextureFile* file) {
    Ktx2Header header;
    if (!kish_require_signature(load, file, KTX2_SIGNATURE, KISH_TEXT("KTX")) ||
        !kish_require_bytes(load, file, 0, sizeof header))
        return;
    memcpy(&header, file->bytes, sizeof header);
    file->width = header.width;
    file->height = KISH_MAX(header.height, 1);
    file->faces = header.faces;
    file->levels = KISH_MAX(header.levels, 1);
    file->wants_mipmaps = !header.levels;
    if (!kish_require_plain_shape(load, file, header.depth, header.layers) ||
        !kish_require_bytes(load, file, sizeof header, file->levels * sizeof(Ktx2Level)) ||
        !kish_require_bytes(load, file, header.descriptor_at, header.descriptor_size) ||
        !kish_require_bytes(load, file, header.metadata_at, header.metadata_size)) {
        return;
    }
    read_format(load, file, &header);
    read_metadata(load, file, &header);

    uint64_t inflated_size = 0;
    for (uint32_t i = 0; i < file->levels && !load->result; i++) {
        Ktx2Level level;
        memcpy(&level, file->bytes + sizeof header + i * sizeof level, sizeof level);
        if (kish_require_bytes(load, file, level.offset, level.size)) place_faces(file, i, level.offset);
        if (header.scheme >= SCHEME_ZSTD) inflated_size += KISH_MIN(level.inflated_size, UINT32_MAX);
        uint64_t stated = header.scheme ? level.inflated_size : level.size;
        if (header.vulkan_format && stated != file->faces * kish_face_size(file, i))
            KISH_MALFORMED(load, file->origin, "the length of level %u does not fit its size and format", i);
    }
    if (!load->result && (header.scheme || !header.vulkan_format)) request_decoding(load, file, inflated_size);
}

// Files that hold texels ready for a GPU, or nearly. A reader finds their images in one stage of a load, and may start
// a decoder; the next stage uploads them. Both work on bytes, so they serve for a file inside another.
#pragma once

#include "gpu/block_format.h"
#include "gpu/texture.h"
#include "load/json_reader.h"

enum { MAX_FILE_LEVELS = 16, MAX_FILE_SIDE = 1 << (MAX_FILE_LEVELS - 1) };

#define SWIZZLE_SOURCES "rgba01"

typedef enum ChannelType { CHANNEL_BYTE, CHANNEL_SHORT, CHANNEL_HALF, CHANNEL_FLOAT } ChannelType;

// Zero is a format that Kish does not read.
typedef struct FileFormat {
    uint8_t blocks;   // a WGPUTextureFormat that the GPU takes as it is, or else:
    uint8_t type;     // a ChannelType
    char channels[5]; // in the order stored: r, g, b, a, l for all three colours, and x for none
} FileFormat;

// Zeroed but for the first three fields before it is read.
typedef struct TextureFile {
    const Json* origin; // where another file holds it, or NULL
    const uint8_t* bytes;
    size_t size;

    FileFormat format;
    uint32_t width, height, faces, levels;
    uint32_t row_alignment; // in bytes; 0 for none
    bool bottom_up, leftwards, premultiplied;
    char swizzle[4]; // for each channel, one of SWIZZLE_SOURCES; or else all zero
    bool opaque_bc1; // what WebGPU's BC1 makes transparent is black
    bool wants_mipmaps;
    const Fetch* decoded; // if not NULL, the images lie in its bytes instead
    const Fetch* image;   // if not NULL, the file was a PNG, JPEG or WebP, and no other field counts
    uint64_t offsets[MAX_FILE_LEVELS][CUBE_FACES];
    uint8_t* rewritten; // a reader's own copy, which `bytes` then is
} TextureFile;

typedef void (*TextureReader)(Load* load, TextureFile* file);

void kish_read_dds(Load* load, TextureFile* file);
void kish_read_ktx1(Load* load, TextureFile* file);
void kish_read_ktx2(Load* load, TextureFile* file);
void kish_read_basis(Load* load, TextureFile* file);
// Goes by the content, ordinary images included.
void kish_read_any_texture(Load* load, TextureFile* file);

// Gives an empty texture the file's images. It refuses a file with another number of faces.
void kish_upload_texture_file(Load* load, const TextureFile* file, Texture* texture, uint32_t faces,
                              kish_color_space color_space);
// Call it once the load's fetches have ended, as its `finish` is.
void kish_close_texture_file(kish_engine* engine, TextureFile* file);

// The rest is for the readers.

#define KISH_REFUSE_FILE(load, file, code, ...) KISH_FAIL_AT(load, (file)->origin, code, __VA_ARGS__)

bool kish_file_starts_with(const TextureFile* file, const char* signature);
// Each of these fails the load, and gives false, unless the file is so.
bool kish_require_signature(Load* load, const TextureFile* file, const char* signature, const char* name);
bool kish_require_bytes(Load* load, const TextureFile* file, uint64_t offset, uint64_t count);
// Call it once the size, faces and levels are set, with the depth and the number of layers that the file states.
bool kish_require_plain_shape(Load* load, const TextureFile* file, uint32_t depth, uint32_t layers);

// Little-endian, of 1 to 8 bytes that are known to be there.
uint64_t kish_read_number(const uint8_t* bytes, size_t size);

static inline uint32_t kish_file_word(const TextureFile* file, size_t offset) {
    return (uint32_t)kish_read_number(file->bytes + offset, 4);
}

// In bytes: a texel or block, a row of them, and one face of a level.
uint32_t kish_element_size(FileFormat format);
uint32_t kish_row_size(const TextureFile* file, uint32_t level);
uint64_t kish_face_size(const TextureFile* file, uint32_t level);

// A value in a KTX file's metadata, whose place is known to be within the file; NULL if it has none.
const uint8_t* kish_find_ktx_value(const uint8_t* pairs, uint32_t size, const char* key, uint32_t* value_size);

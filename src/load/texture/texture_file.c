// What the readers of texture files share.
#include "load/texture/texture_file.h"

#include "base/memory.h"
#include "load/spending.h"

#include <string.h>

void kish_close_texture_file(kish_engine* engine, TextureFile* file) {
    kish_free(engine, file->rewritten);
}

bool kish_file_starts_with(const TextureFile* file, const char* signature) {
    size_t length = strlen(signature);
    return file->size >= length && !memcmp(file->bytes, signature, length);
}

bool kish_require_signature(Load* load, const TextureFile* file, const char* signature, const char* name) {
    if (!kish_file_starts_with(file, signature)) KISH_MALFORMED(load, file->origin, "it is not a %s file", name);
    return !load->result;
}

bool kish_require_bytes(Load* load, const TextureFile* file, uint64_t offset, uint64_t count) {
    if (offset > file->size || count > file->size - offset) {
        KISH_REFUSE_FILE(load, file, KISH_ERROR_TRUNCATED, "the texture is cut short after %zu bytes", file->size);
    }
    return !load->result;
}

bool kish_require_plain_shape(Load* load, const TextureFile* file, uint32_t depth, uint32_t layers) {
    uint32_t width = file->width, height = file->height;
    if (depth > 1) {
        KISH_REFUSE_FILE(load, file, KISH_ERROR_UNSUPPORTED, "it holds a 3D texture, which no material takes");
    } else if (layers > 1) {
        KISH_REFUSE_FILE(load, file, KISH_ERROR_UNSUPPORTED,
                         "it holds an array of %u textures, which no material takes", layers);
    } else if (width > MAX_FILE_SIDE || height > MAX_FILE_SIDE) {
        KISH_REFUSE_FILE(load, file, KISH_ERROR_LIMIT, "the texture is %u x %u, and the limit is %d a side", width,
                         height, MAX_FILE_SIDE);
    } else if (!width || !height || !file->levels || file->levels > kish_count_levels(width, height) ||
               (file->faces != 1 && (file->faces != CUBE_FACES || width != height))) {
        KISH_MALFORMED(load, file->origin, "%u x %u pixels, %u faces and %u levels do not make a texture", width,
                       height, file->faces, file->levels);
    }
    return kish_check_limit(load, file->origin, KISH_LIMIT_IMAGE_PIXELS, (uint64_t)width * height);
}

uint64_t kish_read_number(const uint8_t* bytes, size_t size) {
    uint64_t number = 0;
    while (size--) number = number << 8 | bytes[size];
    return number;
}

uint32_t kish_element_size(FileFormat format) {
    static const uint8_t SIZES[] = {[CHANNEL_BYTE] = 1, [CHANNEL_SHORT] = 2, [CHANNEL_HALF] = 2, [CHANNEL_FLOAT] = 4};
    return format.blocks ? kish_block_format(format.blocks).size
                         : SIZES[format.type] * (uint32_t)strlen(format.channels);
}

uint32_t kish_row_size(const TextureFile* file, uint32_t level) {
    uint32_t block_width = file->format.blocks ? kish_block_format(file->format.blocks).width : 1;
    uint32_t size = (kish_halve(file->width, level) + block_width - 1) / block_width * kish_element_size(file->format);
    uint32_t alignment = KISH_MAX(file->row_alignment, 1);
    return (size + alignment - 1) / alignment * alignment;
}

uint64_t kish_face_size(const TextureFile* file, uint32_t level) {
    uint32_t block_height = file->format.blocks ? kish_block_format(file->format.blocks).height : 1;
    return (uint64_t)kish_row_size(file, level) * ((kish_halve(file->height, level) + block_height - 1) / block_height);
}

const uint8_t* kish_find_ktx_value(const uint8_t* pairs, uint32_t size, const char* key, uint32_t* value_size) {
    uint32_t key_size = (uint32_t)strlen(key) + 1;
    for (uint64_t at = 0; at + 4 <= size;) {
        uint64_t length = kish_read_number(pairs + at, 4);
        at += 4;
        if (length > size - at) break;
        if (length >= key_size && !memcmp(pairs + at, key, key_size)) {
            *value_size = (uint32_t)length - key_size;
            return pairs + at + key_size;
        }
        at += (length + 3) / 4 * 4;
    }
    return NULL;
}

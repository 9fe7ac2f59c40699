#include "load/texture/unpack.h"

#include "math/half.h"

#include <math.h>

enum { ABSENT = -1 };

WGPUTextureFormat kish_unpacked_format(FileFormat format) {
    return format.type == CHANNEL_BYTE ? WGPUTextureFormat_RGBA8Unorm : WGPUTextureFormat_RGBA16Float;
}

static uint16_t half_of(const uint8_t* texel, int channel, ChannelType type, bool srgb) {
    if (type == CHANNEL_HALF) return (uint16_t)kish_read_number(texel + channel * 2, 2);
    float value;
    if (type == CHANNEL_FLOAT) {
        memcpy(&value, texel + channel * 4, sizeof value);
    } else {
        value = (float)kish_read_number(texel + channel * 2, 2) / 65535;
        if (srgb) value = value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F);
    }
    float magnitude = isnan(value) ? 0 : KISH_MIN(fabsf(value), 65504);
    return (uint16_t)(kish_to_half(magnitude) | (value < 0) << 15);
}

void kish_unpack_face(const TextureFile* file, uint32_t level, const uint8_t* face, bool srgb, void* out) {
    const FileFormat* format = &file->format;
    int sources[4] = {ABSENT, ABSENT, ABSENT, ABSENT};
    for (int i = 0; format->channels[i]; i++) {
        for (int k = 0; k < 4; k++) {
            if (format->channels[i] == "rgba"[k] || (format->channels[i] == 'l' && k < 3)) sources[k] = i;
        }
    }
    uint32_t width = kish_halve(file->width, level), height = kish_halve(file->height, level);
    size_t row_size = kish_row_size(file, level), texel_size = kish_element_size(*format);
    uint8_t* bytes = out;
    uint16_t* halves = out;
    for (uint32_t y = 0; y < height; y++) {
        const uint8_t* texel = face + (file->bottom_up ? height - 1 - y : y) * row_size;
        for (uint32_t x = 0; x < width; x++, texel += texel_size) {
            for (int k = 0; k < 4; k++) {
                bool alpha = k == 3;
                if (format->type == CHANNEL_BYTE) {
                    *bytes++ = sources[k] == ABSENT ? alpha * 255 : texel[sources[k]];
                } else {
                    *halves++ = sources[k] == ABSENT ? kish_to_half(alpha)
                                                     : half_of(texel, sources[k], format->type, srgb && !alpha);
                }
            }
        }
    }
}

#include "load/texture/unpack.h"

#include "math/half.h"

#include <math.h>

enum { ABSENT = -1 };

typedef struct Area {
    uint32_t left, top, width, height;
} Area;

WGPUTextureFormat kish_unpacked_format(FileFormat format) {
    return format.type == CHANNEL_BYTE ? WGPUTextureFormat_RGBA8Unorm : WGPUTextureFormat_RGBA16Float;
}

static uint16_t clamp_to_half(float value) {
    float magnitude = isnan(value) ? 0 : KISH_MIN(fabsf(value), 65504);
    return (uint16_t)(kish_to_half(magnitude) | (value < 0) << 15);
}

// Infinities come out finite, beyond the largest half.
static float from_half(uint32_t half) {
    uint32_t bits = (half & 0x8000) << 16 | (half & 0x7FFF) << 13;
    float value;
    memcpy(&value, &bits, sizeof value);
    return value * 0x1p112F; // the difference between the exponents' biases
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
    return clamp_to_half(value);
}

// The area is of the upright face.
static void unpack_area(const TextureFile* file, uint32_t level, const uint8_t* face, bool srgb, Area area, void* out) {
    const FileFormat* format = &file->format;
    int sources[4] = {ABSENT, ABSENT, ABSENT, ABSENT};
    for (int i = 0; format->channels[i]; i++) {
        for (int k = 0; k < 4; k++) {
            if (format->channels[i] == "rgba"[k] || (format->channels[i] == 'l' && k < 3)) sources[k] = i;
        }
    }
    uint32_t height = kish_halve(file->height, level);
    size_t row_size = kish_row_size(file, level), texel_size = kish_element_size(*format);
    uint8_t* bytes = out;
    uint16_t* halves = out;
    for (uint32_t y = area.top; y < area.top + area.height; y++) {
        const uint8_t* texel = face + (file->bottom_up ? height - 1 - y : y) * row_size + area.left * texel_size;
        for (uint32_t x = 0; x < area.width; x++, texel += texel_size) {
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

void kish_unpack_face(const TextureFile* file, uint32_t level, const uint8_t* face, bool srgb, void* out) {
    unpack_area(file, level, face, srgb, (Area){0, 0, kish_halve(file->width, level), kish_halve(file->height, level)},
                out);
}

void kish_shrink_face(const TextureFile* file, uint32_t level, const uint8_t* face, bool srgb, uint32_t halvings,
                      void* out) {
    enum { MAX_STEP = MAX_FILE_SIDE / 2048 }; // no device's limit is lower
    uint32_t width = kish_halve(file->width, level + halvings), height = kish_halve(file->height, level + halvings);
    Area area = {.width = KISH_MIN(1U << halvings, kish_halve(file->width, level)),
                 .height = KISH_MIN(1U << halvings, kish_halve(file->height, level))};
    uint32_t count = area.width * area.height;
    bool bytes = file->format.type == CHANNEL_BYTE;
    uint16_t covered[MAX_STEP * MAX_STEP * 4] = {0};
    for (uint32_t i = 0; i < width * height; i++) {
        area.left = i % width * area.width;
        area.top = i / width * area.height;
        unpack_area(file, level, face, srgb, area, covered);
        for (uint32_t k = 0; k < 4; k++) {
            float sum = 0;
            for (uint32_t at = k; at < count * 4; at += 4)
                sum += bytes ? (float)((uint8_t*)covered)[at] : from_half(covered[at]);
            if (bytes) {
                ((uint8_t*)out)[(size_t)i * 4 + k] = (uint8_t)lrintf(sum / (float)count);
            } else {
                ((uint16_t*)out)[(size_t)i * 4 + k] = clamp_to_half(sum / (float)count);
            }
        }
    }
}

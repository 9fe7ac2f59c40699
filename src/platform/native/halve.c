#include "platform/native/halve.h"

#include "base/core.h"
#include "platform/image_size.h"

#include <math.h>
#include <string.h>

enum { WHITE = (1 << LINEAR_BITS) - 1, WEIGHT_BITS = 8, WHOLE = 1 << WEIGHT_BITS };

// These are lavapipe's fits to the sRGB curve, which are within a step of it, so that a level holds what that device
// would have drawn.
static float to_linear(uint32_t byte) {
    float value = (float)byte / 255;
    return byte <= 15 ? value / 12.6F : 0.0023F + value * (0.003F + value * (0.6935F + value * 0.3012F));
}

static float to_encoded(float value) {
    float root = sqrtf(value);
    return value <= 0.0031308F ? value * 12.92F
                               : 1.0622F * (0.675F * sqrtf(root * sqrtf(root)) + 0.325F * root) - 0.062F;
}

void kish_fill_srgb_tables(SrgbTables* tables) {
    for (uint32_t byte = 0, first = 0; byte < 256; byte++) {
        tables->linear[byte] = (uint16_t)lrintf(KISH_MIN(to_linear(byte), 1) * WHITE);
        uint32_t last = 0; // that is encoded as this byte
        for (uint32_t step = 1 << (LINEAR_BITS - 1); step; step /= 2) {
            if (to_encoded((float)(last + step) / WHITE) * 255 < (float)byte + 0.5F) last += step;
        }
        memset(tables->encoded + first, (int)byte, last + 1 - first);
        first = last + 1;
    }
}

Halving kish_plan_halving(Image from, uint8_t* to, const SrgbTables* srgb) {
    return (Halving){from, {kish_halve(from.width, 1), kish_halve(from.height, 1), to}, srgb};
}

typedef uint8_t TwoPixels __attribute__((vector_size(8)));
typedef int16_t Wide __attribute__((vector_size(16)));

static inline Wide widen(const uint8_t* first, const uint8_t* second) {
    uint32_t words[2];
    memcpy(&words[0], first, 4);
    memcpy(&words[1], second, 4);
    TwoPixels pixels;
    memcpy(&pixels, words, sizeof pixels);
    return __builtin_convertvector(pixels, Wide);
}

// The step is rounded to even, as lavapipe's filter does it: any bias would grow from level to level.
static inline Wide midway(Wide from, Wide to) {
    Wide step = to - from;
    return from + ((step + (step >> 1 & 1)) >> 1);
}

static void mean_of_bytes(const uint8_t* top, const uint8_t* bottom, uint8_t* out, size_t width) {
    for (size_t x = 0; x < width; x++, top += 8, bottom += 8) {
        Wide rows = midway(widen(top, bottom), widen(top + 4, bottom + 4));
        Wide mean = midway(rows, __builtin_shufflevector(rows, rows, 4, 5, 6, 7, 4, 5, 6, 7));
        TwoPixels pixel = __builtin_convertvector(mean, TwoPixels);
        memcpy(out + x * 4, &pixel, 4);
    }
}

static void mean_of_light(const uint8_t* top, const uint8_t* bottom, uint8_t* out, size_t width,
                          const SrgbTables* srgb) {
    const uint16_t* linear = srgb->linear;
    for (size_t x = 0; x < width; x++, top += 8, bottom += 8, out += 4) {
        for (int i = 0; i < 3; i++) {
            int sum = linear[top[i]] + linear[top[i + 4]] + linear[bottom[i]] + linear[bottom[i + 4]];
            out[i] = srgb->encoded[(sum + 2) / 4];
        }
        out[3] = (uint8_t)((top[3] + top[7] + bottom[3] + bottom[7] + 2) / 4);
    }
}

// The two pixels around the middle of a halved one, along one side, and the second's weight.
typedef struct Taps {
    size_t first, second;
    uint32_t weight;
} Taps;

static Taps taps_of(uint64_t place, uint64_t from, uint64_t to) {
    uint64_t middle = ((place * 2 + 1) * from - to) * (WHOLE / 2) / to;
    return (Taps){middle / WHOLE, KISH_MIN(middle / WHOLE + 1, from - 1), middle % WHOLE};
}

static void filter_row(const Halving* halving, const uint8_t* top, const uint8_t* bottom, uint32_t down, uint8_t* out) {
    const SrgbTables* srgb = halving->srgb;
    for (uint32_t x = 0; x < halving->to.width; x++) {
        Taps taps = taps_of(x, halving->from.width, halving->to.width);
        const uint8_t* corners[] = {top + taps.first * 4, top + taps.second * 4, bottom + taps.first * 4,
                                    bottom + taps.second * 4};
        const uint32_t weights[] = {(WHOLE - taps.weight) * (WHOLE - down), taps.weight * (WHOLE - down),
                                    (WHOLE - taps.weight) * down, taps.weight * down};
        for (int i = 0; i < 4; i++) {
            bool encoded = srgb && i < 3;
            uint32_t sum = WHOLE * WHOLE / 2;
            for (int k = 0; k < 4; k++) sum += weights[k] * (encoded ? srgb->linear[corners[k][i]] : corners[k][i]);
            *out++ = encoded ? srgb->encoded[sum / WHOLE / WHOLE] : (uint8_t)(sum / WHOLE / WHOLE);
        }
    }
}

void kish_halve_rows(void* context, uint32_t begin, uint32_t end) {
    const Halving* halving = context;
    const Image from = halving->from, to = halving->to;
    for (size_t y = begin; y < end; y++) {
        Taps rows = taps_of(y, from.height, to.height);
        const uint8_t *top = from.rgba + rows.first * from.width * 4,
                      *bottom = from.rgba + rows.second * from.width * 4;
        uint8_t* out = to.rgba + y * to.width * 4;
        if ((from.width | from.height) % 2) {
            filter_row(halving, top, bottom, rows.weight, out);
        } else if (halving->srgb) {
            mean_of_light(top, bottom, out, to.width, halving->srgb);
        } else {
            mean_of_bytes(top, bottom, out, to.width);
        }
    }
}

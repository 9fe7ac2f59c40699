// Numbers at any address in a file. All of Kish's targets are little-endian.
#pragma once

#include <stdint.h>
#include <string.h>

#define KISH_DEFINE_READER(name, Type)                                                                                 \
    static inline Type kish_##name##_at(const uint8_t* bytes) {                                                        \
        Type value;                                                                                                    \
        memcpy(&value, bytes, sizeof value);                                                                           \
        return value;                                                                                                  \
    }

KISH_DEFINE_READER(u16, uint16_t)
KISH_DEFINE_READER(u32, uint32_t)
KISH_DEFINE_READER(u64, uint64_t)
KISH_DEFINE_READER(f32, float)
KISH_DEFINE_READER(f64, double)

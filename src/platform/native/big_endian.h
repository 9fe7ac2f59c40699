// The byte order of PNG and of network addresses.
#pragma once

#include <arpa/inet.h>
#include <string.h>

static inline uint32_t kish_read_big_endian(const uint8_t* at) {
    uint32_t word;
    memcpy(&word, at, sizeof word);
    return ntohl(word);
}

static inline void kish_write_big_endian(uint8_t* at, uint32_t value) {
    memcpy(at, &(uint32_t){htonl(value)}, sizeof value);
}

// A module as the real ones are: it calls the core's internal functions, and a library that the core does not.
#include "base/memory.h"

#include <string.h>
#include <zlib.h>

KISH_API unsigned long kish_sample_checksum(kish_engine* engine, const char* text);

unsigned long kish_sample_checksum(kish_engine* engine, const char* text) {
    size_t size = strlen(text) + 1;
    void* copy = kish_allocate(engine, size);
    unsigned long checksum = copy ? crc32_z(0, memcpy(copy, text, size), size - 1) : 0;
    kish_free(engine, copy);
    return checksum;
}

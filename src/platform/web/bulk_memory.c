// WebAssembly copies and fills with one instruction each, so the C library's unrolled loops would be dead weight.
#include <stdint.h>
#include <string.h>

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
void* memcpy(void* restrict to, const void* restrict from, size_t size) {
    return __builtin_memcpy(to, from, size);
}

void* memset(void* to, int byte, size_t size) {
    return __builtin_memset(to, byte, size);
}

void* memmove(void* to, const void* from, size_t size) {
    return __builtin_memmove(to, from, size);
}

// The library's takes a byte at a time, and each edit of a material compares a whole def.
int memcmp(const void* first, const void* second, size_t size) {
    typedef uint64_t Word __attribute__((aligned(1), may_alias));
    const uint8_t *a = first, *b = second;
    for (; size >= sizeof(Word) && *(const Word*)a == *(const Word*)b; size -= sizeof(Word))
        a += sizeof(Word), b += sizeof(Word);
    for (; size; size--, a++, b++) {
        if (*a != *b) return *a - *b;
    }
    return 0;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

// WebAssembly copies and fills with one instruction each, so the C library's unrolled loops would be dead weight.
#include <string.h>

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
void* memcpy(void* restrict to, const void* restrict from, size_t size) {
    return __builtin_memcpy(to, from, size);
}

void* memset(void* to, int byte, size_t size) {
    return __builtin_memset(to, byte, size);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

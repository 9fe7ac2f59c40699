#include "base/memory.h"

#include "base/core.h"
#include "base/error.h"

#include <stdlib.h>
#include <string.h>

void* kish_system_reallocate(void* user, void* block, size_t size) {
    (void)user;
    if (size) return kish_ask_for_huge_pages(realloc(block, size), size);
    free(block);
    return NULL;
}

void* kish_reallocate(kish_engine* engine, void* block, size_t size) {
    const kish_allocator* allocator = &kish_core(engine)->allocator;
    return allocator->reallocate(allocator->user, block, size ? size : 1);
}

void kish_free(kish_engine* engine, void* block) {
    const kish_allocator allocator = kish_core(engine)->allocator;
    if (block) allocator.reallocate(allocator.user, block, 0);
}

void* kish_allocate(kish_engine* engine, size_t size) {
    void* block = kish_reallocate(engine, NULL, size);
    if (block) return memset(block, 0, size);
    KISH_FAIL(engine, KISH_ERROR_OUT_OF_MEMORY, "out of memory for %zu bytes", size);
    return NULL;
}

char* kish_copy_text(kish_engine* engine, const char* text) {
    size_t size = strlen(text) + 1;
    char* copy = kish_allocate(engine, size);
    return copy ? memcpy(copy, text, size) : NULL;
}

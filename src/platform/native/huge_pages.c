// Faulting in small pages takes about as long as decoding into them.
#include "base/memory.h"

#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>
#ifdef MADV_HUGEPAGE
#include <malloc.h>
#endif

enum { LEAST_SIZE = 4 << 20 };

void* kish_ask_for_huge_pages(void* block, size_t size) {
    if (!block || size < LEAST_SIZE) return block;
#ifdef MADV_HUGEPAGE
    // Advice on only a part would split the block's mapping, and realloc would then have to copy it.
    size_t lead = (uintptr_t)block % (size_t)getpagesize();
    madvise((char*)block - lead, lead + malloc_usable_size(block), MADV_HUGEPAGE);
#endif
    return block;
}

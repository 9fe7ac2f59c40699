// WebAssembly's pages are all of one size.
#include "base/memory.h"

void* kish_ask_for_huge_pages(void* block, size_t size) {
    (void)size;
    return block;
}

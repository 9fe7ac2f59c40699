// All that Recast needs of a C++ runtime: its virtual destructors name these.
#include <stdlib.h>

void operator delete(void* block) noexcept { // NOLINT(misc-new-delete-overloads)
    free(block);
}

void operator delete(void* block, size_t /*size*/) noexcept {
    free(block);
}

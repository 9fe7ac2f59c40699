// What a C runtime does for a program: it starts main(), and gives malloc() its memory.
#include <errno.h>
#include <stdint.h>
#include <unistd.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's and the compiler's names
extern char __heap_base;
void __wasm_call_ctors(void);
int __main_void(void);
// NOLINTEND(bugprone-reserved-identifier)

void kish_js_view_memory(void);
void kish_enter_main(void);

void kish_enter_main(void) {
    __wasm_call_ctors();
    __main_void();
}

// Growing detaches JavaScript's views and may copy, so memory grows by at least a quarter where it can.
void* sbrk(intptr_t increment) {
    enum { PAGE_SIZE = 65536 };
    static char* end = &__heap_base;
    size_t pages = __builtin_wasm_memory_size(0);
    size_t room = pages * PAGE_SIZE - (uintptr_t)end;
    if ((size_t)increment > room) {
        size_t needed = ((size_t)increment - room) / PAGE_SIZE + 1;
        if (__builtin_wasm_memory_grow(0, needed + pages / 4) == SIZE_MAX &&
            __builtin_wasm_memory_grow(0, needed) == SIZE_MAX) {
            return (void*)-1; // NOLINT(performance-no-int-to-ptr): the failure that sbrk() is specified to give
        }
        kish_js_view_memory();
    }
    end += increment;
    return end - increment;
}

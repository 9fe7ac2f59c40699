// Memory from the engine's allocator.
#pragma once

#include <kish/types.h>

// Zeroed. On failure these record KISH_ERROR_OUT_OF_MEMORY and return NULL.
void* kish_allocate(kish_engine* engine, size_t size);
char* kish_copy_text(kish_engine* engine, const char* text);

// Not zeroed, and records no error, so any thread may call it.
void* kish_reallocate(kish_engine* engine, void* block, size_t size);
void kish_free(kish_engine* engine, void* block);

// The allocator of an engine that was given none.
void* kish_system_reallocate(void* user, void* block, size_t size);
// Each platform has this. It takes a block of malloc's or NULL, and gives it back.
void* kish_ask_for_huge_pages(void* block, size_t size);

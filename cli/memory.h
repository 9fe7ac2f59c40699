// Small allocations, whose failure ends the program.
#pragma once

void* must_have(void* block);
// The caller frees it.
__attribute__((format(printf, 1, 2))) char* format_text(const char* format, ...);

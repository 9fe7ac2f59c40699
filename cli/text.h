// Writing text that may come from a file, so that it stays text. Bytes that are not UTF-8 are replaced.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

// Why something failed, as a line for its user.
typedef struct Problem {
    char text[2048];
} Problem;

// Returns false, for a failing function to pass on.
__attribute__((format(printf, 2, 3))) bool describe(Problem* problem, const char* format, ...);

// For a terminal: nothing in it can move the cursor or reorder the line.
void print_text(FILE* out, const char* text);
// "kish: ", and then such a line, on stderr. It takes the place of a progress bar.
__attribute__((format(printf, 1, 2))) void complain(const char* format, ...);
// With its quotes.
void print_json_string(FILE* out, const char* text);
// A name as one part of a path: it cannot leave its folder, hide, or pass for a flag. It is cut to fit.
void make_file_name(char* out, size_t capacity, const char* name);

// Either may be NULL.
bool is_same_text(const char* a, const char* b);
// FNV-1a, going on from `hash`.
uint64_t hash_bytes(uint64_t hash, const void* bytes, size_t size);

// Running other programs, with no shell between.
#pragma once

#include <sys/types.h>

typedef struct Outcome {
    int status; // the exit status, or minus the signal
    char out[4096], err[4096];
} Outcome;

#define WORDS(...) ((const char* const[]){__VA_ARGS__, NULL})

// `name`.out and `name`.err in the current folder get its output. It ends with the test, if not before.
pid_t start_program(const char* name, const char* const* words);
Outcome finish_program(const char* name, pid_t process);
Outcome run_program(const char* const* words);

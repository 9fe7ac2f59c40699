// Each target hands an input to one reader, and uses what comes of it as a program would.
#pragma once

#include "trial.h"

typedef struct Target {
    const char* name;
    void (*run)(Trial* trial);
} Target;

extern const Target TARGETS[]; // up to one with no name

void fuzz_batch_list(Trial* trial);
void fuzz_journal(Trial* trial);

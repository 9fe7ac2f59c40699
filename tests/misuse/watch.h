// Runs a trial in a process of its own, so that a crash or a hang is put down to the call that caused it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// `trial` is run again after each crash or hang, and must then begin the same steps in the same order. Gives the number
// of faults.
uint32_t watch(void (*trial)(void));

// Steps are counted within a part. Each says whether it is still to be done.
bool begin_part(uint32_t part);
__attribute__((format(printf, 1, 2))) bool begin_step(const char* format, ...);
// Says more exactly what the step is doing, and gives it its time anew.
__attribute__((format(printf, 1, 2))) void describe_step(const char* format, ...);
__attribute__((format(printf, 1, 2))) void note_fault(const char* format, ...);

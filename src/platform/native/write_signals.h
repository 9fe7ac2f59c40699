// A closed pipe or connection, or a limit on the size of files, raises a signal that would end the program.
#pragma once

#include <signal.h>

typedef struct SignalState {
    sigset_t blocked, pending;
} SignalState;

// For the calling thread, whose writes then only fail. Gives the state before.
SignalState kish_block_write_signals(void);
// Those that were raised meanwhile are dropped.
void kish_restore_write_signals(const SignalState* before);

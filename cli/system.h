// Small things that the commands ask of the system.
#pragma once

#include <signal.h>

int count_cores(void);
// Those above the file. A failure shows when the file is written.
void make_folders_for(const char* path);
// The signals that ask a program to end, less those that it was started to ignore.
sigset_t ending_signals(void);

// Small things that the commands ask of the system.
#pragma once

#include <signal.h>

int count_cores(void);
// Those above the file. A failure shows when the file is written.
void make_folders_for(const char* path);
// The signals that ask a program to end, less those that it was started to ignore.
sigset_t ending_signals(void);
// Gives freed memory back to the system if the process has grown by much since `*floor`, which starts at 0. The
// allocator would keep what the largest job so far has used.
void trim_memory(long* floor);

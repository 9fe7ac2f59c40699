// Small things that the commands ask of the system.
#pragma once

#include <signal.h>

int count_cores(void);
// Those above the file. A failure shows when the file is written.
void make_folders_for(const char* path);
// For appending; it is made, with its folders, if need be. -1 on failure.
int open_record(const char* path);
// Absolute, with no ".", ".." or doubled slash, for telling whether two paths are one. Links are not followed. The
// caller frees it.
char* simplify_path(const char* path);
// Keeps the files that are opened later from taking the place of a standard stream that is closed.
void hold_standard_streams(void);
// Gives lavapipe a folder that it can write in. Call it before there is a second thread.
void choose_runtime_folder(void);
// The signals that ask a program to end, less those that it was started to ignore.
sigset_t ending_signals(void);
// Left to itself the allocator learns to put large blocks in its heaps, where small lasting ones then strand them.
void keep_large_blocks_apart(void);
// Gives freed memory back to the system if the process has grown by much since `*floor`, which starts at 0. The
// allocator would keep what the largest job so far has used. `*floor` is then what it holds.
void trim_memory(long* floor);

// Which files batches have written, so that they replace no others: .kish-batch-files, in the output folder. Each line
// has the format's version, a hash of a file's path from that folder, a hash of its size and time, and a time. That is
// 0 once the file is saved, and else when its saving began, which stands in if the process dies before the next line.
#pragma once

#include "text.h"

#include <stdio.h>

typedef struct Receipts {
    FILE* reader;
    int writer;   // open for appending, which shards may do at once
    char* folder; // simplified
    void* tree;   // for tsearch()
} Receipts;

bool open_receipts(Receipts* receipts, const char* folder, Problem* problem);
// Takes in the lines that other processes have added.
void read_receipts(Receipts* receipts);
// Whether saving there would replace a file that no batch wrote, or that has changed since.
bool is_foreign_file(const Receipts* receipts, const char* path);
// Any thread may call these two. `receipts` may be NULL.
void note_saving(const Receipts* receipts, const char* path);
void note_saved(const Receipts* receipts, const char* path);
// It takes a zeroed one.
void close_receipts(Receipts* receipts);

// The record of finished jobs that lets a batch resume: .kish-batch, in the output folder. Each line has the format's
// version, a hash of the job's model and flags, its count of frames, and a hash of the sizes and times of its outputs
// and of the files that its model refers to. The paths of those follow, each after a tab.
// Losing a line, or the whole file, only means that work is done again.
#pragma once

#include "options.h"
#include "source_files.h"
#include "text.h"

typedef struct Journal {
    int file; // open for appending, which shards may do at once
    struct JournalEntry* entries;
    size_t count;
} Journal;

bool open_journal(Journal* journal, const char* folder, Problem* problem);
// Of the model and the environment as they are now, and of the flags.
uint64_t identify_job(const Options* options);
// The job's count of frames if it was done before and all those files are untouched since; else 0.
uint32_t look_up_job(const Journal* journal, uint64_t identity, const Options* options);
// Any thread may call it.
void record_job(const Journal* journal, uint64_t identity, const Options* options, uint32_t frame_count,
                const SourceFiles* sources);
void close_journal(Journal* journal);

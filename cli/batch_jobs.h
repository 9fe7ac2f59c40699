// The jobs of a batch, from files, folders and JSON Lines lists.
#pragma once

#include "options.h"
#include "text.h"

#include <limits.h>

// Only text, so that a long catalogue takes little memory.
typedef struct Job {
    char* model;
    char* name;     // of its picture within the output folder, without the extension
    char* settings; // a list's flags and values, each with a zero after it, up to an empty flag; may be NULL
    char* flaw;     // why it cannot be run; else NULL
} Job;

typedef struct Jobs {
    Job* items;
    size_t count, capacity;
} Jobs;

// In an order that depends only on the operands and the names of files, so that shards agree on it.
bool gather_jobs(const Options* options, Jobs* jobs, Problem* problem);
// A zeroed one at the end.
Job* add_job(Jobs* jobs);
void free_jobs(Jobs* jobs);
// Adds the lines of a file, or for "-" of the standard input.
bool read_job_list(const char* path, Jobs* jobs, Problem* problem);

// A job as `kish render` would be given it. It points into itself and into the job.
typedef struct JobOptions {
    Options options;
    char paths[LAYER_COUNT][PATH_MAX];
} JobOptions;

// The model is set even on failure.
bool resolve_job(const Job* job, const Options* batch, JobOptions* resolved, Problem* problem);

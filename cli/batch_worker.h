// The process that runs a batch's jobs on one device, and what it tells the process that watches over it.
#pragma once

#include "batch_jobs.h"
#include "journal.h"
#include "receipts.h"

typedef enum NewsKind {
    NEWS_STARTED, // from here on the job may be what takes the worker down
    NEWS_FRAME,   // a sign of life
    NEWS_DONE,    // the text of these two is the job's line of JSON
    NEWS_FAILED,
} NewsKind;

// `size` bytes of text follow it.
typedef struct News {
    NewsKind kind;
    size_t job, size;
} News;

typedef struct Assignment {
    const Options* options;
    const Jobs* jobs;
    const Journal* journal;
    const Receipts* receipts;
    const size_t* queue; // indices of jobs that resolve
    size_t count;
    size_t suspects; // so many at the front run alone, with nothing overlapped
    int pipe;
} Assignment;

ExitStatus run_worker(const Assignment* assignment);

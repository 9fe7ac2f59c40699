// Background jobs, on the threads that also serve kish_parallel_for.
#pragma once

#include "base/jobs.h"

#include <stdatomic.h>

// The first field of whatever the job works on.
typedef struct Job {
    void (*run)(struct Job* job);
    struct Job *previous, *next; // in the queue
    bool queued, detached;
    atomic_bool done;
    atomic_bool cancelled; // a long job may then end early
} Job;

// A thread of another kind, which may submit and end jobs. It is stopped before the workers are.
typedef struct Service {
    void (*stop)(struct Service* service);
} Service;

// NULL if the engine has no workers.
Service** kish_place_for_downloader(kish_engine* engine);

// Marks a job done that was never submitted.
void kish_end_job(kish_engine* engine, Job* job);
// With no workers, it runs at once.
void kish_submit_job(kish_engine* engine, Job* job);
// Runs a job that is not under way ahead of the others, and never looks at it again, so `run` may free it.
void kish_detach_job(kish_engine* engine, Job* job, void (*run)(Job* job));
// Runs queued jobs itself until this one is done, or until others have ended and a few milliseconds have passed, so
// that the caller can use and free their results.
void kish_wait_for_job(kish_engine* engine, Job* job);
// Takes it off the queue, or else waits until it is done.
void kish_cancel_job(kish_engine* engine, Job* job);

#include "platform/native/workers.h"

#include "base/core.h"
#include "base/memory.h"

#include <kish/engine.h>
#include <pthread.h>
#include <sched.h>
#include <string.h>
#include <unistd.h>

enum { MAX_WORKERS = 15 };
static const double HELPING_SECONDS = 0.004;

typedef struct JobPool {
    pthread_mutex_t lock;
    pthread_cond_t work_queued, work_done;
    Job queue; // the head of a ring
    bool stopping;
    Service* downloader;
    uint32_t thread_count;
    pthread_t threads[MAX_WORKERS];
} JobPool;

static void enqueue(JobPool* pool, Job* job, Job* after) {
    job->previous = after;
    job->next = after->next;
    after->next = job->next->previous = job;
    job->queued = true;
    pthread_cond_signal(&pool->work_queued);
}

static void dequeue(Job* job) {
    job->previous->next = job->next;
    job->next->previous = job->previous;
    job->queued = false;
}

// Called with the lock held, which it lets go of meanwhile. False if the queue is empty.
static bool run_next(JobPool* pool) {
    Job* job = pool->queue.next;
    if (job == &pool->queue) return false;
    dequeue(job);
    bool detached = job->detached;
    pthread_mutex_unlock(&pool->lock);
    job->run(job);
    pthread_mutex_lock(&pool->lock);
    if (!detached) job->done = true;
    pthread_cond_broadcast(&pool->work_done);
    return true;
}

static void* work(void* context) {
    JobPool* pool = context;
    pthread_mutex_lock(&pool->lock);
    while (!pool->stopping || pool->queue.next->detached) {
        if (!run_next(pool)) pthread_cond_wait(&pool->work_queued, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static long usable_cores(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return sysconf(_SC_NPROCESSORS_ONLN);
}

// NULL if there are to be no workers, or none can be had; work then runs in place.
static JobPool* pool_of(kish_engine* engine) {
    Core* core = kish_core(engine);
    if (core->jobs || core->worker_count == 0) return core->jobs;
    long wanted = core->worker_count > 0 ? core->worker_count : KISH_MAX(usable_cores() - 1, 1);
    core->worker_count = 0;
    JobPool* pool = core->jobs = kish_reallocate(engine, NULL, sizeof *pool);
    if (!pool) return NULL;
    *pool = (JobPool){.queue = {.previous = &pool->queue, .next = &pool->queue}};
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->work_queued, NULL);
    pthread_cond_init(&pool->work_done, NULL);
    while (pool->thread_count < KISH_MIN(wanted, MAX_WORKERS) &&
           pthread_create(&pool->threads[pool->thread_count], NULL, work, pool) == 0) {
        pool->thread_count++;
    }
    if (!pool->thread_count) kish_stop_workers(engine);
    return core->jobs;
}

bool kish_has_threads(void) {
    return true;
}

uint32_t kish_count_workers(kish_engine* engine) {
    const JobPool* pool = pool_of(engine);
    return pool ? pool->thread_count : 0;
}

void kish_stop_workers(kish_engine* engine) {
    JobPool* pool = kish_core(engine)->jobs;
    if (!pool) return;
    if (pool->downloader) pool->downloader->stop(pool->downloader);
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_cond_broadcast(&pool->work_queued);
    pthread_mutex_unlock(&pool->lock);
    for (uint32_t i = 0; i < pool->thread_count; i++) pthread_join(pool->threads[i], NULL);
    pthread_cond_destroy(&pool->work_done);
    pthread_cond_destroy(&pool->work_queued);
    pthread_mutex_destroy(&pool->lock);
    kish_free(engine, pool);
    kish_core(engine)->jobs = NULL;
}

Service** kish_place_for_downloader(kish_engine* engine) {
    JobPool* pool = pool_of(engine);
    return pool ? &pool->downloader : NULL;
}

void kish_end_job(kish_engine* engine, Job* job) {
    JobPool* pool = kish_core(engine)->jobs;
    if (pool) pthread_mutex_lock(&pool->lock);
    job->done = true;
    if (pool) pthread_cond_broadcast(&pool->work_done);
    if (pool) pthread_mutex_unlock(&pool->lock);
}

void kish_submit_job(kish_engine* engine, Job* job) {
    JobPool* pool = pool_of(engine);
    if (!pool) {
        job->run(job);
        job->done = true;
        return;
    }
    pthread_mutex_lock(&pool->lock);
    enqueue(pool, job, pool->queue.previous);
    pthread_mutex_unlock(&pool->lock);
}

void kish_detach_job(kish_engine* engine, Job* job, void (*run)(Job* job)) {
    JobPool* pool = kish_core(engine)->jobs;
    if (!pool) {
        run(job);
        return;
    }
    pthread_mutex_lock(&pool->lock);
    *job = (Job){.run = run, .detached = true};
    enqueue(pool, job, &pool->queue);
    pthread_mutex_unlock(&pool->lock);
}

void kish_wait_for_job(kish_engine* engine, Job* job) {
    if (job->done) return;
    JobPool* pool = kish_core(engine)->jobs;
    double deadline = kish_get_time() + HELPING_SECONDS;
    pthread_mutex_lock(&pool->lock);
    while (!job->done && kish_get_time() < deadline) {
        if (!run_next(pool)) pthread_cond_wait(&pool->work_done, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
}

void kish_cancel_job(kish_engine* engine, Job* job) {
    if (job->done) return;
    job->cancelled = true;
    JobPool* pool = kish_core(engine)->jobs;
    pthread_mutex_lock(&pool->lock);
    if (job->queued) {
        dequeue(job);
        job->done = true;
    }
    while (!job->done) pthread_cond_wait(&pool->work_done, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

typedef struct Ranges {
    RangeFn function;
    void* context;
    uint32_t count, grain;
    atomic_uint_fast64_t next;
} Ranges;

typedef struct RangeJob {
    Job job;
    Ranges* ranges;
} RangeJob;

static void take_ranges(Ranges* ranges) {
    for (;;) {
        uint64_t begin = atomic_fetch_add(&ranges->next, ranges->grain);
        if (begin >= ranges->count) return;
        ranges->function(ranges->context, (uint32_t)begin, (uint32_t)KISH_MIN(begin + ranges->grain, ranges->count));
    }
}

static void run_range_job(Job* job) {
    take_ranges(((RangeJob*)job)->ranges);
}

void kish_parallel_for(kish_engine* engine, uint32_t count, uint32_t grain, RangeFn function, void* context) {
    Ranges ranges = {function, context, count, grain, 0};
    JobPool* pool = count > grain ? pool_of(engine) : NULL;
    uint32_t helper_count = pool ? KISH_MIN(pool->thread_count, (count - 1) / grain) : 0;
    RangeJob helpers[MAX_WORKERS];
    if (pool) {
        pthread_mutex_lock(&pool->lock);
        for (uint32_t i = 0; i < helper_count; i++) {
            helpers[i] = (RangeJob){{.run = run_range_job}, &ranges};
            enqueue(pool, &helpers[i].job, &pool->queue); // ahead of loads: a frame is waiting
        }
        pthread_mutex_unlock(&pool->lock);
    }
    take_ranges(&ranges);
    for (uint32_t i = 0; i < helper_count; i++) kish_cancel_job(engine, &helpers[i].job);
}

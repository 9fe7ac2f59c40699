#include "encoders.h"

#include "save_frame.h"
#include "system.h"

#include <pthread.h>
#include <stdlib.h>

enum { MOST_THREADS = 8, MOST_PIXELS_HELD = 1 << 26, GRACE_SECONDS = 5 };

static struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    pthread_t threads[MOST_THREADS];
    int thread_count;
    Frame offered; // for the next free thread, if it has a shoot
    int busy;      // threads that have a frame, or are about to take one
    uint64_t pixels_held;
    bool halted, closing;
    sigset_t signals;
} pool = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};

static uint64_t pixels_of(const Frame* frame) {
    return (uint64_t)frame->shoot->options->size.width * frame->shoot->options->size.height;
}

// The lock is held before and after.
static void process(Frame frame) {
    Shoot* shoot = frame.shoot;
    uint64_t pixels = pixels_of(&frame);
    pthread_mutex_unlock(&pool.lock);
    save_frame(&frame);
    pthread_mutex_lock(&pool.lock);
    while (shoot->frames_saved != frame.index) pthread_cond_wait(&pool.changed, &pool.lock);
    pthread_mutex_unlock(&pool.lock);
    append_frame(&frame);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) free(frame.layers[layer]);
    if (frame.is_last && shoot->on_end) shoot->on_end(shoot);
    pthread_mutex_lock(&pool.lock);
    if (!frame.is_last) shoot->frames_saved++;
    pool.busy--;
    pool.pixels_held -= pixels;
    pthread_cond_broadcast(&pool.changed);
}

static void* serve(void* unused) {
    pthread_mutex_lock(&pool.lock);
    while (pool.offered.shoot || !pool.closing) {
        Frame frame = pool.offered;
        pool.offered.shoot = NULL;
        if (frame.shoot) {
            pthread_cond_broadcast(&pool.changed);
            process(frame);
        } else {
            pthread_cond_wait(&pool.changed, &pool.lock);
        }
    }
    pthread_mutex_unlock(&pool.lock);
    return unused;
}

static bool has_room(uint64_t pixels) {
    if (pool.halted || pool.offered.shoot) return false;
    if (pool.busy && pool.pixels_held + pixels > MOST_PIXELS_HELD) return false;
    if (pool.busy == pool.thread_count && pool.thread_count < MOST_THREADS && pool.thread_count < count_cores() &&
        pthread_create(&pool.threads[pool.thread_count], NULL, serve, NULL) == 0) {
        pool.thread_count++;
    }
    return pool.busy < pool.thread_count || !pool.thread_count;
}

void encode_frame(const Frame* frame) {
    pthread_mutex_lock(&pool.lock);
    while (!has_room(pixels_of(frame))) pthread_cond_wait(&pool.changed, &pool.lock);
    pool.busy++;
    pool.pixels_held += pixels_of(frame);
    if (pool.thread_count) {
        pool.offered = *frame;
        pthread_cond_broadcast(&pool.changed);
    } else {
        process(*frame);
    }
    pthread_mutex_unlock(&pool.lock);
}

void finish_encoding(void) {
    pthread_mutex_lock(&pool.lock);
    pool.closing = true;
    pthread_cond_broadcast(&pool.changed);
    pthread_mutex_unlock(&pool.lock);
    while (pool.thread_count) pthread_join(pool.threads[--pool.thread_count], NULL);
    pool.closing = false;
}

static void* await_signal(void* unused) {
    int number;
    sigwait(&pool.signals, &number);
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += GRACE_SECONDS;
    pthread_mutex_lock(&pool.lock);
    pool.halted = true;
    while (pool.busy && pthread_cond_timedwait(&pool.changed, &pool.lock, &deadline) == 0) {
    }
    pthread_sigmask(SIG_UNBLOCK, &pool.signals, NULL);
    signal(number, SIG_DFL);
    raise(number);
    return unused;
}

void guard_encoders_from_signals(void) {
    pool.signals = ending_signals();
    pthread_sigmask(SIG_BLOCK, &pool.signals, NULL);
    pthread_t thread;
    if (pthread_create(&thread, NULL, await_signal, NULL) == 0) {
        pthread_detach(thread);
    } else {
        pthread_sigmask(SIG_UNBLOCK, &pool.signals, NULL);
    }
}

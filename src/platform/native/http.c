#include "platform/native/http.h"

#include "base/memory.h"
#include "platform/native/transfer.h"
#include "platform/native/workers.h"
#include "platform/native/write_signals.h"

#include <pthread.h>
#include <string.h>
#include <strings.h>

enum { MAX_AT_ONCE = 16, LONGEST_POLL_MS = 1000 };

typedef struct Slot {
    Download* download; // NULL if it is free
    Transfer transfer;
} Slot;

typedef struct Downloader {
    Service service;
    kish_engine* engine;
    Curl curl;
    Slot slots[MAX_AT_ONCE];
    uint32_t active;

    pthread_t thread;
    pthread_mutex_t lock; // for the fields below
    pthread_cond_t changed;
    TAILQ_HEAD(, Download) waiting;
    CURLM* driver; // NULL until libcurl has been loaded; it keeps the connections
    bool stopping;
} Downloader;

bool kish_is_url(const char* path) {
    return !strncasecmp(path, "https://", strlen("https://")) || !strncasecmp(path, "http://", strlen("http://"));
}

static kish_result open_driver(Downloader* downloader, Fault* fault) {
    if (downloader->driver) return KISH_OK;
    kish_result result = kish_load_curl(&downloader->curl, fault);
    CURLM* driver = result ? NULL : downloader->curl.multi_init();
    pthread_mutex_lock(&downloader->lock);
    downloader->driver = driver;
    pthread_mutex_unlock(&downloader->lock);
    return driver || result ? result : kish_note(fault, KISH_ERROR_OUT_OF_MEMORY, "libcurl could not start");
}

static void vacate(Downloader* downloader, Slot* slot, CURLcode code) {
    Download* download = slot->download;
    if (!download->result) download->result = kish_judge_transfer(&slot->transfer, code, &download->fault);
    if (slot->transfer.handle) downloader->curl.multi_remove_handle(downloader->driver, slot->transfer.handle);
    kish_close_transfer(&slot->transfer);
    slot->download = NULL;
    downloader->active--;
    download->ended(download);
}

static void begin(Downloader* downloader, Download* download) {
    download->result = open_driver(downloader, &download->fault);
    if (download->result) {
        download->ended(download);
        return;
    }
    Slot* slot = downloader->slots;
    while (slot->download) slot++;
    *slot = (Slot){download, {downloader->engine, &downloader->curl, download->content}};
    downloader->active++;
    download->result =
        kish_open_transfer(&slot->transfer, download->fetch, download->patience, download->is_public, &download->fault);
    if (download->result || downloader->curl.multi_add_handle(downloader->driver, slot->transfer.handle))
        vacate(downloader, slot, CURLE_FAILED_INIT);
}

// Moves the transfers on, or else waits until one can move or `wake` is called.
static void drive(Downloader* downloader) {
    const Curl* curl = &downloader->curl;
    uint32_t before = downloader->active;
    int running, unread;
    CURLMcode trouble = curl->multi_perform(downloader->driver, &running);
    for (const CURLMsg* ending; (ending = curl->multi_info_read(downloader->driver, &unread));) {
        Slot* slot = downloader->slots;
        while (!slot->download || slot->transfer.handle != ending->easy_handle) slot++;
        vacate(downloader, slot, ending->data.result);
    }
    if (!trouble && downloader->active == before)
        trouble = curl->multi_poll(downloader->driver, NULL, 0, LONGEST_POLL_MS, NULL);
    for (Slot* slot = downloader->slots; slot < downloader->slots + MAX_AT_ONCE; slot++) {
        if (slot->download && (trouble || slot->download->cancelled))
            vacate(downloader, slot, CURLE_ABORTED_BY_CALLBACK);
    }
}

// This and the next are called with the lock held.
static void wake(Downloader* downloader) {
    pthread_cond_signal(&downloader->changed);
    if (downloader->driver) downloader->curl.multi_wakeup(downloader->driver);
}

static void dequeue(Download* download) {
    TAILQ_REMOVE(&download->downloader->waiting, download, queue);
    download->queued = false;
}

static void* work(void* context) {
    Downloader* downloader = context;
    kish_block_write_signals(); // CURLOPT_NOSIGNAL leaves SIGPIPE to us
    pthread_mutex_lock(&downloader->lock);
    while (!downloader->stopping) {
        Download* next = downloader->active < MAX_AT_ONCE ? TAILQ_FIRST(&downloader->waiting) : NULL;
        if (!next && !downloader->active) {
            pthread_cond_wait(&downloader->changed, &downloader->lock);
            continue;
        }
        if (next) dequeue(next);
        pthread_mutex_unlock(&downloader->lock);
        if (next) begin(downloader, next);
        if (!next) drive(downloader);
        pthread_mutex_lock(&downloader->lock);
    }
    pthread_mutex_unlock(&downloader->lock);
    return NULL;
}

static void open_downloader(Downloader* downloader, kish_engine* engine) {
    *downloader = (Downloader){.engine = engine};
    TAILQ_INIT(&downloader->waiting);
    pthread_mutex_init(&downloader->lock, NULL);
    pthread_cond_init(&downloader->changed, NULL);
}

static void close_downloader(Downloader* downloader) {
    if (downloader->driver) downloader->curl.multi_cleanup(downloader->driver);
    pthread_cond_destroy(&downloader->changed);
    pthread_mutex_destroy(&downloader->lock);
}

// Every download has ended by now.
static void stop(Service* service) {
    Downloader* downloader = (Downloader*)service;
    pthread_mutex_lock(&downloader->lock);
    downloader->stopping = true;
    wake(downloader);
    pthread_mutex_unlock(&downloader->lock);
    pthread_join(downloader->thread, NULL);
    close_downloader(downloader);
    kish_free(downloader->engine, downloader);
}

// NULL if there is to be no thread, or none can be had.
static Downloader* downloader_of(kish_engine* engine) {
    Service** place = kish_place_for_downloader(engine);
    if (!place || *place) return place ? (Downloader*)*place : NULL;
    Downloader* downloader = kish_reallocate(engine, NULL, sizeof *downloader);
    if (!downloader) return NULL;
    open_downloader(downloader, engine);
    downloader->service.stop = stop;
    if (pthread_create(&downloader->thread, NULL, work, downloader) == 0) {
        *place = &downloader->service;
        return downloader;
    }
    close_downloader(downloader);
    kish_free(engine, downloader);
    return NULL;
}

static void download_in_place(kish_engine* engine, Download* download) {
    SignalState signals = kish_block_write_signals();
    Downloader downloader;
    open_downloader(&downloader, engine);
    begin(&downloader, download);
    while (downloader.active) drive(&downloader);
    close_downloader(&downloader);
    kish_restore_write_signals(&signals);
}

void kish_start_download(kish_engine* engine, Download* download) {
    Downloader* downloader = download->downloader = downloader_of(engine);
    if (!downloader) {
        download_in_place(engine, download);
        return;
    }
    pthread_mutex_lock(&downloader->lock);
    TAILQ_INSERT_TAIL(&downloader->waiting, download, queue);
    download->queued = true;
    wake(downloader);
    pthread_mutex_unlock(&downloader->lock);
}

void kish_cancel_download(Download* download) {
    Downloader* downloader = download->downloader;
    if (!downloader) return;
    pthread_mutex_lock(&downloader->lock);
    bool queued = download->queued;
    if (queued) dequeue(download);
    download->cancelled = true;
    wake(downloader);
    pthread_mutex_unlock(&downloader->lock);
    if (!queued) return;
    download->result = kish_note(&download->fault, KISH_ERROR_IO, "it was cancelled");
    download->ended(download);
}

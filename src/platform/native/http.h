// Downloads over HTTP and HTTPS, and no other protocol. One thread carries all of an engine's, on shared connections.
#pragma once

#include "platform/native/files.h"

#include <stdatomic.h>
#include <sys/queue.h>
#include <sys/socket.h>

enum { HTTP_PATIENCE_SECONDS = 30 };

// The caller sets the first five fields, and zeroes the others.
typedef struct Download {
    const Fetch* fetch;
    long patience; // the seconds for which the server may be silent
    bool (*is_public)(const struct sockaddr* address);
    Content* content;
    void (*ended)(struct Download* download); // called once, on any thread

    kish_result result;
    Fault fault;

    struct Downloader* downloader; // NULL unless it runs in the background
    TAILQ_ENTRY(Download) queue;
    bool queued;
    atomic_bool cancelled;
} Download;

bool kish_is_url(const char* path);

// On an engine with no workers it blocks until the download has ended.
void kish_start_download(kish_engine* engine, Download* download);
// It ends at once or soon after, if it has not yet.
void kish_cancel_download(Download* download);

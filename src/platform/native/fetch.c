#include "platform/fetch.h"

#include "base/error.h"
#include "base/memory.h"
#include "platform/native/fetch_job.h"
#include "platform/native/file_notice.h"
#include "platform/native/network_rule.h"
#include "platform/native/uri.h"

#include <string.h>

enum { BYTES_WORTH_A_JOB = 1 << 20 }; // giving back this many takes longer than waking a worker

// What a clone or a repository's raw URL has in place of a large file. A reader would name only a symptom of it.
static bool is_lfs_pointer(const Content* content) {
    static const char START[] = "version https://git-lfs";
    return content->size >= sizeof START && !memcmp(content->bytes, START, sizeof START - 1);
}

static kish_result read_and_decode(FetchJob* job, Fault* fault) {
    Fetch* fetch = job->fetch;
    if (!fetch->bytes) {
        if (job->download.result) *fault = job->download.fault;
        KISH_TRY(job->download.fetch ? job->download.result
                                     : kish_read_content(job->engine, fetch, &job->content, fault));
        if (is_lfs_pointer(&job->content))
            return kish_note(fault, KISH_ERROR_MALFORMED,
                             "it is only a Git LFS pointer; `git lfs pull` fetches the file");
        fetch->bytes = job->content.bytes;
        fetch->size = job->content.size;
    }
    if (!job->decode) return KISH_OK;
    kish_result result = job->decode(job, fault);
    kish_free_content(job->engine, &job->content);
    return result;
}

static void run(Job* base) {
    FetchJob* job = (FetchJob*)base;
    Fetch* fetch = job->fetch;
    Fault fault;
    fetch->result = read_and_decode(job, &fault);
    if (!fetch->result) return;
    bool named = fetch->uri && !kish_is_data_uri(fetch->uri);
    kish_note(&job->fault, fetch->result, "%.200s%s%s", named ? fetch->uri : "", named ? ": " : "", fault.reason);
    fetch->reason = job->fault.reason;
}

// Only decoding is worth a worker's turn.
static void on_downloaded(Download* download) {
    FetchJob* job = download->fetch->state;
    if (job->decode && !download->result && !download->cancelled) {
        kish_submit_job(job->engine, &job->job);
        return;
    }
    if (!download->cancelled) run(&job->job);
    kish_end_job(job->engine, &job->job);
}

// A path may be a URL, unless the engine has a file hook; all that it refers to then comes from the network too.
static bool needs_download(kish_engine* engine, const Fetch* fetch) {
    bool embedded = fetch->bytes || (fetch->uri && kish_is_data_uri(fetch->uri));
    return !embedded && !kish_core(engine)->files.read && kish_is_url(fetch->path);
}

kish_result kish_start_fetch_job(kish_engine* engine, Fetch* fetch, DecodeFn decode, intptr_t setting) {
    FetchJob* job = fetch->state = kish_allocate(engine, sizeof *job);
    if (!job) return kish_failure(engine);
    *job = (FetchJob){{.run = run}, engine, fetch, decode, .setting = setting};
    kish_notice_fetch(engine, fetch);
    if (needs_download(engine, fetch)) {
        job->download = (Download){fetch, HTTP_PATIENCE_SECONDS, kish_is_public_address, &job->content, on_downloaded};
        kish_start_download(engine, &job->download);
    } else {
        kish_submit_job(engine, &job->job);
    }
    return KISH_OK;
}

kish_result kish_start_fetch(kish_engine* engine, Fetch* fetch) {
    return kish_start_fetch_job(engine, fetch, NULL, 0);
}

bool kish_is_fetch_done(kish_engine* engine, const Fetch* fetch) {
    (void)engine;
    return !fetch->state || fetch->state->job.done;
}

void kish_wait_for_fetch(kish_engine* engine, const Fetch* fetch) {
    if (fetch->state) kish_wait_for_job(engine, &fetch->state->job);
}

static void free_job(Job* base) {
    FetchJob* job = (FetchJob*)base;
    kish_free_content(job->engine, &job->content);
    kish_free(job->engine, job->made);
    kish_free(job->engine, job);
}

void kish_end_fetch(kish_engine* engine, Fetch* fetch) {
    FetchJob* job = fetch->state;
    if (!job) return;
    if (!job->job.done) kish_cancel_download(&job->download);
    kish_cancel_job(engine, &job->job);
    free_job(&job->job);
    fetch->state = NULL;
}

// What a file hook has lent goes back at once.
void kish_end_fetch_aside(kish_engine* engine, Fetch* fetch) {
    FetchJob* job = fetch->state;
    if (job && job->job.done && !job->content.lent &&
        KISH_MAX(fetch->size, (uint64_t)fetch->width * fetch->height * 4) >= BYTES_WORTH_A_JOB) {
        fetch->state = NULL;
        kish_detach_job(engine, &job->job, free_job);
    } else {
        kish_end_fetch(engine, fetch);
    }
}

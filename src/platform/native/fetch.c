#include "platform/fetch.h"

#include "base/error.h"
#include "base/memory.h"
#include "platform/native/fetch_job.h"
#include "platform/native/file_notice.h"
#include "platform/native/uri.h"

static kish_result read_and_decode(FetchJob* job, Fault* fault) {
    Fetch* fetch = job->fetch;
    if (!fetch->bytes) {
        KISH_TRY(kish_read_content(job->engine, fetch, &job->cancelled, &job->content, fault));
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

kish_result kish_start_fetch_job(kish_engine* engine, Fetch* fetch, DecodeFn decode, intptr_t setting) {
    FetchJob* job = fetch->state = kish_allocate(engine, sizeof *job);
    if (!job) return kish_failure(engine);
    *job = (FetchJob){{.run = run}, engine, fetch, decode, .setting = setting};
    kish_notice_fetch(engine, fetch);
    kish_submit_job(engine, &job->job);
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

void kish_end_fetch(kish_engine* engine, Fetch* fetch) {
    FetchJob* job = fetch->state;
    if (!job) return;
    job->cancelled = true;
    kish_cancel_job(engine, &job->job);
    kish_free_content(engine, &job->content);
    kish_free(engine, job->made);
    kish_free(engine, job);
    fetch->state = NULL;
}

// A fetch as a background job, which reads its content unless that was given, and then may decode it.
#pragma once

#include "platform/native/http.h"
#include "platform/native/workers.h"

typedef struct FetchState FetchJob;
// Runs on a worker, once the fetch has its bytes.
typedef kish_result (*DecodeFn)(FetchJob* job, Fault* fault);

struct FetchState {
    Job job;
    kish_engine* engine;
    Fetch* fetch;
    DecodeFn decode;   // may be NULL
    intptr_t setting;  // for the decoder: a number or an address
    Download download; // if its `fetch` is set, it brings the content before the job runs
    Content content;
    void* made; // by the decoder; it is freed when the fetch ends
    Fault fault;
};

kish_result kish_start_fetch_job(kish_engine* engine, Fetch* fetch, DecodeFn decode, intptr_t setting);

#include "platform/json.h"
#include "platform/native/fetch_job.h"

static kish_result decode(FetchJob* job, Fault* fault) {
    (void)fault;
    Fetch* fetch = job->fetch;
    fetch->bytes = job->made = kish_try_parsing_json(job->engine, fetch->bytes, &fetch->size);
    return KISH_OK;
}

kish_result kish_start_json_parsing(kish_engine* engine, Fetch* fetch) {
    return kish_start_fetch_job(engine, fetch, decode, 0);
}

#include "platform/mesh_codecs.h"
#include "platform/native/draco_reader.h"
#include "platform/native/fetch_job.h"

static kish_result decode(FetchJob* job, Fault* fault) {
    Fetch* fetch = job->fetch;
    kish_result result = kish_decode_draco(job->engine, fetch, &job->made, &fetch->size, fault);
    fetch->bytes = job->made;
    return result;
}

kish_result kish_start_draco_decoding(kish_engine* engine, Fetch* fetch) {
    return kish_start_fetch_job(engine, fetch, decode, 0);
}

#include "platform/decompress.h"

#include "base/memory.h"
#include "platform/native/fetch_job.h"

#include <libdeflate.h>
#include <zstd.h>

enum { PACKING_COUNT = PACKING_ZSTD + 1 };

static kish_result expand(const Fetch* fetch, Packing packing, void* out, size_t size) {
    if (packing == PACKING_ZSTD)
        return ZSTD_decompress(out, size, fetch->bytes, fetch->size) == size ? KISH_OK : KISH_ERROR_MALFORMED;
    struct libdeflate_decompressor* state = libdeflate_alloc_decompressor();
    if (!state) return KISH_ERROR_OUT_OF_MEMORY;
    enum libdeflate_result result = libdeflate_gzip_decompress(state, fetch->bytes, fetch->size, out, size, NULL);
    libdeflate_free_decompressor(state);
    return result ? KISH_ERROR_MALFORMED : KISH_OK;
}

static kish_result decode(FetchJob* job, Fault* fault) {
    size_t size = (size_t)job->setting / PACKING_COUNT;
    job->made = kish_reallocate(job->engine, NULL, size + 1);
    kish_result result = job->made ? expand(job->fetch, (Packing)(job->setting % PACKING_COUNT), job->made, size)
                                   : KISH_ERROR_OUT_OF_MEMORY;
    if (result == KISH_ERROR_MALFORMED) return kish_note(fault, result, "the compressed data is corrupt or cut short");
    if (result) return kish_note(fault, result, "out of memory");
    job->fetch->bytes = job->made;
    job->fetch->size = size;
    return KISH_OK;
}

kish_result kish_start_decompressing(kish_engine* engine, Fetch* fetch, Packing packing, size_t size) {
    return kish_start_fetch_job(engine, fetch, decode, (intptr_t)(size * PACKING_COUNT + packing));
}

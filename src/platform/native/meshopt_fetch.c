// The one use of meshoptimizer.
#include "base/memory.h"
#include "platform/mesh_codecs.h"
#include "platform/native/fetch_job.h"

#include <meshoptimizer.h>

static int (*const DECODERS[])(void* out, size_t count, size_t stride, const unsigned char* bytes, size_t size) = {
    [MESHOPT_ATTRIBUTES] = meshopt_decodeVertexBuffer,
    [MESHOPT_TRIANGLES] = meshopt_decodeIndexBuffer,
    [MESHOPT_INDICES] = meshopt_decodeIndexSequence,
};

static void (*const FILTERS[])(void* values, size_t count, size_t stride) = {
    [MESHOPT_OCTAHEDRAL] = meshopt_decodeFilterOct,
    [MESHOPT_QUATERNION] = meshopt_decodeFilterQuat,
    [MESHOPT_EXPONENTIAL] = meshopt_decodeFilterExp,
    [MESHOPT_COLOR] = meshopt_decodeFilterColor,
};

static kish_result decode(FetchJob* job, Fault* fault) {
    Fetch* fetch = job->fetch;
    const MeshoptLayout* layout = (const MeshoptLayout*)job->setting; // NOLINT(performance-no-int-to-ptr)
    size_t size = (size_t)layout->count * layout->stride;
    job->made = kish_reallocate(job->engine, NULL, size);
    if (!job->made) return kish_note(fault, KISH_ERROR_OUT_OF_MEMORY, "out of memory");
    if (DECODERS[layout->mode](job->made, layout->count, layout->stride, fetch->bytes, fetch->size) != 0)
        return kish_note(fault, KISH_ERROR_MALFORMED, "the meshopt data is corrupt");
    if (layout->filter) FILTERS[layout->filter](job->made, layout->count, layout->stride);
    fetch->bytes = job->made;
    fetch->size = size;
    return KISH_OK;
}

kish_result kish_start_meshopt_decoding(kish_engine* engine, Fetch* fetch, const MeshoptLayout* layout) {
    return kish_start_fetch_job(engine, fetch, decode, (intptr_t)layout);
}

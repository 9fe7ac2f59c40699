#include "platform/fetch.h"

#include "base/error.h"
#include "base/memory.h"
#include "platform/native/files.h"
#include "platform/native/image.h"
#include "platform/native/uri.h"
#include "platform/native/workers.h"

typedef struct FetchState {
    Job job;
    kish_engine* engine;
    Fetch* fetch;
    Content content;
    Image image;
    Fault fault;
} FetchState;

static kish_result read_unless_given(FetchState* state, Fault* fault) {
    Fetch* fetch = state->fetch;
    if (fetch->bytes) return KISH_OK;
    KISH_TRY(kish_read_content(state->engine, fetch, &state->content, fault));
    fetch->bytes = state->content.bytes;
    fetch->size = state->content.size;
    return KISH_OK;
}

static void conclude(FetchState* state, kish_result result, const Fault* fault) {
    Fetch* fetch = state->fetch;
    fetch->result = result;
    if (!result) return;
    bool named = fetch->uri && !kish_is_data_uri(fetch->uri);
    kish_note(&state->fault, result, "%.200s%s%s", named ? fetch->uri : "", named ? ": " : "", fault->reason);
    fetch->reason = state->fault.reason;
}

static void run_fetch(Job* job) {
    Fault fault;
    conclude((FetchState*)job, read_unless_given((FetchState*)job, &fault), &fault);
}

static void run_image_fetch(Job* job) {
    FetchState* state = (FetchState*)job;
    Fetch* fetch = state->fetch;
    Fault fault;
    kish_result result = read_unless_given(state, &fault);
    if (!result) result = kish_decode_image(state->engine, fetch->bytes, fetch->size, &state->image, &fault);
    kish_free_content(state->engine, &state->content);
    fetch->bytes = NULL;
    fetch->width = state->image.width;
    fetch->height = state->image.height;
    conclude(state, result, &fault);
}

static kish_result start(kish_engine* engine, Fetch* fetch, void (*run)(Job* job)) {
    FetchState* state = fetch->state = kish_allocate(engine, sizeof *state);
    if (!state) return kish_failure(engine);
    state->job.run = run;
    state->engine = engine;
    state->fetch = fetch;
    kish_submit_job(engine, &state->job);
    return KISH_OK;
}

kish_result kish_start_fetch(kish_engine* engine, Fetch* fetch) {
    return start(engine, fetch, run_fetch);
}

kish_result kish_start_image_fetch(kish_engine* engine, Fetch* fetch) {
    return start(engine, fetch, run_image_fetch);
}

bool kish_is_fetch_done(kish_engine* engine, const Fetch* fetch) {
    (void)engine;
    return !fetch->state || fetch->state->job.done;
}

void kish_wait_for_fetch(kish_engine* engine, const Fetch* fetch) {
    if (fetch->state) kish_wait_for_job(engine, &fetch->state->job);
}

void kish_end_fetch(kish_engine* engine, Fetch* fetch) {
    FetchState* state = fetch->state;
    if (!state) return;
    kish_cancel_job(engine, &state->job);
    kish_free_content(engine, &state->content);
    kish_free(engine, state->image.rgba);
    kish_free(engine, state);
    fetch->state = NULL;
}

void kish_upload_image(const Device* device, const Fetch* fetch, const WGPUTexelCopyTextureInfo* destination) {
    const Image* image = &fetch->state->image;
    WGPUTexelCopyBufferLayout layout = {.bytesPerRow = image->width * 4, .rowsPerImage = image->height};
    wgpuQueueWriteTexture(device->queue, destination, image->rgba, (size_t)layout.bytesPerRow * image->height, &layout,
                          &(WGPUExtent3D){image->width, image->height, 1});
}

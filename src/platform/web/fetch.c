#include "platform/fetch.h"

#include "base/error.h"
#include "base/limit.h"
#include "base/memory.h"
#include "platform/compiling.h"
#include "platform/web/decoding.h"

#include <kish/load.h>
#include <stdio.h>

typedef struct FetchState {
    kish_engine* engine;
    uint32_t request; // its handle in JavaScript
    bool done;
    double file_bytes; // as many as have been counted
    void* content;     // the bytes, or the reason for a failure
    char refusal[KISH_ERROR_TEXT ? 128 : 1];
} FetchState;

typedef const char* (*AdmitFn)(Fetch* fetch, kish_limit limit, double amount);
typedef void* (*ConcludeFn)(Fetch* fetch, kish_result result, size_t size, uint32_t width, uint32_t height);

// In fetch.js and image.js.
uint32_t kish_js_start_fetch(const char* path, const char* uri, const uint8_t* bytes, size_t size, Decoder decoder,
                             AdmitFn admit, ConcludeFn conclude, Fetch* fetch, uint32_t (*wake)(kish_engine*),
                             kish_engine* engine);
void kish_js_wait_for_fetch(uint32_t request);
void kish_js_end_fetch(uint32_t request);
Decoder kish_js_image_decoder(void);
void kish_js_upload_image(uint32_t request, const WGPUTexelCopyTextureInfo* destination);

_Static_assert(KISH_ERROR_NOT_FOUND == 6 && KISH_ERROR_ACCESS_DENIED == 7 && KISH_ERROR_IO == 8 &&
                   KISH_ERROR_BAD_IMAGE == 12 && KISH_ERROR_LIMIT == 4 && KISH_LIMIT_FILE_BYTES == 0 &&
                   KISH_LIMIT_DECODED_BYTES == 1 && KISH_LIMIT_IMAGE_PIXELS == 8,
               "fetch.js has these numbers");

// Holds an amount to its limit, and adds its bytes to the load's. Gives the reason for a refusal, or NULL. A file's
// amount is its size as far as that is known.
static const char* admit(Fetch* fetch, kish_limit limit, double amount) {
    FetchState* state = fetch->state;
    if (limit == KISH_LIMIT_FILE_BYTES && !(amount > state->file_bytes)) return NULL;
    if (amount <= (double)kish_limit_of(state->engine, limit)) {
        double added = limit == KISH_LIMIT_IMAGE_PIXELS ? amount * 4 : amount;
        if (limit == KISH_LIMIT_FILE_BYTES) {
            added -= state->file_bytes;
            state->file_bytes = amount;
        }
        *fetch->decoded_bytes += (uint64_t)added;
        limit = KISH_LIMIT_DECODED_BYTES;
        if (*fetch->decoded_bytes <= kish_limit_of(state->engine, limit)) return NULL;
    }
    if (KISH_ERROR_TEXT) snprintf(state->refusal, sizeof state->refusal, KISH_OVER_LIMIT(state->engine, limit));
    return state->refusal;
}

double kish_measure_room(kish_engine* engine, const Fetch* fetch) {
    return (double)kish_limit_of(engine, KISH_LIMIT_DECODED_BYTES) - (double)*fetch->decoded_bytes;
}

// Gives the place for `size` bytes of content or of reason; NULL if there is no memory for them.
static void* conclude(Fetch* fetch, kish_result result, size_t size, uint32_t width, uint32_t height) {
    FetchState* state = fetch->state;
    state->done = true;
    state->content = kish_reallocate(state->engine, NULL, size);
    fetch->result = state->content ? result : KISH_ERROR_OUT_OF_MEMORY;
    fetch->reason = state->content ? state->content : "";
    fetch->bytes = state->content;
    fetch->size = size;
    fetch->width = width;
    fetch->height = height;
    return state->content;
}

kish_result kish_start_decoding(kish_engine* engine, Fetch* fetch, Decoder decoder) {
    FetchState* state = fetch->state = kish_allocate(engine, sizeof *state);
    if (!state) return kish_failure(engine);
    state->engine = engine;
    state->request = kish_js_start_fetch(fetch->path, fetch->uri, fetch->bytes, fetch->size, decoder, admit, conclude,
                                         fetch, kish_poll_loads, engine);
    return KISH_OK;
}

kish_result kish_start_fetch(kish_engine* engine, Fetch* fetch) {
    return fetch->bytes && fetch->size ? KISH_OK : kish_start_decoding(engine, fetch, NULL);
}

kish_result kish_start_image_fetch(kish_engine* engine, Fetch* fetch) {
    return kish_start_decoding(engine, fetch, kish_js_image_decoder());
}

bool kish_is_fetch_done(kish_engine* engine, const Fetch* fetch) {
    (void)engine;
    return !fetch->state || fetch->state->done;
}

void kish_wait_for_fetch(kish_engine* engine, const Fetch* fetch) {
    if (!kish_is_fetch_done(engine, fetch)) kish_js_wait_for_fetch(fetch->state->request);
}

void kish_end_fetch(kish_engine* engine, Fetch* fetch) {
    FetchState* state = fetch->state;
    if (!state) return;
    kish_js_end_fetch(state->request);
    kish_free(engine, state->content);
    kish_free(engine, state);
    fetch->state = NULL;
}

void kish_end_fetch_aside(kish_engine* engine, Fetch* fetch) {
    kish_end_fetch(engine, fetch);
}

kish_result kish_start_json_parsing(kish_engine* engine, Fetch* fetch) {
    (void)engine, (void)fetch;
    return KISH_ERROR_UNSUPPORTED;
}

bool kish_can_compile_aside(const Device* device) {
    (void)device;
    return false;
}

kish_result kish_start_compiling(kish_engine* engine, Fetch* fetch, void (*compile)(void* context)) {
    (void)engine, (void)fetch, (void)compile;
    return KISH_ERROR_UNSUPPORTED;
}

void kish_upload_rows(const Device* device, const Fetch* fetch, const WGPUTexelCopyTextureInfo* destination,
                      uint32_t count) {
    (void)device, (void)fetch, (void)destination, (void)count;
}

void kish_upload_image(const Device* device, const Fetch* fetch, const WGPUTexelCopyTextureInfo* destination) {
    (void)device;
    kish_js_upload_image(fetch->state->request, destination);
}

// The browser keeps the pixels.
bool kish_can_upload_mipmaps(const Device* device) {
    (void)device;
    return false;
}

kish_result kish_upload_mipmaps(const Device* device, const Fetch* fetch, const WGPUTexelCopyTextureInfo* top,
                                bool srgb) {
    (void)device, (void)fetch, (void)top, (void)srgb;
    return KISH_ERROR_UNSUPPORTED;
}

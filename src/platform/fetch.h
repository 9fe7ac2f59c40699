// Reading files and decoding images, in the background.
#pragma once

#include "platform/device.h"

// It stays where it is, and its strings stay valid, from its start until kish_end_fetch.
typedef struct Fetch {
    const char* path; // the file that the user named
    const char* uri;  // if not NULL, read this reference from inside that file instead
    const char* root; // the folder that `uri` must stay within; NULL for the file's own

    // The content. Set it beforehand to skip the reading; it is then only borrowed. An image's is not kept.
    const uint8_t* bytes;
    size_t size;
    uint32_t width, height; // of a decoded image, as its file has them

    uint64_t* decoded_bytes; // the load's total, which the fetch adds to; may be NULL

    kish_result result;
    const char* reason;       // of a failure, in the system's words; it names `uri`
    struct FetchState* state; // the platform's own
} Fetch;

// These fail only for lack of memory; all else shows in the fetch's `result`.
kish_result kish_start_fetch(kish_engine* engine, Fetch* fetch);
kish_result kish_start_image_fetch(kish_engine* engine, Fetch* fetch);
// Only where there are threads: it turns the bytes into those of a block of Json nodes, or into NULL if it cannot.
kish_result kish_start_json_parsing(kish_engine* engine, Fetch* fetch);

// The results may be read once this is true.
bool kish_is_fetch_done(kish_engine* engine, const Fetch* fetch);
// It may return sooner, once other fetches have ended.
void kish_wait_for_fetch(kish_engine* engine, const Fetch* fetch);
// Cancels it if need be, and frees its results.
void kish_end_fetch(kish_engine* engine, Fetch* fetch);
// The same, but a worker frees the large ones, a little later.
void kish_end_fetch_aside(kish_engine* engine, Fetch* fetch);

// Copies a decoded image, with straight alpha and its colours as stored, into an RGBA8 texture of its size.
void kish_upload_image(const Device* device, const Fetch* fetch, const WGPUTexelCopyTextureInfo* destination);
// Only where there are threads: the same for `count` of its rows, from the destination's on.
void kish_upload_rows(const Device* device, const Fetch* fetch, const WGPUTexelCopyTextureInfo* destination,
                      uint32_t count);
// Whether the processor is quicker at an image's mipmaps than the device. If so, the second fills the levels below
// `top`.
bool kish_can_upload_mipmaps(const Device* device);
kish_result kish_upload_mipmaps(const Device* device, const Fetch* fetch, const WGPUTexelCopyTextureInfo* top,
                                bool srgb);

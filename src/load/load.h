// Loading in stages. A stage runs on the engine's thread and may start fetches; the next runs once all have ended.
#pragma once

#include "base/error.h"
#include "base/listener.h"
#include "platform/fetch.h"
#include "platform/json.h"

#include <kish/load.h>

typedef struct Load Load;
typedef kish_result (*FetchStarter)(kish_engine* engine, Fetch* fetch);

typedef struct LoadType {
    size_t size;                   // of the struct that starts with the Load
    FetchStarter start;            // for the file itself
    void (*stages[6])(Load* load); // they fail through the load's `result`; NULL after the last
    void (*finish)(Load* load);    // frees what the stages kept, however far they came; may be NULL
} LoadType;

typedef struct Request {
    Fetch fetch;
    const Json* origin; // where the file asks for it, or NULL
    struct Request* next;
    void (*upload)(Load* load, const struct Request* request); // see kish_upload_on_arrival
    bool unfinished;                                           // that is to run again in the next poll

    // A texture's image while only some of its rows have been uploaded; see load/image_upload.h.
    WGPUTexture partial;
    uint32_t rows_uploaded, device_number;
} Request;

struct Load {
    Listener listener; // its owner is the object being loaded, so ending that cancels the load
    kish_engine* engine;
    const LoadType* type;
    kish_load_options options; // with copies of its own
    char* path;
    const Fetch* file;
    Json* json;          // freed with the load
    const Fetch* parsed; // if not NULL, it holds that

    Request* requests; // newest first
    uint32_t stage;
    float progress;
    float room;       // the work that this poll may still do, counted in pixels uploaded
    double polled_at; // by a frame
    bool busy;
    bool awaited;                     // by a blocking call, so no frame is waiting for it
    uint64_t spent[KISH_LIMIT_COUNT]; // see spending.h
    kish_result result;               // the first failure, after which the readers in json_reader.h give defaults
};

// Starts loading into `target`, which is disowned on failure. It takes NULL.
Load* kish_start_load(kish_engine* engine, const LoadType* type, void* target, const char* path,
                      const kish_load_options* options);
// Blocks until the load has ended. Gives the target's id, or disowns it and gives 0. It takes NULL.
uint64_t kish_complete_load(Load* load);

static inline uint64_t kish_target_id(const Load* load) {
    return load ? load->listener.owner : 0;
}

void* kish_target_of(const Load* load);

// Fetches `uri`, or else works on `bytes`. The result lasts as long as the load. NULL on failure.
const Fetch* kish_request(Load* load, FetchStarter start, const Json* origin, const char* uri, const uint8_t* bytes,
                          size_t size);

// Has an image's pixels used and freed as they arrive, a few in each frame. If the request has an origin, only the last
// stage waits for it. It takes NULL.
static inline void kish_upload_on_arrival(const Fetch* image, void (*upload)(Load* load, const Request* request)) {
    if (image) ((Request*)image)->upload = upload;
}
// For a stage that has used up the load's `room`: it runs again in the next poll.
void kish_resume_later(Load* load);
// As kish_request, for a fetch that the caller starts.
Fetch* kish_prepare_request(Load* load, const Json* origin, const char* uri, const uint8_t* bytes, size_t size);

// Keeps the first failure. True while there has been none.
bool kish_check_load(Load* load, kish_result result);
// Zeroed memory, or NULL after failing the load. The count may be 0. It counts among the decoded bytes.
void* kish_allocate_for(Load* load, size_t count, size_t size);
// The same, but freed with the load: after the fetches that start later, and before its type's `finish`.
void* kish_keep_for(Load* load, size_t count, size_t size);

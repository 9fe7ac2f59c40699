#include "load/load.h"

#include "base/jobs.h"
#include "base/memory.h"
#include "load/json_reader.h"
#include "load/spending.h"

#include <string.h>

// About a millisecond's work. A blocking load pauses too, to upload and free the images that have arrived.
enum { PIXELS_PER_POLL = 1024 * 1024, PIXELS_PER_AWAITED_POLL = 2048 * 2048, USUAL_POLLS_A_SECOND = 60 };

bool kish_check_load(Load* load, kish_result result) {
    if (!load->result) load->result = result;
    return !load->result;
}

void* kish_allocate_for(Load* load, size_t count, size_t size) {
    size_t bytes = count <= SIZE_MAX / size ? count * size : SIZE_MAX;
    void* block = kish_spend(load, NULL, KISH_LIMIT_DECODED_BYTES, bytes) ? kish_allocate(load->engine, bytes) : NULL;
    if (!block && !load->result) load->result = kish_failure(load->engine);
    return block;
}

void* kish_target_of(const Load* load) {
    return kish_find(load->engine, NULL, load->listener.owner);
}

// The block follows a request that is never started.
void* kish_keep_for(Load* load, size_t count, size_t size) {
    Request* request = kish_allocate_for(load, count + sizeof *request / size + 1, size);
    if (!request) return NULL;
    request->next = load->requests;
    load->requests = request;
    return request + 1;
}

Fetch* kish_prepare_request(Load* load, const Json* origin, const char* uri, const uint8_t* bytes, size_t size) {
    Request* request = kish_allocate_for(load, 1, sizeof *request);
    if (!request) return NULL;
    *request = (Request){{load->path, uri, load->options.root, bytes, .size = size}, origin, load->requests};
    request->fetch.decoded_bytes = &load->spent[KISH_LIMIT_DECODED_BYTES];
    load->requests = request;
    return &request->fetch;
}

const Fetch* kish_request(Load* load, FetchStarter start, const Json* origin, const char* uri, const uint8_t* bytes,
                          size_t size) {
    Fetch* fetch = kish_prepare_request(load, origin, uri, bytes, size);
    return fetch && kish_check_load(load, start(load->engine, fetch)) ? fetch : NULL;
}

static void go_on(Load* load, const Request* request) {
    (void)load, (void)request;
}

// An upload of nothing waits for room like any other, and in a browser its fetch brings the next poll about.
void kish_resume_later(Load* load) {
    kish_upload_on_arrival(kish_has_threads()
                               ? kish_prepare_request(load, NULL, NULL, NULL, 0)
                               : kish_request(load, kish_start_fetch, NULL, NULL, (const uint8_t*)load, 0),
                           go_on);
    load->stage--;
}

static void report_fetch(Load* load, const Request* request) {
    kish_result code = request->fetch.result;
    if (KISH_ERROR_TEXT && request->origin) {
        KISH_FAIL_AT(load, request->origin, code, "%s", request->fetch.reason);
    } else {
        kish_record(load->engine, code, request->fetch.reason);
        load->result = code;
    }
}

static void end_request(Load* load, Request* request) {
    if (kish_has_threads() && request->partial) wgpuTextureRelease(request->partial);
    request->partial = NULL;
    (kish_has_threads() && !load->awaited ? kish_end_fetch_aside : kish_end_fetch)(load->engine, &request->fetch);
}

// False if the image must wait, as the poll's room has been used up.
static bool upload(Load* load, Request* request) {
    if (!request->upload || request->fetch.result || load->result) return true;
    if (load->room <= 0) return false;
    request->unfinished = false;
    request->upload(load, request);
    if (kish_has_threads() && request->unfinished) return false;
    request->upload = NULL;
    end_request(load, request);
    return true;
}

// Gives a fetch that holds up the next stage, or NULL. A failed one fails the load.
static const Fetch* check_requests(Load* load, bool last_stage, float* share_done) {
    const Fetch* pending = NULL;
    const Request* failed = NULL;
    float total = 1, done = 0;
    uint32_t pending_count = 0;
    for (Request* request = load->requests; request; request = request->next, total++) {
        if (!kish_is_fetch_done(load->engine, &request->fetch) || !upload(load, request)) {
            if (request->upload && request->origin && !last_stage) continue;
            // One far down the queue, so that waiting for n fetches takes log n of these checks.
            if (!(pending_count & (pending_count + 1))) pending = &request->fetch;
            pending_count++;
            continue;
        }
        done++;
        if (request->fetch.result) failed = request;
    }
    if (failed) report_fetch(load, failed);
    *share_done = done / total;
    return pending;
}

static bool is_under_way(const Load* load) {
    return load->listener.object.claimed && kish_target_of(load);
}

// Frames that come quicker than a screen's each get a smaller share.
static float room_in_frame(Load* load) {
    double now = kish_get_time(), share = (now - load->polled_at) * USUAL_POLLS_A_SECOND;
    load->polled_at = now;
    return (float)KISH_CLAMP(share, 0.25, 1) * PIXELS_PER_POLL;
}

// Runs what stages it can, and gives the fetch that holds up the next, if any. The caller keeps a reference.
static const Fetch* advance(Load* load, float room) {
    kish_engine* engine = load->engine;
    const LoadType* type = load->type;
    uint32_t stage_count = 0;
    while (type->stages[stage_count]) stage_count++;

    const Fetch* pending = NULL;
    float share_done = 0;
    load->room = room;
    kish_core(engine)->subject = load->path;
    while (!load->result && load->stage < stage_count) {
        pending = check_requests(load, load->stage + 1 == stage_count, &share_done);
        if (pending || load->result) break;
        type->stages[load->stage++](load);
    }
    kish_core(engine)->subject = NULL;

    // Whoever has released the target may have freed what the callbacks use.
    if (!((const Object*)kish_target_of(load))->claimed) {
        load->options.on_progress = NULL;
        load->options.on_done = NULL;
    }
    load->busy = true;
    float progress = KISH_MIN(((float)load->stage + share_done) / (float)stage_count, 1);
    if (progress > load->progress && !load->result && load->options.on_progress) {
        load->progress = progress;
        load->options.on_progress(engine, progress, load->options.user);
    }
    load->busy = false;
    if ((pending && !load->result) || !is_under_way(load)) return pending;
    kish_disown(engine, load);
    if (load->options.on_done) load->options.on_done(engine, load->result, load->options.user);
    return NULL;
}

static void hear(kish_engine* engine, void* listener, const Event* event) {
    Load* load = listener;
    if ((event->type != EVENT_POLL && event->type != EVENT_POLL_LOADS) || load->busy) return;
    advance(load, kish_has_threads() && event->type == EVENT_POLL ? room_in_frame(load) : PIXELS_PER_POLL);
    if (load->result && !load->options.on_done) kish_defer_failure(engine);
}

static void finish(kish_engine* engine, void* listener) {
    Load* load = listener;
    Request* parsing = kish_has_threads() && load->json ? (Request*)load->parsed : NULL;
    // Newest first, as a fetch may work on an older one's bytes.
    for (Request *request = load->requests, *next; request; request = next) {
        next = request->next;
        if (request == parsing) continue; // the type's `finish` may read the JSON
        end_request(load, request);
        kish_free(engine, request);
    }
    if (load->type->finish) load->type->finish(load);
    if (parsing) end_request(load, parsing);
    kish_free(engine, parsing ? (void*)parsing : load->json);
    kish_free(engine, load->path);
    kish_free(engine, (void*)load->options.root);
    kish_free(engine, (void*)load->options.bytes);
}

static const ListenerType LOAD = {hear, finish};

static void* copy_for(Load* load, const void* bytes, size_t size) {
    void* copy = bytes ? kish_allocate_for(load, size, 1) : NULL;
    return copy ? memcpy(copy, bytes, size) : NULL;
}

Load* kish_start_load(kish_engine* engine, const LoadType* type, void* target, const char* path,
                      const kish_load_options* options) {
    if (!path) KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the path is NULL");
    Load* load = path && target ? kish_create_listener(engine, &LOAD, type->size, kish_id_of(target)) : NULL;
    if (load) {
        load->engine = engine;
        load->type = type;
        kish_load_options* own = &load->options;
        if (options) *own = *options;
        own->root = copy_for(load, own->root, own->root ? strlen(own->root) + 1 : 0);
        if (own->bytes) kish_check_limit(load, NULL, KISH_LIMIT_FILE_BYTES, own->size);
        own->bytes = copy_for(load, own->bytes, own->size);
        load->path = copy_for(load, path, strlen(path) + 1);
        load->file = kish_request(load, type->start, NULL, NULL, own->bytes, own->size);
        if (load->file) return load;
    }
    kish_disown(engine, load);
    kish_disown(engine, target);
    return NULL;
}

static kish_result wait_for(Load* load) {
    kish_engine* engine = load->engine;
    kish_retain(load);
    load->awaited = true;
    kish_core(engine)->dispatch_depth++; // as around any callback
    while (is_under_way(load)) {
        const Fetch* pending = advance(load, PIXELS_PER_AWAITED_POLL);
        if (pending) kish_wait_for_fetch(engine, pending);
    }
    kish_core(engine)->dispatch_depth--;
    kish_result result = load->result;
    kish_disown(engine, load);
    kish_release(engine, load);
    return result;
}

uint64_t kish_complete_load(Load* load) {
    if (!load) return 0;
    kish_engine* engine = load->engine;
    uint64_t target = load->listener.owner;
    kish_result result = wait_for(load);
    kish_forget_ended_listeners(engine); // a program that only loads sends no event
    if (!result) return target;
    kish_disown(engine, kish_find(engine, NULL, target));
    return 0;
}

// NULL unless that listener is a load under way.
static Load* load_at(kish_engine* engine, uint32_t index) {
    Load* load = kish_find(engine, &kish_listener_type, kish_core(engine)->listeners.items[index]);
    return load && load->listener.type == &LOAD && is_under_way(load) ? load : NULL;
}

uint32_t kish_poll_loads(kish_engine* engine) {
    kish_dispatch(engine, &(Event){.type = EVENT_POLL_LOADS});
    uint32_t count = 0;
    for (uint32_t i = 0; i < kish_core(engine)->listeners.count; i++) count += load_at(engine, i) != NULL;
    return count;
}

kish_result kish_wait_for_loads(kish_engine* engine) {
    Core* core = kish_core(engine);
    kish_result result = kish_take_unreported(engine, KISH_OK);
    core->dispatch_depth++; // so that callbacks only add to the list
    for (uint32_t i = 0; i < core->listeners.count; i++) {
        Load* load = load_at(engine, i);
        kish_result its_result = load && !load->busy ? wait_for(load) : KISH_OK;
        if (its_result) result = its_result;
    }
    core->dispatch_depth--;
    return result;
}

// The engine's life, and the order of a frame.
#include "scene/engine.h"

#include "base/jobs.h"
#include "base/listener.h"
#include "base/memory.h"
#include "gpu/surface.h"
#include "platform/loop.h"
#include "render/frame_graph.h"
#include "scene/precision.h"

#include <math.h>
#include <string.h>

kish_engine_def kish_default_engine_def(void) {
    return (kish_engine_def){KISH_COOKIE, .msaa_samples = 4, .worker_count = -1, .multi_draw = true};
}

// `host` is NULL unless the device is the host's.
static kish_result open_engine(kish_engine* engine, const kish_engine_def* def, const kish_webgpu* host) {
    if (def->msaa_samples != 1 && def->msaa_samples != 4) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "msaa_samples must be 1 or 4");
    }
    engine->gpu.samples = def->msaa_samples;
    engine->gpu.depth_format = KISH_DEPTH_FORMAT;
    engine->geometry.mirror.usage = (uint32_t)(WGPUBufferUsage_Vertex | WGPUBufferUsage_Index);
    engine->geometry.mirror.only_touched = kish_has_threads();
    engine->data.mirror.usage = (uint32_t)WGPUBufferUsage_Storage;
    Device* device = &engine->gpu.device;
    KISH_TRY(host ? kish_adopt_device(engine, device, def, *host) : kish_open_device(engine, device, def));
    return kish_open_nodes(engine);
}

static kish_engine* create_engine(const kish_engine_def* def, const kish_webgpu* host, kish_error* error) {
    kish_engine_def settings = def && def->cookie == KISH_COOKIE ? *def : kish_default_engine_def();
    if (!settings.allocator.reallocate) settings.allocator.reallocate = kish_system_reallocate;
    kish_engine* engine = settings.allocator.reallocate(settings.allocator.user, NULL, sizeof *engine);
    if (!engine) {
        if (error) *error = (kish_error){KISH_ERROR_OUT_OF_MEMORY, "out of memory"};
        return NULL;
    }
    Core* core = kish_core(memset(engine, 0, sizeof *engine));
    core->allocator = settings.allocator;
    core->logger = settings.logger;
    core->files = settings.files;
    core->worker_count = settings.worker_count;
    // Engines start counting far apart, so that one refuses another's handles.
    double birth[] = {kish_get_time(), (double)(uintptr_t)engine};
    core->generation = (uint32_t)kish_hash(0, birth, sizeof birth);

    kish_result result = def ? kish_check_def(engine, def) : KISH_OK;
    if (!result) result = open_engine(engine, &settings, host);
    if (error) *error = core->error;
    if (!result) return engine;
    kish_destroy_engine(engine);
    return NULL;
}

kish_engine* kish_create_engine(const kish_engine_def* def, kish_error* error) {
    return create_engine(def, NULL, error);
}

kish_engine* kish_create_engine_on_device(const kish_engine_def* def, kish_webgpu host, kish_error* error) {
    return create_engine(def, &host, error);
}

void kish_destroy_engine(kish_engine* engine) {
    if (!engine) return;
    Core* core = kish_core(engine);
    if (engine->rendering || core->dispatch_depth) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "an engine cannot be destroyed from inside its own callback");
        return;
    }
    // Listeners go first: a load under way has claims on other objects.
    for (uint32_t i = 0; i < core->listeners.count; i++)
        kish_disown(engine, kish_find(engine, NULL, core->listeners.items[i]));
    kish_close_nodes(engine);
    kish_disown_all(engine);
    kish_stop_workers(engine);
    kish_empty_heap(engine, &engine->geometry);
    kish_empty_heap(engine, &engine->data);
    kish_forget_bindings(engine);
    kish_clear_cache(engine, &engine->gpu.lasting);
    kish_close_device(engine, &engine->gpu.device);
    kish_free(engine, engine->tasks.items);
    kish_free(engine, engine->accesses.items);
    kish_free(engine, engine->order.items);
    kish_free(engine, core->listeners.items);
    kish_free(engine, core->objects.items);
    kish_free(engine, engine);
}

kish_result kish_upload_changes(kish_engine* engine) {
    if (engine->nodes.precision) engine->nodes.precision->follow(engine);
    kish_update_transforms(engine);
    kish_dispatch(engine, &(Event){.type = EVENT_TRANSFORMED});
    KISH_TRY(kish_flush_mirror(engine, &engine->nodes.worlds));
    KISH_TRY(kish_flush_mirror(engine, &engine->nodes.infos));
    KISH_TRY(kish_flush_mirror(engine, &engine->geometry.mirror));
    return kish_flush_mirror(engine, &engine->data.mirror);
}

static kish_result run_frame(kish_engine* engine, float delta_seconds) {
    kish_dispatch(engine, &(Event){.type = EVENT_POLL});
    kish_dispatch(engine, &(Event){EVENT_ADVANCE, .delta_seconds = delta_seconds});
    KISH_TRY(kish_upload_changes(engine));
    return kish_run_frame_graph(engine);
}

kish_result kish_render_frame(kish_engine* engine, float delta_seconds) {
    if (engine->rendering)
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a frame cannot be drawn from inside one");
    if (!(delta_seconds >= 0 && delta_seconds < INFINITY)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a frame must last 0 seconds or more");
    }
    engine->rendering = true;
    engine->gpu.stats = (kish_stats){0};
    kish_result result = !engine->recover || engine->recover(engine) ? run_frame(engine, delta_seconds) : KISH_OK;
    engine->rendering = false;
    return kish_take_unreported(engine, result);
}

static LoopStatus take_turn(kish_engine* engine, float delta_seconds) {
    Core* core = kish_core(engine);
    kish_result result = KISH_OK;
    if (!core->stopped &&
        !core->surface_count) { // nothing could ever end the loop; most likely a window failed to open
        kish_refuse_handle(engine, 0, KISH_TEXT("surface"));
        result = kish_failure(engine);
    } else if (!core->stopped) {
        result = kish_render_frame(engine, delta_seconds);
    }
    LoopStatus status = {result, .ended = result || core->stopped, .idle = !engine->presented};
    core->stopped = false;
    return status;
}

static LoopStatus take_turn_then_destroy(kish_engine* engine, float delta_seconds) {
    LoopStatus status = take_turn(engine, delta_seconds);
    if (status.ended) kish_destroy_engine(engine);
    return status;
}

kish_result kish_run_engine(kish_engine* engine) {
    return kish_run_loop(engine, take_turn);
}

kish_result kish_start_engine(kish_engine* engine) {
    return kish_start_loop(engine, take_turn_then_destroy);
}

void kish_stop_engine(kish_engine* engine) {
    kish_core(engine)->stopped = true;
}

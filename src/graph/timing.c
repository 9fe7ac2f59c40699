// GPU time for each task: a timestamp before the first, and one after each.
#include "base/memory.h"
#include "gpu/readback.h"
#include "graph/graph.h"
#include "render/frame_graph.h"

#include <string.h>

enum { MAX_TIMED_TASKS = 255 };

// One frame is measured at a time, and the next once its stamps are back.
typedef struct Timer {
    Listener listener;
    WGPUQuerySet stamps;
    WGPUBuffer resolved;
    Readback readback;

    uint32_t count, next; // the tasks of the frame being measured, and the one that is to run
    Task tasks[MAX_TIMED_TASKS];
    kish_task_timing pending[MAX_TIMED_TASKS];

    uint32_t timing_count;
    kish_task_timing timings[MAX_TIMED_TASKS];
} Timer;

// An empty pass is the one place where every WebGPU can write one.
static void stamp(const Timer* timer, WGPUCommandEncoder encoder, uint32_t index) {
    WGPUComputePassTimestampWrites writes = {timer->stamps, WGPU_QUERY_SET_INDEX_UNDEFINED, index};
    WGPUComputePassEncoder pass =
        wgpuCommandEncoderBeginComputePass(encoder, &(WGPUComputePassDescriptor){.timestampWrites = &writes});
    wgpuComputePassEncoderEnd(pass);
    wgpuComputePassEncoderRelease(pass);
}

static kish_result run_timed(kish_engine* engine, void* context, WGPUCommandEncoder encoder) {
    Timer* timer = context;
    if (!timer->next) stamp(timer, encoder, 0);
    const Task* task = &timer->tasks[timer->next++];
    kish_result result = task->run(engine, task->context, encoder);
    stamp(timer, encoder, timer->next);
    if (timer->next < timer->count) return result;
    uint32_t size = (timer->count + 1) * sizeof(uint64_t);
    WGPUBuffer readable = kish_begin_readback(engine, &timer->readback, size);
    if (!readable) return kish_failure(engine);
    wgpuCommandEncoderResolveQuerySet(encoder, timer->stamps, 0, timer->count + 1, timer->resolved, 0);
    wgpuCommandEncoderCopyBufferToBuffer(encoder, timer->resolved, 0, readable, 0, size);
    return result;
}

static void wrap_tasks(kish_engine* engine, Timer* timer) {
    timer->count = KISH_MIN(engine->order.count, MAX_TIMED_TASKS);
    timer->next = 0;
    for (uint32_t i = 0; i < timer->count; i++) {
        Task* task = &engine->tasks.items[engine->order.items[i]];
        const GraphTask* own = task->run == kish_run_task ? task->context : NULL;
        const GraphTask* parent = own ? kish_find(engine, &kish_task_type, own->parent) : NULL;
        const char* name = parent ? parent->name : task->name;
        timer->pending[i] = (kish_task_timing){{kish_id_of(parent ? parent : own)}};
        memcpy(timer->pending[i].name, name, strlen(name));
        timer->tasks[i] = *task;
        task->run = run_timed;
        task->context = timer;
    }
}

// The steps of one task add up.
static void collect(kish_engine* engine, Timer* timer) {
    uint64_t stamps[MAX_TIMED_TASKS + 1];
    if (kish_poll_readback(engine, &timer->readback, stamps) != MAP_DONE) return;
    float ms_a_tick = kish_timestamp_period(&engine->gpu.device) * 1e-6F;
    timer->timing_count = 0;
    for (uint32_t i = 0; i < timer->count; i++) {
        uint64_t task = timer->pending[i].task.id;
        uint32_t at = 0;
        while (at < timer->timing_count && !(task && timer->timings[at].task.id == task)) at++;
        if (at == timer->timing_count) timer->timings[timer->timing_count++] = timer->pending[i];
        if (stamps[i + 1] > stamps[i]) timer->timings[at].gpu_ms += (float)(stamps[i + 1] - stamps[i]) * ms_a_tick;
    }
}

static void release_queries(kish_engine* engine, void* listener) {
    (void)engine;
    Timer* timer = listener;
    kish_free_readback(&timer->readback);
    if (timer->resolved) wgpuBufferRelease(timer->resolved);
    if (timer->stamps) wgpuQuerySetRelease(timer->stamps);
    timer->resolved = NULL;
    timer->stamps = NULL;
}

static kish_result create_queries(kish_engine* engine, Timer* timer) {
    if (kish_timestamp_period(&engine->gpu.device) == 0) {
        return KISH_FAIL(engine, KISH_ERROR_UNSUPPORTED, "the device has no timestamp queries");
    }
    WGPUQuerySetDescriptor descriptor = {.type = WGPUQueryType_Timestamp, .count = MAX_TIMED_TASKS + 1};
    WGPUQuerySet stamps = wgpuDeviceCreateQuerySet(kish_begin_making(engine), &descriptor);
    timer->stamps = kish_end_making(engine, stamps, KISH_RELEASER(wgpuQuerySetRelease), KISH_ERROR_GPU);
    WGPUBufferUsage usage = WGPUBufferUsage_QueryResolve | WGPUBufferUsage_CopySrc;
    if (timer->stamps) timer->resolved = kish_create_buffer(engine, usage, descriptor.count * sizeof(uint64_t));
    return timer->resolved ? KISH_OK : kish_failure(engine);
}

static void hear(kish_engine* engine, void* listener, const Event* event) {
    Timer* timer = listener;
    if (event->type == EVENT_POLL) collect(engine, timer);
    if (event->type == EVENT_ORDERED && timer->resolved && !timer->readback.busy) wrap_tasks(engine, timer);
    if (event->type != EVENT_NEW_DEVICE) return;
    release_queries(engine, timer);
    if (create_queries(engine, timer)) kish_defer_failure(engine);
}

static const ListenerType TYPE = {hear, release_queries};

static kish_result start_timer(kish_engine* engine) {
    // The graph has to hear of each order first, while it can still tell its own tasks.
    Timer* timer = kish_get_graph(engine) ? kish_create_listener(engine, &TYPE, sizeof *timer, 0) : NULL;
    if (timer && !create_queries(engine, timer)) return KISH_OK;
    kish_disown(engine, timer);
    return kish_failure(engine);
}

kish_result kish_set_task_timing(kish_engine* engine, bool enabled) {
    Timer* timer = kish_find_listener(engine, &TYPE);
    if (!enabled) kish_disown(engine, timer);
    return enabled && !timer ? start_timer(engine) : KISH_OK;
}

uint32_t kish_get_task_timings(kish_engine* engine, kish_task_timing* timings, uint32_t capacity) {
    const Timer* timer = kish_find_listener(engine, &TYPE);
    if (!timer) return 0;
    if (timings) memcpy(timings, timer->timings, KISH_MIN(capacity, timer->timing_count) * sizeof *timings);
    return timer->timing_count;
}

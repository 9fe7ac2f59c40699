// Tasks that the user encodes.
#include "graph/task.h"

#include <kish/webgpu.h>
#include <string.h>

typedef struct CustomTask {
    GraphTask task;
    kish_custom_task_def def;
} CustomTask;

static kish_task_frame frame_of(const GraphTask* task) {
    const TargetFormats* formats = &task->target.formats;
    kish_task_frame frame = {task->size, formats->colors[0], formats->depth, formats->samples};
    for (uint32_t i = 0; i < KISH_COUNT(frame.sources); i++)
        frame.sources[i] = task->sources[i] ? kish_source_view(task, i) : NULL;
    return frame;
}

static kish_result prepare(kish_engine* engine, GraphTask* task, WGPUCommandEncoder encoder) {
    (void)engine;
    const kish_custom_task_def* def = &((CustomTask*)task)->def;
    kish_task_frame frame = frame_of(task);
    if (def->prepare) def->prepare(encoder, &frame, def->user);
    return KISH_OK;
}

static void draw(kish_engine* engine, GraphTask* task, WGPURenderPassEncoder pass) {
    (void)engine;
    const kish_custom_task_def* def = &((CustomTask*)task)->def;
    kish_task_frame frame = frame_of(task);
    if (def->draw) def->draw(pass, &frame, def->user);
}

kish_custom_task_def kish_default_custom_task_def(void) {
    return (kish_custom_task_def){KISH_COOKIE, .name = "custom"};
}

static kish_result set_up(kish_engine* engine, CustomTask* self, const kish_custom_task_def* given) {
    if (!self) return kish_failure(engine);
    self->def = given ? *given : kish_default_custom_task_def();
    const kish_custom_task_def* def = &self->def;
    KISH_TRY(kish_check_def(engine, def));
    Wiring wiring = {def->name ? def->name : "custom", def->output};
    memcpy(wiring.sources, def->sources, sizeof def->sources);
    self->task.effect = def->covers ? TASK_COVERS : TASK_DRAWS_OVER;
    self->task.has_depth = self->task.keeps_depth = def->uses_depth;
    return kish_wire_task(engine, &self->task, &wiring);
}

kish_task kish_create_custom_task(kish_engine* engine, const kish_custom_task_def* def) {
    static const TaskKind KIND = {.prepare = prepare, .draw = draw};
    CustomTask* self = kish_create_task(engine, &KIND, sizeof *self);
    return kish_hand_over_task(engine, self, set_up(engine, self, def));
}

#include "post/post_task.h"

#include "base/listener.h"
#include "base/memory.h"
#include "post/plan.h"

static void finish(kish_engine* engine, GraphTask* task) {
    PostTask* self = (PostTask*)task;
    while (self->effects) kish_release(engine, self->effects);
    for (uint32_t i = 0; i < self->steps.count; i++) kish_release(engine, self->steps.items[i]);
    kish_free(engine, (void*)self->steps.items);
    kish_release(engine, self->source);
    kish_release(engine, self->render);
    kish_release(engine, self->depth);
    kish_finish_step(engine, task);
}

static const TaskKind KIND = {kish_declare_step, kish_prepare_step, kish_draw_step, finish};

// Steps and targets may come and go only before the graph declares its tasks.
static void hear(kish_engine* engine, void* listener, const Event* event) {
    if (event->type != EVENT_SCHEDULE) return;
    if (kish_plan_post_task(engine, kish_find(engine, NULL, ((Listener*)listener)->owner))) kish_defer_failure(engine);
}

void* kish_begin_post_task(kish_engine* engine, size_t size) {
    static const ListenerType TYPE = {hear};
    PostTask* self = kish_create_task(engine, &KIND, size);
    if (self && kish_create_listener(engine, &TYPE, sizeof(Listener), kish_id_of(self))) return self;
    kish_disown(engine, self);
    return NULL;
}

PostTask* kish_resolve_post_task(kish_engine* engine, kish_task handle) {
    return kish_resolve_task(engine, &KIND, handle);
}

Target* kish_create_inner_target(kish_engine* engine, kish_target_format format) {
    kish_target_def def = kish_default_target_def();
    def.format = format;
    def.multisampled = false;
    return kish_adopt_handle(engine, kish_create_render_target(engine, &def).id);
}

kish_result kish_wire_post_task(kish_engine* engine, PostTask* self, const kish_post_task_def* def) {
    if ((uint32_t)def->filter > KISH_FILTER_NEAREST || (uint32_t)def->blend > KISH_BLEND_MULTIPLY)
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the filter or the blend mode is unknown");
    if (def->blend) KISH_TRY(kish_check_blendable(engine, def->output.target));
    GraphTask* task = &self->last.task;
    KISH_TRY(kish_wire_task(engine, task, &(Wiring){def->name ? def->name : "post", def->output, {0}, {def->source}}));
    kish_release(engine, self->source);
    self->source = kish_retain(task->sources[0]);
    self->filter = def->filter;
    self->blend = def->blend;
    return KISH_OK;
}

kish_post_task_def kish_default_post_task_def(void) {
    return (kish_post_task_def){KISH_COOKIE, .name = "post"};
}

static kish_result set_up(kish_engine* engine, PostTask* self, const kish_post_task_def* given) {
    if (!self) return kish_failure(engine);
    if (self->hooks) return KISH_FAIL(engine, KISH_ERROR_INVALID_HANDLE, "the task is a scene's post task");
    kish_post_task_def def = given ? *given : kish_default_post_task_def();
    KISH_TRY(kish_check_def(engine, &def));
    return kish_wire_post_task(engine, self, &def);
}

kish_task kish_create_post_task(kish_engine* engine, const kish_post_task_def* def) {
    PostTask* self = kish_begin_post_task(engine, sizeof *self);
    return kish_hand_over_task(engine, self, set_up(engine, self, def));
}

kish_result kish_set_post_task(kish_engine* engine, kish_task task, const kish_post_task_def* def) {
    return set_up(engine, kish_resolve_post_task(engine, task), def);
}

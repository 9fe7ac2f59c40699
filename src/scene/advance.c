// Passing time in a scene, and the callbacks that hear of it.
#include "base/listener.h"
#include "scene/scene.h"

void kish_advance_scene(kish_engine* engine, const Scene* scene, float delta_seconds) {
    Event event = {EVENT_ANIMATE, scene->object.id, scene->fixed_delta > 0 ? scene->fixed_delta : delta_seconds};
    kish_dispatch(engine, &event);
    event.type = EVENT_BEFORE_RENDER;
    kish_dispatch(engine, &event);
}

typedef struct FrameListener {
    Listener listener;
    kish_frame_fn callback;
    void* user;
} FrameListener;

static void hear_frame(kish_engine* engine, void* listener, const Event* event) {
    const FrameListener* self = listener;
    if (event->type != EVENT_BEFORE_RENDER || event->source != self->listener.owner) return;
    self->callback(engine, event->delta_seconds, self->user);
}

kish_listener kish_on_before_render(kish_engine* engine, kish_scene scene, kish_frame_fn callback, void* user) {
    static const ListenerType TYPE = {.hear = hear_frame};
    if (!callback) KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the callback is NULL");
    if (!callback || !kish_resolve(engine, &kish_scene_type, scene.id)) return (kish_listener){0};
    FrameListener* self = kish_create_listener(engine, &TYPE, sizeof *self, scene.id);
    if (self) *self = (FrameListener){self->listener, callback, user};
    return (kish_listener){kish_id_of(self)};
}

// A surface's input, on its way to listeners.
#include "base/error.h"
#include "base/listener.h"
#include "gpu/surface.h"

typedef struct InputListener {
    Listener listener;
    kish_input_fn callback;
    void* user;
} InputListener;

static void hear_input(kish_engine* engine, void* listener, const Event* event) {
    const InputListener* self = listener;
    if (event->type == EVENT_INPUT && event->source == self->listener.owner)
        self->callback(engine, event->input, self->user);
}

kish_listener kish_on_input(kish_engine* engine, kish_surface surface, kish_input_fn callback, void* user) {
    static const ListenerType TYPE = {.hear = hear_input};
    if (!callback) KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the callback is NULL");
    if (!callback || !kish_resolve(engine, &kish_surface_type, surface.id)) return (kish_listener){0};
    InputListener* self = kish_create_listener(engine, &TYPE, sizeof *self, surface.id);
    if (self) *self = (InputListener){self->listener, callback, user};
    return (kish_listener){kish_id_of(self)};
}

kish_result kish_send_input(kish_engine* engine, kish_surface surface, const kish_input* input) {
    if (!kish_resolve(engine, &kish_surface_type, surface.id)) return kish_failure(engine);
    if (!input) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the input is NULL");
    KISH_TRY(kish_check_finite(engine, &input->x, 4 * sizeof(float), KISH_TEXT("the input")));
    kish_dispatch(engine, &(Event){EVENT_INPUT, surface.id, .input = input});
    return KISH_OK;
}

#include "base/listener.h"

#include "base/error.h"

#include <kish/scene.h>

static void finish_listener(kish_engine* engine, void* object) {
    const Listener* listener = object;
    if (listener->type->finish) listener->type->finish(engine, object);
}

const ObjectType kish_listener_type = {KISH_TEXT("listener"), finish_listener};

void* kish_create_listener(kish_engine* engine, const ListenerType* type, size_t size, uint64_t owner) {
    uint64_t* id = KISH_PUSH(engine, kish_core(engine)->listeners);
    Listener* listener = id ? kish_create_object(engine, &kish_listener_type, size) : NULL;
    if (!listener) return NULL;
    *id = listener->object.id;
    listener->type = type;
    listener->owner = owner;
    return listener;
}

void* kish_find_listener(kish_engine* engine, const ListenerType* type) {
    const Core* core = kish_core(engine);
    for (uint32_t i = 0; i < core->listeners.count; i++) {
        Listener* listener = kish_find(engine, &kish_listener_type, core->listeners.items[i]);
        if (listener && listener->type == type && listener->object.claimed) return listener;
    }
    return NULL;
}

void* kish_get_listener(kish_engine* engine, const ListenerType* type, size_t size, uint64_t owner) {
    const Core* core = kish_core(engine);
    for (uint32_t i = 0; i < core->listeners.count; i++) {
        Listener* listener = kish_find(engine, &kish_listener_type, core->listeners.items[i]);
        if (listener && listener->type == type && listener->owner == owner) return listener;
    }
    return kish_create_listener(engine, type, size, owner);
}

void kish_forget_ended_listeners(kish_engine* engine) {
    Core* core = kish_core(engine);
    if (core->dispatch_depth) return;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < core->listeners.count; i++) {
        if (kish_find(engine, NULL, core->listeners.items[i])) core->listeners.items[kept++] = core->listeners.items[i];
    }
    core->listeners.count = kept;
}

void kish_dispatch(kish_engine* engine, const Event* event) {
    Core* core = kish_core(engine);
    core->dispatch_depth++;
    for (uint32_t i = 0, count = core->listeners.count; i < count; i++) {
        Listener* listener = kish_retain(kish_find(engine, &kish_listener_type, core->listeners.items[i]));
        if (listener && listener->owner && !kish_find(engine, NULL, listener->owner)) kish_disown(engine, listener);
        if (listener && listener->object.claimed && listener->type->hear) listener->type->hear(engine, listener, event);
        kish_release(engine, listener);
    }
    core->dispatch_depth--;
    kish_forget_ended_listeners(engine);
}

kish_result kish_destroy_listener(kish_engine* engine, kish_listener listener) {
    return kish_disown_handle(engine, &kish_listener_type, listener.id);
}

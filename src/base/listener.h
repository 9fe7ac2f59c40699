// Events: how windows, loads, controls and users' callbacks take part in a frame without the frame naming them.
#pragma once

#include "base/object.h"

#include <kish/input.h>

// A frame sends the first six in this order.
typedef enum EventType {
    EVENT_POLL,          // take in what has happened outside
    EVENT_ADVANCE,       // time passes: delta_seconds
    EVENT_TRANSFORMED,   // world matrices are now up to date
    EVENT_SCHEDULE,      // add tasks to the frame graph
    EVENT_SCHEDULE_LAST, // likewise, after all that scenes add
    EVENT_ORDERED,       // the tasks that are to run are known, and none has
    EVENT_ANIMATE,       // from a scene, just before the next: delta_seconds
    EVENT_BEFORE_RENDER, // from a scene, during EVENT_ADVANCE: delta_seconds
    EVENT_POLL_LOADS,    // like EVENT_POLL, for loads alone
    EVENT_NEW_DEVICE,    // drop or remake your GPU objects; mirrors, textures, caches and pass states see to theirs
    EVENT_INPUT,         // from a surface: input
} EventType;

typedef struct Event {
    EventType type;
    uint64_t source; // the id of the scene or surface
    float delta_seconds;
    const kish_input* input;
} Event;

typedef struct ListenerType {
    void (*hear)(kish_engine* engine, void* listener, const Event* event); // NULL for one that only keeps state
    void (*finish)(kish_engine* engine, void* listener);                   // may be NULL
} ListenerType;

// The first field of every listener. It hears all events until it is disowned or its owner ends.
typedef struct Listener {
    Object object;
    const ListenerType* type;
    uint64_t owner; // an object's id, or 0
} Listener;

extern const ObjectType kish_listener_type;

void* kish_create_listener(kish_engine* engine, const ListenerType* type, size_t size, uint64_t owner);
// The oldest of that type that has not been disowned, or NULL.
void* kish_find_listener(kish_engine* engine, const ListenerType* type);
// The one of that type and owner, made if there is none; NULL on failure.
void* kish_get_listener(kish_engine* engine, const ListenerType* type, size_t size, uint64_t owner);
// Each event does this too.
void kish_forget_ended_listeners(kish_engine* engine);
// Listeners may come and go while they hear it. New ones hear the next event.
void kish_dispatch(kish_engine* engine, const Event* event);

// For a user's callback that may run outside any frame or event. The engine cannot be destroyed meanwhile.
#define KISH_CALL_BACK(engine, callback, ...)                                                                          \
    (kish_core(engine)->dispatch_depth++, (callback)(engine, __VA_ARGS__), (void)kish_core(engine)->dispatch_depth--)

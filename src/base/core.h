// The state that every layer needs: hooks, the latest error, objects, listeners and workers.
#pragma once

#include "base/array.h"

#include <kish/engine.h>
#include <kish/limits.h>

#define KISH_COUNT(array) (sizeof(array) / sizeof *(array))
#define KISH_MIN(a, b) ((a) < (b) ? (a) : (b))
#define KISH_MAX(a, b) ((a) > (b) ? (a) : (b))
#define KISH_CLAMP(value, low, high) KISH_MIN(KISH_MAX(value, low), high)

// A slot of the object table. A free one links to the next free one.
typedef struct ObjectSlot {
    struct Object* object;
    uint32_t next_free;
} ObjectSlot;

typedef struct Core {
    kish_allocator allocator;
    kish_logger logger;
    kish_file_reader files;
    ARRAY(ObjectSlot) objects; // slot 0 is never used
    uint32_t first_free_object;
    uint32_t generation;       // one counter for all kinds, so that no handle passes for another kind's
    ARRAY(uint64_t) listeners; // their ids, oldest first
    uint32_t dispatch_depth;
    uint32_t surface_count, open_windows;
    bool stopped;
    int32_t worker_count;
    struct JobPool* jobs;
    const char* subject; // the file being loaded, which leads each message
    kish_error error;
    kish_error unreported; // a failure that had no caller to return to
    void (*on_file)(const char* model, const char* path, void* user);
    void* on_file_user;
    uint64_t limits[KISH_LIMIT_COUNT]; // 0 for the default
} Core;

// An engine starts with its Core, so the lower layers need not know the rest of it.
static inline Core* kish_core(kish_engine* engine) {
    return (Core*)engine;
}

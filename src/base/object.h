// Counted objects behind handles. An id holds the slot in its low half and the generation in its high half.
#pragma once

#include "base/core.h"

typedef struct ObjectType {
    const char* name;                                  // through KISH_TEXT
    void (*finish)(kish_engine* engine, void* object); // frees what it owns, even if half built; may be NULL
} ObjectType;

// The first field of every object.
typedef struct Object {
    const ObjectType* type;
    uint64_t id;
    uint32_t references;
    bool claimed; // one of the references is its creator's
} Object;

uint32_t kish_next_generation(kish_engine* engine);

// A zeroed object that the caller has a claim on, or NULL.
void* kish_create_object(kish_engine* engine, const ObjectType* type, size_t size);
// Gives up that claim. Nothing happens for NULL, or a second time.
void kish_disown(kish_engine* engine, void* object);
// The same through a handle, for the public destroy and release calls.
kish_result kish_disown_handle(kish_engine* engine, const ObjectType* type, uint64_t id);
void kish_disown_all(kish_engine* engine);

// Makes the claim a plain reference, for an owner that calls kish_release itself: the engine's end gives up all claims,
// and must leave this object to that owner. It takes NULL.
static inline void* kish_adopt(void* object) {
    if (object) ((Object*)object)->claimed = false;
    return object;
}

// Both take NULL.
void* kish_retain(void* object);
void kish_release(kish_engine* engine, void* object);

// NULL for a bad handle. kish_find records no error, so it serves for weak references; there a NULL type is any.
void* kish_find(kish_engine* engine, const ObjectType* type, uint64_t id);
void* kish_resolve(kish_engine* engine, const ObjectType* type, uint64_t id);

// For what a public call has just made. NULL for a null handle.
static inline void* kish_adopt_handle(kish_engine* engine, uint64_t id) {
    return kish_adopt(kish_find(engine, NULL, id));
}

static inline uint64_t kish_id_of(const void* object) {
    return object ? ((const Object*)object)->id : 0;
}

// Going through all of an engine's objects of one type.
#pragma once

#include "base/core.h"
#include "base/object.h"

// The first after `previous` in the table, or for NULL the first of all. NULL after the last.
static inline void* kish_next_object(kish_engine* engine, const ObjectType* type, const void* previous) {
    const Core* core = kish_core(engine);
    for (uint32_t slot = (uint32_t)kish_id_of(previous) + 1; slot < core->objects.count; slot++) {
        Object* object = core->objects.items[slot].object;
        if (object && object->type == type) return object;
    }
    return NULL;
}

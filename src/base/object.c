#include "base/object.h"

#include "base/error.h"
#include "base/memory.h"

uint32_t kish_next_generation(kish_engine* engine) {
    Core* core = kish_core(engine);
    if (++core->generation == 0) core->generation++;
    return core->generation;
}

void* kish_create_object(kish_engine* engine, const ObjectType* type, size_t size) {
    Core* core = kish_core(engine);
    if (!core->first_free_object) {
        uint32_t slot = KISH_MAX(core->objects.count, 1);
        if (!KISH_RESIZE(engine, core->objects, slot + 1)) return NULL;
        core->first_free_object = slot;
    }
    Object* object = kish_allocate(engine, size);
    if (!object) return NULL;
    uint32_t slot = core->first_free_object;
    core->first_free_object = core->objects.items[slot].next_free;
    core->objects.items[slot].object = object;
    *object = (Object){type, (uint64_t)kish_next_generation(engine) << 32 | slot, .references = 1, .claimed = true};
    return object;
}

void* kish_retain(void* object) {
    if (object) ((Object*)object)->references++;
    return object;
}

void kish_release(kish_engine* engine, void* object) {
    Object* header = object;
    if (!header || --header->references) return;
    Core* core = kish_core(engine);
    uint32_t slot = (uint32_t)header->id;
    core->objects.items[slot] = (ObjectSlot){.next_free = core->first_free_object};
    core->first_free_object = slot;
    if (header->type->finish) header->type->finish(engine, object);
    kish_free(engine, object);
}

void kish_disown(kish_engine* engine, void* object) {
    Object* header = object;
    if (!header || !header->claimed) return;
    header->claimed = false;
    kish_release(engine, object);
}

kish_result kish_disown_handle(kish_engine* engine, const ObjectType* type, uint64_t id) {
    Object* object = kish_resolve(engine, type, id);
    if (!object) return kish_failure(engine);
    if (!object->claimed) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_HANDLE, "the %s was already released, or is only borrowed",
                         type->name);
    }
    kish_disown(engine, object);
    return KISH_OK;
}

void kish_disown_all(kish_engine* engine) {
    Core* core = kish_core(engine);
    for (uint32_t slot = core->objects.count; slot-- > 1;) kish_disown(engine, core->objects.items[slot].object);
}

void* kish_find(kish_engine* engine, const ObjectType* type, uint64_t id) {
    const Core* core = kish_core(engine);
    Object* object = (uint32_t)id < core->objects.count ? core->objects.items[(uint32_t)id].object : NULL;
    return object && object->id == id && (!type || object->type == type) ? object : NULL;
}

void* kish_resolve(kish_engine* engine, const ObjectType* type, uint64_t id) {
    void* object = kish_find(engine, type, id);
    if (!object) kish_refuse_handle(engine, id, type->name);
    return object;
}

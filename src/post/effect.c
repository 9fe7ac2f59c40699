// What all effects share: their place in a task's list, and checks.
#include "post/post_task.h"

static void finish(kish_engine* engine, void* object) {
    Effect* effect = object;
    if (effect->kind->finish) effect->kind->finish(engine, effect);
    kish_release(engine, effect->texture);
    Effect** link = &effect->task->effects;
    while (*link != effect) link = &(*link)->next;
    *link = effect->next;
}

static const ObjectType TYPE = {KISH_TEXT("effect"), finish};

kish_effect kish_add_effect_of(kish_engine* engine, kish_task task, const EffectKind* kind, const void* def) {
    PostTask* owner = kish_resolve_post_task(engine, task);
    Effect* effect = owner ? kish_adopt(kish_create_object(engine, &TYPE, kind->size)) : NULL;
    if (!effect) return (kish_effect){0};
    effect->kind = kind;
    effect->task = owner;
    Effect** link = &owner->effects;
    while (*link) link = &(*link)->next;
    *link = effect;
    if (!kind->set(engine, effect, def)) return (kish_effect){effect->object.id};
    kish_release(engine, effect);
    return (kish_effect){0};
}

void* kish_resolve_effect(kish_engine* engine, kish_effect handle, const EffectKind* kind) {
    Effect* effect = kish_resolve(engine, &TYPE, handle.id);
    if (!effect || effect->kind == kind) return effect;
    KISH_FAIL(engine, KISH_ERROR_INVALID_HANDLE, "the effect is of another kind");
    return NULL;
}

kish_result kish_set_effect_of(kish_engine* engine, kish_effect handle, const EffectKind* kind, const void* def) {
    Effect* effect = kish_resolve_effect(engine, handle, kind);
    return effect ? kind->set(engine, effect, def) : kish_failure(engine);
}

kish_result kish_set_effect_input(kish_engine* engine, Effect* effect, kish_texture handle) {
    Texture* texture = handle.id ? kish_resolve(engine, &kish_texture_type, handle.id) : NULL;
    if (handle.id && !texture) return kish_failure(engine);
    kish_retain(texture);
    kish_release(engine, effect->texture);
    effect->texture = texture;
    return KISH_OK;
}

kish_result kish_set_effect_enabled(kish_engine* engine, kish_effect handle, bool enabled) {
    Effect* effect = kish_resolve(engine, &TYPE, handle.id);
    if (!effect) return kish_failure(engine);
    effect->disabled = !enabled;
    return KISH_OK;
}

kish_result kish_destroy_effect(kish_engine* engine, kish_effect handle) {
    Effect* effect = kish_resolve(engine, &TYPE, handle.id);
    kish_release(engine, effect);
    return effect ? KISH_OK : kish_failure(engine);
}

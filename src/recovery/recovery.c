// Moving an engine to a new device. Textures come from their backups, and mirrors from their own bytes when they are
// next flushed. All else is worked out again by whoever owns it.
#include "platform/recovery.h"

#include "base/listener.h"
#include "base/memory.h"
#include "gpu/surface.h"
#include "recovery/backup.h"
#include "scene/engine.h"

#include <kish/recovery.h>

typedef struct Recovery {
    Listener listener;
    kish_recovery_def def;
    ARRAY(Backup*) backups; // for each slot of the object table, or NULL
    bool doomed, lost;
} Recovery;

static void drop_backup(kish_engine* engine, Backup** backup) {
    if (*backup) kish_free_backup(engine, *backup);
    kish_free(engine, *backup);
    *backup = NULL;
}

static Texture* texture_in(kish_engine* engine, uint32_t slot) {
    return kish_backed_texture(kish_core(engine)->objects.items[slot].object);
}

static Backup* backup_of(const Recovery* recovery, const Texture* texture) {
    uint32_t slot = (uint32_t)texture->object.id;
    Backup* backup = slot < recovery->backups.count ? recovery->backups.items[slot] : NULL;
    return backup && backup->id == texture->object.id ? backup : NULL;
}

static kish_result tend_slot(kish_engine* engine, Recovery* recovery, uint32_t slot) {
    const Texture* texture = texture_in(engine, slot);
    Backup** backup = &recovery->backups.items[slot];
    if (!texture || !backup_of(recovery, texture)) drop_backup(engine, backup);
    if (!texture) return KISH_OK;
    if (!*backup) *backup = kish_allocate(engine, sizeof **backup);
    if (!*backup) return kish_failure(engine);
    (*backup)->id = texture->object.id;
    KISH_TRY(kish_tend_backup(engine, *backup, texture));
    if (!(*backup)->readback.busy) return KISH_OK;
    kish_hurry_mappings(engine, &engine->gpu.device);
    return kish_tend_backup(engine, *backup, texture);
}

static void hear(kish_engine* engine, void* listener, const Event* event) {
    Recovery* recovery = listener;
    if (event->type != EVENT_SCHEDULE) return;
    Core* core = kish_core(engine);
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
    if (!KISH_RESIZE(engine, recovery->backups, core->objects.count)) kish_defer_failure(engine);
    for (uint32_t slot = 1; slot < recovery->backups.count; slot++) {
        if (tend_slot(engine, recovery, slot)) kish_defer_failure(engine);
    }
}

static void finish(kish_engine* engine, void* listener) {
    Recovery* recovery = listener;
    for (uint32_t i = 0; i < recovery->backups.count; i++) drop_backup(engine, &recovery->backups.items[i]);
    kish_free(engine, (void*)recovery->backups.items);
}

static const ListenerType TYPE = {hear, finish};

// What cannot be moved is reported by the frame, and the rest is still moved.
static void move_everything(kish_engine* engine, Recovery* recovery) {
    Core* core = kish_core(engine);
    engine->gpu.device_number++;
    engine->layout_version++;
    kish_forget_bindings(engine);
    kish_clear_cache(engine, &engine->gpu.lasting);
    for (uint32_t slot = 1; slot < core->objects.count; slot++) {
        Object* object = core->objects.items[slot].object;
        Texture* texture = kish_backed_texture(object);
        kish_result result = texture ? kish_restore_texture(engine, backup_of(recovery, texture), texture) : KISH_OK;
        if (object && object->type == &kish_surface_type) result = kish_move_surface(engine, (Surface*)object);
        if (result) kish_defer_failure(engine);
    }
    kish_dispatch(engine, &(Event){.type = EVENT_NEW_DEVICE});
}

static bool recover(kish_engine* engine) {
    Recovery* recovery = kish_find_listener(engine, &TYPE);
    Device* device = &engine->gpu.device;
    if (recovery->doomed) kish_destroy_device(device);
    recovery->doomed = false;
    if (!recovery->lost && !kish_is_device_lost(device)) return true;
    if (!recovery->lost && recovery->def.on_lost) recovery->def.on_lost(engine, recovery->def.user);
    recovery->lost = true;
    bool replaced = false;
    if (kish_replace_device(engine, device, &replaced)) kish_defer_failure(engine);
    if (!replaced) return false;
    recovery->lost = false;
    move_everything(engine, recovery);
    if (recovery->def.on_recovered) recovery->def.on_recovered(engine, recovery->def.user);
    return true;
}

kish_recovery_def kish_default_recovery_def(void) {
    return (kish_recovery_def){KISH_COOKIE};
}

kish_result kish_keep_recoverable(kish_engine* engine, const kish_recovery_def* def) {
    if (def) KISH_TRY(kish_check_def(engine, def));
    KISH_TRY(kish_expect_loss(engine, &engine->gpu.device));
    Recovery* recovery = kish_get_listener(engine, &TYPE, sizeof *recovery, 0);
    if (!recovery) return kish_failure(engine);
    recovery->def = def ? *def : kish_default_recovery_def();
    engine->recover = recover;
    return KISH_OK;
}

bool kish_is_recoverable(kish_engine* engine) {
    const Recovery* recovery = kish_find_listener(engine, &TYPE);
    for (uint32_t slot = 1; recovery && slot < kish_core(engine)->objects.count; slot++) {
        const Texture* texture = texture_in(engine, slot);
        const Backup* backup = texture ? backup_of(recovery, texture) : NULL;
        if (texture && !(backup && kish_is_backed_up(backup, texture))) return false;
    }
    return recovery;
}

kish_result kish_lose_device(kish_engine* engine) {
    Recovery* recovery = kish_find_listener(engine, &TYPE);
    if (!recovery) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the engine is not kept recoverable");
    recovery->doomed = engine->rendering;
    if (!engine->rendering) kish_destroy_device(&engine->gpu.device);
    return KISH_OK;
}

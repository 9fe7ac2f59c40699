// A copy in memory of a texture, and of an environment's terms. It is read back from the GPU, so it serves however
// the texture was made.
#pragma once

#include "gpu/readback.h"
#include "gpu/texture.h"

// Set `id` in a zeroed one. It must not move.
typedef struct Backup {
    uint64_t id; // the texture's
    Readback readback;
    uint32_t version, pending_version; // of the texture, as `bytes` has it and as the readback will
    void* bytes;                       // NULL until the first copy is back
    void* arriving;                    // the room for that one
} Backup;

// The object as a texture that needs a backup, or NULL.
Texture* kish_backed_texture(Object* object);
bool kish_is_backed_up(const Backup* backup, const Texture* texture);

// Starts a copy if one is needed and none is under way, and takes in one that has come back.
kish_result kish_tend_backup(kish_engine* engine, Backup* backup, const Texture* texture);
// Makes the texture again on a new device. Without a copy, or on failure, it is left empty.
kish_result kish_restore_texture(kish_engine* engine, Backup* backup, Texture* texture);
void kish_free_backup(kish_engine* engine, Backup* backup);

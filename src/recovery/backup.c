#include "recovery/backup.h"

#include "base/error.h"
#include "base/memory.h"
#include "environment/environment.h"
#include "gpu/block_format.h"

enum { ROW_ALIGNMENT = 256, TERMS_ROOM = 256 }; // the terms come first, and then each level
_Static_assert(sizeof(EnvironmentTerms) <= TERMS_ROOM, "the levels would overwrite the terms");

typedef struct Level {
    WGPUTexelCopyBufferLayout layout;
    WGPUExtent3D extent; // in whole blocks' texels
    uint64_t end;
} Level;

static Level level_at(const ImageDef* def, uint32_t index, uint64_t offset) {
    BlockFormat block = kish_block_format(def->format);
    uint32_t columns = (kish_halve(def->width, index) + block.width - 1) / block.width;
    uint32_t rows = (kish_halve(def->height, index) + block.height - 1) / block.height;
    uint32_t stride = (columns * block.size + ROW_ALIGNMENT - 1) / ROW_ALIGNMENT * ROW_ALIGNMENT;
    return (Level){{offset, stride, rows},
                   {columns * block.width, rows * block.height, def->layers},
                   offset + (uint64_t)stride * rows * def->layers};
}

static Environment* as_environment(const Texture* texture) {
    return texture->object.type == &kish_environment_type ? (Environment*)texture : NULL;
}

Texture* kish_backed_texture(Object* object) {
    const ObjectType* type = object ? object->type : NULL;
    bool is_texture = type == &kish_texture_type || type == &kish_cube_texture_type || type == &kish_environment_type;
    return is_texture && ((Texture*)object)->image ? (Texture*)object : NULL;
}

bool kish_is_backed_up(const Backup* backup, const Texture* texture) {
    return backup->bytes && backup->version == texture->version;
}

static kish_result start_copy(kish_engine* engine, Backup* backup, const Texture* texture) {
    Level level = {.end = TERMS_ROOM};
    for (uint32_t i = 0; i < texture->def.levels; i++) level = level_at(&texture->def, i, level.end);
    if (level.end > kish_gpu(engine)->device.max_buffer_size) {
        return KISH_FAIL(engine, KISH_ERROR_LIMIT, "a texture of %u x %u pixels is too large to keep a copy of",
                         texture->def.width, texture->def.height);
    }
    WGPUBuffer buffer = kish_begin_readback(engine, &backup->readback, (uint32_t)level.end);
    if (!buffer) return kish_failure(engine);
    WGPUCommandEncoder encoder = kish_begin_commands(engine);
    const Environment* environment = as_environment(texture);
    if (environment)
        wgpuCommandEncoderCopyBufferToBuffer(encoder, environment->terms, 0, buffer, 0, sizeof(EnvironmentTerms));
    level.end = TERMS_ROOM;
    for (uint32_t i = 0; i < texture->def.levels; i++) {
        level = level_at(&texture->def, i, level.end);
        wgpuCommandEncoderCopyTextureToBuffer(
            encoder, &(WGPUTexelCopyTextureInfo){texture->image, i, {0}, WGPUTextureAspect_All},
            &(WGPUTexelCopyBufferInfo){level.layout, buffer}, &level.extent);
    }
    backup->pending_version = texture->version;
    kish_result result = kish_submit(engine, encoder);
    if (result) kish_free_readback(&backup->readback);
    return result;
}

kish_result kish_tend_backup(kish_engine* engine, Backup* backup, const Texture* texture) {
    if (!texture->view || kish_is_backed_up(backup, texture)) return KISH_OK;
    if (!backup->readback.busy) KISH_TRY(start_copy(engine, backup, texture));
    if (!backup->bytes && !backup->arriving) backup->arriving = kish_allocate(engine, backup->readback.size);
    void* room = backup->bytes ? backup->bytes : backup->arriving;
    if (!room) return kish_failure(engine);
    if (kish_poll_readback(engine, &backup->readback, room) != MAP_DONE) return KISH_OK;
    backup->bytes = room;
    backup->arriving = NULL;
    backup->version = backup->pending_version;
    kish_free_readback(&backup->readback);
    return KISH_OK;
}

static kish_result refill(kish_engine* engine, const Backup* backup, Texture* texture) {
    Environment* environment = as_environment(texture);
    if (environment) {
        WGPUBuffer old = environment->terms;
        kish_result result = kish_set_environment_terms(engine, environment, backup->bytes);
        wgpuBufferRelease(old);
        KISH_TRY(result);
    }
    KISH_TRY(kish_begin_texture(engine, texture, texture->def));
    Level level = {.end = TERMS_ROOM};
    for (uint32_t i = 0; i < texture->def.levels; i++) {
        level = level_at(&texture->def, i, level.end);
        WGPUTexelCopyBufferLayout layout = {0, level.layout.bytesPerRow, level.layout.rowsPerImage};
        wgpuQueueWriteTexture(kish_gpu(engine)->device.queue,
                              &(WGPUTexelCopyTextureInfo){texture->image, i, {0}, WGPUTextureAspect_All},
                              (const char*)backup->bytes + level.layout.offset,
                              (size_t)(level.end - level.layout.offset), &layout, &level.extent);
    }
    kish_show_texture(texture);
    return KISH_OK;
}

// One that was updated since its copy comes back as it was then.
kish_result kish_restore_texture(kish_engine* engine, Backup* backup, Texture* texture) {
    if (!texture->view) { // its load will go on writing to it, and then show it
        kish_empty_texture(texture);
        KISH_TRY(kish_begin_texture(engine, texture, texture->def));
    } else {
        kish_empty_texture(texture);
        if (backup) kish_free_readback(&backup->readback);
        if (backup && backup->bytes) {
            backup->version = texture->version;
            return refill(engine, backup, texture);
        }
    }
    return KISH_FAIL(engine, KISH_ERROR_DEVICE_LOST,
                     "the device was lost before a new texture of %u x %u pixels had been copied; load it again",
                     texture->def.width, texture->def.height);
}

void kish_free_backup(kish_engine* engine, Backup* backup) {
    kish_free_readback(&backup->readback);
    kish_free(engine, backup->bytes);
    kish_free(engine, backup->arriving);
}

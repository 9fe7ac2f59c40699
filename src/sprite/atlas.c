#include "sprite/atlas.h"

#include "gpu/sampler.h"
#include "graph/target.h"

#include <string.h>

static void finish(kish_engine* engine, void* object) {
    Atlas* atlas = object;
    kish_return_block(engine, &engine->data, &atlas->frames);
    kish_release(engine, atlas->texture);
}

const ObjectType kish_atlas_type = {KISH_TEXT("atlas"), finish};

kish_atlas_def kish_default_atlas_def(void) {
    return (kish_atlas_def){KISH_COOKIE, .sampler = {KISH_WRAP_CLAMP, KISH_WRAP_CLAMP, .mip_filter = KISH_MIP_NONE},
                            .pivot = {0.5F, 0.5F}};
}

kish_size kish_size_of_atlas(kish_engine* engine, const Atlas* atlas) {
    const Target* target = kish_as_target(atlas->texture);
    if (target) return kish_target_size(engine, target);
    return (kish_size){atlas->texture->def.width, atlas->texture->def.height};
}

kish_result kish_check_frame_index(kish_engine* engine, const Atlas* atlas, uint32_t frame) {
    if (frame < atlas->frame_count) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "there is no frame %u in an atlas of %u", frame,
                     atlas->frame_count);
}

// Room for more frames, which the caller fills in and then counts. NULL on failure.
static AtlasFrame* make_room(kish_engine* engine, Atlas* atlas, uint64_t more) {
    if (more > KISH_MAX_ATLAS_FRAMES - atlas->frame_count) {
        KISH_FAIL(engine, KISH_ERROR_LIMIT, "an atlas may have %d frames", KISH_MAX_ATLAS_FRAMES);
        return NULL;
    }
    size_t kept = atlas->frame_count * sizeof(AtlasFrame), added = (size_t)more * sizeof(AtlasFrame);
    if (kept + added > atlas->frames.size) {
        Block block;
        if (kish_take_block(engine, &engine->data, kept + KISH_MAX(added, kept), &block)) return NULL;
        memcpy(kish_touch_block(&engine->data, block), kish_frames_of(engine, atlas), kept);
        kish_return_block(engine, &engine->data, &atlas->frames);
        atlas->frames = block;
    }
    return kish_touch_mirror(&engine->data.mirror, atlas->frames.offset + kept, added);
}

// A frame may reach past the texture's edge, where the sampler repeats it or clamps.
static kish_result add_frames(kish_engine* engine, Atlas* atlas, const kish_atlas_frame* frames, uint32_t count) {
    if (!atlas) return kish_failure(engine);
    if (!frames || !count) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the list of frames is empty");
    AtlasFrame* added = make_room(engine, atlas, count);
    if (!added) return kish_failure(engine);
    for (uint32_t i = 0; i < count; i++) {
        KISH_TRY(kish_check_finite(engine, &frames[i], sizeof *frames, KISH_TEXT("a frame")));
        if (frames[i].width <= 0 || frames[i].height <= 0)
            return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "frame %u has no size", atlas->frame_count + i);
        added[i] = (AtlasFrame){frames[i]};
    }
    atlas->frame_count += count;
    return KISH_OK;
}

// One direction of a grid.
typedef struct Cells {
    uint32_t size, count;
} Cells;

static kish_result fit_cells(kish_engine* engine, const kish_atlas_def* def, uint32_t length, Cells* cells) {
    if (!length && cells->size && cells->count) return KISH_OK;
    if (!length) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "a grid needs its cells' size, columns and rows while its texture is loading");
    }
    int64_t room = (int64_t)length - 2 * (int64_t)def->margin + def->spacing;
    int64_t size = cells->size ? cells->size : room / KISH_MAX(cells->count, 1) - def->spacing;
    int64_t fitting = size > 0 ? room / (size + def->spacing) : 0;
    if (fitting < KISH_MAX(cells->count, 1)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the grid does not fit in a side of %u pixels", length);
    }
    *cells = (Cells){(uint32_t)size, cells->count ? cells->count : (uint32_t)fitting};
    return KISH_OK;
}

static kish_result add_grid(kish_engine* engine, Atlas* atlas, const kish_atlas_def* def) {
    KISH_TRY(kish_check_finite(engine, def->pivot, sizeof def->pivot, KISH_TEXT("the pivot")));
    kish_size size = kish_size_of_atlas(engine, atlas);
    Cells across = {def->cell_width, def->columns}, down = {def->cell_height, def->rows};
    KISH_TRY(fit_cells(engine, def, size.width, &across));
    KISH_TRY(fit_cells(engine, def, size.height, &down));
    AtlasFrame* added = make_room(engine, atlas, (uint64_t)across.count * down.count);
    if (!added) return kish_failure(engine);
    for (uint32_t row = 0; row < down.count; row++) {
        for (uint32_t column = 0; column < across.count; column++) {
            added[atlas->frame_count++] = (AtlasFrame){{(float)(def->margin + column * (across.size + def->spacing)),
                                                        (float)(def->margin + row * (down.size + def->spacing)),
                                                        (float)across.size,
                                                        (float)down.size,
                                                        {def->pivot[0], def->pivot[1]}}};
        }
    }
    return KISH_OK;
}

static kish_result set_up(kish_engine* engine, Atlas* atlas, const kish_atlas_def* def) {
    if (!atlas) return kish_failure(engine);
    if (!def) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "an atlas needs a def with a texture");
    KISH_TRY(kish_check_def(engine, def));
    atlas->texture = kish_retain(kish_resolve(engine, &kish_texture_type, def->texture.id));
    atlas->sampler = def->sampler;
    if (!atlas->sampler.anisotropy) atlas->sampler.anisotropy = 1;
    if (!atlas->texture || !kish_get_sampler(engine, &atlas->sampler)) return kish_failure(engine);
    const Target* target = kish_as_target(atlas->texture);
    if (target && !kish_is_filterable(target))
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "sprites cannot show a 32-bit target");
    if (def->frames || def->frame_count) return add_frames(engine, atlas, def->frames, def->frame_count);
    return add_grid(engine, atlas, def);
}

kish_atlas kish_create_atlas(kish_engine* engine, const kish_atlas_def* def) {
    Atlas* atlas = kish_create_object(engine, &kish_atlas_type, sizeof *atlas);
    if (!set_up(engine, atlas, def)) return (kish_atlas){atlas->object.id};
    kish_disown(engine, atlas);
    return (kish_atlas){0};
}

kish_result kish_add_atlas_frames(kish_engine* engine, kish_atlas atlas, const kish_atlas_frame* frames,
                                  uint32_t count) {
    return add_frames(engine, kish_resolve(engine, &kish_atlas_type, atlas.id), frames, count);
}

uint32_t kish_count_atlas_frames(kish_engine* engine, kish_atlas handle) {
    const Atlas* atlas = kish_resolve(engine, &kish_atlas_type, handle.id);
    return atlas ? atlas->frame_count : 0;
}

kish_atlas_frame kish_get_atlas_frame(kish_engine* engine, kish_atlas handle, uint32_t frame) {
    const Atlas* atlas = kish_resolve(engine, &kish_atlas_type, handle.id);
    if (!atlas || kish_check_frame_index(engine, atlas, frame)) return (kish_atlas_frame){0};
    return kish_frames_of(engine, atlas)[frame].frame;
}

kish_result kish_release_atlas(kish_engine* engine, kish_atlas atlas) {
    return kish_disown_handle(engine, &kish_atlas_type, atlas.id);
}

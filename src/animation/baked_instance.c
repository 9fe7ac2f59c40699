// Playing baked animation. The GPU finds each instance's frame from one clock, so a frame writes a single word.
// A place in a clip is a phase: a word that wraps once a loop. It is clock * rate + start, which stays exact however
// long the clock runs.
#include "animation/baked.h"
#include "animation/words.h"
#include "scene/material.h"

#include <kish/crowd.h>
#include <kish/node.h>
#include <math.h>
#include <string.h>

static const double TICKS_A_SECOND = 8192, PHASES_A_LOOP = 1 << WORD_BITS;

typedef struct BakedMesh {
    Attachment attachment;
    Baked* baked;
    const BakedPart* part;
    Block record;
} BakedMesh;

typedef struct Clock {
    Listener listener; // its owner is the Baked
    bool advanced;     // in this frame
} Clock;

static uint32_t ticks_of(const Baked* baked) {
    return (uint32_t)(uint64_t)fmod(baked->seconds * TICKS_A_SECOND, PHASES_A_LOOP);
}

static void write_clock(kish_engine* engine, const Baked* baked) {
    *(f32x4*)kish_touch_mirror(&engine->data.mirror, baked->block.offset, sizeof(f32x4)) =
        kish_words(ticks_of(baked), baked->frame_matrices * 3, 0, 0);
}

static void hear(kish_engine* engine, void* listener, const Event* event) {
    Clock* clock = listener;
    if (event->type == EVENT_POLL) clock->advanced = false;
    if (event->type != EVENT_ANIMATE || clock->advanced) return;
    clock->advanced = true;
    Baked* baked = kish_find(engine, NULL, clock->listener.owner);
    baked->seconds += (double)event->delta_seconds;
    write_clock(engine, baked);
}

bool kish_start_baked_clock(kish_engine* engine, Baked* baked) {
    static const ListenerType CLOCK = {.hear = hear};
    write_clock(engine, baked);
    return kish_create_listener(engine, &CLOCK, sizeof(Clock), baked->object.id) != NULL;
}

static uint32_t phase_of(double loops) {
    return (uint32_t)((loops - floor(loops)) * PHASES_A_LOOP + 0.5);
}

static f32x4 clip_words(const Baked* baked, uint32_t index, float seconds, float speed) {
    const BakedClip* clip = &baked->clips.items[index];
    double loops_a_second = clip->duration > 0 ? 1 / (double)clip->duration : 0;
    uint32_t rate = phase_of((double)speed * loops_a_second / TICKS_A_SECOND);
    // The thousandth of a frame keeps a frame's own time from rounding down to the frame before.
    uint32_t now = phase_of((double)seconds * loops_a_second + 0.001 / clip->frame_count);
    return kish_words(rate, now - ticks_of(baked) * rate, clip->first_frame, clip->frame_count);
}

static void describe(Recipe* recipe, const Attachment* attachment) {
    const BakedPart* part = ((const BakedMesh*)attachment)->part;
    kish_use(recipe, &kish_wgsl_words);
    if (part->targets) kish_use_morph_targets(recipe, part->targets);
    if (part->influences) kish_use_with(recipe, &kish_wgsl_joints, NULL, part->influences->set_count);
    kish_use_with(recipe, &kish_wgsl_baked, part->influences ? "blend_joints" : "rigid_part", 0);
}

static void finish_mesh(kish_engine* engine, void* object) {
    BakedMesh* mesh = object;
    kish_return_block(engine, &engine->data, &mesh->record);
    kish_release(engine, mesh->baked);
}

static bool copy_mesh(kish_engine* engine, const Attachment* attachment, uint32_t node, uint32_t stamp);

static const AttachmentType BAKED_MESH = {{KISH_TEXT("baked mesh"), finish_mesh}, copy_mesh, describe};

// Gives its record to fill in, or NULL.
static f32x4* attach_part(kish_engine* engine, uint32_t node, Baked* baked, const BakedPart* part) {
    BakedMesh* mesh = kish_attach(engine, node, &BAKED_MESH, sizeof *mesh);
    if (!mesh || kish_take_block(engine, &engine->data, RECORD_VECTORS * sizeof(f32x4), &mesh->record)) return NULL;
    mesh->baked = kish_retain(baked);
    mesh->part = part;
    mesh->attachment.variant = (uint16_t)(VARIANT_BAKED | (part->influences ? part->influences->set_count : 0) |
                                          (part->targets ? part->targets->attributes << VARIANT_MORPH_SHIFT : 0));
    engine->nodes.contents.items[node].box = part->box;
    kish_point_to_record(engine, node, mesh->record);
    return kish_touch_block(&engine->data, mesh->record);
}

static bool copy_mesh(kish_engine* engine, const Attachment* attachment, uint32_t node, uint32_t stamp) {
    (void)stamp;
    const BakedMesh* source = (const BakedMesh*)attachment;
    f32x4* record = attach_part(engine, node, source->baked, source->part);
    if (record) memcpy(record, kish_data_of(engine, source->record), source->record.size);
    return record != NULL;
}

static bool add_mesh(kish_engine* engine, uint32_t root, Baked* baked, const BakedPart* part) {
    kish_geometry geometry = {part->geometry->object.id};
    uint32_t node = (uint32_t)kish_create_mesh(engine, geometry, (kish_material){part->material->object.id}).id;
    if (!node) return false;
    kish_link_node(engine, node, root);
    if (part->mirrored) engine->nodes.links.items[node].local.scaling.x = -1;
    f32x4* record = attach_part(engine, node, baked, part);
    if (!record) return false;
    uint32_t clock = kish_vector_at(baked->block);
    record[RECORD_PART] =
        kish_words(part->geometry->first_vertex, part->influences ? kish_vector_at(part->influences->block) : 0,
                   clock + 1 + part->first_matrix * 3, clock);
    record[RECORD_MORPH] = part->targets ? kish_morph_record(part->targets, part->weights) : (f32x4){0};
    record[RECORD_FIRST_CLIP] = record[RECORD_SECOND_CLIP] = clip_words(baked, 0, 0, 1);
    record[RECORD_BLEND] = (f32x4){0};
    return true;
}

kish_node kish_create_baked_instance(kish_engine* engine, kish_baked_animation handle) {
    Baked* baked = kish_resolve(engine, &kish_baked_type, handle.id);
    uint32_t root = baked ? kish_add_node(engine) : 0;
    for (uint32_t i = 0; root && i < baked->parts.count; i++) {
        if (add_mesh(engine, root, baked, &baked->parts.items[i])) continue;
        kish_remove_node(engine, root);
        root = 0;
    }
    return kish_handle_of(&engine->nodes, root);
}

// The first of its children that is a baked mesh, from `node` on; NULL after the last.
static const BakedMesh* next_mesh(const kish_engine* engine, uint32_t node) {
    for (; node; node = engine->nodes.links.items[node].next) {
        const BakedMesh* mesh = kish_find_attachment(engine, node, &BAKED_MESH);
        if (mesh) return mesh;
    }
    return NULL;
}

static const BakedMesh* resolve_instance(kish_engine* engine, kish_node instance) {
    uint32_t root = kish_resolve_node(engine, instance);
    const BakedMesh* first = next_mesh(engine, engine->nodes.links.items[root].first_child);
    if (root && !first) KISH_FAIL(engine, KISH_ERROR_INVALID_HANDLE, "the node is no baked instance");
    return first;
}

static void write_records(kish_engine* engine, const BakedMesh* first, uint32_t vector, f32x4 value) {
    for (const BakedMesh* mesh = first; mesh;
         mesh = next_mesh(engine, engine->nodes.links.items[mesh->attachment.node].next)) {
        if (mesh->baked == first->baked) ((f32x4*)kish_touch_block(&engine->data, mesh->record))[vector] = value;
    }
}

static kish_result play(kish_engine* engine, kish_node instance, uint32_t vector, uint32_t clip, float seconds,
                        float speed) {
    const BakedMesh* first = resolve_instance(engine, instance);
    if (!first) return kish_failure(engine);
    KISH_TRY(
        kish_check_finite(engine, (float[]){seconds, speed}, sizeof(float[2]), KISH_TEXT("the time or the speed")));
    if (clip >= first->baked->clips.count) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "there is no clip %u: %u are baked", clip,
                         first->baked->clips.count);
    }
    write_records(engine, first, vector, clip_words(first->baked, clip, seconds, speed));
    if (vector == RECORD_FIRST_CLIP) write_records(engine, first, RECORD_BLEND, (f32x4){0});
    return KISH_OK;
}

kish_result kish_play_baked_clip(kish_engine* engine, kish_node instance, uint32_t clip, float seconds, float speed) {
    return play(engine, instance, RECORD_FIRST_CLIP, clip, seconds, speed);
}

kish_result kish_play_second_baked_clip(kish_engine* engine, kish_node instance, uint32_t clip, float seconds,
                                        float speed) {
    return play(engine, instance, RECORD_SECOND_CLIP, clip, seconds, speed);
}

kish_result kish_set_baked_blend(kish_engine* engine, kish_node instance, float blend) {
    if (!(blend >= 0 && blend <= 1))
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the blend must be from 0 to 1");
    const BakedMesh* first = resolve_instance(engine, instance);
    if (!first) return kish_failure(engine);
    write_records(engine, first, RECORD_BLEND, (f32x4){blend});
    return KISH_OK;
}

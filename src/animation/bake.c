// Baking: a clone of the model is stepped through its clips, and its matrices are copied out.
#include "animation/animator.h"
#include "animation/baked.h"
#include "animation/words.h"
#include "base/memory.h"

#include <kish/crowd.h>
#include <kish/node.h>
#include <math.h>

enum { MAX_BAKED_FRAMES = 1 << 16, AT_REST = INT32_MAX };

// Where a part's matrices come from.
typedef struct Source {
    uint32_t node;
    Skeleton* skeleton; // NULL for a rigid part
    f32x4 min, max;
    int handedness; // 0 until a frame shows it
} Source;

typedef struct Baker {
    kish_engine* engine;
    Baked* baked;
    Animator* animator;    // the clone's
    ARRAY(Source) sources; // for each part
} Baker;

static void finish_baked(kish_engine* engine, void* object) {
    Baked* baked = object;
    for (uint32_t i = 0; i < baked->parts.count; i++) {
        const BakedPart* part = &baked->parts.items[i];
        void* held[] = {part->geometry, part->material, part->influences, part->targets, part->weights};
        for (size_t k = 0; k < KISH_COUNT(held); k++) kish_release(engine, held[k]);
    }
    kish_return_block(engine, &engine->data, &baked->block);
    kish_free(engine, baked->parts.items);
    kish_free(engine, baked->clips.items);
}

const ObjectType kish_baked_type = {KISH_TEXT("baked animation"), finish_baked};

// Poses the clone with the group of that index alone, or AT_REST. Custom properties are left alone.
static void pose_alone(const Baker* baker, uint32_t chosen, double seconds) {
    Animator* animator = baker->animator;
    for (uint32_t i = 0; i < animator->groups.count; i++) {
        Group* group = animator->groups.items[i];
        GroupState state = i == chosen ? GROUP_PAUSED : GROUP_STOPPED;
        kish_release_pose(group);
        animator->claims_changed |= group->playback.state != state;
        group->playback.state = state;
        group->playback.weight = 1;
        group->playback.time = seconds;
    }
    kish_claim_slots(baker->engine, animator);
    kish_blend_pose(animator);
    kish_apply_pose(baker->engine, animator);
    kish_update_transforms(baker->engine);
}

static bool add_part(Baker* baker, uint32_t node) {
    kish_engine* engine = baker->engine;
    Baked* baked = baker->baked;
    if (engine->nodes.contents.items[node].repeater) {
        KISH_FAIL(engine, KISH_ERROR_UNSUPPORTED, "thin instances cannot be baked; give them to a baked instance");
        return false;
    }
    Source* source = KISH_PUSH(engine, baker->sources);
    BakedPart* part = source ? KISH_PUSH(engine, baked->parts) : NULL;
    if (!part) return false;
    static const Deformer NONE;
    const Deformer* deformer = kish_find_attachment(engine, node, &kish_deformer_type);
    if (!deformer) deformer = &NONE;
    const NodeContent* content = &engine->nodes.contents.items[node];
    *source =
        (Source){node, deformer->skeleton, {INFINITY, INFINITY, INFINITY, 1}, {-INFINITY, -INFINITY, -INFINITY, 1}};
    *part =
        (BakedPart){kish_retain(content->geometry), kish_retain(content->material), kish_retain(deformer->influences),
                    kish_retain(deformer->targets), kish_retain(deformer->weights)};
    return true;
}

static void pose_frame(const Baker* baker, uint32_t index, uint32_t frame) {
    const BakedClip* clip = &baker->baked->clips.items[index];
    const Group* group = baker->animator->groups.items[index];
    pose_alone(baker, index, (double)group->playback.from + (double)clip->duration * frame / clip->frame_count);
}

static const Affine* matrices_of(const Baker* baker, const Source* source) {
    if (!source->skeleton) return &kish_worlds(&baker->engine->nodes)[source->node];
    kish_update_skeleton(baker->engine, source->skeleton);
    return kish_data_of(baker->engine, source->skeleton->block);
}

// A part takes its winding from the first frame in which it is not flat.
static void find_windings(const Baker* baker) {
    const Baked* baked = baker->baked;
    uint32_t unknown = baked->parts.count;
    for (uint32_t i = 0; unknown && i < baked->clips.count; i++) {
        for (uint32_t frame = 0; unknown && frame < baked->clips.items[i].frame_count; frame++) {
            pose_frame(baker, i, frame);
            for (uint32_t k = 0; k < baked->parts.count; k++) {
                BakedPart* part = &baked->parts.items[k];
                Source* source = &baker->sources.items[k];
                if (source->handedness) continue;
                const Affine* matrices = matrices_of(baker, source);
                source->handedness =
                    part->influences ? kish_skinned_handedness(part->influences, matrices) : kish_handedness(matrices);
                part->mirrored = source->handedness < 0;
                unknown -= source->handedness != 0;
            }
        }
    }
}

static void place_matrices(const Baker* baker) {
    Baked* baked = baker->baked;
    for (uint32_t i = 0; i < baked->parts.count; i++) {
        BakedPart* part = &baked->parts.items[i];
        const Source* source = &baker->sources.items[i];
        // The meshes of one skeleton lie together, and share its matrices.
        if (i && source->skeleton && source->skeleton == source[-1].skeleton && part->mirrored == part[-1].mirrored) {
            part->first_matrix = part[-1].first_matrix;
        } else {
            part->first_matrix = baked->frame_matrices;
            baked->frame_matrices += source->skeleton ? source->skeleton->joint_count : 1;
        }
    }
}

static kish_result lay_out(Baker* baker, uint32_t root, float frame_rate) {
    kish_engine* engine = baker->engine;
    Baked* baked = baker->baked;
    const Node* links = engine->nodes.links.items;
    for (uint32_t node = root; node; node = kish_next_node(links, root, node)) {
        if ((links[node].flags & (NODE_MESH | NODE_UNSEEN)) == NODE_MESH && !add_part(baker, node))
            return kish_failure(engine);
    }
    if (!baked->parts.count) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "there is no visible mesh to bake");
    if (!KISH_RESIZE(engine, baked->clips, baker->animator->groups.count)) return kish_failure(engine);

    uint32_t frames = 0;
    for (uint32_t i = 0; i < baked->clips.count; i++) {
        const Playback* playback = &baker->animator->groups.items[i]->playback;
        float duration = playback->to - playback->from, count = KISH_MAX(roundf(duration * frame_rate), 1);
        if (count > (float)(MAX_BAKED_FRAMES - frames)) {
            return KISH_FAIL(engine, KISH_ERROR_LIMIT, "the clips come to more than %d frames", MAX_BAKED_FRAMES);
        }
        baked->clips.items[i] = (BakedClip){frames, (uint32_t)count, duration};
        frames += (uint32_t)count;
    }
    find_windings(baker);
    place_matrices(baker);
    uint64_t size = sizeof(f32x4) + (uint64_t)frames * baked->frame_matrices * sizeof(Affine);
    return kish_take_block(engine, &engine->data, size, &baked->block);
}

static void copy_matrices(const Baker* baker, const BakedPart* part, const Source* source, Affine* out) {
    const Skeleton* skeleton = source->skeleton;
    const Affine* matrices = matrices_of(baker, source);
    for (uint32_t i = 0; i < (skeleton ? skeleton->joint_count : 1); i++) {
        out[i] = matrices[i];
        if (part->mirrored) out[i].rows[0] = -out[i].rows[0];
    }
}

// The morph weights must be at rest.
static void measure_part(BakedPart* part, Source* source, const Affine* matrices) {
    Box reach = kish_morph_reach(part->targets, part->weights);
    Box own = kish_add_reach(&part->geometry->box, &reach);
    Box box =
        part->influences ? kish_skinned_box(part->influences, matrices, &reach) : kish_transform_box(matrices, &own);
    source->min = kish_min4(source->min, box.center - box.extent);
    source->max = kish_max4(source->max, box.center + box.extent);
    part->box = kish_box_between(source->min, source->max);
}

static void fill_frames(const Baker* baker) {
    const Baked* baked = baker->baked;
    BakedPart* parts = baked->parts.items;
    Affine* first = (Affine*)((f32x4*)kish_touch_block(&baker->engine->data, baked->block) + 1);
    Affine* end = first;
    for (uint32_t i = 0; i < baked->clips.count; i++) {
        const BakedClip* clip = &baked->clips.items[i];
        for (uint32_t frame = 0; frame < clip->frame_count; frame++, end += baked->frame_matrices) {
            pose_frame(baker, i, frame);
            for (uint32_t k = 0; k < baked->parts.count; k++) {
                copy_matrices(baker, &parts[k], &baker->sources.items[k], end + parts[k].first_matrix);
            }
        }
        pose_alone(baker, AT_REST, 0);
    }
    for (uint32_t k = 0; k < baked->parts.count; k++) kish_list_morph_weights(baker->engine, parts[k].weights);
    for (const Affine* frame = first; frame < end; frame += baked->frame_matrices) {
        for (uint32_t k = 0; k < baked->parts.count; k++) {
            measure_part(&parts[k], &baker->sources.items[k], frame + parts[k].first_matrix);
        }
    }
}

kish_baked_animation kish_bake_animations(kish_engine* engine, kish_node root, float frame_rate) {
    if (!(frame_rate >= 0 && frame_rate < INFINITY)) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the frame rate must be 0 or more");
        return (kish_baked_animation){0};
    }
    uint32_t clone = kish_get_animation(engine, root, 0).id ? (uint32_t)kish_clone_node(engine, root).id : 0;
    if (!clone) return (kish_baked_animation){0};
    Baker baker = {engine, kish_create_object(engine, &kish_baked_type, sizeof(Baked)),
                   kish_find_attachment(engine, clone, &kish_animator_type)};
    pose_alone(&baker, AT_REST, 0);
    // Frames are in the root's own space, so neither anchors nor the origin may place the clone.
    kish_update_transforms(engine);
    const struct Precision* precision = engine->nodes.precision;
    engine->nodes.precision = NULL;
    Node* link = &engine->nodes.links.items[clone];
    link->local = kish_identity_transform();
    link->flags &= ~(uint32_t)NODE_HIDDEN;
    kish_mark_dirty(&engine->nodes, clone);
    kish_update_transforms(engine);

    bool ready = baker.baked && !lay_out(&baker, clone, frame_rate > 0 ? frame_rate : DEFAULT_FRAME_RATE) &&
                 kish_start_baked_clock(engine, baker.baked);
    if (ready) fill_frames(&baker);
    engine->nodes.precision = precision;
    kish_free(engine, baker.sources.items);
    kish_remove_node(engine, clone);
    if (!ready) kish_disown(engine, baker.baked);
    return (kish_baked_animation){ready ? baker.baked->object.id : 0};
}

kish_result kish_release_baked_animation(kish_engine* engine, kish_baked_animation baked) {
    return kish_disown_handle(engine, &kish_baked_type, baked.id);
}

#include "animation/posed.h"

#include "animation/baked.h"
#include "animation/words.h"

Box kish_posed_box(kish_engine* engine, uint32_t node) {
    const NodeContent* content = &engine->nodes.contents.items[node];
    Attachment* attachment = kish_deformer_of(content);
    if (!attachment || attachment->variant & VARIANT_BAKED) return content->box;
    kish_type_of(attachment)->update_box(engine, attachment);
    const Deformer* deformer = (const Deformer*)attachment;
    Box reach = kish_morph_reach(deformer->targets, deformer->weights);
    if (!deformer->skeleton) return kish_add_reach(&content->box, &reach);
    return kish_skinned_box(deformer->influences, kish_data_of(engine, deformer->skeleton->block), &reach);
}

static i32x4 words_at(const f32x4* data, uint32_t at) {
    return (i32x4)data[at] & WORD_MASK;
}

// As in baked.wgsl.
static uint32_t frame_offset(i32x4 clip, i32x4 clock) {
    float phase =
        (float)(((uint32_t)clock[0] * (uint32_t)clip[0] + (uint32_t)clip[1]) & WORD_MASK) / (float)(WORD_MASK + 1);
    return (uint32_t)((clip[2] + KISH_MIN((int32_t)(phase * (float)clip[3]), clip[3] - 1)) * clock[1]);
}

Posing kish_posing_of(kish_engine* engine, uint32_t node) {
    const NodeContent* content = &engine->nodes.contents.items[node];
    const Attachment* attachment = kish_deformer_of(content);
    const f32x4* data = (const f32x4*)engine->data.mirror.bytes.items;
    Posing posing = {
        .data = data,
        .vertices = kish_attribute_of(engine, content->geometry, ATTRIBUTE_POSITION),
        .stride = content->geometry->stride,
        .attributes = content->geometry->attributes,
    };
    if (!attachment) return posing;
    uint32_t at = ((const NodeInfo*)engine->nodes.infos.bytes.items)[node].attachment_at;
    i32x4 record = words_at(data, at);
    posing.morphing = (attachment->variant & ~VARIANT_BAKED) >> VARIANT_MORPH_SHIFT;
    posing.influences = (uint32_t)record[1];
    posing.matrices[0] = posing.matrices[1] = (uint32_t)record[2];
    posing.set_count = attachment->variant & ((1 << VARIANT_MORPH_SHIFT) - 1);
    posing.has_matrices = posing.set_count || attachment->variant & VARIANT_BAKED;
    if (posing.morphing) posing.morphs = words_at(data, at + RECORD_MORPH);
    uint32_t pose = 0;
    if (attachment->variant & VARIANT_BAKED) {
        for (uint32_t i = 0; i < 2; i++)
            posing.matrices[i] +=
                frame_offset(words_at(data, at + RECORD_FIRST_CLIP + i), words_at(data, (uint32_t)record[3]));
        posing.blend = data[at + RECORD_BLEND][0];
    } else {
        pose = ((const Deformer*)attachment)->pose;
    }
    uint32_t versions[] = {pose, content->geometry->version, engine->layout_version, posing.matrices[0],
                           posing.matrices[1]};
    posing.version =
        kish_hash(kish_hash(attachment->object.id, versions, sizeof versions), &posing.blend, sizeof(float));
    return posing;
}

static f32x4 morph_offset(const Posing* posing, uint32_t vertex, Attribute attribute) {
    const f32x4 *data = posing->data, *shares = data + posing->morphs[2];
    uint32_t tables = (uint32_t)posing->morphs[0];
    uint32_t within = vertex % MORPH_PAGE_VERTICES * (uint32_t)__builtin_popcount(posing->morphing) +
                      (uint32_t)__builtin_popcount(posing->morphing & ((1U << attribute) - 1));
    f32x4 sum = {0};
    for (uint32_t i = 1; i <= (uint32_t)shares[0][0]; i++) {
        uint32_t entry = (uint32_t)shares[i][1] * (uint32_t)posing->morphs[1] + vertex / MORPH_PAGE_VERTICES;
        uint32_t page = (uint32_t)words_at(data, tables + entry / 4)[entry % 4];
        if (page) sum += data[tables + page + within] * shares[i][0];
    }
    return sum;
}

static f32x4 apply_joints(const Posing* posing, uint32_t vertex, uint32_t matrices, f32x4 value) {
    const f32x4* joints = posing->data + matrices;
    if (!posing->set_count) return kish_apply_affine((const Affine*)joints, value);
    const f32x4* set = posing->data + posing->influences + (size_t)vertex * posing->set_count * 2;
    Affine sum = {0};
    for (uint32_t i = 0; i < posing->set_count * 4; i++) {
        const f32x4* joint = joints + (uint32_t)set[i / 4 * 2][i % 4];
        for (int row = 0; row < 3; row++) sum.rows[row] += joint[row] * set[i / 4 * 2 + 1][i % 4];
    }
    return kish_apply_affine(&sum, value);
}

f32x4 kish_pose_attribute(const Posing* posing, uint32_t vertex, Attribute attribute) {
    const float* floats = posing->vertices + (size_t)vertex * posing->stride;
    if (attribute != ATTRIBUTE_POSITION) floats += kish_attribute_offset(posing->attributes, attribute);
    bool spatial = attribute <= ATTRIBUTE_NORMAL;
    f32x4 value = {floats[0], floats[1], spatial ? floats[2] : 0, attribute == ATTRIBUTE_POSITION ? 1 : 0};
    if (posing->morphing >> attribute & 1) value += morph_offset(posing, vertex, attribute) * (f32x4){1, 1, 1, 0};
    if (!spatial || !posing->has_matrices) return value;
    f32x4 first = apply_joints(posing, vertex, posing->matrices[0], value);
    if (posing->blend == 0) return first;
    return first + (apply_joints(posing, vertex, posing->matrices[1], value) - first) * posing->blend;
}

f32x4 kish_pose_between(const Posing* posing, const uint32_t corners[3], const float weights[3], Attribute attribute) {
    f32x4 sum = {0};
    for (int i = 0; i < 3 && posing->attributes >> attribute & 1; i++)
        sum += kish_pose_attribute(posing, corners[i], attribute) * weights[i];
    return sum;
}

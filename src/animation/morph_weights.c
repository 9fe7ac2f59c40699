#include "animation/morph.h"

#include "base/memory.h"

#include <kish/deform.h>
#include <string.h>

static void finish_names(kish_engine* engine, void* object) {
    MorphNames* names = object;
    for (uint32_t i = 0; i < names->count; i++) kish_free(engine, names->names[i]);
}

MorphNames* kish_create_morph_names(kish_engine* engine, uint32_t count) {
    static const ObjectType TYPE = {KISH_TEXT("morph names"), finish_names};
    MorphNames* names = kish_create_object(engine, &TYPE, sizeof *names + count * sizeof(char*));
    if (names) names->count = count;
    return names;
}

void kish_list_morph_weights(kish_engine* engine, MorphWeights* weights) {
    if (!weights || weights->listed) return;
    weights->listed = true;
    f32x4* list = kish_touch_block(&engine->data, weights->block);
    uint32_t active = 0;
    for (uint32_t i = 0; i < weights->count; i++) {
        if (weights->values[i] != 0) list[++active] = (f32x4){weights->values[i], (float)i};
    }
    list[0] = (f32x4){(float)active};
}

MorphWeights* kish_attach_morph_weights(kish_engine* engine, uint32_t node, MorphNames* names) {
    size_t size = sizeof(MorphWeights) + names->count * sizeof(float);
    MorphWeights* weights = kish_attach(engine, node, &kish_morph_weights_type, size);
    if (!weights || kish_take_block(engine, &engine->data, (names->count + 1) * sizeof(f32x4), &weights->block)) {
        kish_detach(engine, weights);
        return NULL;
    }
    weights->names = kish_retain(names);
    weights->count = names->count;
    return weights;
}

void kish_write_morph_weights(kish_engine* engine, uint32_t node, const float* values, uint32_t first, uint32_t count) {
    MorphWeights* weights = kish_find_attachment(engine, node, &kish_morph_weights_type);
    size_t size = weights ? KISH_MIN(count, weights->count - first) * sizeof *values : 0;
    if (!size || memcmp(weights->values + first, values, size) == 0) return;
    memcpy(weights->values + first, values, size);
    weights->listed = false;
    weights->version++;
    kish_mark_dirty(&engine->nodes, node); // its meshes' boxes change
}

static void finish_weights(kish_engine* engine, void* object) {
    MorphWeights* weights = object;
    kish_return_block(engine, &engine->data, &weights->block);
    kish_release(engine, weights->names);
}

static bool copy_weights(kish_engine* engine, const Attachment* attachment, uint32_t node, uint32_t stamp) {
    (void)stamp;
    const MorphWeights* source = (const MorphWeights*)attachment;
    if (!kish_attach_morph_weights(engine, node, source->names)) return false;
    kish_write_morph_weights(engine, node, source->values, 0, source->count);
    return true;
}

const AttachmentType kish_morph_weights_type = {
    {KISH_TEXT("morph weights"), finish_weights}, .copy = copy_weights, .ends_with_geometry = true};

// NULL, with the error recorded, unless the node has a target of that index.
static const MorphWeights* resolve_weights(kish_engine* engine, kish_node handle, uint32_t index) {
    uint32_t node = kish_resolve_node(engine, handle);
    const MorphWeights* weights = kish_find_attachment(engine, node, &kish_morph_weights_type);
    if (weights && index < weights->count) return weights;
    if (node) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "there is no morph target %u: the node has %u", index,
                  weights ? weights->count : 0);
    }
    return NULL;
}

uint32_t kish_get_morph_target_count(kish_engine* engine, kish_node node) {
    const MorphWeights* weights =
        kish_find_attachment(engine, kish_resolve_node(engine, node), &kish_morph_weights_type);
    return weights ? weights->count : 0;
}

const char* kish_get_morph_target_name(kish_engine* engine, kish_node node, uint32_t index) {
    const MorphWeights* weights = resolve_weights(engine, node, index);
    return weights && weights->names->names[index] ? weights->names->names[index] : "";
}

float kish_get_morph_target_weight(kish_engine* engine, kish_node node, uint32_t index) {
    const MorphWeights* weights = resolve_weights(engine, node, index);
    return weights ? weights->values[index] : 0;
}

static kish_result set_weights(kish_engine* engine, kish_node node, const float* values, uint32_t first,
                               uint32_t count) {
    if (!resolve_weights(engine, node, first + count - 1)) return kish_failure(engine);
    KISH_TRY(kish_check_finite(engine, values, count * sizeof *values, KISH_TEXT("a morph target's weight")));
    kish_write_morph_weights(engine, (uint32_t)node.id, values, first, count);
    return KISH_OK;
}

kish_result kish_set_morph_target_weight(kish_engine* engine, kish_node node, uint32_t index, float weight) {
    return set_weights(engine, node, &weight, index, 1);
}

kish_result kish_set_morph_target_weights(kish_engine* engine, kish_node node, const float* weights, uint32_t count) {
    if (!weights || !count) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "there are no weights");
    return set_weights(engine, node, weights, 0, count);
}

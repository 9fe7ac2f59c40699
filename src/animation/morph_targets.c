#include "animation/deformer.h"
#include "animation/words.h"
#include "base/memory.h"
#include "shader/recipe.h"

#include <kish/deform.h>
#include <math.h>
#include <string.h>

enum { MAX_TABLE_WORDS = 1 << 24 };

typedef struct Packer {
    kish_engine* engine;
    MorphTargets* targets;
    uint32_t stride;     // in vectors
    ARRAY(f32x4) dense;  // one target, in whole pages
    ARRAY(f32x4) packed; // what the block will hold
    const char* flaw;
} Packer;

// Keeps the pages of the dense target in which anything moves.
static bool pack_target(Packer* packer, uint32_t target) {
    MorphTargets* targets = packer->targets;
    uint32_t page_size = MORPH_PAGE_VERTICES * packer->stride;
    f32x4 min = {0}, max = {0}, poison = {0};
    for (uint32_t page = 0; page < targets->page_count; page++) {
        const f32x4* offsets = packer->dense.items + (size_t)page * page_size;
        i32x4 moves = {0};
        for (uint32_t i = 0; i < page_size; i++) {
            moves |= offsets[i] != 0;
            poison += offsets[i] * 0; // NaN from any value that is not finite
        }
        uint32_t at = kish_any4(moves) ? packer->packed.count : 0;
        ((uint32_t*)packer->packed.items)[target * targets->page_count + page] = at | WORD_MARK;
        if (!at) continue;
        if (!KISH_RESIZE(packer->engine, packer->packed, (uint64_t)at + page_size)) return false;
        memcpy(packer->packed.items + at, offsets, page_size * sizeof *offsets);
        for (uint32_t i = 0; i < page_size; i += packer->stride) {
            min = kish_min4(min, offsets[i]);
            max = kish_max4(max, offsets[i]);
        }
    }
    targets->reach[target] = kish_box_between(min, max);
    if (kish_any4(poison != 0)) packer->flaw = KISH_TEXT("a morph target's offset is NaN or infinite");
    return !packer->flaw;
}

static bool pack_all(Packer* packer, OffsetReader read, void* context) {
    kish_engine* engine = packer->engine;
    MorphTargets* targets = packer->targets;
    uint64_t words = (uint64_t)targets->count * targets->page_count;
    if (words > MAX_TABLE_WORDS) {
        KISH_FAIL(engine, KISH_ERROR_LIMIT, "a mesh's vertices times its morph targets may come to at most %d",
                  MAX_TABLE_WORDS * MORPH_PAGE_VERTICES);
        return false;
    }
    if (!KISH_RESIZE(engine, packer->packed, (words + 3) / 4) ||
        !KISH_RESIZE(engine, packer->dense, (uint64_t)targets->page_count * MORPH_PAGE_VERTICES * packer->stride)) {
        return false;
    }
    for (uint32_t target = 0; target < targets->count; target++) {
        f32x4* out = memset(packer->dense.items, 0, packer->dense.count * sizeof *out);
        for (Attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
            if (!(targets->attributes >> attribute & 1)) continue;
            if (read(context, target, attribute, (float*)out++, packer->stride * 4)) return false;
        }
        if (!pack_target(packer, target)) return false;
    }
    size_t size = packer->packed.count * sizeof(f32x4);
    if (kish_take_block(engine, &engine->data, size, &targets->block)) return false;
    memcpy(kish_touch_block(&engine->data, targets->block), packer->packed.items, size);
    return true;
}

static void finish_targets(kish_engine* engine, void* object) {
    kish_return_block(engine, &engine->data, &((MorphTargets*)object)->block);
}

MorphTargets* kish_create_morph_targets(kish_engine* engine, const Geometry* geometry, AttributeSet attributes,
                                        uint32_t count, OffsetReader read, void* context, const char** flaw) {
    static const ObjectType TYPE = {KISH_TEXT("morph targets"), finish_targets};
    MorphTargets* targets = kish_create_object(engine, &TYPE, sizeof *targets + count * sizeof(Box));
    if (!targets) return NULL;
    targets->attributes = (attributes & geometry->attributes) | 1 << ATTRIBUTE_POSITION;
    targets->count = count;
    targets->page_count = (geometry->vertex_count + MORPH_PAGE_VERTICES - 1) / MORPH_PAGE_VERTICES;
    Packer packer = {engine, targets, (uint32_t)__builtin_popcount(targets->attributes)};
    bool packed = pack_all(&packer, read, context);
    kish_free(engine, packer.dense.items);
    kish_free(engine, packer.packed.items);
    *flaw = packer.flaw;
    if (!packed) kish_disown(engine, targets);
    return packed ? targets : NULL;
}

void kish_use_morph_targets(Recipe* recipe, const MorphTargets* targets) {
    uint32_t vector = 0;
    for (Attribute i = 0; i < ATTRIBUTE_COUNT; i++) {
        if (!(targets->attributes >> i & 1)) continue;
        const AttributeInfo* info = &kish_attributes[i];
        kish_use_with(recipe, &kish_wgsl_morph_attribute, info->name, vector++ << 4 | (info->floats - 1));
    }
    kish_use_with(recipe, &kish_wgsl_morph, NULL, vector);
    if (targets->attributes >> ATTRIBUTE_COLOR & 1) kish_use(recipe, &kish_wgsl_morph_color);
}

f32x4 kish_morph_record(const MorphTargets* targets, const MorphWeights* weights) {
    return kish_words(kish_vector_at(targets->block), targets->page_count, kish_vector_at(weights->block), 0);
}

Box kish_morph_reach(const MorphTargets* targets, const MorphWeights* weights) {
    Box reach = {0};
    for (uint32_t i = 0; targets && i < targets->count; i++) {
        reach.center += targets->reach[i].center * weights->values[i];
        reach.extent += targets->reach[i].extent * fabsf(weights->values[i]);
    }
    return reach;
}

typedef struct GivenTargets {
    const kish_morph_target* targets;
    uint32_t vertex_count;
} GivenTargets;

static kish_result read_given(void* context, uint32_t index, Attribute attribute, float* out, uint32_t stride) {
    const GivenTargets* given = context;
    const kish_morph_target* target = &given->targets[index];
    const float* offsets = (const float*[]){target->positions, target->normals, target->tangents}[attribute];
    for (size_t i = 0; offsets && i < given->vertex_count; i++)
        memcpy(out + i * stride, offsets + i * 3, 3 * sizeof *out);
    return KISH_OK;
}

static MorphWeights* attach_named_weights(kish_engine* engine, uint32_t node, const kish_morph_target* targets,
                                          uint32_t count) {
    MorphNames* names = kish_create_morph_names(engine, count);
    bool named = names != NULL;
    for (uint32_t i = 0; named && i < count; i++) {
        if (targets[i].name) named = (names->names[i] = kish_copy_text(engine, targets[i].name)) != NULL;
    }
    MorphWeights* weights = named ? kish_attach_morph_weights(engine, node, names) : NULL;
    kish_disown(engine, names);
    return weights;
}

kish_result kish_set_morph_targets(kish_engine* engine, kish_node mesh, const kish_morph_target* targets,
                                   uint32_t count) {
    uint32_t node = kish_resolve_deformable(engine, mesh);
    if (!node) return kish_failure(engine);
    if (!targets || !count || count > MAX_MORPH_TARGETS) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a mesh takes 1 to %d morph targets", MAX_MORPH_TARGETS);
    }
    AttributeSet attributes = 0;
    for (uint32_t i = 0; i < count; i++) {
        attributes |=
            (targets[i].normals ? 1U << ATTRIBUTE_NORMAL : 0) | (targets[i].tangents ? 1U << ATTRIBUTE_TANGENT : 0);
    }
    const Geometry* geometry = engine->nodes.contents.items[node].geometry;
    const char* flaw = NULL;
    MorphTargets* packed = kish_create_morph_targets(engine, geometry, attributes, count, read_given,
                                                     &(GivenTargets){targets, geometry->vertex_count}, &flaw);
    if (flaw) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "%s", flaw);

    MorphWeights* old = kish_find_attachment(engine, node, &kish_morph_weights_type);
    MorphWeights* weights = packed ? attach_named_weights(engine, node, targets, count) : NULL;
    bool morphed = weights && kish_morph_mesh(engine, node, packed, weights);
    kish_detach(engine, morphed ? old : weights);
    kish_disown(engine, packed);
    return morphed ? KISH_OK : kish_failure(engine);
}

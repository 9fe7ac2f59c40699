// Masks: which of a group's tracks drive their nodes.
#include "animation/animator.h"
#include "base/memory.h"

enum { MAX_NAMES = 1 << 22 };

typedef struct Coverage {
    Cache names; // an entry's object is the mask's name, and this cache once some node has that name
    Cache nodes; // those that the mask covers
} Coverage;

static CacheEntry* look_up_node(kish_engine* engine, Coverage* coverage, uint32_t node) {
    return kish_look_up(engine, &coverage->nodes, kish_hash(0, &node, sizeof node));
}

// Its parent must have had its turn.
static bool judge_node(kish_engine* engine, Coverage* coverage, uint32_t node, bool subtrees) {
    const char* name = engine->nodes.contents.items[node].name;
    CacheEntry* named = name ? kish_look_up_name(engine, &coverage->names, name) : &(CacheEntry){0};
    const CacheEntry* parent = look_up_node(engine, coverage, engine->nodes.links.items[node].parent);
    if (!named || !parent) return false;
    if (named->object) named->object = &coverage->names;
    if (!named->object && !(subtrees && parent->object)) return true;
    CacheEntry* own = look_up_node(engine, coverage, node);
    return own && kish_fill_entry(&coverage->nodes, own, coverage, NULL);
}

static kish_result find_coverage(kish_engine* engine, const kish_animation_mask* mask, uint32_t root,
                                 Coverage* coverage) {
    if (mask->mode > KISH_MASK_EXCLUDE || (mask->name_count && !mask->names)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a mask needs a known mode, and its names");
    }
    if (mask->name_count > MAX_NAMES) return KISH_FAIL(engine, KISH_ERROR_LIMIT, "a mask may have %d names", MAX_NAMES);
    if (!mask->name_count) return KISH_OK;
    for (uint32_t i = 0; i < mask->name_count; i++) {
        if (!mask->names[i]) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the mask's name %u is NULL", i);
        CacheEntry* entry = kish_look_up_name(engine, &coverage->names, mask->names[i]);
        if (!entry) return kish_failure(engine);
        if (!entry->object) kish_fill_entry(&coverage->names, entry, (void*)mask->names[i], NULL);
    }
    for (uint32_t node = root; node; node = kish_next_node(engine->nodes.links.items, root, node)) {
        if (!judge_node(engine, coverage, node, mask->subtrees)) return kish_failure(engine);
    }
    for (uint32_t i = 0; i < mask->name_count; i++) {
        const char* name = mask->names[i];
        if (kish_look_up_name(engine, &coverage->names, name)->object == &coverage->names) continue;
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the mask names \"%s\", and the root has no such node",
                         name);
    }
    // Only the first miss after a fill can grow a cache, so after this one no look-up fails.
    return look_up_node(engine, coverage, 0) ? KISH_OK : kish_failure(engine);
}

static kish_result mask_tracks(kish_engine* engine, Group* group, const kish_animation_mask* mask) {
    const Animator* animator = group->animator;
    Coverage coverage = {0};
    kish_result result = find_coverage(engine, mask, animator->attachment.node, &coverage);
    for (uint32_t i = 0; !result && i < group->clip->tracks.count; i++) {
        if (group->bindings[i] == BINDING_NONE) continue;
        uint32_t slot = group->bindings[i] & ~BINDING_MASKED;
        uint32_t node = kish_find_index(&engine->nodes, animator->slots.items[slot].node);
        bool covered = mask->name_count && look_up_node(engine, &coverage, node)->object;
        group->bindings[i] = covered == (mask->mode == KISH_MASK_INCLUDE) ? slot : slot | BINDING_MASKED;
    }
    kish_free(engine, coverage.names.table.items);
    kish_free(engine, coverage.nodes.table.items);
    return result;
}

kish_result kish_set_animation_mask(kish_engine* engine, kish_animation_group handle, const kish_animation_mask* mask) {
    static const kish_animation_mask NOTHING_EXCLUDED = {KISH_MASK_EXCLUDE};
    Group* group = kish_resolve(engine, &kish_group_type, handle.id);
    if (!group) return kish_failure(engine);
    KISH_TRY(mask_tracks(engine, group, mask ? mask : &NOTHING_EXCLUDED));
    group->playback.by_default = false;
    group->animator->claims_changed = true;
    kish_refresh_group(group);
    kish_pose_now(engine, group->animator);
    return KISH_OK;
}

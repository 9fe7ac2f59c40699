// Masks: which of a group's tracks drive their nodes.
#include "animation/animator.h"

#include <kish/node.h>
#include <string.h>

static bool is_named(const kish_animation_mask* mask, const char* name) {
    for (uint32_t i = 0; name && i < mask->name_count; i++) {
        if (strcmp(mask->names[i], name) == 0) return true;
    }
    return false;
}

static bool is_covered(const Nodes* nodes, const kish_animation_mask* mask, uint32_t root, uint32_t node) {
    for (; node; node = mask->subtrees && node != root ? nodes->links.items[node].parent : 0) {
        if (is_named(mask, nodes->contents.items[node].name)) return true;
    }
    return false;
}

static kish_result check_mask(kish_engine* engine, const kish_animation_mask* mask, kish_node root) {
    if (mask->mode > KISH_MASK_EXCLUDE || (mask->name_count && !mask->names)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a mask needs a known mode, and its names");
    }
    for (uint32_t i = 0; i < mask->name_count; i++) {
        if (kish_find_node(engine, root, mask->names[i]).id) continue;
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the mask names \"%s\", and the root has no such node",
                         mask->names[i] ? mask->names[i] : "");
    }
    return KISH_OK;
}

kish_result kish_set_animation_mask(kish_engine* engine, kish_animation_group handle, const kish_animation_mask* mask) {
    static const kish_animation_mask NOTHING_EXCLUDED = {KISH_MASK_EXCLUDE};
    Group* group = kish_resolve(engine, &kish_group_type, handle.id);
    if (!group) return kish_failure(engine);
    Animator* animator = group->animator;
    const Nodes* nodes = &engine->nodes;
    uint32_t root = animator->attachment.node;
    if (!mask) mask = &NOTHING_EXCLUDED;
    KISH_TRY(check_mask(engine, mask, kish_handle_of(nodes, root)));

    for (uint32_t i = 0; i < group->clip->tracks.count; i++) {
        if (group->bindings[i] == BINDING_NONE) continue;
        uint32_t slot = group->bindings[i] & ~BINDING_MASKED;
        bool covered = is_covered(nodes, mask, root, kish_find_index(nodes, animator->slots.items[slot].node));
        group->bindings[i] = covered == (mask->mode == KISH_MASK_INCLUDE) ? slot : slot | BINDING_MASKED;
    }
    group->playback.by_default = false;
    animator->claims_changed = true;
    kish_refresh_group(group);
    kish_pose_now(engine, animator);
    return KISH_OK;
}

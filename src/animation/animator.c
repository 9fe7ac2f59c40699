// Binding clips to nodes, and the life of groups.
#include "animation/animator.h"

#include "base/memory.h"

#include <string.h>

// NOLINTBEGIN(bugprone-sizeof-expression): the array of groups holds pointers

static void finish_group(kish_engine* engine, void* object) {
    kish_release(engine, ((Group*)object)->clip);
}

const ObjectType kish_group_type = {KISH_TEXT("animation group"), finish_group};

static void finish_animator(kish_engine* engine, void* object) {
    Animator* animator = object;
    kish_leave_roster(engine, &animator->membership);
    kish_move_to_roster(engine, NULL, &animator->managed, NULL);
    for (uint32_t i = 0; i < animator->groups.count; i++) kish_disown(engine, animator->groups.items[i]);
    kish_clear_cache(engine, &animator->slots_by_target);
    kish_free(engine, (void*)animator->groups.items);
    kish_free(engine, animator->slots.items);
    kish_free(engine, animator->details.items);
    kish_free(engine, animator->pose.items);
    kish_free(engine, animator->lanes.items);
    kish_free(engine, animator->rest.items);
    kish_free(engine, animator->room.items);
    kish_free(engine, animator->share.items);
    kish_free(engine, animator->given.items);
}

Animator* kish_get_animator(kish_engine* engine, uint32_t node) {
    Animator* animator = kish_find_attachment(engine, node, &kish_animator_type);
    if (animator) return animator;
    animator = kish_attach(engine, node, &kish_animator_type, sizeof *animator);
    if (animator && kish_join_roster(engine, &kish_animator_roster, &animator->membership, animator)) return animator;
    kish_detach(engine, animator);
    return NULL;
}

static Group* push_group(kish_engine* engine, Animator* animator, Clip* clip) {
    if (!KISH_RESERVE(engine, animator->groups, animator->groups.count + 1)) return NULL;
    Group* group = kish_create_object(engine, &kish_group_type, sizeof *group + clip->tracks.count * sizeof(uint32_t));
    if (!group) return NULL;
    group->animator = animator;
    group->clip = kish_retain(clip);
    group->playback = (Playback){.to = clip->duration, .speed = 1, .weight = 1, .loop = true};
    return animator->groups.items[animator->groups.count++] = group;
}

void kish_remove_group(kish_engine* engine, Group* group) {
    Animator* animator = group->animator;
    kish_release_pose(group);
    animator->claims_changed = animator->slots_spare = true;
    uint32_t place = animator->groups.count - 1;
    while (animator->groups.items[place] != group) place--;
    animator->groups.count--;
    for (; place < animator->groups.count; place++) animator->groups.items[place] = animator->groups.items[place + 1];
    kish_disown(engine, group);
}

// NOLINTEND(bugprone-sizeof-expression)

#define COPY_ARRAY(engine, to, from) copy_array(engine, &(to).untyped, &(from).untyped, sizeof *(to).items)

static bool copy_array(kish_engine* engine, Array* to, const Array* from, size_t item_size) {
    if (!kish_resize(engine, to, from->count, item_size)) return false;
    if (from->count) memcpy(to->items, from->items, from->count * item_size);
    return true;
}

static bool copy_animator(kish_engine* engine, const Attachment* attachment, uint32_t node, uint32_t stamp) {
    (void)stamp;
    const Animator* source = (const Animator*)attachment;
    Animator* copy = kish_get_animator(engine, node);
    if (!copy || !COPY_ARRAY(engine, copy->slots, source->slots) ||
        !COPY_ARRAY(engine, copy->details, source->details) || !COPY_ARRAY(engine, copy->pose, source->pose) ||
        !COPY_ARRAY(engine, copy->lanes, source->lanes) || !COPY_ARRAY(engine, copy->rest, source->rest) ||
        !COPY_ARRAY(engine, copy->room, source->room) || !COPY_ARRAY(engine, copy->share, source->share)) {
        return false;
    }
    for (uint32_t i = 0; i < copy->slots.count; i++) {
        // A node that has since left the root stays the original's.
        kish_node* target = &copy->slots.items[i].node;
        kish_node counterpart = kish_counterpart_of(&engine->nodes, *target);
        target->id = counterpart.id == target->id ? (uint32_t)target->id : counterpart.id;
    }
    for (uint32_t i = 0; i < source->groups.count; i++) {
        Group* original = source->groups.items[i];
        Group* group = original->copy = push_group(engine, copy, original->clip);
        if (!group) return false;
        group->playback = original->playback;
        memcpy(group->bindings, original->bindings, group->clip->tracks.count * sizeof *group->bindings);
    }
    Group** link = &copy->holders;
    for (const Group* holder = source->holders; holder; holder = holder->next_holder) {
        *link = holder->copy;
        link = &holder->copy->next_holder;
    }
    copy->claims_changed = true;
    return kish_move_to_roster(engine, source->managed.roster, &copy->managed, copy);
}

const AttachmentType kish_animator_type = {{KISH_TEXT("animator"), finish_animator}, .copy = copy_animator};

Group* kish_add_group(kish_engine* engine, Animator* animator, Clip* clip, const kish_node* nodes) {
    Group* group = push_group(engine, animator, clip);
    for (uint32_t i = 0; group && i < clip->tracks.count; i++) {
        group->bindings[i] =
            nodes[i].id ? kish_bind_track(engine, animator, clip, &clip->tracks.items[i], nodes[i]) : BINDING_NONE;
        if (!nodes[i].id || group->bindings[i] != BINDING_NONE) continue;
        kish_remove_group(engine, group);
        group = NULL;
    }
    return group;
}

// Gives each name's node to the first track that has the name. As in kish_find_node, the first node of a name wins.
static bool search_names(kish_engine* engine, const Clip* clip, uint32_t root, kish_node* nodes, Cache* firsts) {
    for (uint32_t i = 0; i < clip->tracks.count; i++) {
        int32_t name = clip->tracks.items[i].node_name;
        if (name < 0) continue;
        CacheEntry* entry = kish_look_up_name(engine, firsts, clip->store->text.items + name);
        if (!entry) return false;
        if (!entry->object) kish_fill_entry(firsts, entry, &nodes[i], NULL);
    }
    const Nodes* all = &engine->nodes;
    for (uint32_t node = root, left = firsts->count; node && left;
         node = kish_next_node(all->links.items, root, node)) {
        const char* name = all->contents.items[node].name;
        if (!name) continue;
        const CacheEntry* entry = kish_look_up_name(engine, firsts, name);
        if (!entry) return false;
        kish_node* first = entry->object;
        if (!first || first->id) continue;
        *first = kish_handle_of(all, node);
        left--;
    }
    return true;
}

static kish_result find_nodes(kish_engine* engine, const Clip* clip, kish_node root, kish_node* nodes) {
    Cache firsts = {0};
    bool searched = search_names(engine, clip, (uint32_t)root.id, nodes, &firsts);
    uint32_t missing = 0;
    const char* example = "";
    for (uint32_t i = 0; searched && i < clip->tracks.count; i++) {
        int32_t name = clip->tracks.items[i].node_name;
        if (name == NAME_ROOT) nodes[i] = root;
        if (name >= 0)
            nodes[i] = *(kish_node*)kish_look_up_name(engine, &firsts, clip->store->text.items + name)->object;
        if (name >= 0 && !nodes[i].id) example = clip->store->text.items + name;
        missing += !nodes[i].id;
    }
    kish_free(engine, firsts.table.items);
    if (!searched) return kish_failure(engine);
    if (missing && missing == clip->tracks.count) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the root has none of the clip's nodes, such as \"%s\"",
                         example);
    }
    if (missing) KISH_WARN(engine, "%u tracks are left out for want of a node, such as \"%s\"", missing, example);
    return KISH_OK;
}

kish_animation_group kish_create_animation_group(kish_engine* engine, kish_clip handle, kish_node root) {
    Clip* clip = kish_resolve(engine, &kish_clip_type, handle.id);
    uint32_t node = clip ? kish_resolve_node(engine, root) : 0;
    kish_node* nodes = node ? kish_allocate(engine, (clip->tracks.count + 1) * sizeof *nodes) : NULL;
    Animator* animator = nodes && !find_nodes(engine, clip, root, nodes) ? kish_get_animator(engine, node) : NULL;
    Group* group = animator ? kish_add_group(engine, animator, clip, nodes) : NULL;
    kish_free(engine, nodes);
    return (kish_animation_group){kish_id_of(group)};
}

kish_result kish_destroy_animation_group(kish_engine* engine, kish_animation_group handle) {
    Group* group = kish_take_group(engine, handle);
    if (!group) return kish_failure(engine);
    Animator* animator = group->animator;
    kish_remove_group(engine, group);
    kish_pose_now(engine, animator);
    return KISH_OK;
}

uint32_t kish_get_animation_count(kish_engine* engine, kish_node root) {
    const Animator* animator = kish_find_attachment(engine, kish_resolve_node(engine, root), &kish_animator_type);
    return animator ? animator->groups.count : 0;
}

kish_animation_group kish_get_animation(kish_engine* engine, kish_node root, uint32_t index) {
    uint32_t node = kish_resolve_node(engine, root);
    const Animator* animator = kish_find_attachment(engine, node, &kish_animator_type);
    uint32_t count = animator ? animator->groups.count : 0;
    if (index < count) return (kish_animation_group){animator->groups.items[index]->object.id};
    if (node)
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "there is no animation %u: the model has %u", index, count);
    return (kish_animation_group){0};
}

kish_animation_group kish_find_animation(kish_engine* engine, kish_node root, const char* name) {
    uint32_t node = kish_resolve_node(engine, root);
    const Animator* animator = kish_find_attachment(engine, node, &kish_animator_type);
    for (uint32_t i = 0; animator && name && i < animator->groups.count; i++) {
        const Group* group = animator->groups.items[i];
        if (strcmp(group->clip->name, name) == 0) return (kish_animation_group){group->object.id};
    }
    if (node) KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the model has no animation \"%s\"", name ? name : "");
    return (kish_animation_group){0};
}

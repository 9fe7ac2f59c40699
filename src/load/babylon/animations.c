// Gathers a file's animations into groups: those that play by themselves, named ranges, and "animationGroups".
#include "animation/animator.h"
#include "base/memory.h"
#include "load/babylon/tracks.h"
#include "load/spending.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum { MAX_REELS = 4096 };

// Animations with the same cue are one group.
typedef struct Cue {
    const char* name;
    float from, to; // in seconds; it plays backward if they fall
    float speed;
    bool loop, automatic;
} Cue;

typedef struct Reel {
    Cue cue;
    Clip* clip;
    ARRAY(kish_node) nodes; // for each track
} Reel;

typedef struct Gatherer {
    Babylon* babylon;
    Load* load;
    KeyStore* store;
    ARRAY(Reel) reels;
    uint32_t latest;           // the reel that was last added to
    ARRAY(const Json*) queued; // the animations of the node that is read next
} Gatherer;

static bool is_same_cue(const Cue* a, const Cue* b) {
    return a->from == b->from && a->to == b->to && a->speed == b->speed && a->loop == b->loop &&
           a->automatic == b->automatic && strcmp(a->name, b->name) == 0;
}

static Reel* get_reel(Gatherer* gatherer, const Json* json, const Cue* cue) {
    Load* load = gatherer->load;
    for (uint32_t i = 0, count = gatherer->reels.count; i < count; i++) {
        uint32_t place = (gatherer->latest + i) % count;
        if (is_same_cue(&gatherer->reels.items[place].cue, cue))
            return &gatherer->reels.items[gatherer->latest = place];
    }
    if (gatherer->reels.count == MAX_REELS)
        KISH_FAIL_AT(load, json, KISH_ERROR_LIMIT, "a file may have at most %d animations", MAX_REELS);
    Clip* clip = load->result ? NULL : kish_begin_clip(load->engine, gatherer->store, cue->name);
    if (!kish_babylon_own(gatherer->babylon, json, kish_id_of(clip)) || !clip) return NULL;
    clip->from_file = true;
    gatherer->latest = gatherer->reels.count;
    Reel* reel = KISH_PUSH(load->engine, gatherer->reels);
    if (reel) *reel = (Reel){*cue, clip};
    return kish_check_made(load, reel != NULL) ? reel : NULL;
}

// The cue's times are given in frames.
static void add_tracks(Gatherer* gatherer, const Json* json, Cue cue, const NodeTracks* tracks, kish_node node) {
    Load* load = gatherer->load;
    if (!tracks->any || load->result) return;
    cue.from /= tracks->frame_rate;
    cue.to /= tracks->frame_rate;
    if (!cue.name) cue.name = "";
    Reel* reel = get_reel(gatherer, json, &cue);
    for (size_t i = 0; reel && i < KISH_COUNT(tracks->tracks) && !load->result; i++) {
        if (!tracks->tracks[i].key_count) continue;
        kish_spend(load, json, KISH_LIMIT_TRACKS, 1);
        reel->clip->frame_rate = tracks->frame_rate;
        kish_node* bound = KISH_PUSH(load->engine, reel->nodes);
        if (bound) *bound = node;
        kish_check_made(load, bound && kish_add_track(load->engine, reel->clip, &tracks->tracks[i]));
    }
}

static void queue(Gatherer* gatherer, const Json* animation) {
    const Json** place = KISH_PUSH(gatherer->load->engine, gatherer->queued);
    if (kish_check_made(gatherer->load, place != NULL) && place) *place = animation;
}

// By its node's name, a clip plays on other models too.
static NodeTracks read_queued(Gatherer* gatherer, const Json* target) {
    Load* load = gatherer->load;
    NodeTracks tracks =
        kish_babylon_read_tracks(load, gatherer->store, target, gatherer->queued.items, gatherer->queued.count);
    gatherer->queued.count = 0;
    const char* name = tracks.any ? kish_read_string(load, target, "name") : NULL;
    int32_t stored = NAME_NONE;
    if (name) kish_check_made(load, kish_store_name(load->engine, gatherer->store, name, &stored));
    for (size_t i = 0; i < KISH_COUNT(tracks.tracks); i++) tracks.tracks[i].node_name = stored;
    return tracks;
}

static Cue read_range(Load* load, const Json* json) {
    return (Cue){kish_read_string(load, json, "name"), kish_babylon_number(load, json, "from", 0),
                 kish_babylon_number(load, json, "to", INFINITY), 1, true};
}

// `owner` has the ranges. `player` says whether it plays by itself: for a bone, that is its mesh.
static void add_own(Gatherer* gatherer, const Json* owner, const Json* player, const NodeTracks* tracks,
                    kish_node node) {
    Load* load = gatherer->load;
    if (!tracks->any) return;
    const Json* ranges = kish_babylon_objects(load, owner, "ranges");
    if (kish_babylon_flag(load, player, "autoAnimate", false)) {
        float speed = kish_babylon_number(load, player, "autoAnimateSpeed", 1);
        Cue cue = {NULL,
                   kish_babylon_number(load, player, "autoAnimateFrom", 0),
                   kish_babylon_number(load, player, "autoAnimateTo", INFINITY),
                   speed != 0 ? speed : 1,
                   kish_babylon_flag(load, player, "autoAnimateLoop", false),
                   true};
        add_tracks(gatherer, owner, cue, tracks, node);
    } else if (!kish_count_of(ranges)) {
        add_tracks(gatherer, owner, read_range(load, NULL), tracks, node);
    }
    KISH_EACH(range, ranges) add_tracks(gatherer, range, read_range(load, range), tracks, node);
}

// NULL if it animates nothing that Kish has.
static Entry* target_of(Gatherer* gatherer, const Json* member) {
    return kish_read_value(gatherer->load, member, "animation", JSON_OBJECT)
               ? kish_babylon_follow(gatherer->babylon, ID_NODE, member, "targetUniqueId", "targetId")
               : NULL;
}

// The members with one target are read together, as they may drive "position.x" and "position.y" of one track.
static void add_listed_group(Gatherer* gatherer, const Json* group) {
    Load* load = gatherer->load;
    const Json* members = kish_babylon_objects(load, group, "targetedAnimations");
    Cue cue = read_range(load, group);
    cue.speed = kish_babylon_number(load, group, "speedRatio", 1);
    uint32_t* nexts = kish_allocate_for(load, kish_count_of(members), sizeof *nexts); // like `first_member`
    for (uint32_t i = kish_count_of(members); nexts && i--;) {
        Entry* target = target_of(gatherer, &members->items[i]);
        if (!target) continue;
        nexts[i] = target->first_member;
        target->first_member = i + 1;
    }
    KISH_EACH(member, members) {
        Entry* target = target_of(gatherer, member);
        if (!nexts || !target || !target->first_member) continue;
        for (; target->first_member; target->first_member = nexts[target->first_member - 1])
            queue(gatherer, kish_peek_member(&members->items[target->first_member - 1], "animation"));
        NodeTracks tracks = read_queued(gatherer, target->json);
        add_tracks(gatherer, group, cue, &tracks, target->node);
    }
    kish_free(load->engine, nexts);
}

static void gather(Gatherer* gatherer) {
    Babylon* babylon = gatherer->babylon;
    Load* load = gatherer->load;
    for (uint32_t i = 0; i < babylon->entry_count && !load->result; i++) {
        const Entry* entry = &babylon->entries[i];
        const Json* animations = kish_babylon_objects(load, entry->json, "animations");
        if (!kish_count_of(animations)) continue;
        KISH_EACH(animation, animations) queue(gatherer, animation);
        NodeTracks tracks = read_queued(gatherer, entry->json);
        add_own(gatherer, entry->json, entry->json, &tracks, entry->node);
    }
    for (uint32_t i = 0; i < babylon->bones.count && !load->result; i++) {
        const PlacedBone* bone = &babylon->bones.items[i];
        const Json* animation = kish_read_value(load, bone->bone, "animation", JSON_OBJECT);
        if (!animation) continue;
        queue(gatherer, animation);
        NodeTracks tracks = read_queued(gatherer, bone->bone);
        add_own(gatherer, bone->skeleton, bone->mesh, &tracks, bone->node);
    }
    const Json* groups = kish_babylon_objects(load, load->json, "animationGroups");
    KISH_EACH(group, groups) add_listed_group(gatherer, group);
}

static void add_group(Load* load, Animator* animator, const Reel* reel) {
    Group* group = kish_add_group(load->engine, animator, reel->clip, reel->nodes.items);
    if (!kish_check_made(load, group != NULL) || !group) return;
    const Cue* cue = &reel->cue;
    Playback* playback = &group->playback;
    playback->from = KISH_CLAMP(fminf(cue->from, cue->to), 0, reel->clip->duration);
    playback->to = KISH_CLAMP(fmaxf(cue->from, cue->to), 0, reel->clip->duration);
    playback->speed = cue->from > cue->to ? -cue->speed : cue->speed;
    playback->time = (double)(playback->speed < 0 ? playback->to : playback->from);
    playback->loop = cue->loop;
    if (!cue->automatic) return;
    playback->state = GROUP_PLAYING;
    playback->by_default = animator->claims_changed = true;
}

// Those that play by themselves come first.
static void add_groups(const Gatherer* gatherer, kish_node root) {
    Load* load = gatherer->load;
    Animator* animator = kish_get_animator(load->engine, (uint32_t)root.id);
    if (!kish_check_made(load, animator != NULL) || !animator) return;
    uint32_t first = animator->groups.count;
    for (int automatic = 1; automatic >= 0; automatic--) {
        for (uint32_t i = 0; i < gatherer->reels.count && !load->result; i++) {
            if (gatherer->reels.items[i].cue.automatic == automatic)
                add_group(load, animator, &gatherer->reels.items[i]);
        }
    }
    while (load->result && animator->groups.count > first) {
        kish_remove_group(load->engine, animator->groups.items[animator->groups.count - 1]);
    }
}

void kish_babylon_add_animations(Babylon* babylon, kish_node root) {
    Load* load = &babylon->load;
    Gatherer gatherer = {babylon, load, load->result ? NULL : kish_create_key_store(load->engine)};
    if (!kish_babylon_own(babylon, NULL, kish_id_of(gatherer.store))) return;
    gather(&gatherer);
    if (gatherer.reels.count && !load->result) add_groups(&gatherer, root);
    for (uint32_t i = 0; i < gatherer.reels.count; i++) kish_free(load->engine, gatherer.reels.items[i].nodes.items);
    kish_free(load->engine, gatherer.reels.items);
    kish_free(load->engine, (void*)gatherer.queued.items);
}

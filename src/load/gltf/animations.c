// Animations: a clip for each, and a group that plays it on the asset's root.
#include "load/gltf/animations.h"

#include "animation/animator.h"
#include "animation/morph.h"
#include "base/memory.h"
#include "load/asset.h"
#include "load/gltf/accessor.h"
#include "load/spending.h"

enum { PATH_POINTER = GLTF_NODE_PATH_COUNT };

// An accessor is stored and checked once, however many samplers use it.
typedef struct StoredAccessor {
    uint32_t start;
    bool stored, sorted;
} StoredAccessor;

typedef struct Reader {
    Gltf* gltf;
    KeyStore* store;
    StoredAccessor* accessors;
    int32_t* names;         // for each node, 1 more than where its name is stored; 0 until then
    ARRAY(kish_node) nodes; // for each track of the clip being read
} Reader;

struct GltfChannel {
    Reader* reader;
    const Json *json, *samplers;
    Clip* clip;
};

// Gives where its floats start.
static uint32_t store_accessor(Reader* reader, const Accessor* accessor, bool as_times) {
    Load* load = &reader->gltf->load;
    StoredAccessor* entry = &reader->accessors[kish_index_of(accessor->json)];
    uint64_t count = (uint64_t)accessor->count * accessor->components;
    if (!kish_spend(load, accessor->json, KISH_LIMIT_DECODED_BYTES, entry->stored ? 0 : count * sizeof(float)))
        return 0;
    if (!entry->stored &&
        !kish_gltf_made(reader->gltf, kish_store_floats(load->engine, reader->store, count, &entry->start))) {
        return 0;
    }
    float* floats = reader->store->floats.items + entry->start;
    if (!entry->stored) kish_gltf_read_floats(reader->gltf, accessor, floats, accessor->components);
    const char* flaw = NULL;
    if (as_times && !entry->sorted) flaw = kish_check_key_times(floats, accessor->count);
    if (!as_times && !entry->stored) flaw = kish_check_key_values(floats, (size_t)count);
    if (flaw) KISH_MALFORMED(load, accessor->json, "%s", flaw);
    entry->stored = true;
    entry->sorted |= as_times;
    return entry->start;
}

// The track's property and width are set.
static void read_sampler(Reader* reader, const Json* sampler, Track* track) {
    Load* load = &reader->gltf->load;
    Accessor input, output;
    track->interpolation =
        (kish_interpolation)kish_read_choice(load, sampler, "interpolation", "LINEAR\0STEP\0CUBICSPLINE\0", 0);
    if (!kish_gltf_find_accessor(reader->gltf, kish_require(load, sampler, "input"), "input", &input) ||
        !kish_gltf_find_accessor(reader->gltf, kish_require(load, sampler, "output"), "output", &output)) {
        return;
    }
    uint32_t components = track->property == KISH_PROPERTY_MORPH_WEIGHTS ? 1 : track->width;
    uint64_t needed = (uint64_t)input.count * kish_values_a_key(track->interpolation) * (track->width / components);
    if (input.components != 1) KISH_MALFORMED(load, sampler, "its input must be scalars");
    if (!input.count) KISH_MALFORMED(load, sampler, "there are no keys");
    if (output.components != components) {
        KISH_MALFORMED(load, sampler, "its output has %u components, not %u", output.components, components);
    }
    if (output.count != needed) {
        KISH_MALFORMED(load, sampler, "its %u keys need %.0f output elements, and it has %u", input.count,
                       (double)needed, output.count);
    }
    track->key_count = input.count;
    track->times = store_accessor(reader, &input, true);
    track->values = store_accessor(reader, &output, false);
}

static int32_t store_node_name(Reader* reader, const Json* node) {
    Load* load = &reader->gltf->load;
    int32_t* stored = &reader->names[kish_index_of(node)];
    const char* name = *stored ? NULL : kish_read_string(load, node, "name");
    if (name && kish_gltf_made(reader->gltf, kish_store_name(load->engine, reader->store, name, stored))) ++*stored;
    return *stored ? *stored - 1 : NAME_NONE;
}

static void add_track(const GltfChannel* channel, kish_node node, Track* track) {
    Reader* reader = channel->reader;
    Load* load = &reader->gltf->load;
    kish_require(load, channel->json, "sampler");
    read_sampler(reader, kish_read_link(load, channel->json, "sampler", channel->samplers), track);
    kish_spend(load, channel->json, KISH_LIMIT_TRACKS, (track->width + 3) / 4); // morph weights count in fours
    kish_node* bound = load->result ? NULL : KISH_PUSH(load->engine, reader->nodes);
    if (bound) *bound = node;
    kish_gltf_made(reader->gltf, bound && kish_add_track(load->engine, channel->clip, track));
}

void kish_gltf_drive_node(const GltfChannel* channel, const Json* json, uint32_t path) {
    static const uint8_t PROPERTIES[] = {KISH_PROPERTY_POSITION, KISH_PROPERTY_ROTATION, KISH_PROPERTY_SCALING,
                                         KISH_PROPERTY_MORPH_WEIGHTS};
    const Gltf* gltf = channel->reader->gltf;
    kish_node node = gltf->nodes[kish_index_of(json)];
    Track track = {.property = (kish_property)PROPERTIES[path]};
    const MorphWeights* weights = kish_find_attachment(gltf->load.engine, (uint32_t)node.id, &kish_morph_weights_type);
    track.width =
        track.property == KISH_PROPERTY_MORPH_WEIGHTS && weights ? weights->count : kish_width_of(track.property);
    if (!node.id || !track.width) return;
    track.node_name = store_node_name(channel->reader, json);
    add_track(channel, node, &track);
}

void kish_gltf_drive_custom(const GltfChannel* channel, kish_node node, uint32_t width, kish_custom_property property) {
    add_track(channel, node, &(Track){.width = width, KISH_PROPERTY_CUSTOM, .node_name = NAME_NONE, property});
}

static void read_channel(const GltfChannel* channel) {
    Gltf* gltf = channel->reader->gltf;
    Load* load = &gltf->load;
    const Json* target = kish_read_value(load, kish_require(load, channel->json, "target"), "target", JSON_OBJECT);
    const Json* node = kish_gltf_link(gltf, target, "node", GLTF_NODES);
    uint32_t path =
        node ? kish_read_choice(load, kish_require(load, target, "path"), "path", GLTF_NODE_PATHS "pointer\0", 0)
             : PATH_POINTER;
    if (path != PATH_POINTER) kish_gltf_drive_node(channel, node, path);
    if (path == PATH_POINTER && gltf->read_pointer) gltf->read_pointer(gltf, channel, target);
}

static void read_animation(Reader* reader, const Json* json, Animator* animator) {
    Gltf* gltf = reader->gltf;
    Load* load = &gltf->load;
    const Json* channels = kish_read_value(load, json, "channels", JSON_ARRAY);
    const Json* samplers = kish_read_value(load, json, "samplers", JSON_ARRAY);
    const char* name = kish_read_string(load, json, "name");
    Clip* clip = load->result ? NULL : kish_begin_clip(load->engine, reader->store, name);
    if (kish_gltf_made(gltf, kish_id_of(clip)) && clip) {
        clip->from_file = true;
        reader->nodes.count = 0;
        for (uint32_t i = 0; i < kish_count_of(channels) && !load->result; i++) {
            read_channel(&(GltfChannel){reader, &channels->items[i], samplers, clip});
        }
        if (!load->result)
            kish_gltf_made(gltf, kish_id_of(kish_add_group(load->engine, animator, clip, reader->nodes.items)));
    }
    kish_disown(load->engine, clip);
}

static void read_animations(Gltf* gltf) {
    Load* load = &gltf->load;
    kish_engine* engine = load->engine;
    const Json* animations = kish_read_value(load, load->json, "animations", JSON_ARRAY);
    if (!kish_count_of(animations)) return;
    Animator* animator = kish_get_animator(engine, (uint32_t)((const Asset*)kish_target_of(load))->root.id);
    Reader reader = {gltf, animator ? kish_create_key_store(engine) : NULL};
    if (!kish_gltf_made(gltf, kish_id_of(reader.store)) || !animator) return;
    reader.accessors = kish_allocate_for(load, kish_count_of(gltf->lists[GLTF_ACCESSORS]), sizeof *reader.accessors);
    reader.names = kish_allocate_for(load, kish_count_of(gltf->lists[GLTF_NODES]), sizeof *reader.names);

    uint32_t first = animator->groups.count;
    for (uint32_t i = 0; i < animations->count && !load->result; i++)
        read_animation(&reader, &animations->items[i], animator);
    while (load->result && animator->groups.count > first) {
        kish_remove_group(engine, animator->groups.items[animator->groups.count - 1]);
    }
    if (!load->result) {
        Playback* playback = &animator->groups.items[first]->playback;
        playback->state = GROUP_PLAYING;
        playback->by_default = animator->claims_changed = true;
    }
    kish_disown(engine, reader.store);
    kish_free(engine, reader.accessors);
    kish_free(engine, reader.names);
    kish_free(engine, reader.nodes.items);
}

const kish_gltf_feature* kish_gltf_animations(void) {
    static const kish_gltf_feature FEATURE = {.hooks[GLTF_HANDED_OVER] = read_animations};
    return &FEATURE;
}

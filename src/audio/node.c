// What sounds and buses share: their place in the mix, their volume and their pan.
#include "audio/sound.h"
#include "base/memory.h"

enum { MAX_BUS_DEPTH = 16 };

// `bus` may be NULL.
static void route(AudioNode* node, AudioNode* bus) {
    node->output = bus;
    node->wiring.output = bus ? bus->strip : NULL;
    kish_wire_strip(node->audio->mixer, node->strip, &node->wiring);
}

static void finish(kish_engine* engine, void* object) {
    AudioNode* node = object;
    Audio* audio = node->audio;
    if (!node->strip) return;
    AudioNode* last = audio->nodes.items[node->index] = audio->nodes.items[--audio->nodes.count];
    last->index = node->index;
    for (uint32_t i = 0; !node->sound && i < audio->nodes.count; i++) {
        if (audio->nodes.items[i]->output == node) route(audio->nodes.items[i], NULL);
    }
    if (node->sound) kish_finish_sound(engine, node);
    kish_destroy_strip(audio->mixer, node->strip);
    kish_free(engine, node->emitter);
    kish_free(engine, node->analyzer);
}

static const ObjectType AUDIO_NODE = {KISH_TEXT("audio node"), finish};

AudioNode* kish_resolve_audio_node(kish_engine* engine, kish_audio_node handle) {
    return kish_resolve(engine, &AUDIO_NODE, handle.id);
}

AudioNode* kish_add_audio_node(kish_engine* engine, Audio* audio, bool is_bus) {
    if (!KISH_RESERVE(engine, audio->nodes, audio->nodes.count + 1)) return NULL;
    AudioNode* node = kish_create_object(engine, &AUDIO_NODE, sizeof *node);
    if (node) node->strip = kish_create_strip(audio->mixer, is_bus, !audio->nodes.count);
    if (!node || !node->strip) {
        kish_disown(engine, node);
        return NULL;
    }
    node->audio = audio;
    node->index = audio->nodes.count++;
    node->ramps[STAGE_ATTENUATION].to = node->ramps[STAGE_VOLUME].to = 1;
    return audio->nodes.items[node->index] = node;
}

void kish_ramp_stage(AudioNode* node, Stage stage, float value, const kish_audio_ramp* ramp, double now) {
    Ramp* own = &node->ramps[stage];
    bool silent = node->sound && !kish_is_sounding(node->sound);
    kish_audio_ramp wanted = ramp ? *ramp : (kish_audio_ramp){silent ? 0 : node->audio->def.ramp_seconds};
    *own = (Ramp){now, wanted.seconds, kish_ramp_at(own, now), value, wanted.shape};
    kish_ramp_strip(node->audio->mixer, node->strip, stage, own);
}

kish_audio_node kish_get_main_bus(kish_engine* engine, kish_audio handle) {
    Audio* audio = kish_resolve_audio(engine, handle);
    return (kish_audio_node){audio ? audio->nodes.items[0]->object.id : 0};
}

kish_audio_node kish_create_audio_bus(kish_engine* engine, kish_audio handle) {
    Audio* audio = kish_resolve_audio(engine, handle);
    AudioNode* bus = audio ? kish_add_audio_node(engine, audio, true) : NULL;
    if (bus) route(bus, audio->nodes.items[0]);
    return (kish_audio_node){kish_id_of(bus)};
}

static AudioNode* resolve_other_than_main(kish_engine* engine, kish_audio_node handle) {
    AudioNode* node = kish_resolve_audio_node(engine, handle);
    if (!node || node->index) return node;
    KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the main bus cannot be destroyed or rerouted");
    return NULL;
}

kish_result kish_destroy_audio_node(kish_engine* engine, kish_audio_node handle) {
    AudioNode* node = resolve_other_than_main(engine, handle);
    if (!node) return kish_failure(engine);
    kish_disown(engine, node);
    return KISH_OK;
}

// The buses from `node` to `end`, both included; 0 if its way does not lead there. A NULL end is wherever it leads.
static uint32_t count_buses(const AudioNode* node, const AudioNode* end) {
    uint32_t count = 0;
    for (; node; node = node->output) {
        count += !node->sound;
        if (node == end) return count;
    }
    return end ? 0 : count;
}

kish_result kish_set_audio_output(kish_engine* engine, kish_audio_node handle, kish_audio_node bus_handle) {
    AudioNode* node = resolve_other_than_main(engine, handle);
    AudioNode* bus = node ? kish_resolve_audio_node(engine, bus_handle) : NULL;
    if (!bus) return kish_failure(engine);
    const Audio* audio = node->audio;
    if (bus->sound || bus->audio != audio)
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the output must be a bus of the same audio");
    if (count_buses(bus, node)) return KISH_FAIL(engine, KISH_ERROR_CYCLE, "the bus would feed itself");
    uint32_t room = MAX_BUS_DEPTH - count_buses(bus, NULL);
    for (uint32_t i = 0; !node->sound && i < audio->nodes.count; i++) {
        if (count_buses(audio->nodes.items[i], node) > room)
            return KISH_FAIL(engine, KISH_ERROR_LIMIT, "buses nest at most %d deep", MAX_BUS_DEPTH);
    }
    route(node, bus);
    return KISH_OK;
}

kish_result kish_disconnect_audio_node(kish_engine* engine, kish_audio_node handle) {
    AudioNode* node = resolve_other_than_main(engine, handle);
    if (!node) return kish_failure(engine);
    route(node, NULL);
    return KISH_OK;
}

static kish_result start_ramp(kish_engine* engine, AudioNode* node, Stage stage, float value,
                              const kish_audio_ramp* ramp) {
    if (ramp) {
        CHECK_RANGE(engine, ramp->seconds, 0, 1e6, "the ramp's length");
        CHECK_RANGE(engine, ramp->shape, 0, KISH_RAMP_LOGARITHMIC, "the ramp's shape");
    }
    kish_ramp_stage(node, stage, value, ramp, kish_mixer_time(node->audio->mixer));
    return KISH_OK;
}

kish_result kish_set_audio_volume(kish_engine* engine, kish_audio_node handle, float volume,
                                  const kish_audio_ramp* ramp) {
    AudioNode* node = kish_resolve_audio_node(engine, handle);
    if (!node) return kish_failure(engine);
    CHECK_RANGE(engine, volume, 0, MAX_VOLUME, "the volume");
    return start_ramp(engine, node, STAGE_VOLUME, volume, ramp);
}

float kish_get_audio_volume(kish_engine* engine, kish_audio_node handle) {
    AudioNode* node = kish_resolve_audio_node(engine, handle);
    return node ? kish_ramp_at(&node->ramps[STAGE_VOLUME], kish_mixer_time(node->audio->mixer)) : 0;
}

kish_result kish_set_stereo_pan(kish_engine* engine, kish_audio_node handle, float pan, const kish_audio_ramp* ramp) {
    AudioNode* node = kish_resolve_audio_node(engine, handle);
    if (!node) return kish_failure(engine);
    CHECK_RANGE(engine, pan, -1, 1, "the pan");
    KISH_TRY(start_ramp(engine, node, STAGE_PAN, pan, ramp));
    if (node->wiring.pan) return KISH_OK;
    node->wiring.pan = true;
    return kish_wire_strip(node->audio->mixer, node->strip, &node->wiring);
}

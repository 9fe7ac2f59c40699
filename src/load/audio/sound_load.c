// Sounds whose clips take time to fill: files, and the microphone, which the user may have to allow.
#include "audio/sound.h"
#include "load/load.h"

typedef struct SoundLoad {
    Load load;
    SharedClip* shared; // a worker may be filling it after the sound has been destroyed
} SoundLoad;

// The platform reads the file, or leaves that to a stream.
static kish_result skip_file(kish_engine* engine, Fetch* fetch) {
    (void)engine, (void)fetch;
    return KISH_OK;
}

static void make_ready(Load* load) {
    kish_check_load(load, kish_ready_sound(load->engine, kish_target_of(load)));
}

static void finish(Load* load) {
    SharedClip* shared = ((SoundLoad*)load)->shared;
    if (load->result && kish_target_of(load)) {
        if (shared) shared->failure = load->result;
        kish_stop_sound(load->engine, (kish_audio_node){kish_target_id(load)}, 0);
    }
    kish_release(load->engine, shared);
}

static Load* start(kish_engine* engine, AudioNode* node, const char* path, const kish_load_options* options) {
    static const LoadType TYPE = {sizeof(SoundLoad), skip_file, {make_ready}, finish};
    Load* load = kish_start_load(engine, &TYPE, node, path, options);
    if (!load) return NULL;
    ((SoundLoad*)load)->shared = kish_retain(node->sound->shared);
    Fetch* fetch = kish_prepare_request(load, NULL, NULL, load->options.bytes, load->options.size);
    if (fetch && !kish_start_clip_fetch(engine, fetch, node->sound->shared->clip)) return load;
    kish_disown(engine, load);
    kish_disown(engine, node);
    return NULL;
}

kish_audio_node kish_start_loading_sound(kish_engine* engine, kish_audio audio, const char* path,
                                         const kish_sound_def* def, const kish_load_options* options) {
    return (kish_audio_node){kish_target_id(start(engine, kish_add_sound(engine, audio, def, false), path, options))};
}

kish_audio_node kish_load_sound(kish_engine* engine, kish_audio audio, const char* path, const kish_sound_def* def,
                                const kish_load_options* options) {
    return (kish_audio_node){
        kish_complete_load(start(engine, kish_add_sound(engine, audio, def, false), path, options))};
}

static Load* start_microphone(kish_engine* engine, kish_audio handle, const kish_load_options* options) {
    Audio* audio = kish_resolve_audio(engine, handle);
    if (!audio) return NULL;
    if (audio->def.offline_frames || *audio->problem) {
        KISH_FAIL(engine, KISH_ERROR_UNSUPPORTED, "a microphone needs audio that plays on a device: %s",
                  *audio->problem ? audio->problem : "this is offline");
        return NULL;
    }
    return start(engine, kish_add_sound(engine, handle, NULL, true), "microphone", options);
}

kish_audio_node kish_start_opening_microphone(kish_engine* engine, kish_audio audio, const kish_load_options* options) {
    return (kish_audio_node){kish_target_id(start_microphone(engine, audio, options))};
}

kish_audio_node kish_open_microphone(kish_engine* engine, kish_audio audio) {
    return (kish_audio_node){kish_complete_load(start_microphone(engine, audio, NULL))};
}

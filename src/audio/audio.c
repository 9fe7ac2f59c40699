// An audio output's life, its part in a frame, and offline rendering.
#include "audio/sound.h"
#include "base/memory.h"
#include "scene/engine.h"

kish_result kish_check_audio_range(kish_engine* engine, double value, double low, double high, const char* what) {
    if (value >= low && value <= high) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "%s is %g, and must be from %g to %g", what, value, low,
                     high);
}

// A callback may destroy any node, or the audio. A sound that is passed over for that is told in the next update.
static void report_endings(kish_engine* engine, Audio* audio) {
    double now = kish_mixer_time(audio->mixer);
    kish_retain(audio);
    for (uint32_t i = 0; i < audio->nodes.count && audio->listener.object.claimed; i++) {
        AudioNode* node = audio->nodes.items[i];
        Sound* sound = node->sound;
        if (!sound) continue;
        kish_sweep_instances(node, now);
        if (!sound->ended) continue;
        sound->ended = false;
        if (sound->def.on_ended)
            KISH_CALL_BACK(engine, sound->def.on_ended, (kish_audio_node){node->object.id}, sound->def.user);
    }
    kish_release(engine, audio);
}

static void hear(kish_engine* engine, void* listener, const Event* event) {
    Audio* audio = listener;
    if (event->type == EVENT_POLL) report_endings(engine, audio);
    if (event->type == EVENT_TRANSFORMED && audio->place) audio->place(engine, audio, NULL);
}

static void finish(kish_engine* engine, void* listener) {
    Audio* audio = listener;
    while (audio->nodes.count) kish_disown(engine, audio->nodes.items[audio->nodes.count - 1]);
    kish_free(engine, audio->nodes.items);
    if (audio->mixer) kish_close_mixer(audio->mixer);
}

static const ListenerType AUDIO = {hear, finish};

Audio* kish_resolve_audio(kish_engine* engine, kish_audio handle) {
    Audio* audio = kish_find(engine, &kish_listener_type, handle.id);
    if (audio && audio->listener.type == &AUDIO && audio->listener.object.claimed) return audio;
    kish_refuse_handle(engine, handle.id, KISH_TEXT("audio"));
    return NULL;
}

kish_audio_def kish_default_audio_def(void) {
    return (kish_audio_def){KISH_COOKIE, .sample_rate = 48000, .ramp_seconds = 0.01F, .unmute_prompt = true};
}

static kish_result check_def(kish_engine* engine, const kish_audio_def* def) {
    KISH_TRY(kish_check_def(engine, def));
    CHECK_RANGE(engine, def->sample_rate, 8000, 96000, "sample_rate");
    CHECK_RANGE(engine, def->ramp_seconds, 0, 10, "ramp_seconds");
    CHECK_RANGE(engine, def->offline_frames, 0, MAX_CLIP_FRAMES, "offline_frames");
    return KISH_OK;
}

kish_audio kish_create_audio(kish_engine* engine, const kish_audio_def* def) {
    kish_audio_def settings = def ? *def : kish_default_audio_def();
    Audio* audio = check_def(engine, &settings) ? NULL : kish_create_listener(engine, &AUDIO, sizeof *audio, 0);
    if (!audio) return (kish_audio){0};
    audio->def = settings;
    audio->ears = (struct Ears){.right.x = 1, .up.y = 1};
    audio->ears_def.rotation.w = 1;
    audio->mixer = kish_open_mixer(engine, &settings, audio->problem, sizeof audio->problem);
    if (audio->mixer && kish_add_audio_node(engine, audio, true)) return (kish_audio){kish_id_of(audio)};
    kish_disown(engine, audio);
    return (kish_audio){0};
}

kish_result kish_destroy_audio(kish_engine* engine, kish_audio handle) {
    Audio* audio = kish_resolve_audio(engine, handle);
    if (!audio) return kish_failure(engine);
    kish_disown(engine, audio);
    return KISH_OK;
}

kish_audio_state kish_get_audio_state(kish_engine* engine, kish_audio handle) {
    Audio* audio = kish_resolve_audio(engine, handle);
    return audio ? kish_mixer_state(audio->mixer) : KISH_AUDIO_NO_DEVICE;
}

const char* kish_get_audio_problem(kish_engine* engine, kish_audio handle) {
    Audio* audio = kish_resolve_audio(engine, handle);
    return audio ? audio->problem : "";
}

double kish_get_audio_time(kish_engine* engine, kish_audio handle) {
    Audio* audio = kish_resolve_audio(engine, handle);
    return audio ? kish_mixer_time(audio->mixer) : 0;
}

static void follow_nodes(kish_engine* engine, Audio* audio) {
    if (!audio->place) return;
    kish_update_transforms(engine);
    audio->place(engine, audio, NULL);
}

kish_result kish_update_audio(kish_engine* engine, kish_audio handle) {
    Audio* audio = kish_resolve_audio(engine, handle);
    if (!audio) return kish_failure(engine);
    follow_nodes(engine, audio);
    report_endings(engine, audio);
    return KISH_OK;
}

static Audio* resolve_offline(kish_engine* engine, kish_audio handle) {
    Audio* audio = kish_resolve_audio(engine, handle);
    if (!audio || audio->def.offline_frames) return audio;
    KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the audio is not offline: give its def offline_frames");
    return NULL;
}

kish_result kish_advance_offline_audio(kish_engine* engine, kish_audio handle, double seconds) {
    Audio* audio = resolve_offline(engine, handle);
    if (!audio) return kish_failure(engine);
    // The clock stops at the last block's start, but steps add up exactly.
    double rate = audio->def.sample_rate;
    CHECK_RANGE(engine, seconds, 0, (audio->def.offline_frames - audio->offline_frame + 0.5) / rate, "the step");
    uint32_t last = audio->def.offline_frames - 1, before = KISH_MIN(audio->offline_frame, last) / AUDIO_BLOCK;
    audio->offline_frame = KISH_MIN(audio->offline_frame + (uint32_t)(seconds * rate + 0.5), last + 1);
    uint32_t block = KISH_MIN(audio->offline_frame, last) / AUDIO_BLOCK;
    follow_nodes(engine, audio);
    if (block > before) KISH_TRY(kish_mix_until(engine, audio->mixer, block * AUDIO_BLOCK));
    report_endings(engine, audio);
    return KISH_OK;
}

kish_result kish_render_offline_audio(kish_engine* engine, kish_audio handle, float* samples, size_t sample_count) {
    Audio* audio = resolve_offline(engine, handle);
    if (!audio) return kish_failure(engine);
    if (!samples || sample_count / 2 < audio->def.offline_frames) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "there must be room for %u samples",
                         audio->def.offline_frames * 2);
    }
    follow_nodes(engine, audio);
    KISH_TRY(kish_mix_to_end(engine, audio->mixer, samples));
    audio->offline_frame = audio->def.offline_frames;
    report_endings(engine, audio);
    return KISH_OK;
}

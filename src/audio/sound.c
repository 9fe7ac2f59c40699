// Making and ending sounds.
#include "audio/sound.h"

#include "base/memory.h"

static void finish_clip(kish_engine* engine, void* object) {
    SharedClip* shared = object;
    if (shared->clip) kish_destroy_audio_clip(engine, shared->clip);
}

static const ObjectType SHARED_CLIP = {KISH_TEXT("clip"), finish_clip};

kish_sound_def kish_default_sound_def(void) {
    return (kish_sound_def){KISH_COOKIE, .volume = 1, .playback_rate = 1, .max_instances = 64};
}

kish_result kish_find_playback_rate(kish_engine* engine, float cents, float playback_rate, float* rate) {
    float product = playback_rate * exp2f(cents / 1200);
    CHECK_RANGE(engine, product, 1 / 16., 16, "the playback rate, with the pitch,");
    *rate = product;
    return KISH_OK;
}

static kish_result set_up(kish_engine* engine, AudioNode* node, const kish_sound_def* def, ClipKind kind) {
    KISH_TRY(kish_check_def(engine, def));
    CHECK_RANGE(engine, def->max_instances, 1, 1024, "max_instances");
    CHECK_RANGE(engine, def->loop_start, 0, 1e6, "loop_start");
    if (def->loop_end != 0) CHECK_RANGE(engine, def->loop_end, def->loop_start + 0.001, 1e6, "loop_end");
    if (kind == CLIP_STREAM && def->loop_start + def->loop_end != 0)
        return KISH_FAIL(engine, KISH_ERROR_UNSUPPORTED, "a stream can loop only as a whole");
    Sound* sound = node->sound = kish_allocate(engine, sizeof *sound);
    if (!sound) return kish_failure(engine);
    sound->def = *def;
    KISH_TRY(kish_find_playback_rate(engine, def->pitch, def->playback_rate, &sound->rate));
    kish_audio_node handle = {node->object.id}, main_bus = {node->audio->nodes.items[0]->object.id};
    KISH_TRY(kish_set_audio_volume(engine, handle, def->volume, NULL));
    return kind == CLIP_MICROPHONE ? KISH_OK : kish_set_audio_output(engine, handle, def->bus.id ? def->bus : main_bus);
}

// NULL, and the node is no more, if `result` is a failure.
static AudioNode* keep_unless(kish_engine* engine, AudioNode* node, kish_result result) {
    if (result) kish_disown(engine, node);
    return result ? NULL : node;
}

static AudioNode* add_sound(kish_engine* engine, Audio* audio, const kish_sound_def* def, SharedClip* shared) {
    kish_sound_def settings = def ? *def : kish_default_sound_def();
    AudioNode* node = kish_add_audio_node(engine, audio, false);
    if (!node || !keep_unless(engine, node, set_up(engine, node, &settings, shared->kind))) return NULL;
    node->sound->shared = kish_retain(shared);
    bool plays = settings.autoplay || shared->kind == CLIP_MICROPHONE;
    return plays ? keep_unless(engine, node, kish_play_sound(engine, (kish_audio_node){node->object.id}, NULL)) : node;
}

static AudioNode* add_empty_sound(kish_engine* engine, kish_audio handle, const kish_sound_def* def, ClipKind kind) {
    Audio* audio = kish_resolve_audio(engine, handle);
    SharedClip* shared = audio ? kish_create_object(engine, &SHARED_CLIP, sizeof *shared) : NULL;
    if (!shared) return NULL;
    shared->kind = kind;
    shared->clip = kish_create_audio_clip(audio->mixer, kind);
    AudioNode* node = shared->clip ? add_sound(engine, audio, def, shared) : NULL;
    kish_disown(engine, shared);
    return node;
}

AudioNode* kish_add_sound(kish_engine* engine, kish_audio audio, const kish_sound_def* def, bool is_microphone) {
    ClipKind kind = def && def->streaming ? CLIP_STREAM : CLIP_SAMPLES;
    return add_empty_sound(engine, audio, def, is_microphone ? CLIP_MICROPHONE : kind);
}

static kish_result check_loop(kish_engine* engine, const kish_sound_def* def, double seconds) {
    if (def && def->loop_start != 0) CHECK_RANGE(engine, def->loop_start, 0, seconds - 0.001, "loop_start");
    return KISH_OK;
}

kish_result kish_ready_sound(kish_engine* engine, AudioNode* node) {
    Sound* sound = node->sound;
    double seconds = kish_audio_clip_seconds(sound->shared->clip);
    KISH_TRY(check_loop(engine, &sound->def, seconds));
    sound->shared->seconds = seconds;
    return kish_voice_instances(engine, node);
}

void kish_finish_sound(kish_engine* engine, AudioNode* node) {
    Sound* sound = node->sound;
    for (uint32_t i = 0; i < sound->instances.count; i++) {
        Voice* voice = sound->instances.items[i].voice;
        if (voice) kish_end_voice(node->audio->mixer, voice, true);
    }
    kish_free(engine, sound->instances.items);
    kish_release(engine, sound->shared);
    kish_free(engine, sound);
}

AudioNode* kish_resolve_sound(kish_engine* engine, kish_audio_node handle) {
    AudioNode* node = kish_resolve_audio_node(engine, handle);
    if (!node || node->sound) return node;
    KISH_FAIL(engine, KISH_ERROR_INVALID_HANDLE, "this is a bus, and a sound is needed");
    return NULL;
}

static kish_result fill(kish_engine* engine, AudioNode* node, const kish_samples* samples) {
    if (!samples || !samples->values) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the samples are NULL");
    CHECK_RANGE(engine, samples->frame_count, 1, MAX_CLIP_FRAMES, "frame_count");
    CHECK_RANGE(engine, samples->channel_count, 1, 2, "channel_count");
    CHECK_RANGE(engine, samples->sample_rate, 3000, 384000, "sample_rate");
    size_t size = (size_t)samples->frame_count * samples->channel_count * sizeof(float);
    KISH_TRY(kish_check_finite(engine, samples->values, size, KISH_TEXT("a sample")));
    KISH_TRY(kish_fill_audio_clip(engine, node->sound->shared->clip, samples));
    return kish_ready_sound(engine, node);
}

kish_audio_node kish_create_sound(kish_engine* engine, kish_audio audio, const kish_samples* samples,
                                  const kish_sound_def* def) {
    AudioNode* node = add_empty_sound(engine, audio, def, CLIP_SAMPLES);
    return (kish_audio_node){node ? kish_id_of(keep_unless(engine, node, fill(engine, node, samples))) : 0};
}

kish_audio_node kish_clone_sound(kish_engine* engine, kish_audio_node sound, const kish_sound_def* def) {
    AudioNode* node = kish_resolve_sound(engine, sound);
    if (!node) return (kish_audio_node){0};
    SharedClip* shared = node->sound->shared;
    if (shared->seconds == 0 || shared->kind == CLIP_MICROPHONE) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                  "a microphone, or a sound that has not loaded, cannot be cloned");
        return (kish_audio_node){0};
    }
    if (check_loop(engine, def, shared->seconds)) return (kish_audio_node){0};
    return (kish_audio_node){kish_id_of(add_sound(engine, node->audio, def, shared))};
}

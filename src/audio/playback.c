// Playing, pausing and stopping. Where an instance is follows from the clock, so it is the same on every target, and
// with no device.
#include "audio/sound.h"
#include "scene/engine.h"

#include <string.h>

// While a browser withholds sound, a sound that does not loop waits this long. Else all would burst out at once.
#define LOCKED_PATIENCE_SECONDS 0.5

// 0 if it does not loop.
static double loop_end_of(const Sound* sound) {
    double seconds = sound->shared->seconds, end = sound->def.loop_end;
    return !sound->def.loop ? 0 : end > 0 && end < seconds ? end : seconds;
}

static double wrap(const Sound* sound, double position) {
    double start = sound->def.loop_start, end = loop_end_of(sound);
    if (end == 0 || position < end || position == INFINITY) return position;
    return position - floor((position - start) / (end - start)) * (end - start);
}

static double position_of(const Sound* sound, const Instance* instance, double now) {
    if (!instance->voice) return instance->offset;
    double own = kish_voice_position(instance->voice);
    return own >= 0 ? own : wrap(sound, instance->offset + KISH_MAX(now - instance->start, 0) * sound->rate);
}

static void drop(AudioNode* node, uint32_t index, bool cut) {
    Sound* sound = node->sound;
    Instance* instance = &sound->instances.items[index];
    if (instance->voice) kish_end_voice(node->audio->mixer, instance->voice, cut);
    memmove(instance, instance + 1, (--sound->instances.count - index) * sizeof *instance);
    sound->ended = !sound->instances.count;
    if (sound->ended) sound->paused = false;
}

void kish_sweep_instances(AudioNode* node, double now) {
    Sound* sound = node->sound;
    if (!kish_is_sounding(sound)) return;
    bool expires = !sound->def.loop && sound->shared->kind != CLIP_MICROPHONE &&
                   kish_mixer_state(node->audio->mixer) == KISH_AUDIO_LOCKED;
    for (uint32_t i = sound->instances.count; i-- > 0;) {
        const Instance* instance = &sound->instances.items[i];
        bool cut = now >= instance->stop || (expires && kish_get_time() - instance->asked > LOCKED_PATIENCE_SECONDS);
        if (cut || position_of(sound, instance, now) >= sound->shared->seconds) drop(node, i, cut);
    }
}

kish_result kish_voice_instances(kish_engine* engine, AudioNode* node) {
    Sound* sound = node->sound;
    Audio* audio = node->audio;
    if (sound->paused || sound->shared->seconds == 0) return KISH_OK;
    if (node->emitter) {
        kish_update_transforms(engine);
        audio->place(engine, audio, node);
    }
    kish_result result = KISH_OK;
    double now = kish_mixer_time(audio->mixer);
    for (uint32_t i = sound->instances.count; i-- > 0;) {
        Instance* instance = &sound->instances.items[i];
        if (instance->voice) break;
        instance->offset = KISH_MIN(wrap(sound, instance->offset), sound->shared->seconds);
        Cue cue = {now + instance->start, instance->offset, sound->def.loop_start,
                   loop_end_of(sound),    sound->rate,      instance->volume};
        instance->voice = kish_start_voice(audio->mixer, node->strip, sound->shared->clip, &cue);
        if (!instance->voice) {
            result = kish_failure(engine);
            drop(node, i, true);
            continue;
        }
        instance->stop += cue.start - instance->start;
        instance->start = cue.start;
        instance->asked = kish_get_time();
        if (instance->stop < INFINITY) kish_silence_voice(audio->mixer, instance->voice, instance->stop);
    }
    return result;
}

// With its instances brought up to `now`.
static AudioNode* resolve_now(kish_engine* engine, kish_audio_node handle, double* now) {
    AudioNode* node = kish_resolve_sound(engine, handle);
    *now = node ? kish_mixer_time(node->audio->mixer) : 0;
    if (node) kish_sweep_instances(node, *now);
    return node;
}

kish_play_def kish_default_play_def(void) {
    return (kish_play_def){KISH_COOKIE, .volume = 1};
}

kish_result kish_play_sound(kish_engine* engine, kish_audio_node handle, const kish_play_def* def) {
    double now;
    AudioNode* node = resolve_now(engine, handle, &now);
    if (!node) return kish_failure(engine);
    kish_play_def play = def ? *def : kish_default_play_def();
    KISH_TRY(kish_check_def(engine, &play));
    CHECK_RANGE(engine, play.volume, 0, MAX_VOLUME, "the volume");
    CHECK_RANGE(engine, play.delay, 0, 1e6, "the delay");
    CHECK_RANGE(engine, play.offset, 0, 1e6, "the offset");
    CHECK_RANGE(engine, play.duration, 0, 1e6, "the duration");
    Sound* sound = node->sound;
    if (sound->shared->failure) return KISH_FAIL(engine, sound->shared->failure, "the sound failed to load");
    if (sound->paused) return kish_resume_sound(engine, handle);
    Instance* instance = KISH_PUSH(engine, sound->instances);
    if (!instance) return kish_failure(engine);
    double stop = play.duration > 0 ? (double)play.delay + play.duration : INFINITY;
    *instance = (Instance){NULL, play.delay, stop, play.offset, .volume = play.volume};
    KISH_TRY(kish_voice_instances(engine, node));
    uint32_t most = sound->shared->kind == CLIP_MICROPHONE ? 1 : sound->def.max_instances;
    if (sound->instances.count > most) drop(node, 0, true);
    return KISH_OK;
}

static void rebase(const Sound* sound, Instance* instance, double now) {
    instance->offset = position_of(sound, instance, now);
    instance->start = KISH_MAX(instance->start, now);
}

kish_result kish_pause_sound(kish_engine* engine, kish_audio_node handle) {
    double now;
    AudioNode* node = resolve_now(engine, handle, &now);
    if (!node) return kish_failure(engine);
    Sound* sound = node->sound;
    sound->paused = sound->instances.count > 0;
    for (uint32_t i = 0; i < sound->instances.count && sound->instances.items[i].voice; i++) {
        Instance* instance = &sound->instances.items[i];
        rebase(sound, instance, now);
        kish_end_voice(node->audio->mixer, instance->voice, true);
        instance->voice = NULL;
        instance->start -= now;
        instance->stop -= now;
    }
    return KISH_OK;
}

kish_result kish_resume_sound(kish_engine* engine, kish_audio_node handle) {
    AudioNode* node = kish_resolve_sound(engine, handle);
    if (!node) return kish_failure(engine);
    node->sound->paused = false;
    return kish_voice_instances(engine, node);
}

kish_result kish_stop_sound(kish_engine* engine, kish_audio_node handle, float delay) {
    double now;
    AudioNode* node = resolve_now(engine, handle, &now);
    if (!node) return kish_failure(engine);
    CHECK_RANGE(engine, delay, 0, 1e6, "the delay");
    for (uint32_t i = node->sound->instances.count; i-- > 0;) {
        Instance* instance = &node->sound->instances.items[i];
        if (delay == 0 || !instance->voice) {
            drop(node, i, true);
        } else if (now + delay < instance->stop) {
            instance->stop = now + delay;
            kish_silence_voice(node->audio->mixer, instance->voice, instance->stop);
        }
    }
    return KISH_OK;
}

kish_result kish_set_sound_pitch(kish_engine* engine, kish_audio_node handle, float cents, float playback_rate) {
    double now;
    float rate;
    AudioNode* node = resolve_now(engine, handle, &now);
    if (!node) return kish_failure(engine);
    KISH_TRY(kish_find_playback_rate(engine, cents, playback_rate, &rate));
    Sound* sound = node->sound;
    if (sound->shared->kind == CLIP_MICROPHONE)
        return KISH_FAIL(engine, KISH_ERROR_UNSUPPORTED, "a microphone has no pitch");
    for (uint32_t i = 0; i < sound->instances.count && sound->instances.items[i].voice; i++) {
        rebase(sound, &sound->instances.items[i], now);
        kish_set_voice_rate(node->audio->mixer, sound->instances.items[i].voice, rate);
    }
    sound->rate = rate;
    return KISH_OK;
}

kish_sound_info kish_get_sound_info(kish_engine* engine, kish_audio_node handle) {
    double now;
    AudioNode* node = resolve_now(engine, handle, &now);
    if (!node) return (kish_sound_info){0};
    const Sound* sound = node->sound;
    uint32_t count = sound->instances.count;
    if (!count) return (kish_sound_info){.duration = sound->shared->seconds};
    return (kish_sound_info){sound->paused ? KISH_SOUND_PAUSED : KISH_SOUND_PLAYING, count, sound->shared->seconds,
                             position_of(sound, &sound->instances.items[count - 1], now)};
}

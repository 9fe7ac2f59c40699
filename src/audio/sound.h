// A sound: a clip, and the instances of it that are playing or paused.
#pragma once

#include "audio/audio.h"

// Clones share it.
typedef struct SharedClip {
    Object object;
    AudioClip* clip;
    ClipKind kind;
    double seconds;      // 0 until it is filled
    kish_result failure; // of its load
} SharedClip;

typedef struct Instance {
    Voice* voice;       // NULL while the sound is paused or loading
    double start, stop; // on the clock; without a voice, from the moment that it gets one
    double offset;      // where it is at `start`
    double asked;       // when it was played, by kish_get_time()
    float volume;
} Instance;

typedef struct Sound {
    kish_sound_def def;
    SharedClip* shared;
    ARRAY(Instance) instances; // oldest first
    float rate;
    bool paused;
    bool ended; // and the program has yet to hear of it
} Sound;

// A sound with an empty clip, of the kind that its def asks for unless it is a microphone. NULL on failure.
AudioNode* kish_add_sound(kish_engine* engine, kish_audio audio, const kish_sound_def* def, bool is_microphone);
// Its clip has been filled.
kish_result kish_ready_sound(kish_engine* engine, AudioNode* node);
void kish_finish_sound(kish_engine* engine, AudioNode* node);
AudioNode* kish_resolve_sound(kish_engine* engine, kish_audio_node handle);
kish_result kish_find_playback_rate(kish_engine* engine, float cents, float playback_rate, float* rate);

// Gives voices to the instances that lack them. One that cannot have a voice is dropped.
kish_result kish_voice_instances(kish_engine* engine, AudioNode* node);
// Drops the instances that are over.
void kish_sweep_instances(AudioNode* node, double now);

static inline bool kish_is_sounding(const Sound* sound) {
    return sound->instances.count && sound->instances.items[0].voice;
}

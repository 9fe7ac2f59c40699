// What each target does for the audio module: it holds clips, plays them as voices, and passes those through strips.
// All that it is given has been checked. Times are seconds on the mixer's clock.
#pragma once

#include "platform/fetch.h"

#include <kish/audio.h>
#include <math.h>

enum { AUDIO_BLOCK = 128, MAX_CLIP_FRAMES = 1 << 27 };

typedef struct Mixer Mixer;
typedef struct Strip Strip;
typedef struct Voice Voice;
typedef struct AudioClip AudioClip;

// A strip's stages, in order. The bearing and the pan are both stereo panners.
typedef enum Stage { STAGE_ATTENUATION, STAGE_BEARING, STAGE_PAN, STAGE_VOLUME, STAGE_COUNT } Stage;
typedef enum ClipKind { CLIP_SAMPLES, CLIP_STREAM, CLIP_MICROPHONE } ClipKind;

typedef struct Ramp {
    double start;
    float seconds, from, to;
    kish_ramp_shape shape;
} Ramp;

typedef struct Wiring {
    Strip* output; // or NULL
    bool bearing, pan;
    uint32_t tap_size; // how many of its latest samples it keeps
} Wiring;

// What a voice plays. It loops if `loop_end` is not 0.
typedef struct Cue {
    double start, offset, loop_start, loop_end;
    float rate, volume;
} Cue;

// A curved ramp down is the ramp up, played backwards.
static inline float kish_ramp_at(const Ramp* ramp, double time) {
    if (time >= ramp->start + ramp->seconds) return ramp->to;
    if (time <= ramp->start) return ramp->from;
    float share = (float)(time - ramp->start) / ramp->seconds;
    if (ramp->shape != KISH_RAMP_LINEAR) {
        bool falls = ramp->to < ramp->from;
        float rise = falls ? 1 - share : share;
        rise = ramp->shape == KISH_RAMP_EXPONENTIAL ? powf(1e5F, rise - 1) : log10f(1 + 99 * rise) / 2;
        share = falls ? 1 - rise : rise;
    }
    return ramp->from + (ramp->to - ramp->from) * share;
}

// Those that create give NULL on failure. Without a device the mixer keeps time, and `problem` says why.
Mixer* kish_open_mixer(kish_engine* engine, const kish_audio_def* def, char* problem, size_t problem_size);
void kish_close_mixer(Mixer* mixer);
kish_audio_state kish_mixer_state(Mixer* mixer);
double kish_mixer_time(Mixer* mixer);
// Offline. `frame` is a later whole block, before the end. The second may be called again.
kish_result kish_mix_until(kish_engine* engine, Mixer* mixer, uint32_t frame);
kish_result kish_mix_to_end(kish_engine* engine, Mixer* mixer, float* samples);

// The main strip is heard. Gains start at 1, and pans at 0. Nothing feeds a strip when it is destroyed.
Strip* kish_create_strip(Mixer* mixer, bool is_bus, bool is_main);
void kish_destroy_strip(Mixer* mixer, Strip* strip);
// It can fail only if the tap's size changes.
kish_result kish_wire_strip(Mixer* mixer, Strip* strip, const Wiring* wiring);
void kish_ramp_strip(Mixer* mixer, Strip* strip, Stage stage, const Ramp* ramp);
// All that the tap holds, oldest first.
void kish_read_tap(Mixer* mixer, Strip* strip, float* samples);

// An empty clip, for one of the next two to fill. It may outlive the mixer.
AudioClip* kish_create_audio_clip(Mixer* mixer, ClipKind kind);
kish_result kish_fill_audio_clip(kish_engine* engine, AudioClip* clip, const kish_samples* samples);
kish_result kish_start_clip_fetch(kish_engine* engine, Fetch* fetch, AudioClip* clip);
double kish_audio_clip_seconds(const AudioClip* clip);
void kish_destroy_audio_clip(kish_engine* engine, AudioClip* clip);

// A start that has passed by now is put off, in the cue too.
Voice* kish_start_voice(Mixer* mixer, Strip* strip, AudioClip* clip, Cue* cue);
void kish_set_voice_rate(Mixer* mixer, Voice* voice, float rate);
// The time is never later than the one before.
void kish_silence_voice(Mixer* mixer, Voice* voice, double time);
// Seconds into the clip, for a voice that does not keep to the clock, and infinity once it is over; else -1.
double kish_voice_position(const Voice* voice);
// Unless it is cut, what little is left of it may still sound.
void kish_end_voice(Mixer* mixer, Voice* voice, bool cut);

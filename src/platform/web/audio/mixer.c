// Web Audio. Each mixer, strip, voice and clip is the handle of an object of audio_mixer.js or audio_clips.js.
#include "base/error.h"
#include "platform/audio.h"
#include "platform/web/decoding.h"

enum { CURVE_POINTS = 100 };

Mixer* kish_js_open_mixer(uint32_t rate, uint32_t offline_frames, bool prompt);
void kish_js_close_mixer(Mixer* mixer);
kish_audio_state kish_js_mixer_state(Mixer* mixer);
double kish_js_mixer_time(Mixer* mixer);
bool kish_js_mix_until(Mixer* mixer, uint32_t frame);
bool kish_js_mix_to_end(Mixer* mixer, float* samples);
Strip* kish_js_create_strip(Mixer* mixer, bool is_bus, bool is_main);
void kish_js_destroy_strip(Strip* strip);
void kish_js_wire_strip(Strip* strip, Strip* output, bool bearing, bool pan, uint32_t tap_size);
void kish_js_ramp_strip(Strip* strip, Stage stage, const float* curve, uint32_t count, float seconds);
void kish_js_read_tap(Strip* strip, float* samples);
AudioClip* kish_js_create_clip(Mixer* mixer, ClipKind kind);
void kish_js_fill_clip(AudioClip* clip, const float* values, uint32_t frames, uint32_t channels, uint32_t rate);
bool kish_js_is_clip_fetched(const AudioClip* clip);
Decoder kish_js_clip_decoder(AudioClip* clip, const char* path);
double kish_js_clip_seconds(const AudioClip* clip);
void kish_js_destroy_clip(AudioClip* clip);
Voice* kish_js_start_voice(Strip* strip, AudioClip* clip, double start, double offset, double loop_start,
                           double loop_end, float rate, float volume);
void kish_js_set_voice_rate(Voice* voice, float rate);
void kish_js_silence_voice(Voice* voice, double time);
double kish_js_voice_position(const Voice* voice);
void kish_js_end_voice(Voice* voice, bool cut);

_Static_assert(KISH_AUDIO_LOCKED == 1 && KISH_AUDIO_OFFLINE == 3 && CLIP_STREAM == 1 && CLIP_MICROPHONE == 2 &&
                   KISH_ERROR_MALFORMED == 10 && KISH_ERROR_UNSUPPORTED == 11,
               "the scripts have these numbers");

// A browser with no device plays into nothing, and does not say so.
// NOLINTNEXTLINE(readability-non-const-parameter)
Mixer* kish_open_mixer(kish_engine* engine, const kish_audio_def* def, char* problem, size_t problem_size) {
    (void)problem, (void)problem_size;
    Mixer* mixer = kish_js_open_mixer(def->sample_rate, def->offline_frames, def->unmute_prompt);
    if (!mixer) KISH_FAIL(engine, KISH_ERROR_UNSUPPORTED, "the browser gives no audio context");
    return mixer;
}

void kish_close_mixer(Mixer* mixer) {
    kish_js_close_mixer(mixer);
}

kish_audio_state kish_mixer_state(Mixer* mixer) {
    return kish_js_mixer_state(mixer);
}

double kish_mixer_time(Mixer* mixer) {
    return kish_js_mixer_time(mixer);
}

kish_result kish_mix_until(kish_engine* engine, Mixer* mixer, uint32_t frame) {
    if (kish_js_mix_until(mixer, frame)) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_UNSUPPORTED, "this browser renders offline audio only in one go");
}

kish_result kish_mix_to_end(kish_engine* engine, Mixer* mixer, float* samples) {
    if (kish_js_mix_to_end(mixer, samples)) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_OUT_OF_MEMORY, "the browser could not render the audio");
}

Strip* kish_create_strip(Mixer* mixer, bool is_bus, bool is_main) {
    return kish_js_create_strip(mixer, is_bus, is_main);
}

void kish_destroy_strip(Mixer* mixer, Strip* strip) {
    (void)mixer;
    kish_js_destroy_strip(strip);
}

kish_result kish_wire_strip(Mixer* mixer, Strip* strip, const Wiring* wiring) {
    (void)mixer;
    kish_js_wire_strip(strip, wiring->output, wiring->bearing, wiring->pan, wiring->tap_size);
    return KISH_OK;
}

void kish_ramp_strip(Mixer* mixer, Strip* strip, Stage stage, const Ramp* ramp) {
    (void)mixer;
    float curve[CURVE_POINTS];
    uint32_t last = ramp->shape == KISH_RAMP_LINEAR ? 1 : CURVE_POINTS - 1;
    for (uint32_t i = 0; i < last; i++) curve[i] = kish_ramp_at(ramp, ramp->start + (double)ramp->seconds * i / last);
    curve[last] = ramp->to;
    kish_js_ramp_strip(strip, stage, curve, last + 1, ramp->seconds);
}

void kish_read_tap(Mixer* mixer, Strip* strip, float* samples) {
    (void)mixer;
    kish_js_read_tap(strip, samples);
}

AudioClip* kish_create_audio_clip(Mixer* mixer, ClipKind kind) {
    return kish_js_create_clip(mixer, kind);
}

kish_result kish_fill_audio_clip(kish_engine* engine, AudioClip* clip, const kish_samples* samples) {
    (void)engine;
    kish_js_fill_clip(clip, samples->values, samples->frame_count, samples->channel_count, samples->sample_rate);
    return KISH_OK;
}

// A stream's element reads its own file, and a microphone has none: their decoders are given an empty one.
kish_result kish_start_clip_fetch(kish_engine* engine, Fetch* fetch, AudioClip* clip) {
    const char* path = fetch->bytes ? NULL : fetch->path;
    if (path && !kish_js_is_clip_fetched(clip)) fetch->bytes = (const uint8_t*)path;
    return kish_start_decoding(engine, fetch, kish_js_clip_decoder(clip, path));
}

double kish_audio_clip_seconds(const AudioClip* clip) {
    return kish_js_clip_seconds(clip);
}

void kish_destroy_audio_clip(kish_engine* engine, AudioClip* clip) {
    (void)engine;
    kish_js_destroy_clip(clip);
}

Voice* kish_start_voice(Mixer* mixer, Strip* strip, AudioClip* clip, Cue* cue) {
    (void)mixer;
    return kish_js_start_voice(strip, clip, cue->start, cue->offset, cue->loop_start, cue->loop_end, cue->rate,
                               cue->volume);
}

void kish_set_voice_rate(Mixer* mixer, Voice* voice, float rate) {
    (void)mixer;
    kish_js_set_voice_rate(voice, rate);
}

void kish_silence_voice(Mixer* mixer, Voice* voice, double time) {
    (void)mixer;
    kish_js_silence_voice(voice, time);
}

double kish_voice_position(const Voice* voice) {
    return kish_js_voice_position(voice);
}

void kish_end_voice(Mixer* mixer, Voice* voice, bool cut) {
    (void)mixer;
    kish_js_end_voice(voice, cut);
}

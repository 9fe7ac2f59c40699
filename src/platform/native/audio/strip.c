// A strip sums its inputs. All of its stages are one 2 x 2 matrix, which moves evenly from a block's start to its end.
#include "base/error.h"
#include "base/memory.h"
#include "math/simd.h"
#include "platform/native/audio/mixer.h"

#include <string.h>

Strip* kish_create_strip(Mixer* mixer, bool is_bus, bool is_main) {
    (void)is_bus; // here all strips are alike
    Strip* strip = kish_allocate(mixer->engine, sizeof *strip);
    if (!strip) return NULL;
    strip->is_main = is_main;
    strip->ramps[STAGE_ATTENUATION].to = strip->ramps[STAGE_VOLUME].to = 1;
    pthread_mutex_lock(&mixer->lock);
    LIST_INSERT_HEAD(&mixer->roots, strip, link);
    pthread_mutex_unlock(&mixer->lock);
    return strip;
}

void kish_destroy_strip(Mixer* mixer, Strip* strip) {
    pthread_mutex_lock(&mixer->lock);
    LIST_REMOVE(strip, link);
    pthread_mutex_unlock(&mixer->lock);
    kish_free(mixer->engine, strip->tap);
    kish_free(mixer->engine, strip);
}

kish_result kish_wire_strip(Mixer* mixer, Strip* strip, const Wiring* wiring) {
    float *old_tap = strip->tap, *tap = old_tap;
    if (wiring->tap_size != strip->wiring.tap_size) {
        tap = wiring->tap_size ? kish_allocate(mixer->engine, wiring->tap_size * sizeof *tap) : NULL;
        if (wiring->tap_size && !tap) return kish_failure(mixer->engine);
    }
    struct Strips* list = wiring->output ? &wiring->output->inputs : &mixer->roots;
    pthread_mutex_lock(&mixer->lock);
    LIST_REMOVE(strip, link);
    LIST_INSERT_HEAD(list, strip, link);
    strip->wiring = *wiring;
    strip->tap = tap;
    strip->matrix_channels = 0;
    pthread_mutex_unlock(&mixer->lock);
    if (tap != old_tap) kish_free(mixer->engine, old_tap);
    return KISH_OK;
}

void kish_ramp_strip(Mixer* mixer, Strip* strip, Stage stage, const Ramp* ramp) {
    pthread_mutex_lock(&mixer->lock);
    strip->ramps[stage] = *ramp;
    strip->ramps[stage].start = (double)mixer->frame / mixer->rate; // a block may have been mixed meanwhile
    pthread_mutex_unlock(&mixer->lock);
}

void kish_read_tap(Mixer* mixer, Strip* strip, float* samples) {
    pthread_mutex_lock(&mixer->lock);
    size_t size = strip->wiring.tap_size, oldest = (size_t)mixer->frame & (size - 1);
    memcpy(samples, strip->tap + oldest, (size - oldest) * sizeof *samples);
    memcpy(samples + size - oldest, strip->tap, oldest * sizeof *samples);
    pthread_mutex_unlock(&mixer->lock);
}

// Web Audio's stereo panner. The lanes are left from left and from right, and then right from each.
static f32x4 pan(f32x4 matrix, float position, bool mono) {
    float share = mono ? (position + 1) / 2 : position <= 0 ? position + 1 : position;
    float left = cosf(share * KISH_PI / 2), right = sinf(share * KISH_PI / 2);
    if (mono) return matrix * (f32x4){left, 0, right, 0};
    if (position <= 0) return matrix * (f32x4){1, 1, right, right} + (f32x4){matrix[2], matrix[3], 0, 0} * left;
    return matrix * (f32x4){left, left, 1, 1} + (f32x4){0, 0, matrix[0], matrix[1]} * right;
}

static f32x4 matrix_at(Strip* strip, uint32_t channels, double time) {
    bool changed = strip->matrix_channels != channels, mono = channels == 1;
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        float value = kish_ramp_at(&strip->ramps[stage], time);
        changed |= value != strip->values[stage];
        strip->values[stage] = value;
    }
    if (changed) {
        f32x4 matrix = mono ? (f32x4){1, 0, 1, 0} : (f32x4){1, 0, 0, 1};
        if (strip->wiring.bearing) matrix = pan(matrix, strip->values[STAGE_BEARING], mono);
        if (strip->wiring.pan) matrix = pan(matrix, strip->values[STAGE_PAN], mono && !strip->wiring.bearing);
        *(f32x4*)strip->matrix = matrix * strip->values[STAGE_ATTENUATION] * strip->values[STAGE_VOLUME];
        strip->matrix_channels = channels;
    }
    return *(f32x4*)strip->matrix;
}

static void add_scaled(float* out, const float* in, float from, float to) {
    if (from == 0 && to == 0) return;
    float step = (to - from) / AUDIO_BLOCK;
    f32x4 gain = from + step * (f32x4){0, 1, 2, 3};
    for (int i = 0; i < AUDIO_BLOCK; i += 4, gain += step * 4) *(f32x4*)(out + i) += *(const f32x4*)(in + i) * gain;
}

// NOLINTNEXTLINE(misc-no-recursion): buses nest at most 16 deep
void kish_mix_strip(const Mixer* mixer, Strip* strip, Block out) {
    Voice* voice = LIST_FIRST(&strip->voices);
    if (!voice && LIST_EMPTY(&strip->inputs) && !strip->tap) return;
    uint32_t channels = voice ? voice->clip->channels : 2;
    int64_t frame = mixer->frame;
    Block sum = {0};
    Strip* input;
    LIST_FOREACH(voice, &strip->voices, link) kish_mix_voice(voice, frame, sum);
    LIST_FOREACH(input, &strip->inputs, link) kish_mix_strip(mixer, input, sum);

    f32x4 from = matrix_at(strip, channels, (double)frame / mixer->rate);
    f32x4 to = matrix_at(strip, channels, (double)(frame + AUDIO_BLOCK) / mixer->rate);
    for (int lane = 0; (strip->is_main || strip->wiring.output) && lane < 4; lane++)
        add_scaled(out[lane / 2], sum[lane % 2], from[lane], to[lane]);
    if (!strip->tap) return;
    float mono[AUDIO_BLOCK] = {0};
    for (int lane = 0; lane < 4; lane++) add_scaled(mono, sum[lane % 2], from[lane] / 2, to[lane] / 2);
    for (int i = 0; i < AUDIO_BLOCK; i++) strip->tap[(frame + i) & (strip->wiring.tap_size - 1)] = mono[i];
}

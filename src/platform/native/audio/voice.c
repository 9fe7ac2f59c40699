// A voice pulls its clip's frames in order, round the loop, and resamples them on a Catmull-Rom spline.
#include "base/error.h"
#include "base/memory.h"
#include "math/simd.h"
#include "platform/native/audio/mixer.h"

#include <string.h>

enum { WINDOW = 1024 }; // more than the greatest step: 16 times 384 kHz, over 8 kHz

static uint32_t read_frames(Voice* voice, float* left, float* right, uint32_t count) {
    AudioClip* clip = voice->clip;
    if (clip->kind == CLIP_STREAM) return kish_decode_frames(voice->decoder, left, right, count);
    if (clip->kind == CLIP_MICROPHONE) {
        int size = clip->microphone.GetAudioStreamData(clip->microphone.stream, left, (int)(count * sizeof *left));
        return (uint32_t)KISH_MAX(size, 0) / sizeof *left;
    }
    const float* samples = (const float*)clip->content + voice->next;
    memcpy(left, samples, count * sizeof *left);
    if (clip->channels == 2) memcpy(right, samples + clip->frames, count * sizeof *right);
    return count;
}

// Past the end, and for what cannot be read, it gives silence.
static void pull(Voice* voice, float* left, float* right, uint32_t count) {
    while (count) {
        if (voice->loop_end && voice->next >= voice->loop_end) {
            voice->next = voice->loop_start;
            if (voice->decoder) kish_seek_decoder(voice->decoder, voice->next);
        }
        int64_t remaining = (voice->loop_end ? voice->loop_end : voice->clip->frames) - voice->next;
        uint32_t run = remaining > 0 && remaining < count ? (uint32_t)remaining : count;
        uint32_t got = remaining > 0 ? read_frames(voice, left, right, run) : 0;
        if (got < run) {
            memset(left + got, 0, (run - got) * sizeof *left);
            memset(right + got, 0, (run - got) * sizeof *right);
        }
        voice->next += run;
        left += run;
        right += run;
        count -= run;
    }
}

// Four outputs at a time. The window has room for the lanes past `count`, which are not used.
static void add_resampled(const Voice* voice, const float* window, float* out, uint32_t count) {
    float step = (float)voice->step, first = (float)voice->fraction, last = first + step * (float)(count - 1);
    for (uint32_t i = 0; i < count; i += 4) {
        f32x4 position = first + step * ((float)i + (f32x4){0, 1, 2, 3});
        if (i + 4 > count) position = kish_min4(position, (f32x4){last, last, last, last});
        i32x4 index = __builtin_convertvector(position, i32x4);
        f32x4 t = position - __builtin_convertvector(index, f32x4);
        f32x4 a = *(const f32x4*)(window + index[0]), b = *(const f32x4*)(window + index[1]);
        f32x4 c = *(const f32x4*)(window + index[2]), d = *(const f32x4*)(window + index[3]);
        f32x4 ab = __builtin_shufflevector(a, b, 0, 4, 1, 5), cd = __builtin_shufflevector(c, d, 0, 4, 1, 5);
        f32x4 p0 = __builtin_shufflevector(ab, cd, 0, 1, 4, 5), p1 = __builtin_shufflevector(ab, cd, 2, 3, 6, 7);
        ab = __builtin_shufflevector(a, b, 2, 6, 3, 7);
        cd = __builtin_shufflevector(c, d, 2, 6, 3, 7);
        f32x4 p2 = __builtin_shufflevector(ab, cd, 0, 1, 4, 5), p3 = __builtin_shufflevector(ab, cd, 2, 3, 6, 7);
        f32x4 cubic = 3 * (p1 - p2) + p3 - p0, square = p0 + p2 - 2 * p1 - cubic;
        f32x4 value = (p1 + 0.5F * t * (p2 - p0 + t * (square + t * cubic))) * voice->volume;
        if (i + 4 <= count) {
            *(f32x4*)(out + i) += value;
        } else {
            for (uint32_t lane = 0; i + lane < count; lane++) out[i + lane] += value[lane];
        }
    }
}

void kish_mix_voice(Voice* voice, int64_t frame, Block out) {
    if (!voice->loop_end && voice->next - VOICE_TAPS >= voice->clip->frames) return;
    uint32_t at = (uint32_t)KISH_CLAMP(voice->start - frame, 0, AUDIO_BLOCK);
    uint32_t end = (uint32_t)KISH_CLAMP(voice->stop - frame, 0, AUDIO_BLOCK);
    float window[2][VOICE_TAPS + WINDOW + 2], volume = voice->volume;
    while (at < end) {
        uint32_t count = KISH_MIN(end - at, (uint32_t)(WINDOW / voice->step));
        double reach = voice->fraction + voice->step * count;
        uint32_t used = (uint32_t)reach;
        pull(voice, window[0] + VOICE_TAPS, window[1] + VOICE_TAPS, used);
        for (uint32_t channel = 0; channel < voice->clip->channels; channel++) {
            float *in = window[channel], *sum = out[channel] + at;
            memcpy(in, voice->held[channel], sizeof *voice->held);
            in[VOICE_TAPS + used] = 0; // a position that rounds up reads it, with no weight
            if (voice->step == 1 && voice->fraction == 0) {
                for (uint32_t i = 0; i < count; i++) sum[i] += in[i + 1] * volume;
            } else {
                add_resampled(voice, in, sum, count);
            }
            memcpy(voice->held[channel], in + used, sizeof *voice->held);
        }
        voice->fraction = reach - used;
        at += count;
    }
}

static void free_voice(kish_engine* engine, Voice* voice) {
    if (voice->decoder) kish_close_decoder(voice->decoder);
    kish_free(engine, voice);
}

Voice* kish_start_voice(Mixer* mixer, Strip* strip, AudioClip* clip, Cue* cue) {
    bool streams = clip->kind == CLIP_STREAM;
    Voice* voice = kish_allocate(mixer->engine, sizeof *voice + (streams ? sizeof(SoundDecoder) : 0));
    if (!voice) return NULL;
    voice->clip = clip;
    voice->stop = INT64_MAX;
    voice->step = (double)cue->rate * clip->rate / mixer->rate;
    voice->volume = cue->volume;
    voice->next = llround(cue->offset * clip->rate);
    voice->loop_start = llround(cue->loop_start * clip->rate);
    voice->loop_end = llround(cue->loop_end * clip->rate);
    if (streams) {
        Fault fault;
        voice->decoder = (SoundDecoder*)(voice + 1);
        kish_result result = kish_open_decoder(voice->decoder, clip->content, clip->size, clip->frames, &fault);
        if (result) {
            kish_record(mixer->engine, result, fault.reason);
            free_voice(mixer->engine, voice);
            return NULL;
        }
        if (voice->next) kish_seek_decoder(voice->decoder, voice->next);
    }
    if (clip->kind == CLIP_MICROPHONE) clip->microphone.ClearAudioStream(clip->microphone.stream);
    pull(voice, voice->held[0] + 1, voice->held[1] + 1, VOICE_TAPS - 1);

    pthread_mutex_lock(&mixer->lock);
    cue->start = KISH_MAX(cue->start, (double)mixer->frame / mixer->rate);
    voice->start = llround(cue->start * mixer->rate);
    LIST_INSERT_HEAD(&strip->voices, voice, link);
    pthread_mutex_unlock(&mixer->lock);
    return voice;
}

void kish_set_voice_rate(Mixer* mixer, Voice* voice, float rate) {
    pthread_mutex_lock(&mixer->lock);
    voice->step = (double)rate * voice->clip->rate / mixer->rate;
    pthread_mutex_unlock(&mixer->lock);
}

void kish_silence_voice(Mixer* mixer, Voice* voice, double time) {
    pthread_mutex_lock(&mixer->lock);
    voice->stop = llround(time * mixer->rate);
    pthread_mutex_unlock(&mixer->lock);
}

double kish_voice_position(const Voice* voice) {
    (void)voice;
    return -1;
}

void kish_end_voice(Mixer* mixer, Voice* voice, bool cut) {
    (void)cut;
    pthread_mutex_lock(&mixer->lock);
    LIST_REMOVE(voice, link);
    pthread_mutex_unlock(&mixer->lock);
    free_voice(mixer->engine, voice);
}

// Filling clips: from the program's samples, from a file on a worker, or by opening the microphone.
#include "base/error.h"
#include "base/memory.h"
#include "platform/native/audio/mixer.h"
#include "platform/native/fetch_job.h"

#include <string.h>

AudioClip* kish_create_audio_clip(Mixer* mixer, ClipKind kind) {
    AudioClip* clip = kish_allocate(mixer->engine, sizeof *clip);
    if (clip) *clip = (AudioClip){kind, .channels = 1, .rate = mixer->rate, .frames = INT64_MAX};
    return clip;
}

void kish_destroy_audio_clip(kish_engine* engine, AudioClip* clip) {
    kish_close_audio_device(&clip->microphone);
    kish_free(engine, clip->content);
    kish_free(engine, clip);
}

double kish_audio_clip_seconds(const AudioClip* clip) {
    return clip->kind == CLIP_MICROPHONE ? INFINITY : (double)clip->frames / clip->rate;
}

kish_result kish_fill_audio_clip(kish_engine* engine, AudioClip* clip, const kish_samples* samples) {
    size_t frames = samples->frame_count, channels = samples->channel_count;
    float* planes = kish_allocate(engine, frames * channels * sizeof *planes);
    if (!planes) return kish_failure(engine);
    *clip = (AudioClip){CLIP_SAMPLES, samples->channel_count, samples->sample_rate, samples->frame_count, planes};
    for (size_t channel = 0; channel < channels; channel++) {
        for (size_t i = 0; i < frames; i++) *planes++ = samples->values[i * channels + channel];
    }
    return KISH_OK;
}

static kish_result take_content(kish_engine* engine, const Fetch* file, SoundDecoder* decoder, AudioClip* clip,
                                Fault* fault) {
    clip->channels = decoder->info.channels > 1 ? 2 : 1;
    clip->rate = (uint32_t)decoder->info.samplerate;
    clip->frames = decoder->info.frames;
    bool streams = clip->kind == CLIP_STREAM;
    if (!streams && clip->frames > MAX_CLIP_FRAMES)
        return kish_note(fault, KISH_ERROR_LIMIT, "it is longer than %d frames: stream it", MAX_CLIP_FRAMES);
    clip->size = streams ? file->size : (size_t)clip->frames * clip->channels * sizeof(float);
    clip->content = kish_reallocate(engine, NULL, clip->size);
    if (!clip->content) return kish_note(fault, KISH_ERROR_OUT_OF_MEMORY, "out of memory");
    if (streams) {
        memcpy(clip->content, file->bytes, file->size);
        return KISH_OK;
    }
    float* left = clip->content;
    uint32_t got =
        kish_decode_frames(decoder, left, left + clip->frames * (clip->channels - 1), (uint32_t)clip->frames);
    if (got == clip->frames) return KISH_OK;
    return kish_note(fault, KISH_ERROR_MALFORMED, "the sound is corrupt or cut short after %.2f of its %.2f seconds",
                     (double)got / clip->rate, kish_audio_clip_seconds(clip));
}

static kish_result decode(FetchJob* job, Fault* fault) {
    AudioClip* clip = (AudioClip*)job->setting; // NOLINT(performance-no-int-to-ptr)
    SoundDecoder decoder = {0};
    kish_result result = kish_open_decoder(&decoder, job->fetch->bytes, job->fetch->size, 0, fault);
    if (!result) result = take_content(job->engine, job->fetch, &decoder, clip, fault);
    kish_close_decoder(&decoder);
    return result;
}

kish_result kish_start_clip_fetch(kish_engine* engine, Fetch* fetch, AudioClip* clip) {
    if (clip->kind != CLIP_MICROPHONE) return kish_start_fetch_job(engine, fetch, decode, (intptr_t)clip);
    Fault fault;
    kish_result result = kish_open_recorder(&clip->microphone, clip->rate, &fault);
    if (result) kish_record(engine, result, fault.reason);
    return result;
}

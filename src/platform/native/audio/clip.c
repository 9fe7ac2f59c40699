// Filling clips: from the program's samples, from a file on a worker, or by opening the microphone.
#include "base/error.h"
#include "base/jobs.h"
#include "base/memory.h"
#include "platform/native/audio/mixer.h"
#include "platform/native/fetch_job.h"

#include <string.h>

enum { PIECE_FRAMES = 1 << 19 };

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

// A long file is decoded in pieces, on all the workers.
typedef struct Pieces {
    const Fetch* file;
    SoundDecoder* first; // the others open their own
    AudioClip* clip;
    _Atomic uint32_t sound_frames; // before the earliest fault
} Pieces;

static void decode_piece(void* context, uint32_t begin, uint32_t end) {
    Pieces* pieces = context;
    const AudioClip* clip = pieces->clip;
    if (begin > pieces->sound_frames) return;
    SoundDecoder own = {0};
    Fault fault;
    bool ready = !begin || (!kish_open_decoder(&own, pieces->file->bytes, pieces->file->size, clip->frames, &fault) &&
                            kish_seek_decoder(&own, begin));
    float *left = (float*)clip->content + begin, *right = left + clip->frames * (clip->channels - 1);
    uint32_t reached = begin + (ready ? kish_decode_frames(begin ? &own : pieces->first, left, right, end - begin) : 0);
    kish_close_decoder(&own);
    uint32_t known = pieces->sound_frames;
    while (reached < end && reached < known && !atomic_compare_exchange_weak(&pieces->sound_frames, &known, reached)) {
    }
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
    KISH_TRY(kish_spend_bytes(engine, file->decoded_bytes, clip->size, fault));
    clip->content = kish_reallocate(engine, NULL, clip->size);
    if (!clip->content) return kish_note(fault, KISH_ERROR_OUT_OF_MEMORY, "out of memory");
    if (streams) {
        memcpy(clip->content, file->bytes, file->size);
        return KISH_OK;
    }
    uint32_t frames = (uint32_t)clip->frames;
    Pieces pieces = {file, decoder, clip, frames};
    kish_parallel_for(engine, frames, kish_seeks_exactly(decoder) ? PIECE_FRAMES : frames, decode_piece, &pieces);
    if (pieces.sound_frames == frames) return KISH_OK;
    return kish_note(fault, KISH_ERROR_MALFORMED, "the sound is corrupt or cut short after %.2f of its %.2f seconds",
                     (double)pieces.sound_frames / clip->rate, kish_audio_clip_seconds(clip));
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

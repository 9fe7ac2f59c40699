// The mixer's clock, and where its blocks go: to the speakers, or offline into memory.
#include "platform/native/audio/mixer.h"

#include "base/core.h"
#include "base/memory.h"

#include <stdio.h>
#include <string.h>

static void mix_block(Mixer* mixer, float* pairs) {
    Block block = {0};
    pthread_mutex_lock(&mixer->lock);
    Strip* strip;
    LIST_FOREACH(strip, &mixer->roots, link) kish_mix_strip(mixer, strip, block);
    mixer->frame += AUDIO_BLOCK;
    pthread_mutex_unlock(&mixer->lock);
    for (size_t i = 0; i < AUDIO_BLOCK; i++) {
        pairs[i * 2] = block[0][i];
        pairs[i * 2 + 1] = block[1][i];
    }
}

static void feed(void* user, SDL_AudioStream* stream, int wanted, int total) {
    (void)total;
    Mixer* mixer = user;
    for (float pairs[AUDIO_BLOCK * 2]; wanted > 0; wanted -= (int)sizeof pairs) {
        mix_block(mixer, pairs);
        mixer->speakers.PutAudioStreamData(stream, pairs, sizeof pairs);
    }
}

Mixer* kish_open_mixer(kish_engine* engine, const kish_audio_def* def, char* problem, size_t problem_size) {
    size_t recorded = def->offline_frames ? (size_t)(def->offline_frames + AUDIO_BLOCK) * 2 : 0;
    Mixer* mixer = kish_allocate(engine, sizeof *mixer + recorded * sizeof(float));
    if (!mixer) return NULL;
    mixer->engine = engine;
    mixer->rate = def->sample_rate;
    mixer->recording = recorded ? (float*)(mixer + 1) : NULL;
    mixer->recording_frames = def->offline_frames;
    pthread_mutex_init(&mixer->lock, NULL);
    Fault fault;
    if (!recorded && kish_open_speakers(&mixer->speakers, mixer->rate, feed, mixer, &fault))
        snprintf(problem, problem_size, "%s", fault.reason);
    mixer->birth = kish_get_time();
    return mixer;
}

void kish_close_mixer(Mixer* mixer) {
    kish_close_audio_device(&mixer->speakers);
    pthread_mutex_destroy(&mixer->lock);
    kish_free(mixer->engine, mixer);
}

kish_audio_state kish_mixer_state(Mixer* mixer) {
    return mixer->recording ? KISH_AUDIO_OFFLINE : mixer->speakers.stream ? KISH_AUDIO_RUNNING : KISH_AUDIO_NO_DEVICE;
}

double kish_mixer_time(Mixer* mixer) {
    bool mixes = kish_mixer_state(mixer) != KISH_AUDIO_NO_DEVICE;
    return mixes ? (double)mixer->frame / mixer->rate : kish_get_time() - mixer->birth;
}

kish_result kish_mix_until(kish_engine* engine, Mixer* mixer, uint32_t frame) {
    (void)engine;
    while (mixer->frame < frame) mix_block(mixer, mixer->recording + mixer->frame * 2);
    return KISH_OK;
}

kish_result kish_mix_to_end(kish_engine* engine, Mixer* mixer, float* samples) {
    kish_mix_until(engine, mixer, mixer->recording_frames);
    memcpy(samples, mixer->recording, (size_t)mixer->recording_frames * 2 * sizeof *samples);
    return KISH_OK;
}

// The native mixer's parts. The device's thread holds the lock while it mixes a block, and others to change anything.
#pragma once

#include "platform/audio.h"
#include "platform/native/audio/decoder.h"
#include "platform/native/audio/device.h"

#include <pthread.h>
#include <stdatomic.h>
#include <sys/queue.h>

enum { VOICE_TAPS = 4 };

typedef float Block[2][AUDIO_BLOCK]; // left and right; mono uses the first

struct AudioClip {
    ClipKind kind;
    uint32_t channels, rate;
    int64_t frames;
    void* content; // the samples, one channel after the other; or a stream's file
    size_t size;
    AudioDevice microphone;
};

struct Voice {
    LIST_ENTRY(Voice) link;
    AudioClip* clip;
    SoundDecoder* decoder;              // a stream's
    int64_t start, stop;                // in the mixer's frames
    int64_t next, loop_start, loop_end; // in the clip's
    double step, fraction;              // the clip's frames to one of the mixer's, and how far it is past `held[][1]`
    float held[2][VOICE_TAPS];
    float volume;
};

struct Strip {
    LIST_ENTRY(Strip) link; // among its output's inputs, or the mixer's roots
    LIST_HEAD(Strips, Strip) inputs;
    LIST_HEAD(, Voice) voices;
    bool is_main;
    Wiring wiring;
    Ramp ramps[STAGE_COUNT];
    float* tap; // a ring, indexed by the mixer's frame

    // The matrix that these values of the stages give: it changes only during a ramp.
    float values[STAGE_COUNT], matrix[4];
    uint32_t matrix_channels; // 0 if it has to be worked out
};

struct Mixer {
    kish_engine* engine;
    uint32_t rate;
    pthread_mutex_t lock;
    struct Strips roots; // the strips that feed none
    _Atomic int64_t frame;
    AudioDevice speakers;
    double birth;     // the clock counts from it if nothing is mixed
    float* recording; // offline
    uint32_t recording_frames;
};

// Adds the strip's next block to `out`, if it is the main one or feeds another.
void kish_mix_strip(const Mixer* mixer, Strip* strip, Block out);
// Adds the voice's part of the block that starts at `frame`.
void kish_mix_voice(Voice* voice, int64_t frame, Block out);

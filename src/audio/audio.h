// The audio module's objects, and what its files share.
#pragma once

#include "base/error.h"
#include "base/listener.h"
#include "math/simd.h"
#include "platform/audio.h"

#define MAX_VOLUME 1000.0F

typedef struct AudioNode AudioNode;

typedef struct Audio {
    Listener listener;
    kish_audio_def def;
    Mixer* mixer;
    ARRAY(AudioNode*) nodes; // the main bus first
    uint32_t offline_frame;
    char problem[256];

    // Set by the first call for 3D. It places one node, or all if that is NULL.
    void (*place)(kish_engine* engine, struct Audio* audio, AudioNode* node);
    kish_spatial_listener_def ears_def;
    struct Ears {
        kish_dvec3 position;
        kish_vec3 right, up;
    } ears;
} Audio;

struct AudioNode {
    Object object;
    Audio* audio;
    uint32_t index; // among the audio's nodes
    Strip* strip;
    Wiring wiring;
    AudioNode* output;
    Ramp ramps[STAGE_COUNT];
    struct Sound* sound;     // NULL for a bus
    struct Emitter* emitter; // these two are single blocks of memory, or NULL
    struct Analyzer* analyzer;
};

// These give NULL on failure.
Audio* kish_resolve_audio(kish_engine* engine, kish_audio handle);
AudioNode* kish_resolve_audio_node(kish_engine* engine, kish_audio_node handle);
// It feeds nothing.
AudioNode* kish_add_audio_node(kish_engine* engine, Audio* audio, bool is_bus);

// `ramp` may be NULL, as in the public calls.
void kish_ramp_stage(AudioNode* node, Stage stage, float value, const kish_audio_ramp* ramp, double now);
// Refuses NaN too. Pass `what` through KISH_TEXT.
kish_result kish_check_audio_range(kish_engine* engine, double value, double low, double high, const char* what);
#define CHECK_RANGE(engine, value, low, high, what)                                                                    \
    KISH_TRY(kish_check_audio_range(engine, value, low, high, KISH_TEXT(what)))

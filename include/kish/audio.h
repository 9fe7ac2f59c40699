// Sound: samples, streams and the microphone, mixed through buses and placed in 3D. Link kish::audio.
// Gains, pan laws, distances and cones are those of the Web Audio specification, on every target.
#pragma once

#include "load.h"
#include "math.h"

// clang-format off
typedef struct kish_audio { uint64_t id; } kish_audio;           // one output, with its clock and its listener
typedef struct kish_audio_node { uint64_t id; } kish_audio_node; // a sound, a bus or a microphone
// clang-format on

typedef struct kish_audio_def {
    kish_cookie cookie;
    uint32_t sample_rate;    // Hz, from 8,000 to 96,000; default 48,000
    float ramp_seconds;      // over which a change is smoothed; default 0.01
    uint32_t offline_frames; // if not 0, it opens no device and renders this many frames on demand; at most 2^27
    bool unmute_prompt;      // a button on the page while the browser withholds sound; default true
} kish_audio_def;

typedef enum kish_audio_state {
    KISH_AUDIO_RUNNING,
    KISH_AUDIO_LOCKED,    // the browser waits for a click, a tap or a key; the clock stands still
    KISH_AUDIO_NO_DEVICE, // all goes on in silence
    KISH_AUDIO_OFFLINE,
} kish_audio_state;

KISH_API kish_audio_def kish_default_audio_def(void);
// The lack of a device is no failure: see the state.
KISH_API kish_audio kish_create_audio(kish_engine* engine, const kish_audio_def* def);
// With all of its nodes.
KISH_API kish_result kish_destroy_audio(kish_engine* engine, kish_audio audio);
// Whether it can be heard, and if not, why.
KISH_API kish_audio_state kish_get_audio_state(kish_engine* engine, kish_audio audio);
// Why there is no device, in the system's words; else "". It lasts as long as the audio.
KISH_API const char* kish_get_audio_problem(kish_engine* engine, kish_audio audio);
// Seconds.
KISH_API double kish_get_audio_time(kish_engine* engine, kish_audio audio);
// Follows scene nodes and reports ended sounds. Each frame does this by itself.
KISH_API kish_result kish_update_audio(kish_engine* engine, kish_audio audio);

// Offline audio. Both block. The first moves the clock on, by whole blocks of 128 frames, so that changes can be made
// along the way. The second renders what remains, and writes all `offline_frames` pairs of left and right.
KISH_API kish_result kish_advance_offline_audio(kish_engine* engine, kish_audio audio, double seconds);
KISH_API kish_result kish_render_offline_audio(kish_engine* engine, kish_audio audio, float* samples,
                                               size_t sample_count);

// Sounds

typedef struct kish_sound_def {
    kish_cookie cookie;
    kish_audio_node bus;        // default null: the main bus
    float volume;               // a factor, from 0 to 1,000; default 1
    float pitch;                // cents; default 0
    float playback_rate;        // default 1; with the pitch, from 1/16 to 16
    bool autoplay;              // default false
    bool streaming;             // a file is decoded as it plays; default false
    bool loop;                  // default false
    float loop_start, loop_end; // seconds; default 0 and 0, the whole; not for a stream
    uint32_t max_instances;     // one more stops the oldest; from 1 to 1,024; default 64
    void (*on_ended)(kish_engine* engine, kish_audio_node sound, void* user); // its last instance has ended or stopped
    void* user;
} kish_sound_def;

typedef struct kish_play_def {
    kish_cookie cookie;
    float volume;   // of this instance; default 1
    float delay;    // seconds until it starts; default 0
    float offset;   // seconds into the sound; default 0
    float duration; // seconds after which it stops; default 0, no limit
} kish_play_def;

typedef struct kish_samples {
    const float* values; // from -1 to 1; for two channels, left and right in turn
    uint32_t frame_count;
    uint32_t channel_count; // 1 or 2
    uint32_t sample_rate;   // Hz, from 3,000 to 384,000
} kish_samples;

// Of a sound as a whole, whatever its number of instances.
typedef enum kish_sound_state { KISH_SOUND_STOPPED, KISH_SOUND_PLAYING, KISH_SOUND_PAUSED } kish_sound_state;

typedef struct kish_sound_info {
    kish_sound_state state;
    uint32_t instance_count;
    double duration; // seconds; 0 while it loads, and infinite for a microphone
    double position; // seconds into the sound, of the newest instance
} kish_sound_info;

KISH_API kish_sound_def kish_default_sound_def(void);
KISH_API kish_play_def kish_default_play_def(void);
// WAV, FLAC, Ogg (Vorbis or Opus) or MP3. A sound that is played while it loads starts when it has.
KISH_API kish_audio_node kish_load_sound(kish_engine* engine, kish_audio audio, const char* path,
                                         const kish_sound_def* def, const kish_load_options* options);
KISH_API kish_audio_node kish_start_loading_sound(kish_engine* engine, kish_audio audio, const char* path,
                                                  const kish_sound_def* def, const kish_load_options* options);
// It copies the samples.
KISH_API kish_audio_node kish_create_sound(kish_engine* engine, kish_audio audio, const kish_samples* samples,
                                           const kish_sound_def* def);
// Another sound that shares the samples, or the stream's file, of one that has loaded.
KISH_API kish_audio_node kish_clone_sound(kish_engine* engine, kish_audio_node sound, const kish_sound_def* def);

// Starts one more instance, or resumes a paused sound.
KISH_API kish_result kish_play_sound(kish_engine* engine, kish_audio_node sound, const kish_play_def* def);
// These act on all of its instances.
KISH_API kish_result kish_pause_sound(kish_engine* engine, kish_audio_node sound);
KISH_API kish_result kish_resume_sound(kish_engine* engine, kish_audio_node sound);
KISH_API kish_result kish_stop_sound(kish_engine* engine, kish_audio_node sound, float delay);
KISH_API kish_result kish_set_sound_pitch(kish_engine* engine, kish_audio_node sound, float cents, float playback_rate);
// Its state, length and position.
KISH_API kish_sound_info kish_get_sound_info(kish_engine* engine, kish_audio_node sound);

// The default microphone, in mono, as a sound that plays. So that it cannot howl, it feeds no bus until you give it
// one. Of the options only the callbacks count. Destroying it closes the device.
KISH_API kish_audio_node kish_open_microphone(kish_engine* engine, kish_audio audio);
KISH_API kish_audio_node kish_start_opening_microphone(kish_engine* engine, kish_audio audio,
                                                       const kish_load_options* options);

// Buses, and what every node has

// How a ramp goes from one value to the other; docs/audio.md has the curves.
typedef enum kish_ramp_shape { KISH_RAMP_LINEAR, KISH_RAMP_EXPONENTIAL, KISH_RAMP_LOGARITHMIC } kish_ramp_shape;

// From the present value. A NULL ramp is linear over the audio's `ramp_seconds`, or at once if the sound is not
// playing.
typedef struct kish_audio_ramp {
    float seconds;
    kish_ramp_shape shape;
} kish_audio_ramp;

// It ends with the audio. Its volume is the master volume.
KISH_API kish_audio_node kish_get_main_bus(kish_engine* engine, kish_audio audio);
// A bus is stereo. It starts out feeding the main bus.
KISH_API kish_audio_node kish_create_audio_bus(kish_engine* engine, kish_audio audio);
// What fed a bus is then heard no more.
KISH_API kish_result kish_destroy_audio_node(kish_engine* engine, kish_audio_node node);
// Buses nest up to 16 deep, the main one included.
KISH_API kish_result kish_set_audio_output(kish_engine* engine, kish_audio_node node, kish_audio_node bus);
// It then feeds only its analyser.
KISH_API kish_result kish_disconnect_audio_node(kish_engine* engine, kish_audio_node node);
// A factor on all that the node gives out.
KISH_API kish_result kish_set_audio_volume(kish_engine* engine, kish_audio_node node, float volume,
                                           const kish_audio_ramp* ramp);
// Where its ramp has come to.
KISH_API float kish_get_audio_volume(kish_engine* engine, kish_audio_node node);
// From -1, left, to 1. A mono sound that has a pan is 3 dB down in each ear at 0.
KISH_API kish_result kish_set_stereo_pan(kish_engine* engine, kish_audio_node node, float pan,
                                         const kish_audio_ramp* ramp);

// 3D

// How a source fades with its distance, as for Web Audio's PannerNode.
typedef enum kish_distance_model {
    KISH_DISTANCE_LINEAR,
    KISH_DISTANCE_INVERSE,
    KISH_DISTANCE_EXPONENTIAL,
} kish_distance_model;

// If the scene node is destroyed, the source stays where it was last heard.
typedef struct kish_spatial_def {
    kish_cookie cookie;
    kish_node node;                           // to follow; default null
    kish_dvec3 position;                      // in that node's space, or from the world's zero; default zero
    kish_vec3 orientation;                    // the cone's axis, likewise; default +X
    bool panning;                             // default true; if not, only distance and the cone count
    kish_distance_model distance_model;       // default linear
    float min_distance, max_distance;         // default 1 and 10,000; only the linear model has a maximum
    float rolloff;                            // default 1
    float cone_inner_angle, cone_outer_angle; // radians, from side to side; default 2 pi
    float cone_outer_volume;                  // from 0 to 1; default 0
} kish_spatial_def;

// The listener's right is its +X, and its up +Y, as for a camera.
typedef struct kish_spatial_listener_def {
    kish_cookie cookie;
    kish_node node;      // to follow; default null
    kish_dvec3 position; // in that node's space, or from the world's zero; default zero
    kish_quat rotation;  // likewise; default none
} kish_spatial_listener_def;

KISH_API kish_spatial_def kish_default_spatial_def(void);
// Places a sound or a bus in 3D, or makes it a plain one again.
KISH_API kish_result kish_set_spatial(kish_engine* engine, kish_audio_node node, const kish_spatial_def* def);
KISH_API kish_result kish_remove_spatial(kish_engine* engine, kish_audio_node node);
KISH_API kish_spatial_listener_def kish_default_spatial_listener_def(void);
// Places the ears.
KISH_API kish_result kish_set_spatial_listener(kish_engine* engine, kish_audio audio,
                                               const kish_spatial_listener_def* def);

// The analyser: it hears a node's output, mixed to mono

typedef struct kish_analyzer_def {
    kish_cookie cookie;
    uint32_t fft_size; // a power of two, from 32 to 32,768; default 2,048
    float smoothing;   // the share of the last reading that stays in the next, from 0 to 1; default 0.8
} kish_analyzer_def;

// Starts or ends listening to the node, for the two calls below.
KISH_API kish_analyzer_def kish_default_analyzer_def(void);
KISH_API kish_result kish_set_analyzer(kish_engine* engine, kish_audio_node node, const kish_analyzer_def* def);
KISH_API kish_result kish_remove_analyzer(kish_engine* engine, kish_audio_node node);
// The latest `count` samples, at most `fft_size`.
KISH_API kish_result kish_get_time_domain_data(kish_engine* engine, kish_audio_node node, float* samples,
                                               uint32_t count);
// The first `count` bins, at most half of `fft_size`, each `sample_rate / fft_size` wide. Silence is -200 dB.
KISH_API kish_result kish_get_frequency_data(kish_engine* engine, kish_audio_node node, float* decibels,
                                             uint32_t count);

// Known answers for rendered audio. The same cases run natively and in a browser; each includer defines `expect_near`.
// They read tone.EXTENSION: half a second at 44.1 kHz, of 440 Hz at 1 on the left and 1,000 Hz at 0.5 on the right.
#pragma once

#include <kish/audio.h>
#include <kish/kish.h>
#include <math.h>
#include <string.h>

enum { RATE = 32000, FRAMES = 12800, LEFT = 0, RIGHT = 1 }; // 0.4 s, and each 4 ms is a whole block

#define HALF_POWER 0.70710678
#define TURN 6.283185307179586

static void expect_near(double actual, double expected, double tolerance, int line);
#define NEAR(actual, expected, tolerance) expect_near(actual, expected, tolerance, __LINE__)
#define SAME(actual, expected) NEAR(actual, expected, 0)
#define OK(call) SAME(call, KISH_OK)

static kish_engine* engine;
static kish_audio audio;
static float heard[FRAMES][2];

static void begin(void) {
    if (audio.id) OK(kish_destroy_audio(engine, audio));
    kish_audio_def def = kish_default_audio_def();
    def.sample_rate = RATE;
    def.offline_frames = FRAMES;
    audio = kish_create_audio(engine, &def);
    SAME(kish_get_audio_state(engine, audio), KISH_AUDIO_OFFLINE);
}

static void advance(double seconds) {
    OK(kish_advance_offline_audio(engine, audio, seconds));
}

static void render(void) {
    OK(kish_render_offline_audio(engine, audio, *heard, sizeof heard / sizeof **heard));
}

static double at(double seconds, int channel) {
    return heard[(int)(seconds * RATE + 0.5)][channel];
}

#define HEARD(seconds, left, right) (NEAR(at(seconds, LEFT), left, 1e-3), NEAR(at(seconds, RIGHT), right, 1e-3))

// The amplitude of one frequency, over 0.1 s from 0.1 s.
static double amplitude(double hertz, int channel) {
    double re = 0, im = 0;
    for (int i = RATE / 10; i < RATE / 5; i++) {
        re += heard[i][channel] * cos(TURN * hertz * i / RATE);
        im += heard[i][channel] * sin(TURN * hertz * i / RATE);
    }
    return sqrt(re * re + im * im) * 20 / RATE;
}

static kish_sound_def looping(void) {
    kish_sound_def def = kish_default_sound_def();
    def.loop = def.autoplay = true;
    return def;
}

// A level that never changes, so that each sample is the gain. Mono if `right` is 0.
static kish_audio_node add_level(float left, float right) {
    float values[512];
    for (int i = 0; i < 512; i++) values[i] = i % 2 && right != 0 ? right : left;
    kish_sound_def def = looping();
    def.autoplay = false;
    return kish_create_sound(engine, audio, &(kish_samples){values, 256, right != 0 ? 2 : 1, RATE}, &def);
}

static kish_audio_node play(kish_audio_node sound) {
    OK(kish_play_sound(engine, sound, NULL));
    return sound;
}

// 0.2 s long, and each sample is its own time.
static kish_audio_node add_ruler(const kish_sound_def* def) {
    static float values[RATE / 5];
    for (int i = 0; i < RATE / 5; i++) values[i] = (float)i / RATE;
    return kish_create_sound(engine, audio, &(kish_samples){values, RATE / 5, 1, RATE}, def);
}

static kish_audio_node add_sine(double hertz, uint32_t rate, const kish_sound_def* def) {
    static float values[48000];
    for (uint32_t i = 0; i < rate; i++) values[i] = (float)(0.5 * sin(TURN * hertz * i / rate));
    return kish_create_sound(engine, audio, &(kish_samples){values, rate, 1, rate}, def);
}

static void volumes_multiply_through_buses(void) {
    kish_audio_node sound = add_level(0.5F, 0), inner = kish_create_audio_bus(engine, audio);
    kish_audio_node outer = kish_create_audio_bus(engine, audio);
    const kish_audio_ramp at_once = {0};
    OK(kish_set_audio_output(engine, sound, inner));
    OK(kish_set_audio_output(engine, inner, outer));
    SAME(kish_set_audio_output(engine, outer, inner), KISH_ERROR_CYCLE);
    OK(kish_set_audio_volume(engine, sound, 0.8F, NULL));
    OK(kish_set_audio_volume(engine, inner, 0.5F, &at_once));
    OK(kish_set_audio_volume(engine, kish_get_main_bus(engine, audio), 2, &at_once));
    play(sound);
    play(add_level(0.1F, 0.05F));
    advance(0.2);
    OK(kish_destroy_audio_node(engine, outer));
    render();
    HEARD(0, 0.6, 0.5);
    HEARD(0.3, 0.2, 0.1);
}

static void ramps_have_their_shapes(void) {
    static const double HALFWAY[] = {0.5, 0.00316, 0.85165};
    for (kish_ramp_shape shape = KISH_RAMP_LINEAR; shape <= KISH_RAMP_LOGARITHMIC; shape++) {
        begin();
        kish_audio_node sound = add_level(1, 0);
        OK(kish_set_audio_volume(engine, sound, 0, NULL));
        OK(kish_set_audio_volume(engine, play(sound), 1, &(kish_audio_ramp){0.16F, shape}));
        advance(0.08);
        NEAR(kish_get_audio_volume(engine, sound), HALFWAY[shape], 1e-4);
        advance(0.12);
        OK(kish_set_audio_volume(engine, sound, 0, &(kish_audio_ramp){0.16F, shape}));
        render();
        HEARD(0, 0, 0);
        HEARD(0.08, HALFWAY[shape], HALFWAY[shape]);
        HEARD(0.18, 1, 1);
        HEARD(0.28, HALFWAY[shape], HALFWAY[shape]);
        HEARD(0.38, 0, 0);
    }
}

static void a_change_is_smoothed_and_starts_from_the_present_value(void) {
    kish_audio_node sound = play(add_level(1, 0));
    OK(kish_set_audio_volume(engine, sound, 0, &(kish_audio_ramp){0.4F}));
    advance(0.2);
    OK(kish_set_audio_volume(engine, sound, 1, NULL));
    render();
    HEARD(0.2, 0.5, 0.5);
    HEARD(0.205, 0.75, 0.75);
    HEARD(0.22, 1, 1);
}

static void panning_follows_both_laws(void) {
    static const double CASES[][4] = {
        // the right sample or 0 for mono, the pan, and what is heard
        {0, 0, HALF_POWER, HALF_POWER}, {0, -1, 1, 0}, {0, 0.5, 0.38268, 0.92388}, {0.5, 0, 1, 0.5}, {0.5, -1, 1.5, 0},
        {0.5, 0.5, 0.70711, 1.20711}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        begin();
        kish_audio_node sound = add_level(1, (float)CASES[i][0]);
        OK(kish_set_stereo_pan(engine, sound, (float)CASES[i][1], NULL));
        play(sound);
        render();
        HEARD(0.1, CASES[i][2], CASES[i][3]);
    }
}

static void pitch_and_sample_rate_set_the_frequency(void) {
    kish_sound_def def = looping();
    def.pitch = 1200;
    def.playback_rate = 0.75F;
    add_sine(400, 22050, &def);
    def = looping();
    OK(kish_set_sound_pitch(engine, add_sine(1000, 48000, &def), -1200, 1));
    render();
    NEAR(amplitude(600, LEFT), 0.5, 0.002);
    NEAR(amplitude(500, RIGHT), 0.5, 0.002);
    NEAR(amplitude(400, LEFT) + amplitude(1000, LEFT), 0, 0.001);
}

static void count_ending(kish_engine* its_engine, kish_audio_node sound, void* count) {
    ++*(int*)count;
    OK(kish_destroy_audio_node(its_engine, sound));
}

static void a_sound_keeps_to_its_delay_offset_and_duration(void) {
    int endings = 0;
    kish_sound_def def = kish_default_sound_def();
    def.on_ended = count_ending;
    def.user = &endings;
    kish_audio_node sound = add_ruler(&def);
    kish_play_def cue = kish_default_play_def();
    cue.delay = 0.05F, cue.offset = 0.1F, cue.duration = 0.05F, cue.volume = 2;
    OK(kish_play_sound(engine, sound, &cue));
    cue.delay = 0.2F, cue.duration = 0;
    OK(kish_play_sound(engine, sound, &cue));
    advance(0.28);
    SAME(endings, 0);
    SAME(kish_get_sound_info(engine, sound).instance_count, 1);
    render();
    SAME(endings, 1);
    HEARD(0.049, 0, 0);
    HEARD(0.06, 0.22, 0.22);
    HEARD(0.101, 0, 0);
    HEARD(0.299, 0.398, 0.398);
    HEARD(0.301, 0, 0);
}

static void a_loop_pauses_resumes_and_stops(void) {
    kish_sound_def def = looping();
    def.loop_start = 0.05F, def.loop_end = 0.1F;
    kish_audio_node sound = add_ruler(&def);
    advance(0.12);
    OK(kish_pause_sound(engine, sound));
    advance(0.08);
    SAME(kish_get_sound_info(engine, sound).state, KISH_SOUND_PAUSED);
    NEAR(kish_get_sound_info(engine, sound).position, 0.07, 1e-5);
    OK(kish_resume_sound(engine, sound));
    OK(kish_stop_sound(engine, sound, 0.1F));
    render();
    HEARD(0.02, 0.02, 0.02);
    HEARD(0.11, 0.06, 0.06);
    HEARD(0.15, 0, 0);
    HEARD(0.21, 0.08, 0.08);
    HEARD(0.24, 0.06, 0.06);
    HEARD(0.301, 0, 0);
    SAME(kish_get_sound_info(engine, sound).state, KISH_SOUND_STOPPED);
}

static void one_instance_too_many_stops_the_oldest(void) {
    kish_sound_def def = kish_default_sound_def();
    def.max_instances = 2;
    kish_audio_node original = add_ruler(NULL), sound = kish_clone_sound(engine, original, &def);
    OK(kish_destroy_audio_node(engine, original));
    for (int i = 0; i < 3; i++) play(sound), advance(0.04);
    render();
    HEARD(0.06, 0.08, 0.08);
    HEARD(0.1, 0.08, 0.08);
}

static void hear_source(kish_spatial_def def) {
    begin();
    kish_audio_node sound = add_level(1, 0);
    OK(kish_set_spatial(engine, sound, &def));
    play(sound);
    render();
}

static void distance_and_cones_attenuate(void) {
    static const double GAINS[] = {1 - 0.5 * 6 / 8, 2 / (2 + 0.5 * 6), 0.5};
    kish_spatial_def def = kish_default_spatial_def();
    def.min_distance = 2, def.max_distance = 10, def.rolloff = 0.5F;
    def.position.z = 8;
    for (int model = 0; model < 3; model++) {
        def.distance_model = (kish_distance_model)model;
        hear_source(def);
        HEARD(0, GAINS[model] * HALF_POWER, GAINS[model] * HALF_POWER);
    }
    def.panning = false;
    def.position = (kish_dvec3){-1, 0, 0};
    def.cone_inner_angle = (float)TURN / 6, def.cone_outer_angle = (float)TURN / 3, def.cone_outer_volume = 0.2F;
    static const float CONES[][3] = {{1, 0, 1}, {1, 1, 0.6F}, {-1, 0, 0.2F}};
    for (int i = 0; i < 3; i++) {
        def.orientation = (kish_vec3){CONES[i][0], CONES[i][1], 0};
        hear_source(def);
        HEARD(0, CONES[i][2], CONES[i][2]);
    }
}

static void the_bearing_pans_alike_in_front_and_behind(void) {
    static const double CASES[][5] = {{1, 0, 0, 0, 1},
                                      {-0.5, 0, 0.5, 0.92388, 0.38268},
                                      {-0.5, 0.5, -0.5, 0.92388, 0.38268},
                                      {0, 1, 0, HALF_POWER, HALF_POWER},
                                      {0, 0, 0, HALF_POWER, HALF_POWER}};
    kish_spatial_def def = kish_default_spatial_def();
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        def.position = (kish_dvec3){CASES[i][0], CASES[i][1], CASES[i][2]};
        hear_source(def);
        HEARD(0, CASES[i][3], CASES[i][4]);
    }
}

static void sources_and_the_listener_follow_nodes_far_from_zero(void) {
    // What is on the screen's right is heard on the right, in either build.
    kish_node camera = kish_create_free_camera(engine, (kish_vec3){0}, (kish_vec3){1, 0, 0});
    kish_node speaker = kish_create_transform_node(engine, NULL);
    double right = kish_is_right_handed() ? 1 : -1;
    OK(kish_set_anchor(engine, camera, (kish_dvec3){1e9, 0, 1e9}));
    OK(kish_set_anchor(engine, speaker, (kish_dvec3){1e9, 0, 1e9 + 2 * right}));
    OK(kish_set_origin(engine, (kish_dvec3){1e9 - 100, 0, 1e9}));
    kish_spatial_listener_def ears = kish_default_spatial_listener_def();
    ears.node = camera;
    OK(kish_set_spatial_listener(engine, audio, &ears));
    kish_spatial_def def = kish_default_spatial_def();
    def.distance_model = KISH_DISTANCE_INVERSE;
    def.node = speaker;
    kish_audio_node sound = add_level(1, 0);
    OK(kish_set_spatial(engine, sound, &def));
    play(sound);
    advance(0.1);
    OK(kish_set_position(engine, speaker, (kish_vec3){0, 0, (float)(-6 * right)}));
    advance(0.1);
    OK(kish_destroy_node(engine, speaker));
    OK(kish_set_origin(engine, (kish_dvec3){1e9, 50, 1e9 + 30}));
    advance(0.1);
    def.node = (kish_node){0};
    def.position = (kish_dvec3){1e9 + 5, 0, 1e9};
    OK(kish_set_spatial(engine, sound, &def));
    render();
    HEARD(0.05, 0, 0.5);
    HEARD(0.15, 0.25, 0);
    HEARD(0.25, 0.25, 0);
    HEARD(0.35, 0.2 * HALF_POWER, 0.2 * HALF_POWER);
}

static void the_analyser_finds_a_tone(void) {
    kish_sound_def def = looping();
    kish_audio_node bus = def.bus = kish_create_audio_bus(engine, audio);
    add_sine(1000, RATE, &def);
    kish_analyzer_def analyzer = kish_default_analyzer_def();
    analyzer.fft_size = 1024, analyzer.smoothing = 0.5F;
    OK(kish_set_analyzer(engine, bus, &analyzer));
    advance(0.2);
    float values[512];
    OK(kish_get_frequency_data(engine, bus, values, 512));
    NEAR(values[32], 20 * log10(0.5 * 0.42 / 2 * 0.5), 0.01);
    OK(kish_get_frequency_data(engine, bus, values, 512));
    NEAR(values[32], 20 * log10(0.5 * 0.42 / 2 * 0.75), 0.01);
    NEAR(values[33], 20 * log10(0.5 * 0.25 / 2 * 0.75), 0.01);
    for (int bin = 36; bin < 512; bin++) SAME(values[bin] < -100, true);
    OK(kish_get_time_domain_data(engine, bus, values, 8));
    NEAR(values[0], -0.5, 1e-4); // a quarter of a wave ago
    SAME(kish_get_frequency_data(engine, bus, values, 513), KISH_ERROR_INVALID_ARGUMENT);
    render();
    NEAR(amplitude(1000, LEFT), 0.5, 1e-3);
}

static void each_format_loads_whole_and_as_a_stream(void) {
    static const char* const FILES[] = {"tone.wav", "tone.flac", "tone.ogg", "tone.mp3"};
    for (int i = 0; i < 8; i++) {
        begin();
        kish_sound_def def = kish_default_sound_def();
        def.streaming = i % 2, def.loop = true, def.volume = 0.5F;
        kish_audio_node sound = kish_start_loading_sound(engine, audio, FILES[i / 2], &def, NULL);
        kish_play_def cue = kish_default_play_def();
        cue.offset = 0.45F; // so that it has looped by the time it is measured
        OK(kish_play_sound(engine, sound, &cue));
        OK(kish_wait_for_loads(engine));
        NEAR(kish_get_sound_info(engine, sound).duration, 0.5, 0.01);
        render();
        double tolerance = i < 4 ? 0.001 : 0.03;
        NEAR(amplitude(440, LEFT), 0.5, tolerance);
        NEAR(amplitude(1000, RIGHT), 0.25, tolerance);
        NEAR(amplitude(1000, LEFT) + amplitude(440, RIGHT), 0, tolerance);
    }
}

#define REFUSED(node, result) (SAME((double)(node).id, 0), SAME(kish_get_error(engine)->code, result))

static void bad_input_is_named_and_the_rest_plays_on(void) {
    kish_audio_node sound = play(add_level(0.5F, 0));
    SAME(kish_set_audio_volume(engine, sound, NAN, NULL), KISH_ERROR_INVALID_ARGUMENT);
    SAME(kish_set_audio_volume(engine, sound, 0, &(kish_audio_ramp){-1}), KISH_ERROR_INVALID_ARGUMENT);
    SAME(kish_set_stereo_pan(engine, sound, 2, NULL), KISH_ERROR_INVALID_ARGUMENT);
    SAME(kish_set_sound_pitch(engine, sound, NAN, 1), KISH_ERROR_INVALID_ARGUMENT);
    SAME(kish_stop_sound(engine, sound, NAN), KISH_ERROR_INVALID_ARGUMENT);
    SAME(kish_set_audio_output(engine, sound, sound), KISH_ERROR_INVALID_ARGUMENT);
    SAME(kish_play_sound(engine, kish_get_main_bus(engine, audio), NULL), KISH_ERROR_INVALID_HANDLE);
    SAME(kish_advance_offline_audio(engine, audio, 1), KISH_ERROR_INVALID_ARGUMENT);
    kish_spatial_def spatial = kish_default_spatial_def();
    spatial.position.y = NAN;
    SAME(kish_set_spatial(engine, sound, &spatial), KISH_ERROR_INVALID_ARGUMENT);
    REFUSED(kish_load_sound(engine, audio, "missing.wav", NULL, NULL), KISH_ERROR_NOT_FOUND);
    kish_audio_node missing = play(kish_start_loading_sound(engine, audio, "missing.wav", NULL, NULL));
    SAME(kish_wait_for_loads(engine), KISH_ERROR_NOT_FOUND);
    SAME(kish_get_sound_info(engine, missing).state, KISH_SOUND_STOPPED);
    SAME(kish_play_sound(engine, missing, NULL), KISH_ERROR_NOT_FOUND);
    REFUSED(add_level(NAN, 0), KISH_ERROR_INVALID_ARGUMENT);
    static const char JUNK[] = "RIFF this is no sound at all, whatever its first word says";
    kish_load_options junk = {.bytes = JUNK, .size = sizeof JUNK};
    REFUSED(kish_load_sound(engine, audio, "junk.wav", NULL, &junk), KISH_ERROR_MALFORMED);
    REFUSED(kish_open_microphone(engine, audio), KISH_ERROR_UNSUPPORTED);
    static const uint32_t FLOAT_WAV[] = {
        0x46464952, 44,         0x45564157, 0x20746D66, 16,         0x00010003, RATE,
        RATE * 4,   0x00200004, 0x61746164, 8,          0x3F000000, 0x7FC00000}; // its samples are 0.5 and NaN
    kish_load_options poisoned = {.bytes = FLOAT_WAV, .size = sizeof FLOAT_WAV};
    REFUSED(kish_load_sound(engine, audio, "nan.wav", NULL, &poisoned), KISH_ERROR_MALFORMED);
    OK(kish_destroy_audio_node(engine, kish_start_loading_sound(engine, audio, "tone.ogg", NULL, NULL)));
    render();
    HEARD(0.2, 0.5, 0.5);
}

static void a_sound_loses_its_place_its_output_and_its_analyser(void) {
    kish_audio_node sound = add_level(0.5F, 0);
    kish_spatial_def spatial = kish_default_spatial_def();
    spatial.position.x = 1;
    OK(kish_set_spatial(engine, sound, &spatial));
    OK(kish_set_analyzer(engine, play(sound), NULL));
    advance(0.1);
    OK(kish_remove_spatial(engine, sound));
    advance(0.1);
    OK(kish_disconnect_audio_node(engine, sound));
    advance(0.1);
    float latest;
    OK(kish_get_time_domain_data(engine, sound, &latest, 1));
    NEAR(latest, 0.5, 1e-3);
    OK(kish_remove_analyzer(engine, sound));
    SAME(kish_get_time_domain_data(engine, sound, &latest, 1), KISH_ERROR_INVALID_ARGUMENT);
    render();
    HEARD(0.05, 0, 0.5);
    HEARD(0.15, 0.5, 0.5);
    HEARD(0.25, 0, 0);
}

#define AUDIO_CASES(ROW)                                                                                               \
    ROW(volumes_multiply_through_buses)                                                                                \
    ROW(ramps_have_their_shapes)                                                                                       \
    ROW(a_change_is_smoothed_and_starts_from_the_present_value)                                                        \
    ROW(panning_follows_both_laws)                                                                                     \
    ROW(pitch_and_sample_rate_set_the_frequency)                                                                       \
    ROW(a_sound_keeps_to_its_delay_offset_and_duration)                                                                \
    ROW(a_loop_pauses_resumes_and_stops)                                                                               \
    ROW(one_instance_too_many_stops_the_oldest)                                                                        \
    ROW(distance_and_cones_attenuate)                                                                                  \
    ROW(the_bearing_pans_alike_in_front_and_behind)                                                                    \
    ROW(sources_and_the_listener_follow_nodes_far_from_zero)                                                           \
    ROW(the_analyser_finds_a_tone)                                                                                     \
    ROW(a_sound_loses_its_place_its_output_and_its_analyser)                                                           \
    ROW(each_format_loads_whole_and_as_a_stream)                                                                       \
    ROW(bad_input_is_named_and_the_rest_plays_on)

// The loudest frequency that a node's default analyser hears at 48 kHz, or 0 if all is quiet.
static double find_peak(kish_audio_node node) {
    float decibels[1024];
    OK(kish_get_frequency_data(engine, node, decibels, 1024));
    int peak = 0;
    for (int bin = 1; bin < 1024; bin++) peak = decibels[bin] > decibels[peak] ? bin : peak;
    return decibels[peak] > -40 ? peak * 48000. / 2048 : 0;
}

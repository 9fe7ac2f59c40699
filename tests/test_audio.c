// The cases of audio_cases.h, and what only a native build has. SDL's file driver stands in for the devices.
#include "audio_cases.h"
#include "desktop.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

static Rig first_rig; // lends its device to the others
static Rig rig;

static void expect_near(double actual, double expected, double tolerance, int line) {
    if (fabs(actual - expected) <= tolerance) return;
    fail_msg("line %d: %g is not %g; the latest error is: %s", line, actual, expected, kish_get_error(engine)->message);
}

static void write_wav(const char* path, const int16_t* samples, uint32_t size, uint32_t channels) {
    const uint32_t header[] = {0x46464952,
                               36 + size,
                               0x45564157,
                               0x20746D66,
                               16,
                               1 | channels << 16,
                               44100,
                               44100 * 2 * channels,
                               2 * channels | 16 << 16,
                               0x61746164,
                               size};
    FILE* file = fopen(path, "wb");
    assert_non_null(file);
    fwrite(header, sizeof header, 1, file);
    fwrite(samples, size, 1, file);
    fclose(file);
}

static int set_up_group(void** state) {
    set_up_folder(state);
    static int16_t tone[22050][2];
    for (int i = 0; i < 22050; i++) {
        tone[i][LEFT] = (int16_t)(32767 * sin(TURN * 440 * i / 44100));
        tone[i][RIGHT] = (int16_t)(16384 * sin(TURN * 1000 * i / 44100));
    }
    write_wav("tone.wav", *tone, sizeof tone, 2);
    for (const char* const* name = WORDS("tone.flac", "tone.ogg", "tone.mp3"); *name; name++)
        assert_int_equal(run_program(WORDS("sndfile-convert", "tone.wav", *name)).status, 0);
    setenv("SDL_AUDIO_DRIVER", "disk", 1);
    setenv("SDL_AUDIO_DISK_INPUT_FILE", "microphone.raw", 1);
    setenv("SDL_AUDIO_DISK_OUTPUT_FILE", "speakers.raw", 1);
    open_rig(&first_rig, NULL);
    return 0;
}

static int tear_down_group(void** state) {
    close_rig(&first_rig);
    return tear_down_folder(state);
}

static int set_up(void** state) {
    (void)state;
    open_rig_on_device(&rig, NULL, kish_get_webgpu(first_rig.engine));
    engine = rig.engine;
    audio.id = 0;
    begin();
    return 0;
}

static int tear_down(void** state) {
    (void)state;
    close_rig(&rig);
    return 0;
}

static void surround_sound_is_mixed_down(void) {
    int16_t frames[4410][6];
    for (int i = 0; i < 4410; i++) memcpy(frames[i], (int16_t[]){8192, 4096, 2048, 30000, 2048, 6144}, sizeof *frames);
    write_wav("surround.wav", *frames, sizeof frames, 6);
    play(kish_load_sound(engine, audio, "surround.wav", NULL, NULL));
    render();
    HEARD(0.05, 0.25 + 0.125 * HALF_POWER, 0.125 + 0.25 * HALF_POWER);
}

static void a_tagged_mp3_is_the_same_sound(void) {
    assert_int_equal(run_program(WORDS("lame", "--quiet", "--add-id3v2", "--tt", "A", "tone.wav", "tagged.mp3")).status,
                     0);
    NEAR(kish_get_sound_info(engine, kish_load_sound(engine, audio, "tagged.mp3", NULL, NULL)).duration, 0.5, 1e-4);
}

// A stream is decoded in order, and a whole sound in pieces of 2^19 frames.
static void a_long_file_has_no_seam_between_its_pieces(void) {
    static int16_t sweep[540000];
    static float streamed[FRAMES][2];
    for (int i = 0; i < 540000; i++) sweep[i] = (int16_t)(30000 * sin(2e-7 * i * i));
    write_wav("long.wav", sweep, sizeof sweep, 1);
    for (const char* const* name = WORDS("long.flac", "long.ogg", "long.opus"); *name; name++) {
        const char* rate = strstr(*name, "opus") ? "-override-sample-rate=48000" : "-override-sample-rate=44100";
        assert_int_equal(run_program(WORDS("sndfile-convert", rate, "long.wav", *name)).status, 0);
        for (int whole = 0; whole < 2; whole++) {
            begin();
            kish_sound_def def = kish_default_sound_def();
            def.streaming = !whole;
            kish_audio_node sound = kish_load_sound(engine, audio, *name, &def, NULL);
            kish_play_def cue = kish_default_play_def();
            cue.offset = (float)kish_get_sound_info(engine, sound).duration - 0.5F;
            OK(kish_play_sound(engine, sound, &cue));
            render();
            if (!whole) memcpy(streamed, heard, sizeof heard);
        }
        double power = 0;
        for (int i = 0; i < FRAMES; i++) {
            NEAR(heard[i][LEFT], streamed[i][LEFT], 1e-4);
            power += heard[i][LEFT] * heard[i][LEFT] / FRAMES;
        }
        NEAR(power, 0.45, 0.1);
    }
}

static int saved_errors;

static void capture_errors(void) {
    saved_errors = dup(STDERR_FILENO);
    assert_non_null(freopen("errors.txt", "w", stderr));
    setvbuf(stderr, NULL, _IONBF, 0);
}

static void assert_nothing_was_printed(void) {
    dup2(saved_errors, STDERR_FILENO);
    close(saved_errors);
    char* printed = read_file("errors.txt", NULL);
    assert_string_equal(printed, "");
    free(printed);
}

static void damaged_files_play_or_are_refused_and_print_nothing(void) {
    int refusals = 0;
    capture_errors();
    for (const char* const* name = WORDS("tone.wav", "tone.flac", "tone.ogg", "tone.mp3"); *name; name++) {
        size_t size;
        char* bytes = read_file(*name, &size);
        memset(bytes + size / 3, 0x55, size / 8);
        for (size_t kept = size; kept > 4; kept /= 2) {
            for (int streams = 0; streams < 2; streams++) {
                kish_sound_def def = looping();
                def.streaming = streams;
                if (kish_load_sound(engine, audio, *name, &def, &(kish_load_options){.bytes = bytes, .size = kept}).id)
                    continue;
                refusals += kish_get_error(engine)->code == KISH_ERROR_MALFORMED &&
                            strstr(kish_get_error(engine)->message, *name);
            }
        }
        free(bytes);
    }
    render();
    assert_nothing_was_printed();
    assert_true(refusals >= 8);
    for (int i = 0; i < FRAMES; i++) assert_true(isfinite(heard[i][LEFT] + heard[i][RIGHT]));
}

static void buses_nest_no_deeper_than_the_limit(void) {
    kish_audio_node inner = kish_create_audio_bus(engine, audio);
    for (int depth = 3; depth <= 17; depth++) {
        kish_audio_node outer = kish_create_audio_bus(engine, audio);
        SAME(kish_set_audio_output(engine, inner, outer), depth <= 16 ? KISH_OK : KISH_ERROR_LIMIT);
        inner = outer;
    }
}

static void a_lack_of_memory_is_survived(void) {
    for (long failing = 1;; failing++) {
        rig.fail_allocation = rig.allocations + failing;
        kish_sound_def def = looping();
        def.streaming = true;
        kish_audio_node sound = kish_load_sound(engine, audio, "tone.flac", &def, NULL);
        if (!kish_set_analyzer(engine, sound, NULL)) break;
        SAME(kish_get_error(engine)->code, KISH_ERROR_OUT_OF_MEMORY);
    }
    rig.fail_allocation = 0;
}

static void without_a_device_time_passes_in_silence(void) {
    mkdir("speakers.raw", 0700); // which the driver cannot open
    capture_errors();
    audio = kish_create_audio(engine, NULL);
    assert_nothing_was_printed();
    rmdir("speakers.raw");
    SAME(kish_get_audio_state(engine, audio), KISH_AUDIO_NO_DEVICE);
    assert_non_null(strstr(kish_get_audio_problem(engine, audio), "speakers.raw"));
    int endings = 0;
    kish_sound_def def = kish_default_sound_def();
    def.on_ended = count_ending, def.user = &endings, def.playback_rate = 4;
    play(add_ruler(&def));
    OK(kish_get_error(engine)->code);
    wait_for(!kish_render_frame(engine, 0) && endings);
    assert_true(kish_get_audio_time(engine, audio) >= 0.05);
    REFUSED(kish_open_microphone(engine, audio), KISH_ERROR_UNSUPPORTED);
}

static void the_speakers_get_the_mix_and_the_microphone_only_on_request(void) {
    // The driver reads and writes in the mixer's own format.
    static float voice[48000 * PATIENCE_SECONDS];
    for (size_t i = 0; i < sizeof voice / sizeof *voice; i++)
        voice[i] = (float)sin(TURN * 1500 * (double)i / 48000) / 2;
    write_file("microphone.raw", voice, sizeof voice);
    audio = kish_create_audio(engine, NULL);
    SAME(kish_get_audio_state(engine, audio), KISH_AUDIO_RUNNING);
    play(add_level(0.25F, 0));
    kish_audio_node microphone = kish_start_opening_microphone(engine, audio, NULL);
    kish_audio_node main_bus = kish_get_main_bus(engine, audio);
    OK(kish_wait_for_loads(engine));
    OK(kish_set_analyzer(engine, microphone, NULL));
    OK(kish_set_analyzer(engine, main_bus, NULL));
    wait_for(find_peak(microphone) == 1500);
    float latest;
    OK(kish_get_time_domain_data(engine, main_bus, &latest, 1));
    SAME(latest, 0.25);
    OK(kish_set_audio_output(engine, microphone, main_bus));
    wait_for(!kish_get_time_domain_data(engine, main_bus, &latest, 1) && latest != 0.25F);
    OK(kish_destroy_audio(engine, audio));
    size_t size;
    char* played = read_file("speakers.raw", &size);
    assert_non_null(memmem(played, size, (float[]){0.25F, 0.25F, 0.25F, 0.25F}, 4 * sizeof(float)));
    free(played);
}

// It runs first.
static void no_library_is_loaded_until_a_file_or_a_device_needs_it(void) {
    play(add_level(1, 0));
    render();
    assert_null(dlopen("libSDL3.so.0", RTLD_NOW | RTLD_NOLOAD));
    assert_null(dlopen("libsndfile.so.1", RTLD_NOW | RTLD_NOLOAD));
    assert_null(dlopen("libmpg123.so.0", RTLD_NOW | RTLD_NOLOAD));
    kish_load_sound(engine, audio, "tone.wav", NULL, NULL);
    assert_non_null(dlopen("libsndfile.so.1", RTLD_NOW | RTLD_NOLOAD));
}

#define CASES(ROW)                                                                                                     \
    ROW(no_library_is_loaded_until_a_file_or_a_device_needs_it)                                                        \
    AUDIO_CASES(ROW)                                                                                                   \
    ROW(surround_sound_is_mixed_down)                                                                                  \
    ROW(a_long_file_has_no_seam_between_its_pieces)                                                                    \
    ROW(a_tagged_mp3_is_the_same_sound)                                                                                \
    ROW(damaged_files_play_or_are_refused_and_print_nothing)                                                           \
    ROW(buses_nest_no_deeper_than_the_limit)                                                                           \
    ROW(a_lack_of_memory_is_survived)                                                                                  \
    ROW(without_a_device_time_passes_in_silence)                                                                       \
    ROW(the_speakers_get_the_mix_and_the_microphone_only_on_request)

#define DEFINE(name)                                                                                                   \
    static void test_##name(void** state) {                                                                            \
        (void)state;                                                                                                   \
        name();                                                                                                        \
    }
CASES(DEFINE)

int main(void) {
#define LIST(name) {#name, test_##name, set_up, tear_down},
    const struct CMUnitTest tests[] = {CASES(LIST)};
    return cmocka_run_group_tests(tests, set_up_group, tear_down_group);
}

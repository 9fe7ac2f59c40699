// Times audio offline, and prints milliseconds. bench/audio.mjs runs it, and bench/lite-audio.js does the same work.
// Usage: kish-audio-time FILE [VOICES PITCHED]. It decodes the file, or mixes ten seconds of that many 3D voices of it.
#include <kish/audio.h>
#include <kish/kish.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { FRAMES = 480000 };

int main(int argc, char** argv) {
    static float samples[FRAMES * 2];
    if (argc != 2 && argc != 4) {
        fputs("usage: kish-audio-time FILE [VOICES PITCHED]\n", stderr);
        return 2;
    }
    kish_error error;
    kish_engine* engine = kish_create_engine(NULL, &error);
    if (!engine) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    kish_audio_def def = kish_default_audio_def();
    def.offline_frames = FRAMES;
    kish_audio audio = kish_create_audio(engine, &def);
    double start = kish_get_time();
    kish_audio_node sound = kish_load_sound(engine, audio, argv[1], NULL, NULL);

    long voices = argc == 4 ? strtol(argv[2], NULL, 10) : 0;
    for (int i = 0; i < voices; i++) {
        kish_sound_def voice = kish_default_sound_def();
        voice.loop = true;
        voice.pitch = argv[3][0] == '1' ? (float)(i % 24 * 50 - 575) : 0;
        kish_spatial_def source = kish_default_spatial_def();
        source.distance_model = KISH_DISTANCE_INVERSE;
        source.position = (kish_dvec3){10 * cos(i), 1, 10 * sin(i)};
        kish_audio_node clone = kish_clone_sound(engine, sound, &voice);
        kish_set_spatial(engine, clone, &source);
        kish_play_sound(engine, clone, NULL);
    }
    if (voices) {
        start = kish_get_time();
        kish_render_offline_audio(engine, audio, samples, sizeof samples / sizeof *samples);
    }
    double milliseconds = (kish_get_time() - start) * 1000, power = 0;
    for (size_t i = 0; i < FRAMES; i++) power += samples[i * 2] * samples[i * 2] / FRAMES;
    double answer = voices ? sqrt(power) : kish_get_sound_info(engine, sound).duration;
    printf("{\"time_ms\": %.2f, \"answer\": %.5f}\n", milliseconds, answer);
    error = *kish_get_error(engine);
    if (error.code) fprintf(stderr, "%s\n", error.message);
    kish_destroy_engine(engine);
    return error.code != KISH_OK;
}

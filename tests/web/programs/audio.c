// The cases of audio_cases.h on Web Audio, and then a stream and the microphone in real time. It prints how they go.
#include "../../audio_cases.h"

#include <stdio.h>

static kish_audio_node stream, microphone;
static int endings;

static void expect_near(double actual, double expected, double tolerance, int line) {
    if (!(fabs(actual - expected) <= tolerance)) printf("line %d: %g is not %g\n", line, actual, expected);
}

static void tell_once(int news, bool holds, const char* words) {
    static bool told[8];
    if (holds && !told[news]) puts(words);
    told[news] |= holds;
}

static void watch(kish_engine* its_engine, float delta_seconds, void* user) {
    (void)its_engine, (void)delta_seconds, (void)user;
    kish_audio_state state = kish_get_audio_state(engine, audio);
    tell_once(0, state == KISH_AUDIO_LOCKED && endings == 1, "locked, and a passing sound was dropped");
    tell_once(1, fabs(find_peak(microphone) - 440) < 24, "the microphone is heard");
    tell_once(2, endings == 2, "the stream ended");
    if (endings == 2 || fabs(find_peak(stream) - 880) > 24) return;
    tell_once(3, true, "the stream is heard");
    if (kish_get_sound_info(engine, stream).state != KISH_SOUND_PLAYING) return;
    // The loop gives way to one that ends by itself.
    kish_sound_def once = kish_default_sound_def();
    once.autoplay = true, once.on_ended = count_ending, once.user = &endings;
    kish_clone_sound(engine, stream, &once);
    OK(kish_pause_sound(engine, stream));
}

int main(void) {
    engine = kish_create_engine(NULL, NULL);
#define RUN(name) begin(), name();
    AUDIO_CASES(RUN)
    puts("rendered");

    audio = kish_create_audio(engine, NULL);
    kish_sound_def def = looping();
    def.streaming = true, def.pitch = 1200;
    REFUSED(kish_load_sound(engine, audio, "missing.ogg", &def, NULL), KISH_ERROR_NOT_FOUND);
    REFUSED(kish_load_sound(engine, audio, "main.js", &def, NULL), KISH_ERROR_MALFORMED);
    stream = kish_load_sound(engine, audio, "tone.ogg", &def, NULL);
    OK(kish_set_analyzer(engine, stream, NULL));
    def = kish_default_sound_def();
    def.on_ended = count_ending, def.user = &endings;
    play(add_ruler(&def));
    while (!endings && kish_get_audio_state(engine, audio) == KISH_AUDIO_LOCKED) kish_update_audio(engine, audio);
    microphone = kish_open_microphone(engine, audio);
    OK(kish_set_analyzer(engine, microphone, NULL));
    kish_scene scene = kish_create_scene(engine, kish_create_window(engine, NULL));
    kish_on_before_render(engine, scene, watch, NULL);
    return (int)kish_start_engine(engine);
}

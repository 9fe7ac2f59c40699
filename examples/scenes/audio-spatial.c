// Three balls circle the middle, and each hums its own note from where it is. The camera is the listener.
#include "props.h"

#include <kish/audio.h>
#include <math.h>

enum { RATE = 24000, FRAMES = RATE / 2 };

static kish_node carousel;

static void turn(kish_engine* engine, float delta_seconds, void* user) {
    (void)user;
    kish_quat step = kish_quat_from_axis_angle((kish_vec3){0, 1, 0}, delta_seconds * 0.8F);
    kish_set_rotation(engine, carousel, kish_multiply_quat(step, kish_get_transform(engine, carousel).rotation));
}

static kish_audio_node create_hum(kish_engine* engine, kish_audio audio) {
    static float wave[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        float phase = 2 * PI * (float)i / FRAMES;
        wave[i] = (0.2F * sinf(110 * phase) + 0.08F * sinf(330 * phase)) * (0.6F + 0.4F * sinf(phase));
    }
    return kish_create_sound(engine, audio, &(kish_samples){wave, FRAMES, 1, RATE}, NULL);
}

void build_audio_spatial(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.5F, 1.2F, 6);
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0.3F, 1, -0.5F}, 1));
    add_floor(gallery, 6, create_paint(gallery, (kish_color3){0.4F, 0.4F, 0.45F}));
    carousel = kish_create_transform_node(engine, NULL);
    kish_add_to_scene(engine, gallery->scene, carousel);
    kish_on_before_render(engine, gallery->scene, turn, NULL);

    kish_audio audio = kish_create_audio(engine, NULL);
    kish_spatial_listener_def ears = kish_default_spatial_listener_def();
    ears.node = kish_get_camera(engine, gallery->scene);
    kish_set_spatial_listener(engine, audio, &ears);
    kish_audio_node hum = create_hum(engine, audio);

    static const kish_color3 COLORS[] = {{0.9F, 0.25F, 0.2F}, {0.25F, 0.75F, 0.3F}, {0.25F, 0.45F, 0.95F}};
    static const float CENTS[] = {0, 400, 700};
    for (int i = 0; i < 3; i++) {
        kish_spatial_def source = kish_default_spatial_def();
        source.node = kish_create_sphere(engine, NULL, create_paint(gallery, COLORS[i]));
        source.distance_model = KISH_DISTANCE_INVERSE;
        source.min_distance = 3;
        float angle = 2 * PI * (float)i / 3;
        kish_set_position(engine, source.node, (kish_vec3){2.2F * cosf(angle), 0.5F, 2.2F * sinf(angle)});
        kish_attach_node(engine, source.node, carousel);

        kish_sound_def note = kish_default_sound_def();
        note.pitch = CENTS[i];
        note.loop = true;
        kish_audio_node sound = kish_clone_sound(engine, hum, &note);
        kish_set_spatial(engine, sound, &source);
        kish_play_sound(engine, sound, NULL);
    }
}

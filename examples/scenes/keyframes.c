// A clip written by hand, played on three boxes: with steps, straight lines and a spline. Its colour is a custom track.
#include "props.h"

#include <kish/animation.h>

static void set_color(kish_engine* engine, kish_node box, const float* rgb, void* user) {
    (void)user;
    kish_material material = kish_get_material(engine, box);
    kish_pbr_def def = kish_get_pbr_material(engine, material);
    def.base_color = (kish_color4){rgb[0], rgb[1], rgb[2], 1};
    kish_set_pbr_material(engine, material, &def);
}

static kish_clip create_hop(kish_engine* engine, kish_interpolation interpolation) {
    static const float TIMES[] = {0, 1, 2}, HEIGHTS[] = {-1, 1, -1};
    static const float SPLINE[] = {0, -1, 4, 0, 1, 0, -4, -1, 0}; // each height between its slopes
    static const float TURNS[] = {0, 0, 0, 1, 0.5F, 0.5F, 0.5F, 0.5F, 0, 0, 0, 1};
    static const float COLORS[] = {0.9F, 0.1F, 0.05F, 0.05F, 0.3F, 0.9F, 0.9F, 0.1F, 0.05F};
    bool spline = interpolation == KISH_INTERPOLATION_CUBIC_SPLINE;
    kish_interpolation plain = spline ? KISH_INTERPOLATION_LINEAR : interpolation;
    kish_track tracks[] = {
        {NULL, KISH_PROPERTY_POSITION_Y, interpolation, 3, TIMES, spline ? SPLINE : HEIGHTS},
        {NULL, KISH_PROPERTY_ROTATION, plain, 3, TIMES, TURNS},
        {NULL, KISH_PROPERTY_CUSTOM, plain, 3, TIMES, COLORS, .width = 3, .custom.set = set_color},
    };
    return kish_create_clip(engine, &(kish_clip_data){"Hop", 3, tracks});
}

void build_keyframes(const Gallery* gallery) {
    static const kish_interpolation KINDS[] = {KISH_INTERPOLATION_STEP, KISH_INTERPOLATION_LINEAR,
                                               KISH_INTERPOLATION_CUBIC_SPLINE};
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -PI / 2, 1.3F, 5.5F);
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, 1));
    kish_pbr_def matte = kish_default_pbr_def();
    matte.metallic = 0;
    for (int i = 0; i < 3; i++) {
        kish_node box = kish_create_box(engine, 1, kish_create_pbr_material(engine, &matte));
        add_at(gallery, box, (kish_vec3){(float)i * 2 - 2, 0, 0});
        kish_animation_group group = kish_create_animation_group(engine, create_hop(engine, KINDS[i]), box);
        kish_go_to_time(engine, group, 0.5F);
        kish_play_animation(engine, group);
    }
}

// What the tests of animation share.
#pragma once

#include "support.h"

#include <kish/animation.h>

#define FLOATS(...) ((const float[]){__VA_ARGS__})
#define assert_x(rig, node, value) assert_float_equal(kish_get_position((rig)->engine, node).x, value, 1e-4)

static inline kish_node add_node(Rig* rig, const char* name) {
    kish_node node = kish_create_transform_node(rig->engine, name);
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, node));
    return node;
}

static inline kish_animation_group bind(Rig* rig, kish_node root, kish_track track) {
    kish_clip clip = kish_create_clip(rig->engine, &(kish_clip_data){"clip", 1, &track, .frame_rate = 10});
    kish_animation_group group = kish_create_animation_group(rig->engine, clip, root);
    if (clip.id) assert_ok(rig, kish_release_clip(rig->engine, clip));
    return group;
}

// Takes a second.
static inline kish_animation_group slide(Rig* rig, kish_node root, const char* node, float from, float to) {
    return bind(rig, root,
                (kish_track){node, KISH_PROPERTY_POSITION_X, .key_count = 2, FLOATS(0, 1), FLOATS(from, to)});
}

static inline void pass(Rig* rig, float seconds) {
    assert_ok(rig, kish_render_frame(rig->engine, seconds));
}

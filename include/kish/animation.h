// Keyframe animation. A clip holds keys, and a group plays a clip on the nodes at and below one root. All the groups of
// a root are blended together. They advance with the scene that the root is in, before its before-render listeners.
#pragma once

#include "error.h"

// clang-format off
typedef struct kish_clip { uint64_t id; } kish_clip;                       // shared
typedef struct kish_animation_group { uint64_t id; } kish_animation_group; // ends with its root
typedef struct kish_animation_manager { uint64_t id; } kish_animation_manager; // a clock
// clang-format on

// What a track drives, and the floats in each of its values.
typedef enum kish_property {
    KISH_PROPERTY_POSITION, // x, y, z
    KISH_PROPERTY_ROTATION, // a quaternion: x, y, z, w
    KISH_PROPERTY_SCALING,  // x, y, z
    KISH_PROPERTY_POSITION_X,
    KISH_PROPERTY_POSITION_Y,
    KISH_PROPERTY_POSITION_Z,
    KISH_PROPERTY_MORPH_WEIGHTS, // the first `width` of them
    KISH_PROPERTY_CUSTOM,        // `width` floats of anything else: a colour, a light, a lens
} kish_property;

// How a track goes from one key to the next.
typedef enum kish_interpolation {
    KISH_INTERPOLATION_LINEAR, // rotations take the shorter arc
    KISH_INTERPOLATION_STEP,
    KISH_INTERPOLATION_CUBIC_SPLINE, // each key is an in-tangent, a value and an out-tangent; tangents are per second
} kish_interpolation;

// Tracks with the same node, `set` and `user` are one property, and blend. Both run on the engine's thread.
typedef struct kish_custom_property {
    // It may change anything, and `values` stays valid. If it poses its own root, the calls that this causes come after
    // it returns: for properties that are still driven, with the next pose.
    void (*set)(kish_engine* engine, kish_node node, const float* values, void* user);
    // Reads its value at rest, and must change nothing. If it is NULL, the first key is taken for that.
    void (*get)(kish_engine* engine, kish_node node, float* values, void* user);
    void* user;
} kish_custom_property;

// Zero is the default of each field.
typedef struct kish_track {
    const char* node; // the name of a node at or below the root; NULL is the root itself
    kish_property property;
    kish_interpolation interpolation;
    uint32_t key_count;
    const float* times; // in seconds, never falling
    const float* values;
    uint32_t width; // floats in a value, for morph weights and custom properties: 1 to 65,536
    kish_custom_property custom;
} kish_track;

// Zero is the default of each field.
typedef struct kish_clip_data {
    const char* name;
    uint32_t track_count;
    const kish_track* tracks;
    float frame_rate; // for kish_go_to_frame(); 0 means 60 a second
} kish_clip_data;

// Of a group. Strings live as long as it does.
typedef struct kish_animation_state {
    const char* name; // never NULL
    kish_clip clip;   // borrowed
    float duration, time;
    float speed, weight;
    bool loop, playing;
} kish_animation_state;

// Whether a group drives only the nodes that its mask names, or all others.
typedef enum kish_mask_mode { KISH_MASK_INCLUDE, KISH_MASK_EXCLUDE } kish_mask_mode;

// Zero is the default of each field.
typedef struct kish_animation_mask {
    kish_mask_mode mode;
    uint32_t name_count;
    const char* const* names; // of nodes at or below the root
    bool subtrees;            // a name also stands for all below that node
} kish_animation_mask;

// It may change anything.
typedef void (*kish_animation_fn)(kish_engine* engine, kish_animation_group group, void* user);

// A clip runs from 0 to its last key.
KISH_API kish_clip kish_create_clip(kish_engine* engine, const kish_clip_data* data);
// It lasts while a group plays it.
KISH_API kish_result kish_release_clip(kish_engine* engine, kish_clip clip);

// A stopped group, last among those of `root`. Tracks find their nodes by name, so one model's clip can play on
// another. A track whose node is missing is left out with a warning; it is an error if all are.
KISH_API kish_animation_group kish_create_animation_group(kish_engine* engine, kish_clip clip, kish_node root);
// Stops it first.
KISH_API kish_result kish_destroy_animation_group(kish_engine* engine, kish_animation_group group);

// The root of a loaded model, and each clone of it, has a group for each animation in the file. The first plays from
// the start. Unless you have made a call on it, it stops when you start or pose another group whose clip came
// from a file and that is not additive. Clips made with kish_create_clip() play beside it.
KISH_API uint32_t kish_get_animation_count(kish_engine* engine, kish_node root);
// Both fail if there is no such group.
KISH_API kish_animation_group kish_get_animation(kish_engine* engine, kish_node root, uint32_t index);
KISH_API kish_animation_group kish_find_animation(kish_engine* engine, kish_node root, const char* name);
// Its clip, and how far it has played.
KISH_API kish_animation_state kish_get_animation_state(kish_engine* engine, kish_animation_group group);

// Goes on from a pause, and else from the start; with a negative speed, from the end.
KISH_API kish_result kish_play_animation(kish_engine* engine, kish_animation_group group);
// It keeps its part in the blend.
KISH_API kish_result kish_pause_animation(kish_engine* engine, kish_animation_group group);
// Rewinds it. What no other group drives returns at once to its rest: the value that it had before any did.
KISH_API kish_result kish_stop_animation(kish_engine* engine, kish_animation_group group);
// Both pause it there, clamped to its range, and pose the nodes at once.
KISH_API kish_result kish_go_to_time(kish_engine* engine, kish_animation_group group, float seconds);
KISH_API kish_result kish_go_to_frame(kish_engine* engine, kish_animation_group group, float frame);

// Default 1; it may be negative.
KISH_API kish_result kish_set_animation_speed(kish_engine* engine, kish_animation_group group, float speed);
// Default true. A group that ends holds its last pose, at its weight, in the share that playing groups and those
// that ended later leave.
KISH_API kish_result kish_set_animation_loop(kish_engine* engine, kish_animation_group group, bool loop);
// The part of the clip that plays, in seconds; default all of it.
KISH_API kish_result kish_set_animation_range(kish_engine* engine, kish_animation_group group, float from, float to);
// Each replaces the last, and takes NULL. They are called once the frame's pose is set. A clone has none.
KISH_API kish_result kish_on_animation_end(kish_engine* engine, kish_animation_group group, kish_animation_fn callback,
                                           void* user);
KISH_API kish_result kish_on_animation_loop(kish_engine* engine, kish_animation_group group, kish_animation_fn callback,
                                            void* user);

// From 0; default 1. Where a property's weights come to more than 1 they are scaled down, and where to less, its rest
// makes up the difference. It ends any fade, and shows from the next frame.
KISH_API kish_result kish_set_animation_weight(kish_engine* engine, kish_animation_group group, float weight);
// Takes the weight from where it is to `weight`, over that time.
KISH_API kish_result kish_fade_animation_weight(kish_engine* engine, kish_animation_group group, float weight,
                                                float seconds);
// Plays `to`, and fades its weight to 1 and that of `from` to 0.
KISH_API kish_result kish_cross_fade_animation_groups(kish_engine* engine, kish_animation_group from,
                                                      kish_animation_group to, float seconds);
// An additive group adds, on top of the blend, how its clip differs from itself at `reference_seconds`.
KISH_API kish_result kish_set_animation_additive(kish_engine* engine, kish_animation_group group, bool additive,
                                                 float reference_seconds);
// Limits the nodes that it drives, at once; NULL lifts the limit. A node that no group drives is yours to move.
KISH_API kish_result kish_set_animation_mask(kish_engine* engine, kish_animation_group group,
                                             const kish_animation_mask* mask);

// A manager is a clock that needs no scene.
KISH_API kish_animation_manager kish_create_animation_manager(kish_engine* engine);
// Its roots go back to their scenes' clocks.
KISH_API kish_result kish_destroy_animation_manager(kish_engine* engine, kish_animation_manager manager);
// All the groups of `root` then follow that clock alone. A null manager gives them back to the scene.
KISH_API kish_result kish_set_animation_manager(kish_engine* engine, kish_node root, kish_animation_manager manager);
// Moves its clock on.
KISH_API kish_result kish_update_animation_manager(kish_engine* engine, kish_animation_manager manager,
                                                   float delta_seconds);
// From start to stop, each frame of the engine updates it.
KISH_API kish_result kish_start_animation_manager(kish_engine* engine, kish_animation_manager manager);
KISH_API kish_result kish_stop_animation_manager(kish_engine* engine, kish_animation_manager manager);

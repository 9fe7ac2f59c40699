// Baked animation, for crowds. Every frame of a model's clips is worked out once and kept on the GPU. An instance then
// has no skeleton, and playing costs the CPU nothing. What it gives up: its clips always loop, it steps from frame to
// frame, its morph targets stay at rest, and it has no bones to move or attach to.
#pragma once

#include "error.h"

// clang-format off
typedef struct kish_baked_animation { uint64_t id; } kish_baked_animation; // shared
// clang-format on

// Bakes the visible meshes at and below `root` through each of its animation groups alone, with the group's range and
// mask. The clips take the groups' indices. `frame_rate` is in frames a second, and 0 means 60. `root` is not changed.
KISH_API kish_baked_animation kish_bake_animations(kish_engine* engine, kish_node root, float frame_rate);
// It lasts while an instance plays it.
KISH_API kish_result kish_release_baked_animation(kish_engine* engine, kish_baked_animation baked);

// A node that stands for the root, and plays clip 0 from its start. Its bounds hold all frames of all clips.
// Instances advance once a frame, by the step of the first scene that is drawn.
KISH_API kish_node kish_create_baked_instance(kish_engine* engine, kish_baked_animation baked);

// Plays a clip from that time on. The speed may be 0 or negative. It ends any blend.
KISH_API kish_result kish_play_baked_clip(kish_engine* engine, kish_node instance, uint32_t clip, float seconds,
                                          float speed);
// Plays a second clip beside the first. The blend says how much of it shows, from 0, the default, to 1.
KISH_API kish_result kish_play_second_baked_clip(kish_engine* engine, kish_node instance, uint32_t clip, float seconds,
                                                 float speed);
KISH_API kish_result kish_set_baked_blend(kish_engine* engine, kish_node instance, float blend);

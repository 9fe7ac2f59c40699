// Skins and morph targets, which move a mesh's vertices on the GPU. A glTF file brings its own.
// A bone is a plain node: find it, move it and attach things to it with the calls of node.h.
#pragma once

#include "error.h"
#include "math.h"

typedef struct kish_skin_data {
    uint32_t joint_count;
    const kish_node* joints;
    const kish_mat4* inverse_binds; // from the geometry's space to each joint's; NULL for identities
    uint32_t influence_count;       // for each vertex: 1 to 64
    const uint32_t* vertex_joints;  // that many indices into `joints` for each vertex
    const float* vertex_weights;    // likewise; scaled to a sum of 1, and if all are 0 the first joint takes all
} kish_skin_data;

// Offsets from the geometry, x, y and z for each vertex. Any field may be NULL.
typedef struct kish_morph_target {
    const char* name;
    const float* positions;
    const float* normals;
    const float* tangents;
} kish_morph_target;

// From then on its joints place the mesh, and its own transform does not. It replaces any skin that the mesh had.
KISH_API kish_result kish_set_skin(kish_engine* engine, kish_node mesh, const kish_skin_data* data);

// 1 to 65,536 of them, with weights of 0. They replace any that the mesh had, and apply before its skin.
KISH_API kish_result kish_set_morph_targets(kish_engine* engine, kish_node mesh, const kish_morph_target* targets,
                                            uint32_t count);

// In these, `node` is such a mesh, or a glTF node whose mesh has targets. For any other node the count is 0.
KISH_API uint32_t kish_get_morph_target_count(kish_engine* engine, kish_node node);
// Never NULL. It lives as long as the targets.
KISH_API const char* kish_get_morph_target_name(kish_engine* engine, kish_node node, uint32_t index);
// A weight of 0 leaves the vertices alone, and 1 adds the whole offset.
KISH_API float kish_get_morph_target_weight(kish_engine* engine, kish_node node, uint32_t index);
KISH_API kish_result kish_set_morph_target_weight(kish_engine* engine, kish_node node, uint32_t index, float weight);
// Sets the first `count`.
KISH_API kish_result kish_set_morph_target_weights(kish_engine* engine, kish_node node, const float* weights,
                                                   uint32_t count);

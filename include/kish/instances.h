// Thin instances: one mesh drawn many times, from an array of matrices and with no node for each.
//
// Each call takes a mesh, or a node that is no mesh. The second repeats, as a whole, the meshes that are below it when
// it first gets instances. A matrix places an instance in the space of that node, and its last row is ignored. As in
// Babylon.js, one that mirrors turns its instance inside out.
#pragma once

#include "error.h"
#include "math.h"

enum { KISH_MAX_THIN_INSTANCES = 16000000 }; // for one node; the device's largest buffer may hold fewer

// The top three rows of a matrix, as Kish stores it. The position is the last column: rows[0][3] is its x.
typedef struct kish_mat3x4 {
    float rows[3][4];
} kish_mat3x4;

// These three give a node instances if it has none. With a count of 0 it draws nothing.

// Replaces all matrices. The instances that remain keep their colours.
KISH_API kish_result kish_set_thin_instances(kish_engine* engine, kish_node node, const kish_mat4* matrices,
                                             uint32_t count);
// New instances are white, and have the identity.
KISH_API kish_result kish_set_thin_instance_count(kish_engine* engine, kish_node node, uint32_t count);
// It becomes the last.
KISH_API kish_result kish_add_thin_instance(kish_engine* engine, kish_node node, const kish_mat4* matrix);

// The last instance takes its index.
KISH_API kish_result kish_remove_thin_instance(kish_engine* engine, kish_node node, uint32_t index);
// Frees the instances, and the node is drawn once again as itself.
KISH_API kish_result kish_clear_thin_instances(kish_engine* engine, kish_node node);
// 0 for a node that has none.
KISH_API uint32_t kish_get_thin_instance_count(kish_engine* engine, kish_node node);

// Only what changes is uploaded. A colour multiplies the vertices' own.
KISH_API kish_result kish_set_thin_instance_matrices(kish_engine* engine, kish_node node, uint32_t first,
                                                     uint32_t count, const kish_mat4* matrices);
KISH_API kish_result kish_set_thin_instance_colors(kish_engine* engine, kish_node node, uint32_t first, uint32_t count,
                                                   const kish_color4* colors);
// Of one instance.
KISH_API kish_mat4 kish_get_thin_instance_matrix(kish_engine* engine, kish_node node, uint32_t index);
KISH_API kish_color4 kish_get_thin_instance_color(kish_engine* engine, kish_node node, uint32_t index);

// The quickest way: Kish's own values from `first` on, to read and change in place, from any thread; NULL on failure.
// Finish before the next frame, pick, clone, query of bounds or change of count. What you write is not checked.
KISH_API kish_mat3x4* kish_edit_thin_instance_matrices(kish_engine* engine, kish_node node, uint32_t first,
                                                       uint32_t count);
KISH_API kish_color4* kish_edit_thin_instance_colors(kish_engine* engine, kish_node node, uint32_t first,
                                                     uint32_t count);

// How far a shader may move vertices out of an instance's box, in the world's units, which widens the bounds. With the
// default of 0, the instances of a material that moves vertices are not culled.
KISH_API kish_result kish_set_thin_instance_margin(kish_engine* engine, kish_node node, float margin);

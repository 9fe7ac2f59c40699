// The hierarchy. Meshes, cameras and lights are nodes too, so all of this applies to them.
#pragma once

#include "error.h"
#include "math.h"

// A node that only groups and moves others. `name` may be NULL.
KISH_API kish_node kish_create_transform_node(kish_engine* engine, const char* name);
// Copies a node and all below it, sharing geometry, materials and clips. The copy has no parent and is in no scene.
// It has a pose and animation groups of its own, which start as the original's are.
KISH_API kish_node kish_clone_node(kish_engine* engine, kish_node node);
// Ends a node and all below it.
KISH_API kish_result kish_destroy_node(kish_engine* engine, kish_node node);
// Whether the handle names a live node. It records no error.
KISH_API bool kish_is_node_valid(kish_engine* engine, kish_node node);

// Relative to the parent. NaN and infinity are refused; a rotation is normalised.
KISH_API kish_result kish_set_position(kish_engine* engine, kish_node node, kish_vec3 position);
KISH_API kish_result kish_set_rotation(kish_engine* engine, kish_node node, kish_quat rotation);
KISH_API kish_result kish_set_scaling(kish_engine* engine, kish_node node, kish_vec3 scaling);
KISH_API kish_result kish_set_transform(kish_engine* engine, kish_node node, const kish_transform* transform);
// Relative to the parent, as they were set.
KISH_API kish_vec3 kish_get_position(kish_engine* engine, kish_node node);
KISH_API kish_transform kish_get_transform(kish_engine* engine, kish_node node);

// Both are always up to date. The bounds hold the visible meshes at and below the node, as they are posed.
KISH_API kish_mat4 kish_get_world_matrix(kish_engine* engine, kish_node node);
KISH_API kish_bounds kish_get_world_bounds(kish_engine* engine, kish_node node);
// Tighter than a box: for each direction, its greatest dot product with a posed vertex of those meshes, or minus
// infinity if there is none. A mesh that only the GPU places, as with thin instances, counts by its box.
KISH_API kish_result kish_measure_reach(kish_engine* engine, kish_node node, const kish_vec3* directions,
                                        uint32_t count, float* reaches);

// Makes `node` the last child of `parent`, keeping its local transform. A null parent detaches it.
KISH_API kish_result kish_attach_node(kish_engine* engine, kish_node node, kish_node parent);
// The same, keeping its place in the world instead.
KISH_API kish_result kish_set_parent(kish_engine* engine, kish_node node, kish_node parent);
// Each is null where there is none.
KISH_API kish_node kish_get_parent(kish_engine* engine, kish_node node);
KISH_API kish_node kish_get_first_child(kish_engine* engine, kish_node node);
KISH_API kish_node kish_get_next_sibling(kish_engine* engine, kish_node node);
// The first node of that name at or below `root`, depth first; null, with no error, if there is none.
KISH_API kish_node kish_find_node(kish_engine* engine, kish_node root, const char* name);

// Hiding a node hides the meshes and lights at and below it.
KISH_API kish_result kish_set_visible(kish_engine* engine, kish_node node, bool visible);
// The node's own setting, whatever its parents'.
KISH_API bool kish_is_visible(kish_engine* engine, kish_node node);

// It is copied, and need not be unique.
KISH_API kish_result kish_set_name(kish_engine* engine, kish_node node, const char* name);
// Never NULL. It lives until the node is renamed or destroyed.
KISH_API const char* kish_get_name(kish_engine* engine, kish_node node);

// Skins: influences, which belong to a geometry, and skeletons, which any number of meshes share.
#pragma once

#include "animation/roster.h"
#include "scene/geometry.h"

enum { MAX_INFLUENCES = 64 };

typedef struct JointBox {
    Box box; // around the vertices that the joint moves
    uint32_t joint;
} JointBox;

// The block has two vectors for each set of each vertex: where four joints' matrices start, and their weights.
typedef struct Influences {
    Object object;
    Block block;
    uint32_t set_count;
    ARRAY(JointBox) boxes; // by rising joint; there is at least one
} Influences;

// `joints` and `weights` have `count` for each vertex. NULL on failure. If they are at fault it records nothing, and
// sets `flaw` for the caller's error.
Influences* kish_create_influences(kish_engine* engine, const Geometry* geometry, uint32_t joint_count, uint32_t count,
                                   const uint32_t* joints, const float* weights, const char** flaw);

typedef struct BindPose {
    Object object;
    Affine inverses[];
} BindPose;

// The block has a matrix for each joint, from the geometry to the world.
typedef struct Skeleton {
    Object object;
    Membership membership;
    BindPose* bind_pose;
    Block block;
    uint32_t seen, seen_free; // the nodes' version and first free slot at the last update
    uint32_t version;         // rises when the matrices change; 0 until they are first worked out
    bool upload_due;

    uint64_t copy; // the id of its copy in the clone with this stamp
    uint32_t copy_stamp;

    uint32_t joint_count;
    kish_node joints[]; // null once an update has found that it was destroyed
} Skeleton;

// Each gives NULL on failure. The first leaves the joints to the caller; `inverse_binds` may be NULL.
Skeleton* kish_create_skeleton(kish_engine* engine, uint32_t joint_count, const kish_mat4* inverse_binds);
// For a mesh that is being cloned. The caller gets a reference.
Skeleton* kish_skeleton_for_clone(kish_engine* engine, Skeleton* source, uint32_t stamp);

// Both need the world matrices up to date.
void kish_update_skeleton(kish_engine* engine, Skeleton* skeleton);
void kish_update_skeletons(kish_engine* engine);

// Around a mesh under those matrices. `reach` is around the offsets that morphing gives its vertices.
Box kish_skinned_box(const Influences* influences, const Affine* matrices, const Box* reach);

// The sign of its determinant.
static inline int kish_handedness(const Affine* matrix) {
    if (kish_is_mirroring(matrix)) return -1;
    return kish_is_mirroring(&(Affine){{-matrix->rows[0], matrix->rows[1], matrix->rows[2]}});
}

// That of the first joint in use that has one; else 0.
static inline int kish_skinned_handedness(const Influences* influences, const Affine* matrices) {
    int sign = 0;
    for (uint32_t i = 0; !sign && i < influences->boxes.count; i++)
        sign = kish_handedness(&matrices[influences->boxes.items[i].joint]);
    return sign;
}

// Thin instances: a node's matrices and colours, and the meshes that are drawn once for each.
#pragma once

#include "animation/roster.h"
#include "scene/repeater.h"

// Changes are noted, and boxes kept, for this many instances at a time.
enum { INSTANCES_A_PAGE = 64 };

// What is out of date: the boxes, and the GPU's copies.
enum { STALE_BOXES = 1, STALE_MATRICES = 2, STALE_COLORS = 4 };

// It matches InstanceDraw in instance_draw.wgsl. Fields that the mesh's shaders do not read are zero, and so never
// change.
typedef struct DrawHeader {
    uint32_t index_count, drawn_count, first_index, first_vertex, first_instance; // drawIndexedIndirect's arguments
    uint32_t node;
    uint32_t count, capacity;
    uint32_t is_culled;
    float margin;
    uint32_t padding[2];
    Affine anchor, from_world;
    Box box;
} DrawHeader;

typedef struct InstancedMesh {
    Repeater repeater;
    struct InstanceSet* set;
    uint32_t node, place; // the latter among the set's meshes

    Box box;              // around the mesh as it is posed, in the anchor's space
    ARRAY(BoxSpan) pages; // around that box's instances, likewise
    Box whole;            // around them all
    Object* bvh;          // over them, once rays need it

    WGPUBuffer draw;   // the header, and then what culling works out
    DrawHeader header; // as it was last written
    uint64_t cull_key; // what the list in `draw` was made for
} InstancedMesh;

// Attached to its anchor: the node in whose space the matrices are.
typedef struct InstanceSet {
    Attachment attachment;
    Membership membership;
    ARRAY(InstancedMesh*) meshes;

    ARRAY(Affine) matrices;
    ARRAY(f32x4) colors; // it has no items until one is set
    float margin;
    uint32_t version; // rises when the instances' boxes have changed
    uint32_t edits;   // rises at once, with each change

    uint32_t capacity;
    WGPUBuffer buffer;    // `capacity` matrices, and then as many colours if there are any
    ARRAY(uint8_t) pages; // STALE_ bits
    uint8_t stale;        // those of any page
    uint32_t first_stale, stale_end;
    uint64_t seen; // the versions of the nodes and the layout at the last upload
} InstanceSet;

extern const AttachmentType kish_instance_set_type;

// An empty one; NULL on failure.
InstanceSet* kish_create_instance_set(kish_engine* engine, uint32_t anchor);
// New instances are not defined, until the caller writes them. On failure nothing changes.
kish_result kish_resize_instances(kish_engine* engine, InstanceSet* set, uint32_t count, bool colored);
// Notes that these instances are changing. Even none at all puts the boxes out of date.
void kish_touch_instances(kish_engine* engine, InstanceSet* set, uint32_t first, uint32_t count, uint8_t stale);

// Brings the meshes' boxes up to date, and if asked the GPU's copies. It needs the world matrices up to date.
void kish_refresh_instances(kish_engine* engine, InstanceSet* set, bool upload);

// Sets the functions of its repeater.
void kish_open_instanced_mesh(InstancedMesh* mesh);
// The size of InstancedMesh.draw.
size_t kish_instance_draw_size(uint32_t capacity);
kish_result kish_cull_instances(kish_engine* engine, const struct DrawItem* item, const struct ScenePass* scene_pass);

// NULL for a mesh that is drawn once.
static inline InstancedMesh* kish_instanced_mesh_of(const Nodes* nodes, uint32_t node) {
    Repeater* repeater = nodes->contents.items[node].repeater;
    return repeater && repeater->is_instanced_mesh ? (InstancedMesh*)repeater : NULL;
}

// Whether its instances' matrices simply go between its vertices and its own world matrix.
static inline bool kish_is_own_anchor(const Nodes* nodes, const InstancedMesh* mesh) {
    return mesh->node == mesh->set->attachment.node && !(nodes->links.items[mesh->node].flags & NODE_SKINNED);
}

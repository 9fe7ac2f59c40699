// All of an engine's nodes, in parallel arrays. A node keeps its index for life, and shaders find its matrix by it.
// Index 0 is no node: the parent of all roots, with the identity as its matrix.
#pragma once

#include "base/error.h"
#include "base/object.h"
#include "gpu/mirror.h"
#include "math/affine.h"

enum {
    NODE_DIRTY = 1,  // on the dirty list, as is all below it
    NODE_MESH = 2,   // its content has a geometry
    NODE_HIDDEN = 4, // by its own setting
    NODE_UNSEEN = 8, // by its own or an ancestor's; this and the next are up to date with its world matrix
    NODE_MIRRORED = 16,
    NODE_BACKDROP = 32, // a skybox or background ground: no part of any bounds
    NODE_SKINNED = 64,  // its joints decide NODE_MIRRORED
    NODE_UNPICKABLE = 128,
    // Those that are set, not worked out.
    NODE_OWN_FLAGS = NODE_MESH | NODE_HIDDEN | NODE_BACKDROP | NODE_SKINNED | NODE_UNPICKABLE,
    NODE_VERSION_SHIFT = 8, // the bits from here up: the nodes' version as its world matrix was last worked out
};

// What moving a node touches: one cache line.
typedef struct Node {
    kish_transform local;
    uint32_t generation; // 0 in a free slot
    uint32_t flags;
    uint32_t parent, first_child;
    uint32_t next;     // the next sibling, or the next free slot
    uint32_t previous; // the first child's is the last child
} Node;

// What makes a node a camera or a light. A clone gets a copy of its bytes, and another reference to `shared`.
typedef struct Component {
    Object object;
    uint32_t size;
    void* shared; // an object, or NULL
} Component;

struct Recipe;

// How a mesh whose own opacity is below 1 is drawn.
typedef struct Fading {
    void (*describe)(struct Recipe* recipe); // after its material
    uint32_t variant;                        // from 1 to 3
} Fading;

typedef struct NodeContent {
    Box box; // around the mesh, in its own space
    struct Geometry* geometry;
    struct Material* material;
    Component* component;
    struct Attachment* attachments;
    struct Repeater* repeater; // the one of those that draws it many times over, or NULL
    const Fading* fading;      // or NULL
    char* name;
    uint32_t scene; // the generation of the scene that it is in, or 0
    uint32_t copy;  // while it is being cloned; else 0
} NodeContent;

// What shaders know of a mesh beside its matrix. Its draw list writes it.
typedef struct NodeInfo {
    uint32_t material_at; // in vectors, within the engine's `data`
    uint32_t light_mask;
    uint32_t attachment_at; // likewise; the attachment that deforms the mesh writes this
    float opacity;          // while it has a Fading
} NodeInfo;

// A mesh's neighbours in its geometry's list. The last one's `next` is 0, and the first one's `previous` means nothing.
typedef struct Sharers {
    uint32_t next, previous;
} Sharers;

typedef struct Nodes {
    ARRAY(Node) links;
    ARRAY(NodeContent) contents;
    ARRAY(Sharers) sharers;
    ARRAY(Box) boxes; // around each mesh, in the world
    Mirror worlds;    // an Affine each
    Mirror infos;     // a NodeInfo each
    ARRAY(uint32_t) dirty;
    uint32_t dirty_parents; // not zero if one of those may lie below another
    uint32_t moved_roots;   // until a node is next marked, that many at its start head the subtrees that last moved
    uint32_t first_free;
    uint32_t version; // rises when any world matrix changes

    // Where the world matrices and boxes count from. It is zero while `precision` is NULL, and all nodes move with it.
    // To keep a place in their space from frame to frame, keep the origin beside it.
    kish_dvec3 origin;
    const struct Precision* precision;
} Nodes;

kish_result kish_open_nodes(kish_engine* engine);
void kish_close_nodes(kish_engine* engine);

// A root at the origin, or 0 on failure. The arrays may move.
uint32_t kish_add_node(kish_engine* engine);
// Frees it and all below it.
void kish_remove_node(kish_engine* engine, uint32_t node);
// Makes it the last child of `parent`, which may be 0 and must not be below it.
void kish_link_node(kish_engine* engine, uint32_t node, uint32_t parent);
void kish_move_to_scene(kish_engine* engine, uint32_t root, uint32_t scene);

// A new root with a zeroed component, whose type's `finish` is kish_finish_component. NULL on failure.
void* kish_add_component_node(kish_engine* engine, const ObjectType* type, size_t size, uint32_t* node);
void kish_finish_component(kish_engine* engine, void* component);
// NULL, with the error recorded, if the handle names no node with such a component.
void* kish_resolve_component(kish_engine* engine, const ObjectType* type, kish_node handle);

// Call it on changing a node's local transform, flags or box.
void kish_mark_dirty(Nodes* nodes, uint32_t root);
// Brings the dirty nodes' world matrices, boxes and flags up to date.
void kish_update_transforms(kish_engine* engine);

// The box around the visible meshes at and below `root`, or else in the scene of that generation.
kish_bounds kish_measure_nodes(kish_engine* engine, uint32_t root, uint32_t scene);

// 0 for a bad handle, and only the second records that.
static inline uint32_t kish_find_index(const Nodes* nodes, kish_node handle) {
    uint32_t index = (uint32_t)handle.id, generation = (uint32_t)(handle.id >> 32);
    return index < nodes->links.count && generation && nodes->links.items[index].generation == generation ? index : 0;
}

uint32_t kish_resolve_node(kish_engine* engine, kish_node handle);

static inline kish_node kish_handle_of(const Nodes* nodes, uint32_t node) {
    return (kish_node){(uint64_t)nodes->links.items[node].generation << 32 | node};
}

// Whether its world matrix changed after the nodes had that version. Once in 2^24 versions it says so needlessly.
static inline bool kish_moved_since(const Nodes* nodes, uint32_t node, uint32_t version) {
    uint32_t lead = (nodes->links.items[node].flags >> NODE_VERSION_SHIFT) - version;
    return (lead & UINT32_MAX >> NODE_VERSION_SHIFT) < nodes->version - version;
}

static inline Affine* kish_worlds(const Nodes* nodes) {
    return (Affine*)nodes->worlds.bytes.items;
}

// Walking a subtree, parents first and with no stack: the node after all that is below `node`, and the very next.
// Both give 0 at the end. They are not static, so that a build for size keeps one copy and not one for each file.
inline uint32_t kish_skip_node(const Node* links, uint32_t root, uint32_t node) {
    while (node != root && !links[node].next) node = links[node].parent;
    return node == root ? 0 : links[node].next;
}

inline uint32_t kish_next_node(const Node* links, uint32_t root, uint32_t node) {
    return links[node].first_child ? links[node].first_child : kish_skip_node(links, root, node);
}

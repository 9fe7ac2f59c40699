// Lights and cameras. A file describes each once, and every node that refers to it gets one as its last child.
#pragma once

#include "load/gltf/gltf.h"

typedef struct GltfMount {
    kish_node node;
    uint32_t next; // another of the same description, or 0
} GltfMount;

typedef struct GltfMounts {
    const Json* descriptions;
    uint32_t* first;   // for each description, a place in `items`, or 0
    GltfMount items[]; // one after the index of the file's node
} GltfMounts;

// `find` gives the description that a node refers to, or NULL. `create` gives null on failure, or to leave one out.
// Free the result.
GltfMounts* kish_gltf_mount(Gltf* gltf, const Json* descriptions,
                            const Json* (*find)(Gltf* gltf, const Json* node, const Json* descriptions),
                            kish_node (*create)(Gltf* gltf, const Json* description));

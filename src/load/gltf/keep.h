// What a feature leaves on a model's nodes, for calls after the load. Clones share it.
#pragma once

#include "load/gltf/gltf.h"

// The node then holds `object`. `tag` is any address that is the caller's alone. A NULL object fails the load.
void kish_gltf_keep(Gltf* gltf, uint32_t node, const void* tag, void* object);
// NULL if the node has none.
void* kish_gltf_kept_on(const kish_engine* engine, uint32_t node, const void* tag);
// The first at or below `root`; NULL if there is none, or for a bad handle, which is an error.
void* kish_gltf_kept_below(kish_engine* engine, kish_node root, const void* tag);

// JSON that a model keeps for its program, on the nodes that stand for the parts of the file.
#pragma once

#include "load/gltf/gltf.h"

#include <kish/gltf_data.h>

enum { GLTF_OWNER_COUNT = KISH_GLTF_FILE + 1 };

typedef struct GltfDataKind {
    // The value to keep for a part of the file, or NULL.
    const Json* (*find)(Gltf* gltf, const Json* json, kish_gltf_owner owner);
    char tags[GLTF_OWNER_COUNT]; // only their addresses count
} GltfDataKind;

void kish_gltf_keep_data(Gltf* gltf, const GltfDataKind* kind);
const kish_json* kish_gltf_find_data(kish_engine* engine, kish_node node, kish_gltf_owner owner,
                                     const GltfDataKind* kind);

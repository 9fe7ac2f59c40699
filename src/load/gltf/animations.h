// For an extension that aims channels. Each call adds a track that plays the channel's sampler.
#pragma once

#include "load/gltf/gltf.h"

#include <kish/animation.h>

#define GLTF_NODE_PATHS "translation\0rotation\0scale\0weights\0"
enum { GLTF_NODE_PATH_COUNT = 4 };

typedef struct GltfChannel GltfChannel;

// `json` is the node, and `path` a position among GLTF_NODE_PATHS. A node of another scene, or weights that there are
// not, get no track.
void kish_gltf_drive_node(const GltfChannel* channel, const Json* json, uint32_t path);
void kish_gltf_drive_custom(const GltfChannel* channel, kish_node node, uint32_t width, kish_custom_property property);

// An atlas's frames lie in the engine's `data`, where shaders read them.
#pragma once

#include "gpu/texture.h"
#include "scene/engine.h"

#include <kish/sprite_atlas.h>

// It matches find_sprite in sprite.wgsl.
typedef struct AtlasFrame {
    kish_atlas_frame frame;
    float unused[2];
} AtlasFrame;

typedef struct Atlas {
    Object object;
    Texture* texture;
    kish_sampler sampler;
    Block frames;
    uint32_t frame_count;
} Atlas;

extern const ObjectType kish_atlas_type;

// Zero while the texture loads.
kish_size kish_size_of_atlas(kish_engine* engine, const Atlas* atlas);
kish_result kish_check_frame_index(kish_engine* engine, const Atlas* atlas, uint32_t frame);

// They move when the heap grows.
static inline const AtlasFrame* kish_frames_of(const kish_engine* engine, const Atlas* atlas) {
    return (const AtlasFrame*)(engine->data.mirror.bytes.items + atlas->frames.offset);
}

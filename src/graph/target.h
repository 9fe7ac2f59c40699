// Render targets: textures whose images the frame graph provides.
#pragma once

#include "gpu/texture.h"

#include <kish/frame_graph.h>

typedef struct Target {
    Texture texture; // as materials see it: only a view, and only while they may sample it
    kish_target_def def;
    bool is_storage; // its one writer fills it in compute, as it prepares, and has no render pass

    // Borrowed from the pool. One that is not kept has them only in a frame that draws it.
    WGPUTexture image;
    WGPUTextureView view, srgb_view, multisampled, depth;
    bool has_samples; // its latest pass left the picture in the multisampled image too

    // In this frame.
    bool sampled; // by some material
    bool awaited; // its writer could not run
} Target;

// NULL for anything else, such as an ordinary texture or NULL.
static inline Target* kish_as_target(void* object) {
    Texture* texture = object;
    return texture && texture->object.type == &kish_texture_type && texture->is_target ? object : NULL;
}

static inline bool kish_is_filterable(const Target* target) {
    return target->def.format < KISH_FORMAT_R32F;
}

// NULL, with the error recorded, if the handle names no render target.
Target* kish_resolve_target(kish_engine* engine, kish_texture handle);
// Passes any handle but that of a 32-bit target.
kish_result kish_check_blendable(kish_engine* engine, kish_texture handle);
WGPUTextureFormat kish_target_format_of(const Target* target);
// Zero while it follows a surface that has no size, or has gone.
kish_size kish_target_size(kish_engine* engine, const Target* target);
// Gives materials this frame's view, or none.
void kish_show_target(kish_engine* engine, Target* target, bool shown);

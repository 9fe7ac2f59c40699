// What windows and off-screen images have in common: a size, and a view to draw each frame into.
#pragma once

#include "base/object.h"
#include "gpu/image.h"

#include <kish/surface.h>

typedef struct Surface Surface;

typedef struct SurfaceKind {
    // Sets `view`, or leaves it NULL to skip the frame.
    kish_result (*acquire)(kish_engine* engine, Surface* surface);
    void (*present)(Surface* surface);
    kish_result (*resize)(kish_engine* engine, Surface* surface, kish_size size); // may be NULL
    void (*finish)(kish_engine* engine, Surface* surface);
} SurfaceKind;

// The first field of each kind of surface.
struct Surface {
    Object object;
    const SurfaceKind* kind;
    kish_size size; // zero while nothing can be drawn
    WGPUTextureFormat format;
    WGPUTextureView view; // between acquiring and presenting
    uint64_t scene;       // the id of the scene that it shows

    bool skipped;       // in this frame
    bool keeps_picture; // as a Window may
    uint64_t blank_key; // a hash of the latest frame if that was only a clear, and else 0

    // What a pass needs beside the view, made to match it.
    kish_size attachment_size;
    WGPUTextureFormat attachment_format, depth_format;
    WGPUTextureView multisampled, depth;
    bool stores_attachments; // a task of this frame needs them as its own scene leaves them
};

#define KISH_DEPTH_FORMAT WGPUTextureFormat_Depth32Float

extern const ObjectType kish_surface_type;

void* kish_create_surface(kish_engine* engine, const SurfaceKind* kind, size_t size);
// An image to draw into, with the engine's sample count.
kish_result kish_create_attachment(kish_engine* engine, kish_size size, WGPUTextureFormat format,
                                   WGPUTextureView* view);
kish_result kish_ready_attachments(kish_engine* engine, Surface* surface);
// To a new device. Its picture is gone until the next frame.
kish_result kish_move_surface(kish_engine* engine, Surface* surface);
// Readies the view, unless the frame is to be skipped.
kish_result kish_acquire_surface(kish_engine* engine, Surface* surface);

// The attachment that draws a mesh many times over, from buffers of its own.
#pragma once

#include "scene/attachment.h"

struct DrawItem;
struct ScenePass;

typedef struct Repeater {
    Attachment attachment;
    // It comes after the deformer's part of the shader, and its bindings are this mesh's alone.
    void (*describe)(struct Recipe* recipe, const struct Repeater* repeater);
    // Just before each render pass that draws it.
    kish_result (*prepare)(kish_engine* engine, const struct DrawItem* item, const struct ScenePass* pass);
    // Into the encoder that is not NULL, leaving `nodes` bound as it was. That holds for as long as the draw list does.
    void (*draw)(const struct Repeater* repeater, WGPURenderPassEncoder pass, WGPURenderBundleEncoder bundle,
                 WGPUBuffer nodes);
    bool is_instanced_mesh; // each copy is the whole geometry; see instance/instance_set.h
} Repeater;

// A Repeater's `draw`, for one that keeps the command in a buffer. A new count then undoes no bundle.
#pragma once

#include "shader/pipeline.h"

// `buffer` starts with drawIndexedIndirect's arguments, and has the node's index at `node_at`.
static inline void kish_draw_repeated(WGPUBuffer buffer, uint64_t node_at, WGPURenderPassEncoder pass,
                                      WGPURenderBundleEncoder bundle, WGPUBuffer nodes) {
    if (pass) {
        wgpuRenderPassEncoderSetVertexBuffer(pass, VERTEX_SLOT_INSTANCES, buffer, node_at, WGPU_WHOLE_SIZE);
        wgpuRenderPassEncoderDrawIndexedIndirect(pass, buffer, 0);
        wgpuRenderPassEncoderSetVertexBuffer(pass, VERTEX_SLOT_INSTANCES, nodes, 0, WGPU_WHOLE_SIZE);
        return;
    }
    wgpuRenderBundleEncoderSetVertexBuffer(bundle, VERTEX_SLOT_INSTANCES, buffer, node_at, WGPU_WHOLE_SIZE);
    wgpuRenderBundleEncoderDrawIndexedIndirect(bundle, buffer, 0);
    wgpuRenderBundleEncoderSetVertexBuffer(bundle, VERTEX_SLOT_INSTANCES, nodes, 0, WGPU_WHOLE_SIZE);
}

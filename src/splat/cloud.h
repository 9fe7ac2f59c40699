// Clouds: meshes that draw splats. All those in a pass are sorted together, and the furthest draws them all.
#pragma once

#include "base/listener.h"
#include "scene/geometry.h"
#include "scene/material.h"
#include "scene/repeater.h"
#include "splat/splat_set.h"

// As in the shaders.
enum { SPLATS_A_BATCH = 256, PROJECTED_SIZE = 32, SPLAT_GROUP_SIZE = 256, KEYS_A_TILE = 2048, SORT_DIGITS = 256 };
enum { MOST_GROUPS = 65535 }; // WebGPU's limit on a dispatch

// It matches Cloud in splat_cloud.wgsl, and starts with an indirect draw.
typedef struct CloudHeader {
    uint32_t index_count, batch_count, first_index, first_vertex, first_instance;
    uint32_t node, first_slot, count, degree, flags;
} CloudHeader;

typedef struct Cloud {
    Repeater repeater;
    struct SplatRoom* room;
    SplatSet* set;
    uint32_t node;
    Mirror header;
    bool has_slots; // it is shown, and fits the room
} Cloud;

// What an engine's clouds share; it lasts while there are any. Each shown splat has a slot in its buffers. Passes are
// encoded one after another, so each fills them just before it draws.
typedef struct SplatRoom {
    Listener listener;
    ARRAY(Cloud*) clouds;
    Geometry* batch;
    Material* material;

    uint32_t slot_count, capacity;
    WGPUBuffer sorting;   // see splat_sorting.wgsl
    WGPUBuffer ranks;     // a word for each slot: its key, and after the sort its place from 1; 0 if it is culled
    WGPUBuffer projected; // far to near; the sort borrows it first
    WGPUBuffer patch_sorting, pairs;      // see splat_patches.wgsl; both NULL unless there is room to paint
    uint32_t pair_capacity, pairs_wanted; // the second by the passes so far
    uint32_t painted_from;                // the fewest splats that are worth it
    uint64_t filled_for;                  // a hash of all that those rest on, or 0
    bool any_faded, has_failed;
} SplatRoom;

// cloud.c
extern const AttachmentType kish_cloud_type;
// Makes a node the cloud of a sealed set, in place of any mesh that it was.
kish_result kish_make_cloud(kish_engine* engine, uint32_t node, SplatSet* set);

// room.c
bool kish_enter_splat_room(kish_engine* engine, Cloud* cloud);
void kish_leave_splat_room(kish_engine* engine, Cloud* cloud);

// For splat_sorting.wgsl; NULL on failure.
WGPUBuffer kish_create_sorting(kish_engine* engine, size_t keys);

// look.c: the geometry and material of all clouds, for the caller to release; NULL on failure.
Geometry* kish_create_splat_batch(kish_engine* engine);
Material* kish_create_splat_material(kish_engine* engine);
void kish_describe_cloud(Recipe* recipe, const Repeater* repeater);

struct DrawList;

// order.c
// The cloud at that place in the order of drawing, or NULL.
const Cloud* kish_cloud_at(const struct DrawList* list, uint32_t place);
kish_result kish_order_splats(kish_engine* engine, const struct DrawItem* item, const struct ScenePass* pass);
// `bindings` are those of splat_sort_keys.wgsl.
kish_result kish_sort_keys(kish_engine* engine, WGPUComputePassEncoder steps, const Bindings* bindings,
                           uint32_t most_keys, int rounds);
void kish_draw_cloud(const Repeater* repeater, WGPURenderPassEncoder pass, WGPURenderBundleEncoder bundle,
                     WGPUBuffer nodes);

// painting.c
typedef struct Painting {
    const Wgsl* blend;      // NULL where the triangles must serve
    WGPUTextureView depths; // of the meshes in view, or NULL
} Painting;

kish_result kish_make_painting_room(kish_engine* engine, SplatRoom* room);
// Settles how a pass's `count` splats are drawn, and encodes what painting needs first.
kish_result kish_begin_painting(kish_engine* engine, SplatRoom* room, const struct ScenePass* pass, uint32_t count,
                                Painting* painting);
// After the projection.
kish_result kish_paint_splats(kish_engine* engine, const Cloud* drawer, const struct ScenePass* pass,
                              const Painting* painting, WGPUComputePassEncoder steps);

// mesh_depths.c: it takes a painting that has a `blend`, and may change that.
kish_result kish_draw_mesh_depths(kish_engine* engine, const struct ScenePass* outer, Painting* painting);

static inline Cloud* kish_cloud_of(const kish_engine* engine, uint32_t node) {
    return kish_find_attachment(engine, node, &kish_cloud_type);
}

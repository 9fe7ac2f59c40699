// What the tasks that draw a scene share.
#pragma once

#include "graph/mesh_list.h"
#include "render/scene_pass.h"

// The first field of each.
typedef struct SceneTask {
    GraphTask task;
    kish_node camera; // or null for the scene's
    float jitter[2];  // in pixels, right and up: how far a render task moves its next picture
    MeshList list;
    ScenePass pass;
} SceneTask;

// Like kish_wire_task. `material` may be null.
kish_result kish_wire_scene_task(kish_engine* engine, SceneTask* self, const Wiring* wiring, kish_scene scene,
                                 kish_node camera, kish_material material);
// The camera that it looks through now, or null.
kish_node kish_camera_of(kish_engine* engine, const SceneTask* self);
// For `prepare`, with a camera: the plain pass over its list, whose hooks have the task as their context.
PassDef kish_pass_def_of(kish_engine* engine, SceneTask* self);

// These serve in a TaskKind and in PassHooks.
bool kish_declare_scene_task(kish_engine* engine, GraphTask* task);
void kish_draw_scene_task(kish_engine* engine, GraphTask* task, WGPURenderPassEncoder pass);
void kish_finish_scene_task(kish_engine* engine, GraphTask* task);
Material* kish_choose_from_list(void* context, uint32_t node, Material* own);

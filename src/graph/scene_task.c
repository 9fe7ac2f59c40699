#include "graph/scene_task.h"

#include "render/frame_graph.h"
#include "scene/camera.h"

// A null handle gives NULL. False for a bad one.
static bool find_material(kish_engine* engine, kish_material handle, Material** material) {
    *material = handle.id ? kish_resolve(engine, &kish_material_type, handle.id) : NULL;
    return *material || !handle.id;
}

kish_result kish_wire_scene_task(kish_engine* engine, SceneTask* self, const Wiring* wiring, kish_scene scene,
                                 kish_node camera, kish_material material) {
    Material* override;
    if (!kish_resolve(engine, &kish_scene_type, scene.id) || !find_material(engine, material, &override) ||
        (camera.id && !kish_resolve_component(engine, &kish_camera_type, camera))) {
        return kish_failure(engine);
    }
    GraphTask* task = &self->task;
    uint64_t old_outputs = kish_hash(0, (const void*)task->outputs, sizeof task->outputs);
    KISH_TRY(kish_wire_task(engine, task, wiring));
    if (task->scene != scene.id) self->pass.layout_version = engine->layout_version - 1; // its lights are others
    if (task->scene != scene.id || self->list.material != override ||
        old_outputs != kish_hash(0, (const void*)task->outputs, sizeof task->outputs)) {
        self->list.version++;
    }
    kish_retain(override);
    kish_release(engine, self->list.material);
    self->list.material = override;
    self->camera = camera;
    task->scene = scene.id;
    task->has_depth = true;
    return KISH_OK;
}

kish_node kish_camera_of(kish_engine* engine, const SceneTask* self) {
    const Scene* scene = kish_find(engine, NULL, self->task.scene);
    kish_node camera = self->camera.id || !scene ? self->camera : scene->camera;
    return scene && kish_find_index(&engine->nodes, camera) ? camera : (kish_node){0};
}

Material* kish_choose_from_list(void* context, uint32_t node, Material* own) {
    const MeshChoice* choice = &((const SceneTask*)context)->list.choices.items[node];
    return !choice->shown ? NULL : choice->material ? choice->material : own;
}

static void describe_list(Recipe* recipe, void* context) {
    kish_describe_list(recipe, &((SceneTask*)context)->list);
}

PassDef kish_pass_def_of(kish_engine* engine, SceneTask* self) {
    return (PassDef){.scene = kish_find(engine, NULL, self->task.scene),
                     .view = kish_view_through(engine, kish_camera_of(engine, self), self->task.size),
                     .hooks = {kish_choose_from_list, describe_list},
                     .context = self,
                     .version = self->list.version};
}

// Without its scene or camera it only clears.
bool kish_declare_scene_task(kish_engine* engine, GraphTask* task) {
    SceneTask* self = (SceneTask*)task;
    self->pass.drawable = false;
    if (!kish_camera_of(engine, self).id) return true;
    engine->lost_task |= kish_settle_list(engine, &self->list, task, kish_tag_of(kish_find(engine, NULL, task->scene)));
    kish_add_read(engine, task->scene);
    for (uint32_t i = 0; i < self->list.sampled.count; i++) kish_add_read(engine, self->list.sampled.items[i]);
    return true;
}

void kish_draw_scene_task(kish_engine* engine, GraphTask* task, WGPURenderPassEncoder pass) {
    kish_encode_scene_pass(engine, &((SceneTask*)task)->pass, pass);
}

void kish_finish_scene_task(kish_engine* engine, GraphTask* task) {
    SceneTask* self = (SceneTask*)task;
    kish_free_scene_pass(engine, &self->pass);
    kish_free_list(engine, &self->list);
}

static MeshList* resolve_list(kish_engine* engine, kish_task handle) {
    GraphTask* task = kish_resolve(engine, &kish_task_type, handle.id);
    if (task && task->kind->draw == kish_draw_scene_task) return &((SceneTask*)task)->list;
    if (task) KISH_FAIL(engine, KISH_ERROR_INVALID_HANDLE, "the task draws no scene");
    return NULL;
}

kish_result kish_add_to_task(kish_engine* engine, kish_task task, kish_node node, kish_material material) {
    MeshList* list = resolve_list(engine, task);
    Material* override;
    if (!list || !find_material(engine, material, &override)) return kish_failure(engine);
    return kish_list_node(engine, list, node, override);
}

kish_result kish_remove_from_task(kish_engine* engine, kish_task task, kish_node node) {
    MeshList* list = resolve_list(engine, task);
    return list ? kish_unlist_node(engine, list, node) : kish_failure(engine);
}

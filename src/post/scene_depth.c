// The colour's own depth buffer would not do: it is multisampled, so it has no depth at a pixel's centre, storing it
// costs more than this whole pass, and it lacks blended meshes.
#include "post/scene_depth.h"

#include "graph/scene_task.h"

#include <kish/geometry_renderer.h>

Texture* kish_scene_depth_of(kish_engine* engine, PostTask* task) {
    if (!task->render) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the post task draws no scene, so it has no depths of its own");
        return NULL;
    }
    if (!task->depth) {
        Target* target = kish_create_inner_target(engine, KISH_FORMAT_R16F);
        if (!target) return NULL;
        kish_geometry_task_def def = kish_default_geometry_task_def();
        def.scene.id = task->render->task.scene;
        def.channels[0] = (kish_channel_output){KISH_CHANNEL_VIEW_DEPTH, {kish_id_of(target)}};
        task->depth = kish_adopt_handle(engine, kish_create_geometry_task(engine, &def).id);
        kish_release(engine, target);
        if (!task->depth) return NULL;
        task->depth->task.parent = kish_id_of(task);
    }
    return &task->depth->task.outputs[0]->texture;
}

kish_texture kish_get_scene_depth(kish_engine* engine, kish_task task) {
    PostTask* self = kish_resolve_post_task(engine, task);
    return (kish_texture){self ? kish_id_of(kish_scene_depth_of(engine, self)) : 0};
}

// A post task whose source is a scene, which a render task draws as its first step.
#include "base/listener.h"
#include "gpu/surface.h"
#include "graph/scene_task.h"
#include "post/image_processing_effect.h"

typedef struct ScenePostTask {
    PostTask base;
    bool follows_scene; // to whichever surface shows it
} ScenePostTask;

// A scene that no surface shows is paused, so the render task must not play it.
static void follow_scene(kish_engine* engine, PostTask* self) {
    GraphTask* render = &self->render->task;
    const Scene* scene = kish_find(engine, NULL, render->scene);
    bool follows = ((ScenePostTask*)self)->follows_scene;
    if (follows) self->last.task.surface = scene ? kish_id_of(kish_surface_of(engine, scene)) : 0;
    render->disabled = follows && !self->last.task.surface;
    if (self->depth) self->depth->task.disabled = render->disabled;
}

static void hear(kish_engine* engine, void* listener, const Event* event) {
    if (event->type == EVENT_POLL) follow_scene(engine, kish_find(engine, NULL, ((Listener*)listener)->owner));
}

static void resize(const SceneTask* step, kish_size size) {
    step->task.outputs[0]->def.width = size.width;
    step->task.outputs[0]->def.height = size.height;
}

static bool begin(Plan* plan) {
    PostTask* self = plan->task;
    follow_scene(plan->engine, self);
    if (self->render->task.disabled) return false;
    kish_size size = kish_output_size(plan->engine, self);
    resize(self->render, size);
    if (self->depth) {
        resize(self->depth, size);
        self->depth->camera = self->render->camera;
    }
    const Scene* scene = kish_find(plan->engine, NULL, self->render->task.scene);
    plan->opaque = scene && scene->clear_color.a >= 1;
    return true;
}

static void end(Plan* plan) {
    if (plan->format != KISH_FORMAT_RGBA8) kish_process_image(plan, NULL);
}

static const PostHooks HOOKS = {begin, end};

kish_scene_post_task_def kish_default_scene_post_task_def(void) {
    return (kish_scene_post_task_def){KISH_COOKIE, .name = "post", .hdr = true, .multisampled = true};
}

static kish_result wire(kish_engine* engine, PostTask* self, kish_scene scene, const kish_scene_post_task_def* def,
                        kish_texture picture) {
    const Scene* found = kish_resolve(engine, &kish_scene_type, scene.id);
    if (!found || !picture.id) return kish_failure(engine);
    kish_post_task_def post = {KISH_COOKIE, def->name, def->output, picture, .blend = def->blend};
    bool follows = !post.output.surface.id && !post.output.target.id;
    if (follows) post.output.surface.id = found->surface;
    if (follows && !found->surface)
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the scene has no surface, so the task needs an output");

    kish_render_task_def render = kish_default_render_task_def();
    render.output.target = picture;
    render.scene = scene;
    render.camera = def->camera;
    render.linear = def->hdr;
    SceneTask* step = kish_adopt_handle(engine, kish_create_render_task(engine, &render).id);
    if (!step || kish_wire_post_task(engine, self, &post)) {
        kish_release(engine, step);
        return kish_failure(engine);
    }
    kish_release(engine, self->render);
    self->render = step;
    step->task.parent = kish_id_of(self);
    ((ScenePostTask*)self)->follows_scene = follows;
    return KISH_OK;
}

static kish_result set_up(kish_engine* engine, PostTask* self, kish_scene scene,
                          const kish_scene_post_task_def* given) {
    kish_scene_post_task_def def = given ? *given : kish_default_scene_post_task_def();
    KISH_TRY(kish_check_def(engine, &def));
    kish_target_def target = kish_default_target_def();
    target.format = def.hdr ? KISH_FORMAT_RGBA16F : KISH_FORMAT_RGBA8;
    target.multisampled = def.multisampled;
    kish_texture picture = kish_create_render_target(engine, &target);
    kish_result result = wire(engine, self, scene, &def, picture);
    kish_release(engine, kish_adopt_handle(engine, picture.id));
    return result;
}

kish_task kish_create_scene_post_task(kish_engine* engine, kish_scene scene, const kish_scene_post_task_def* def) {
    static const ListenerType TYPE = {hear};
    PostTask* self = kish_begin_post_task(engine, sizeof(ScenePostTask));
    if (!self || !kish_create_listener(engine, &TYPE, sizeof(Listener), kish_id_of(self)))
        return kish_hand_over_task(engine, self, kish_failure(engine));
    self->hooks = &HOOKS;
    return kish_hand_over_task(engine, self, set_up(engine, self, scene, def));
}

kish_result kish_set_scene_post_task(kish_engine* engine, kish_task task, const kish_scene_post_task_def* def) {
    PostTask* self = kish_resolve_post_task(engine, task);
    if (!self) return kish_failure(engine);
    if (!self->render) return KISH_FAIL(engine, KISH_ERROR_INVALID_HANDLE, "the post task draws no scene");
    return set_up(engine, self, (kish_scene){self->render->task.scene}, def);
}

// The task that draws a scene to its surface. Tasks that prepare something for it say that they write the scene.
#include "base/listener.h"
#include "gpu/surface.h"
#include "render/frame_graph.h"
#include "render/scene_pass.h"

typedef struct RenderTask {
    Listener listener; // its owner is the scene
    ScenePass pass;
} RenderTask;

static kish_result run(kish_engine* engine, void* context, WGPUCommandEncoder encoder) {
    RenderTask* task = context;
    const Scene* scene = kish_find(engine, NULL, task->listener.owner);
    const Surface* surface = kish_surface_of(engine, scene);
    PassTarget target = {surface->view,   surface->multisampled, surface->depth,
                         surface->format, scene->clear_color,    NULL};
    return kish_draw_scene(engine, &task->pass, scene, &target, encoder);
}

static void hear(kish_engine* engine, void* listener, const Event* event) {
    const Scene* scene = kish_find(engine, NULL, ((Listener*)listener)->owner);
    if (!kish_surface_of(engine, scene)) return;
    if (event->type == EVENT_ADVANCE) {
        float delta = scene->fixed_delta > 0 ? scene->fixed_delta : event->delta_seconds;
        kish_dispatch(engine, &(Event){EVENT_ANIMATE, scene->object.id, .delta_seconds = delta});
        kish_dispatch(engine, &(Event){EVENT_BEFORE_RENDER, scene->object.id, .delta_seconds = delta});
    } else if (event->type == EVENT_SCHEDULE) {
        kish_add_task(engine, &(Task){run, listener, .writes = scene->surface, .reads = {scene->object.id}});
    }
}

static void finish(kish_engine* engine, void* listener) {
    kish_free_scene_pass(engine, &((RenderTask*)listener)->pass);
}

kish_scene kish_create_scene(kish_engine* engine, kish_surface surface) {
    static const ListenerType TYPE = {hear, finish};
    if (!kish_resolve(engine, &kish_surface_type, surface.id)) return (kish_scene){0};
    Scene* scene = kish_create_object(engine, &kish_scene_type, sizeof *scene);
    if (!scene || !kish_create_listener(engine, &TYPE, sizeof(RenderTask), scene->object.id)) {
        kish_disown(engine, scene);
        return (kish_scene){0};
    }
    scene->clear_color = (kish_color4){0.2F, 0.2F, 0.3F, 1};
    kish_scene handle = {scene->object.id};
    kish_set_scene_surface(engine, handle, surface);
    return handle;
}

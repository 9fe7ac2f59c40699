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
    Surface* surface = kish_surface_of(engine, scene);
    KISH_TRY(kish_ready_attachments(engine, surface));
    PassTarget target = {.formats = {1, engine->gpu.samples, surface->depth_format, {surface->format}},
                         .depth = surface->depth,
                         .stores_samples = surface->stores_attachments,
                         .stores_depth = surface->stores_attachments,
                         .defers_resolve = surface->stores_attachments,
                         .colors = {{surface->view, surface->multisampled, scene->clear_color}}};
    if (!kish_find_index(&engine->nodes, scene->camera))
        return kish_draw_scene(engine, &task->pass, NULL, &target, encoder);
    PassDef def = {scene, kish_view_through(engine, scene->camera, surface->size)};
    return kish_draw_scene(engine, &task->pass, &def, &target, encoder);
}

// A page often has no camera until its model is there. Clearing it each frame would take the GPU from that load.
static bool repeats_blank_frame(kish_engine* engine, const Scene* scene, Surface* surface) {
    uint64_t old_key = surface->blank_key;
    bool blank = surface->keeps_picture && !kish_find_index(&engine->nodes, scene->camera);
    uint64_t size = (uint64_t)surface->size.width << 32 | surface->size.height;
    surface->blank_key = blank ? kish_hash(size, &scene->clear_color, sizeof scene->clear_color) : 0;
    return blank && surface->blank_key == old_key;
}

static void hear(kish_engine* engine, void* listener, const Event* event) {
    const Scene* scene = kish_find(engine, NULL, ((Listener*)listener)->owner);
    Surface* surface = kish_surface_of(engine, scene);
    if (!surface) return;
    if (event->type == EVENT_ADVANCE) {
        kish_advance_scene(engine, scene, event->delta_seconds);
    } else if (event->type == EVENT_SCHEDULE && !repeats_blank_frame(engine, scene, surface)) {
        surface->stores_attachments = false;
        kish_add_task(engine, &(Task){run, listener, "scene"});
        kish_add_read(engine, scene->object.id);
        kish_add_write(engine, scene->surface);
    }
}

static void finish(kish_engine* engine, void* listener) {
    kish_free_scene_pass(engine, &((RenderTask*)listener)->pass);
}

kish_scene kish_create_scene(kish_engine* engine, kish_surface surface) {
    static const ListenerType TYPE = {hear, finish};
    if (surface.id && !kish_resolve(engine, &kish_surface_type, surface.id)) return (kish_scene){0};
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

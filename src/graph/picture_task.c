// The public render task: a scene's picture, through any camera and into any output.
#include "graph/scene_task.h"
#include "math/handedness.h"

#include <kish/camera.h>
#include <math.h>

typedef struct PictureTask {
    SceneTask base;
    kish_render_task_def def;
} PictureTask;

static bool declare(kish_engine* engine, GraphTask* task) {
    const kish_render_task_def* def = &((PictureTask*)task)->def;
    const Scene* scene = kish_find(engine, NULL, task->scene);
    kish_color4 color = scene && def->clearing == KISH_CLEAR_AS_SCENE ? scene->clear_color : def->clear_color;
    task->clear_colors[0] = def->linear ? kish_to_linear(color) : color;
    return kish_declare_scene_task(engine, task);
}

static void spend_jitter(SceneTask* self, kish_mat4* projection) {
    for (float* column = projection->m; column < projection->m + 16; column += 4) {
        column[0] += column[3] * self->jitter[0] * 2 / (float)self->task.size.width;
        column[1] += column[3] * self->jitter[1] * 2 / (float)self->task.size.height;
    }
    self->jitter[0] = self->jitter[1] = 0;
}

static kish_result prepare(kish_engine* engine, GraphTask* task, WGPUCommandEncoder encoder) {
    PictureTask* self = (PictureTask*)task;
    kish_node camera = kish_camera_of(engine, &self->base);
    if (!camera.id) return KISH_OK;
    PassDef def = kish_pass_def_of(engine, &self->base);
    def.has_earlier_depth = task->target.loads_depth;
    def.single_sampled = task->target.formats.samples == 1;
    if (self->def.linear) def.output = &kish_wgsl_linear_output;
    if (self->def.aspect > 0)
        def.view.projection = KISH_FLIP_PROJECTION(kish_get_projection_matrix(engine, camera, self->def.aspect));
    spend_jitter(&self->base, &def.view.projection);
    def.view.view_projection = kish_multiply_mat4(&def.view.projection, &def.view.view);
    return kish_prepare_scene_pass(engine, &self->base.pass, &def, &task->target.formats, encoder);
}

static const TaskKind KIND = {declare, prepare, kish_draw_scene_task, kish_finish_scene_task};

kish_render_task_def kish_default_render_task_def(void) {
    return (kish_render_task_def){KISH_COOKIE, .name = "render"};
}

static kish_result set_up(kish_engine* engine, PictureTask* self, const kish_render_task_def* given) {
    if (!self) return kish_failure(engine);
    kish_render_task_def def = given ? *given : kish_default_render_task_def();
    KISH_TRY(kish_check_def(engine, &def));
    KISH_TRY(kish_check_finite(engine, &def.clear_color, sizeof def.clear_color, KISH_TEXT("the clear colour")));
    if (def.clearing > KISH_CLEAR_NOTHING || !(def.aspect >= 0 && def.aspect < INFINITY)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "the clearing is unknown, or the aspect is not 0 or more");
    }
    KISH_TRY(kish_check_blendable(engine, def.output.target));
    Wiring wiring = {def.name ? def.name : "render", def.output};
    KISH_TRY(kish_wire_scene_task(engine, &self->base, &wiring, def.scene, def.camera, def.material));
    self->def = def;
    self->base.task.effect = def.clearing >= KISH_CLEAR_DEPTH ? TASK_DRAWS_OVER : TASK_CLEARS;
    self->base.task.keeps_depth = def.clearing == KISH_CLEAR_NOTHING;
    return KISH_OK;
}

kish_task kish_create_render_task(kish_engine* engine, const kish_render_task_def* def) {
    PictureTask* self = kish_create_task(engine, &KIND, sizeof *self);
    return kish_hand_over_task(engine, self, set_up(engine, self, def));
}

kish_result kish_set_render_task(kish_engine* engine, kish_task task, const kish_render_task_def* def) {
    return set_up(engine, kish_resolve_task(engine, &KIND, task), def);
}

#include "post/plan.h"

#include "gpu/block_format.h"
#include "gpu/surface.h"
#include "shader/departures.h"

#include <string.h>

static void finish_inner_step(kish_engine* engine, GraphTask* task) {
    kish_release(engine, ((InnerStep*)task)->target);
    kish_finish_step(engine, task);
}

static InnerStep* take_step(Plan* plan) {
    static const TaskKind KIND = {kish_declare_step, kish_prepare_step, kish_draw_step, finish_inner_step};
    kish_engine* engine = plan->engine;
    PostTask* owner = plan->task;
    if (plan->result) return NULL;
    if (plan->step_count < owner->steps.count) return owner->steps.items[plan->step_count++];
    bool has_room = kish_reserve(engine, &owner->steps.untyped, plan->step_count + 1, sizeof(void*));
    InnerStep* inner = has_room ? kish_create_task(engine, &KIND, sizeof *inner) : NULL;
    if (inner) inner->target = kish_create_inner_target(engine, KISH_FORMAT_RGBA8);
    if (!inner || !inner->target) {
        kish_disown(engine, inner);
        plan->result = kish_failure(engine);
        return NULL;
    }
    inner->step.task.parent = kish_id_of(owner);
    inner->step.task.viewport = (kish_viewport){0, 0, 1, 1};
    owner->steps.items[owner->steps.count++] = kish_adopt(inner);
    plan->step_count++;
    return inner;
}

static kish_result plan_step(Plan* plan, Step* step, Recipe* pass, Target* output) {
    const GraphTask* whole = &plan->task->last.task;
    for (uint32_t i = 0; i < pass->bindings.count && whole->outputs[0]; i++) {
        if (pass->bindings.objects[i] != whole->outputs[0]) continue;
        return KISH_FAIL(plan->engine, KISH_ERROR_CYCLE, "an effect of the task \"%s\" reads the task's own output",
                         whole->name);
    }
    memmove(step->task.name, whole->name, sizeof whole->name);
    step->task.effect = pass->layer == LAYER_MASKED ? TASK_DRAWS_OVER : TASK_COVERS;
    step->quad.blend = NULL;
    step->blend_constant = 0;
    step->drawn = NULL;
    return kish_plan_step(plan->engine, step, pass, output);
}

Step* kish_draw_pass_into(Plan* plan, Recipe* pass, Target* target) {
    InnerStep* inner = take_step(plan);
    if (inner) plan->result = plan_step(plan, &inner->step, pass, target);
    return plan->result ? NULL : &inner->step;
}

Texture* kish_draw_pass(Plan* plan, Recipe* pass, kish_size size, kish_target_format format) {
    InnerStep* inner = take_step(plan);
    if (!inner) return NULL;
    Target* target = inner->target;
    target->def.width = size.width;
    target->def.height = size.height;
    target->def.format = format;
    target->is_storage = kish_can_compute(pass, format);
    plan->result = plan_step(plan, &inner->step, pass, target);
    return plan->result ? NULL : &target->texture;
}

void kish_begin_side_pass(Plan* plan, Recipe* pass, Texture* source) {
    kish_begin_pass(pass, plan->engine);
    kish_use_image(pass, "source", source, KISH_FILTER_LINEAR);
}

void kish_open_picture(Plan* plan, Texture* image, kish_filter filter) {
    plan->image = image;
    plan->altered = !image;
    kish_begin_pass(&plan->pass, plan->engine);
    if (!image) return;
    kish_use_image(&plan->pass, "source", image, filter);
    kish_use(&plan->pass, image->def.levels > 1 ? &kish_wgsl_post_mipmapped_source : &kish_wgsl_post_source);
}

Texture* kish_settle_picture(Plan* plan, kish_filter filter) {
    kish_open_picture(plan, plan->altered ? kish_draw_pass(plan, &plan->pass, plan->size, plan->format) : plan->image,
                      filter);
    return plan->image;
}

Texture* kish_settle_filterable(Plan* plan, kish_filter filter) {
    if (plan->format == KISH_FORMAT_RGBA32F) {
        plan->format = KISH_FORMAT_RGBA16F;
        plan->altered = true;
    }
    return kish_settle_picture(plan, filter);
}

Recipe* kish_join_picture(Plan* plan, const Wgsl* wgsl) {
    // A pass that stays within these has room for any one of Kish's own effects.
    enum { MAX_JOINED_USES = MAX_USES / 2, MAX_JOINED_FLOATS = MAX_SCENE_VECTORS * 2, MAX_JOINED_IMAGES = 8 };
    Recipe* pass = &plan->pass;
    bool closed = pass->layer == LAYER_MASKED || pass->use_count > MAX_JOINED_USES ||
                  pass->param_floats > MAX_JOINED_FLOATS || pass->texture_count > MAX_JOINED_IMAGES;
    for (uint32_t i = 0; i < pass->use_count; i++) closed |= pass->uses[i].wgsl == wgsl; // its names would clash
    if (closed) kish_settle_picture(plan, plan->task->filter);
    if (plan->altered && plan->format == KISH_FORMAT_RGBA8)
        kish_use_with(pass, &kish_wgsl_post_clamp, NULL, pass->use_count);
    plan->altered = true;
    return pass;
}

kish_size kish_output_size(kish_engine* engine, PostTask* self) {
    GraphTask* task = &self->last.task;
    const Surface* surface = kish_find(engine, &kish_surface_type, task->surface);
    kish_size whole = surface ? surface->size : (kish_size){0};
    kish_place_viewport(task, task->outputs[0] ? kish_target_size(engine, task->outputs[0]) : whole);
    return task->size;
}

// With all four channels, which effects may fill.
static kish_target_format widen(const Target* target) {
    if (!target || target->def.format <= KISH_FORMAT_R8) return KISH_FORMAT_RGBA8;
    return kish_is_filterable(target) ? KISH_FORMAT_RGBA16F : KISH_FORMAT_RGBA32F;
}

static void open_source(Plan* plan) {
    PostTask* task = plan->task;
    Texture* source = task->source;
    const Target* target = kish_as_target(source);
    kish_open_picture(plan, source, task->filter);
    if (!source || target) {
        plan->size = source ? kish_target_size(plan->engine, target) : kish_output_size(plan->engine, task);
        plan->format = widen(source ? target : task->last.task.outputs[0]);
    } else if (source->view) {
        plan->size = (kish_size){source->def.width, source->def.height};
        plan->format = kish_is_float_format(source->def.format) ? KISH_FORMAT_RGBA16F : KISH_FORMAT_RGBA8;
        plan->altered = kish_is_srgb_format(source->def.format);
        if (plan->altered) kish_use(&plan->pass, &kish_wgsl_post_encode_srgb);
    }
}

static void plan_effects(Plan* plan) {
    PostTask* task = plan->task;
    open_source(plan);
    // A source that has no size yet is only copied, which the graph will have wait.
    for (Effect* effect = task->effects; effect && plan->size.width && plan->size.height; effect = effect->next) {
        if (!effect->disabled && !plan->result) effect->kind->plan(plan, effect);
    }
    if (task->hooks) task->hooks->end(plan);
    Step* last = &task->last;
    if (!plan->result) plan->result = plan_step(plan, last, &plan->pass, last->task.outputs[0]);
    if (!task->blend) return;
    last->quad.blend = &kish_blends[task->blend];
    last->task.effect = TASK_DRAWS_OVER;
}

kish_result kish_plan_post_task(kish_engine* engine, PostTask* task) {
    Plan plan;
    memset(&plan, 0, offsetof(Plan, pass));
    plan.engine = engine;
    plan.task = task;
    task->last.planned = false;
    bool left_out = task->last.task.disabled || (task->hooks && !task->hooks->begin(&plan));
    task->frame += !left_out || task->last.task.disabled || !engine->skips_surfaces;
    if (left_out) return KISH_OK;
    plan_effects(&plan);
    while (task->steps.count > plan.step_count) kish_release(engine, task->steps.items[--task->steps.count]);
    return plan.result;
}

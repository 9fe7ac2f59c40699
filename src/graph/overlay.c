#include "graph/overlay.h"

kish_result kish_wire_overlay(kish_engine* engine, GraphTask* task, const Wiring* wiring,
                              const kish_color4* clear_color) {
    kish_color4 color = clear_color ? *clear_color : (kish_color4){0};
    KISH_TRY(kish_check_finite(engine, &color, sizeof color, KISH_TEXT("the clear colour")));
    KISH_TRY(kish_check_blendable(engine, wiring->output.target));
    KISH_TRY(kish_wire_task(engine, task, wiring));
    task->effect = clear_color ? TASK_CLEARS : TASK_DRAWS_OVER;
    task->clear_colors[0] = color;
    task->on_top = !clear_color;
    return KISH_OK;
}

float kish_density_of(kish_engine* engine, const GraphTask* task) {
    const Target* target = task->outputs[0];
    kish_surface surface = target ? target->def.surface : (kish_surface){task->surface};
    if (!kish_find(engine, NULL, surface.id)) return 1;
    return kish_get_pixel_density(engine, surface) * (target ? target->def.scale : 1);
}

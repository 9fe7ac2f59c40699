// What the tests of post-processing share.
#pragma once

#include "support.h"

static inline kish_texture create_target(Rig* rig, kish_target_format format, bool kept) {
    kish_target_def def = kish_default_target_def();
    def.surface = rig->surface;
    def.format = format;
    def.kept = kept;
    return kish_create_render_target(rig->engine, &def);
}

static inline kish_post_task_def copy_def(const Rig* rig, kish_texture source) {
    kish_post_task_def def = kish_default_post_task_def();
    def.source = source;
    def.output.surface = rig->surface;
    return def;
}

static inline kish_task add_copy(Rig* rig, kish_texture source, kish_texture target) {
    kish_post_task_def def = copy_def(rig, source);
    if (target.id) def.output = (kish_output){.target = target};
    return kish_create_post_task(rig->engine, &def);
}

static inline kish_effect add_wgsl(Rig* rig, kish_task task, const char* wgsl, const kish_shader_uniform* uniform) {
    kish_shader shader =
        kish_create_effect_shader(rig->engine, &(kish_shader_source){wgsl, "mine", uniform, uniform != NULL});
    kish_effect effect = kish_add_effect(rig->engine, task, shader);
    if (shader.id) kish_release_shader(rig->engine, shader);
    return effect;
}

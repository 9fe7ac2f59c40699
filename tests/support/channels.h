// Having the geometry renderer draw the rig's scene, and reading what it drew.
#pragma once

#include "support.h"

// Each gets a kept target of 32-bit floats.
static inline kish_geometry_task_def channels_def(Rig* rig, const kish_channel* channels, size_t count) {
    kish_geometry_task_def def = kish_default_geometry_task_def();
    def.scene = rig->scene;
    for (size_t i = 0; i < count; i++) {
        kish_target_def target = kish_channel_target_def(channels[i], rig->surface);
        target.format = KISH_FORMAT_RGBA32F;
        target.kept = true;
        def.channels[i] = (kish_channel_output){channels[i], kish_create_render_target(rig->engine, &target)};
    }
    return def;
}

static inline kish_texture add_channel(Rig* rig, kish_channel channel) {
    kish_geometry_task_def def = channels_def(rig, &channel, 1);
    assert_true(kish_create_geometry_task(rig->engine, &def).id);
    return def.channels[0].target;
}

static inline kish_vec3 read_texel(Rig* rig, kish_texture target, int x, int y) {
    static float texels[RIG_SIZE][RIG_SIZE][4];
    assert_ok(rig, kish_read_target(rig->engine, target, texels, sizeof texels));
    return (kish_vec3){texels[y][x][0], texels[y][x][1], texels[y][x][2]};
}

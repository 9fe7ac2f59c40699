// What the tests of users' shaders share.
#pragma once

#include "support.h"

#define FRAGMENT(body) "fn fragment() -> vec4f {" body "}"
#define UNIFORMS(...)                                                                                                  \
    .uniforms = (kish_shader_uniform[]){__VA_ARGS__},                                                                  \
    .uniform_count = sizeof((kish_shader_uniform[]){__VA_ARGS__}) / sizeof(kish_shader_uniform)

static inline kish_shader make_shader(Rig* rig, kish_shader_source source) {
    kish_shader shader = kish_create_shader(rig->engine, &source);
    assert_ok(rig, shader.id ? KISH_OK : kish_get_error(rig->engine)->code);
    return shader;
}

static inline kish_material make_material(Rig* rig, kish_shader_source source, kish_render_state state) {
    kish_material material =
        kish_create_shader_material(rig->engine, &(kish_shader_material_def){make_shader(rig, source), state});
    assert_ok(rig, material.id ? KISH_OK : kish_get_error(rig->engine)->code);
    return material;
}

// All of these share one shader.
static inline kish_material tinted_material(Rig* rig, kish_color4 tint, kish_render_state state) {
    return make_material(rig,
                         (kish_shader_source){FRAGMENT("return tint;"),
                                              UNIFORMS({"tint", KISH_SHADER_VEC4, {tint.r, tint.g, tint.b, tint.a}})},
                         state);
}

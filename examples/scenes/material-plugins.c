// One plug-in on PBR and Standard materials, which drains their colour by an amount that each has for itself.
#include "wall.h"

static const char WGSL[] = "fn finish(lit: vec4f) -> vec4f {\n"
                           "    let grey = vec3f(dot(lit.rgb, vec3f(0.3, 0.59, 0.11)));\n"
                           "    return vec4f(mix(lit.rgb, grey, 0.5 + 0.5 * sin(phase)), lit.a);\n"
                           "}\n";

void build_material_plugins(const Gallery* gallery) {
    static Wall wall;
    if (!open_wall(&wall, gallery, 18)) return;
    kish_engine* engine = gallery->engine;
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, -0.5F}, 1));
    kish_shader drain =
        kish_create_shader(engine, &(kish_shader_source){WGSL, "drain", &(kish_shader_uniform){"phase"}, 1});
    for (uint32_t i = 0; i < wall.count; i++) {
        kish_color3 color = color_on_wall(i);
        kish_material material = i % 2 ? create_finish(gallery, color, 0, 0.4F) : create_paint(gallery, color);
        kish_set_material_plugin(engine, material, drain, NULL);
        add_to_wall(&wall, gallery, i, material);
    }
    kish_on_before_render(engine, gallery->scene, advance_wall, &wall);
}

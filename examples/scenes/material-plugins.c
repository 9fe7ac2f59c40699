// One plug-in on PBR and Standard materials, which drains their colour by an amount that each has for itself.
#include "wall.h"

static const char WGSL[] = "fn finish(lit: vec4f) -> vec4f {\n"
                           "    let grey = vec3f(dot(lit.rgb, vec3f(0.3, 0.59, 0.11)));\n"
                           "    return vec4f(mix(lit.rgb, grey, 0.5 + 0.5 * sin(phase)), lit.a);\n"
                           "}\n";

static kish_material create_host(kish_engine* engine, bool physical, kish_color3 color) {
    kish_standard_def standard = kish_default_standard_def();
    standard.diffuse = color;
    kish_pbr_def pbr = kish_default_pbr_def();
    pbr.base_color = (kish_color4){color.r, color.g, color.b, 1};
    pbr.metallic = 0;
    pbr.roughness = 0.4F;
    return physical ? kish_create_pbr_material(engine, &pbr) : kish_create_standard_material(engine, &standard);
}

void build_material_plugins(const Gallery* gallery) {
    static Wall wall;
    if (!open_wall(&wall, gallery, 18)) return;
    kish_engine* engine = gallery->engine;
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, -0.5F}, 1));
    kish_shader drain =
        kish_create_shader(engine, &(kish_shader_source){WGSL, "drain", &(kish_shader_uniform){"phase"}, 1});
    for (uint32_t i = 0; i < wall.count; i++) {
        kish_material material = create_host(engine, i % 2, color_on_wall(i));
        kish_set_material_plugin(engine, material, drain, NULL);
        add_to_wall(&wall, gallery, i, material);
    }
    kish_on_before_render(engine, gallery->scene, advance_wall, &wall);
}

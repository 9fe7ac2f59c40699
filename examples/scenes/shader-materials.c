// Your own shader, with a define, uniforms, a texture and a varying, on materials that differ in values and state.
#include "wall.h"

static const char WGSL[] = "fn vertex() {\n"
                           "    swell = sin(position.y * RIPPLES + phase);\n"
                           "    position += normal * swell * 0.05;\n"
                           "}\n"
                           "fn fragment() -> vec4f {\n"
                           "    let stripe = textureSample(stripes, stripes_sampler, uv0 * 3).rgb;\n"
                           "    return vec4f(tint * stripe * (0.7 + 0.3 * swell), 0.6);\n"
                           "}\n";

void build_shader_materials(const Gallery* gallery) {
    static const kish_shader_uniform UNIFORMS[] = {
        {"tint", KISH_SHADER_VEC3}, {"phase", KISH_SHADER_F32}, {"stripes", KISH_SHADER_TEXTURE_2D}};
    static const kish_shader_define DEFINES[] = {{"RIPPLES", KISH_SHADER_F32, 14}};
    static const kish_shader_varying VARYINGS[] = {{"swell", KISH_SHADER_F32}};
    static const kish_sampler BILINEAR = {.mip_filter = KISH_MIP_NONE, .anisotropy = 1};
    static Wall wall;
    if (!open_wall(&wall, gallery, 18)) return;
    kish_engine* engine = gallery->engine;
    kish_shader shader =
        kish_create_shader(engine, &(kish_shader_source){WGSL, "ripples", UNIFORMS, 3, DEFINES, 1, VARYINGS, 1});
    kish_texture stripes =
        kish_create_texture(engine, 2, 1, (uint8_t[]){255, 255, 255, 255, 90, 120, 160, 255}, KISH_COLOR_SPACE_LINEAR);

    for (uint32_t i = 0; i < wall.count; i++) {
        kish_shader_material_def def = {shader, .state.blend = i % 4 == 3 ? KISH_BLEND_ADDITIVE : KISH_BLEND_NONE};
        kish_material material = kish_create_shader_material(engine, &def);
        kish_color3 tint = color_on_wall(i);
        kish_set_shader_floats(engine, material, "tint", &tint.r, 3);
        kish_set_shader_texture(engine, material, "stripes", stripes, &BILINEAR);
        add_to_wall(&wall, gallery, i, material);
    }
    kish_on_before_render(engine, gallery->scene, advance_wall, &wall);
}

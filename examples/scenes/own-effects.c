// Two effects in your own WGSL: one paints a texture for a box, and one ripples and tints the finished picture.
#include "props.h"

static const char RINGS[] = "fn fragment() -> vec4f {\n"
                            "    let wave = .5 + .5 * cos(distance(uv, vec2f(.5)) * rings * 6.283);\n"
                            "    return vec4f(mix(vec3f(.1, .2, .6), vec3f(1, .8, .3), wave), 1);\n"
                            "}";

static const char RIPPLE[] = "fn fragment() -> vec4f {\n"
                             "    let seen = source(uv + vec2f(sin(uv.y * 40 + time * 3) * 4 / screen_size.x, 0));\n"
                             "    return vec4f(seen.rgb * mix(vec3f(1), tint, uv.y), seen.a);\n"
                             "}";

static kish_effect ripple;
static float seconds;

static void advance(kish_engine* engine, float delta_seconds, void* user) {
    (void)user;
    seconds += delta_seconds;
    kish_set_effect_float(engine, ripple, "time", seconds);
}

static kish_texture paint_rings(kish_engine* engine) {
    kish_target_def target = kish_default_target_def();
    target.width = target.height = 128;
    target.color_space = KISH_COLOR_SPACE_LINEAR;
    kish_post_task_def task = kish_default_post_task_def();
    task.output.target = kish_create_render_target(engine, &target);
    kish_shader_source source = {RINGS, "rings", &(kish_shader_uniform){"rings", KISH_SHADER_F32, {6}}, 1};
    kish_add_effect(engine, kish_create_post_task(engine, &task), kish_create_effect_shader(engine, &source));
    return task.output.target;
}

void build_own_effects(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1, 1.1F, 5);
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0.4F, 1, -0.8F}, 1));
    kish_material material = kish_create_standard_material(engine, NULL);
    kish_standard_maps_def maps = kish_default_standard_maps_def();
    maps.diffuse.texture = paint_rings(engine);
    kish_set_standard_maps(engine, material, &maps);
    kish_add_to_scene(engine, gallery->scene, kish_create_box(engine, 2, material));

    static const kish_shader_uniform UNIFORMS[] = {{"time", KISH_SHADER_F32},
                                                   {"tint", KISH_SHADER_VEC3, {0.4F, 0.9F, 1}}};
    kish_scene_post_task_def def = kish_default_scene_post_task_def();
    def.hdr = false;
    seconds = 0;
    ripple = kish_add_effect(engine, kish_create_scene_post_task(engine, gallery->scene, &def),
                             kish_create_effect_shader(engine, &(kish_shader_source){RIPPLE, "ripple", UNIFORMS, 2}));
    kish_on_before_render(engine, gallery->scene, advance, NULL);
}

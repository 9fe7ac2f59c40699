// 2D over 3D: rings in the depth buffer, which boxes hide, and a HUD whose own shader fills each icon to a level.
#include "props.h"
#include "sprite_sheet.h"

static const char GAUGE[] = "fn fragment() -> vec4f {\n"
                            "    let full = smoothstep(-.05, .05, values.x - 1 + corner.y);\n"
                            "    return vec4f(color.rgb * mix(empty, vec3f(1), full), color.a);\n"
                            "}";

static void add_hud(const Gallery* gallery, kish_sprite_layer_def def) {
    kish_engine* engine = gallery->engine;
    def.view.zoom = stage_zoom(gallery);
    kish_sprite_layer hud = kish_create_sprite_layer(engine, &def);
    for (int i = 0; i < 5; i++) {
        kish_sprite_def icon = square_sprite(WHEEL + 1, (kish_vec3){50 + (float)i * 70, 300, 0}, 72);
        icon.extras.values[0] = 0.9F - (float)i * 0.2F;
        kish_add_sprite(engine, hud, &icon);
    }
    kish_shader_source source = {GAUGE, "gauge", &(kish_shader_uniform){"empty", KISH_SHADER_VEC3}, 1};
    kish_set_sprite_shader(engine, hud, kish_create_sprite_shader(engine, &source));
    kish_set_shader_floats(engine, kish_get_sprite_material(engine, hud), "empty", (float[]){0.2F, 0.3F, 1}, 3);

    kish_sprite_task_def task = kish_default_sprite_task_def();
    task.output.surface = kish_get_scene_surface(engine, gallery->scene);
    kish_add_sprite_layer(engine, kish_create_sprite_task(engine, &task), hud);
}

static const kish_vec3 PLACES[] = {{-2.4F, 0, 0.5F}, {0, 0, 0}, {2, 0, -1}};
static Gallery shown;
static kish_sprite_layer rings;

// They keep their size on the screen, wherever their boxes are.
static void follow_boxes(kish_engine* engine, float delta_seconds, void* user) {
    (void)delta_seconds, (void)user;
    for (int32_t i = 0; i < 3; i++) {
        kish_vec3 seen = kish_project_to_sprite(engine, shown.scene, PLACES[i]);
        kish_sprite_def ring = square_sprite(RING, seen, 200 * stage_zoom(&shown));
        kish_set_sprite(engine, rings, i, &ring);
    }
}

void build_sprite_hud(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1, 1.1F, 7);
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0.4F, 1, -0.8F}, 1));
    kish_material paint = kish_create_standard_material(engine, NULL);
    for (int i = 0; i < 3; i++) add_at(gallery, kish_create_box(engine, 1.4F, paint), PLACES[i]);

    kish_sprite_layer_def def = load_sprite_sheet(engine);
    shown = *gallery;
    rings = kish_create_sprite_layer(engine, &def);
    kish_add_sprites(engine, rings, NULL, 3);
    kish_add_to_scene(engine, gallery->scene, kish_create_depth_sprites(engine, rings));
    kish_on_before_render(engine, gallery->scene, follow_boxes, NULL);
    add_hud(gallery, def);
}

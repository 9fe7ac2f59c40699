// Each frame, rays rain on a fine sphere among a thousand boxes and leave pins where they land. The GPU picks what
// is under the pointer, which lights up.
#include "markers.h"
#include "props.h"

#include <kish/shapes.h>

enum { SIDE = 32, DEFAULT_RAYS = 200 };

static struct {
    kish_scene scene;
    kish_node pins, hovered;
    kish_material plain, lit;
    uint32_t ray_count;
    float x, y;
    bool has_pointer;
} demo;

static void highlight(kish_engine* engine, kish_result result, const kish_hit* hit, void* user) {
    (void)result, (void)user;
    if (!demo.has_pointer) return;
    if (demo.hovered.id) kish_set_material(engine, demo.hovered, demo.plain);
    demo.hovered = hit->mesh;
    if (demo.hovered.id) kish_set_material(engine, demo.hovered, demo.lit);
}

static void follow_pointer(kish_engine* engine, const kish_input* input, void* user) {
    (void)engine, (void)user;
    if (input->type != KISH_INPUT_POINTER_MOVE) return;
    demo.x = input->x;
    demo.y = input->y;
    demo.has_pointer = true;
}

static void pick(kish_engine* engine, float delta_seconds, void* user) {
    (void)delta_seconds;
    kish_start_picking(engine, demo.scene, demo.x, demo.y, NULL, highlight, user);
    kish_set_thin_instance_count(engine, demo.pins, 0);
    for (uint32_t i = 0; i < demo.ray_count; i++) {
        float reach = 14 * ((float)i + 0.5F) / (float)demo.ray_count, turn = (float)i * 2.4F;
        kish_ray ray = {{0, 20, 0}, {cosf(turn) * reach, -20, sinf(turn) * reach}};
        kish_hit hit;
        if (kish_cast_ray(engine, demo.scene, ray, NULL, &hit) || !hit.mesh.id) continue;
        kish_mat4 matrix = stand_on(&hit, 0.5F, (kish_vec3){0.2F, 1, 0.2F});
        kish_add_thin_instance(engine, demo.pins, &matrix);
    }
}

void build_picking(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.2F, 1, 30);
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, 1));
    demo.scene = gallery->scene;
    demo.ray_count = gallery->count ? gallery->count : DEFAULT_RAYS;
    demo.x = 300, demo.y = 250;
    demo.plain = create_finish(gallery, (kish_color3){0.6F, 0.6F, 0.6F}, 0, 0.5F);
    demo.lit = create_finish(gallery, (kish_color3){1, 0.8F, 0}, 0, 0.5F);

    kish_sphere_def sphere = kish_default_sphere_def();
    sphere.diameter = 9;
    sphere.segments = 128;
    kish_add_to_scene(engine, demo.scene, kish_create_sphere(engine, &sphere, demo.plain));
    for (int i = 0; i < SIDE * SIDE; i++) {
        int column = i % SIDE - SIDE / 2, row = i / SIDE - SIDE / 2;
        kish_vec3 position = {(float)column, (float)(i % 7) * 0.1F, (float)row};
        add_at(gallery, kish_create_box(engine, 0.9F, demo.plain), position);
    }
    demo.pins = kish_create_box(engine, 1, create_finish(gallery, (kish_color3){1, 0.2F, 0}, 0, 0.5F));
    kish_add_to_scene(engine, demo.scene, demo.pins);
    kish_set_pickable(engine, demo.pins, false);
    kish_on_before_render(engine, demo.scene, pick, NULL);
    kish_on_input(engine, kish_get_scene_surface(engine, demo.scene), follow_pointer, NULL);
}

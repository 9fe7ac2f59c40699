// Babylon Lite's scene 113: markers show a picked point and its normal. Move the pointer to pick others.
#include "markers.h"
#include "props.h"

#include <kish/shapes.h>

static struct {
    kish_scene scene;
    kish_node dot, needle;
} demo;

static kish_material create_unlit(kish_engine* engine, kish_color3 color) {
    kish_standard_def def = kish_default_standard_def();
    def.emissive = color;
    def.unlit = true;
    return kish_create_standard_material(engine, &def);
}

static kish_node create_ball(kish_engine* engine, float diameter, uint32_t segments, kish_color3 color) {
    kish_sphere_def def = kish_default_sphere_def();
    def.diameter = diameter;
    def.segments = segments;
    return kish_create_sphere(engine, &def, create_unlit(engine, color));
}

static void place_markers(kish_engine* engine, kish_result result, const kish_hit* hit, void* user) {
    (void)result, (void)user;
    if (!hit->mesh.id) return;
    kish_set_position(engine, demo.dot, hit->point);
    kish_mat4 matrix = stand_on(hit, 0.38F, (kish_vec3){0.055F, 0.48F, 0.055F});
    kish_transform needle = kish_decompose_mat4(&matrix);
    kish_set_transform(engine, demo.needle, &needle);
}

static void follow_pointer(kish_engine* engine, const kish_input* input, void* user) {
    if (input->type == KISH_INPUT_POINTER_MOVE)
        kish_start_picking(engine, demo.scene, input->x, input->y, NULL, place_markers, user);
}

void build_scene113_picking_precision(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    demo.scene = gallery->scene;
    add_orbit_camera(gallery, -PI / 2, PI / 2.28F, 4.2F);
    kish_lens lens = {.fov = 0.74F, .near_plane = 1, .far_plane = 10000};
    kish_set_lens(engine, kish_get_camera(engine, demo.scene), lens);
    kish_add_to_scene(engine, demo.scene, create_ball(engine, 1.8F, 32, (kish_color3){0.18F, 0.48F, 0.95F}));

    kish_vec3 aside = {0, -4, 0};
    demo.dot = add_at(gallery, create_ball(engine, 0.14F, 16, (kish_color3){1, 0.18F, 0.82F}), aside);
    demo.needle =
        add_at(gallery, kish_create_box(engine, 1, create_unlit(engine, (kish_color3){0.12F, 0.92F, 1})), aside);
    kish_set_pickable(engine, demo.dot, false);
    kish_set_pickable(engine, demo.needle, false);

    kish_surface surface = kish_get_scene_surface(engine, demo.scene);
    kish_size size = kish_get_surface_size(engine, surface);
    float share = 0.625F / kish_get_pixel_density(engine, surface);
    kish_ray ray = kish_create_picking_ray(engine, demo.scene, (float)size.width * share, (float)size.height * share);
    kish_hit hit;
    place_markers(engine, kish_cast_ray(engine, demo.scene, ray, NULL, &hit), &hit, NULL);
    kish_on_input(engine, surface, follow_pointer, NULL);
}

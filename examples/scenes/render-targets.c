// A monitor shows two of three shapes through a second camera, one in another material. A corner has a view from above.
#include "showroom.h"

static kish_material paint(kish_engine* engine, float r, float g, float b) {
    kish_standard_def def = kish_default_standard_def();
    def.diffuse = (kish_color3){r, g, b};
    return kish_create_standard_material(engine, &def);
}

static kish_node place(const Gallery* gallery, kish_node mesh, float x, float y, float z) {
    kish_set_position(gallery->engine, mesh, (kish_vec3){x, y, z});
    kish_add_to_scene(gallery->engine, gallery->scene, mesh);
    return mesh;
}

static void add_monitor(const Gallery* gallery, kish_texture picture) {
    kish_engine* engine = gallery->engine;
    kish_standard_def def = kish_default_standard_def();
    def.unlit = true;
    def.emissive = (kish_color3){1, 1, 1};
    kish_material material = kish_create_standard_material(engine, &def);
    kish_standard_maps_def maps = kish_default_standard_maps_def();
    maps.diffuse.texture = picture;
    kish_set_standard_maps(engine, material, &maps);
    place(gallery, kish_create_plane(engine, 4, 3, material), 0, 1.2F, 2);
}

void build_render_targets(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.3F, 1.3F, 7);
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0.3F, 1, -0.5F}, 1));
    kish_node box = place(gallery, kish_create_box(engine, 1, paint(engine, 0.9F, 0.3F, 0.2F)), -1.5F, -1, 0);
    kish_node ball = place(gallery, kish_create_sphere(engine, NULL, paint(engine, 0.2F, 0.5F, 0.9F)), 0, -1, 0);
    place(gallery, kish_create_torus(engine, NULL, paint(engine, 0.9F, 0.8F, 0.2F)), 1.5F, -1, 0);

    kish_target_def target = kish_default_target_def();
    target.width = 256;
    target.height = 192;
    target.color_space = KISH_COLOR_SPACE_LINEAR; // the Standard material takes colours as they are stored
    kish_render_task_def film = kish_default_render_task_def();
    film.output.target = kish_create_render_target(engine, &target);
    film.scene = gallery->scene;
    film.camera = kish_create_free_camera(engine, (kish_vec3){0, 0.5F, -3.5F}, (kish_vec3){-0.6F, -1, 0});
    film.clearing = KISH_CLEAR_TO_COLOR;
    film.clear_color = (kish_color4){0.1F, 0.3F, 0.2F, 1};
    kish_task task = kish_create_render_task(engine, &film);
    kish_add_to_task(engine, task, box, (kish_material){0});
    kish_add_to_task(engine, task, ball, paint(engine, 1, 1, 1));
    add_monitor(gallery, film.output.target);

    kish_render_task_def corner = kish_default_render_task_def();
    corner.output = (kish_output){kish_get_scene_surface(engine, gallery->scene), .viewport = {0, 0.6F, 0.3F, 0.4F}};
    corner.scene = gallery->scene;
    corner.camera = kish_create_free_camera(engine, (kish_vec3){0, 5, -3}, (kish_vec3){0, 0, 0.5F});
    corner.clearing = KISH_CLEAR_DEPTH;
    kish_create_render_task(engine, &corner);
}

// A monitor shows two of three shapes through a second camera, one in another material. A corner has a view from above.
#include "props.h"

static void add_monitor(const Gallery* gallery, kish_texture picture) {
    kish_engine* engine = gallery->engine;
    kish_standard_def def = kish_default_standard_def();
    def.unlit = true;
    def.emissive = (kish_color3){1, 1, 1};
    kish_material material = kish_create_standard_material(engine, &def);
    kish_standard_maps_def maps = kish_default_standard_maps_def();
    maps.diffuse.texture = picture;
    kish_set_standard_maps(engine, material, &maps);
    add_at(gallery, kish_create_plane(engine, 4, 3, material), (kish_vec3){0, 1.2F, 2});
}

void build_render_targets(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.3F, 1.3F, 7);
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0.3F, 1, -0.5F}, 1));
    kish_node box = add_at(gallery, kish_create_box(engine, 1, create_paint(gallery, (kish_color3){0.9F, 0.3F, 0.2F})),
                           (kish_vec3){-1.5F, -1, 0});
    kish_node ball =
        add_at(gallery, kish_create_sphere(engine, NULL, create_paint(gallery, (kish_color3){0.2F, 0.5F, 0.9F})),
               (kish_vec3){0, -1, 0});
    add_at(gallery, kish_create_torus(engine, NULL, create_paint(gallery, (kish_color3){0.9F, 0.8F, 0.2F})),
           (kish_vec3){1.5F, -1, 0});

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
    kish_add_to_task(engine, task, ball, create_paint(gallery, (kish_color3){1, 1, 1}));
    add_monitor(gallery, film.output.target);

    kish_render_task_def corner = kish_default_render_task_def();
    corner.output = (kish_output){kish_get_scene_surface(engine, gallery->scene), .viewport = {0, 0.6F, 0.3F, 0.4F}};
    corner.scene = gallery->scene;
    corner.camera = kish_create_free_camera(engine, (kish_vec3){0, 5, -3}, (kish_vec3){0, 0, 0.5F});
    corner.clearing = KISH_CLEAR_DEPTH;
    kish_create_render_task(engine, &corner);
}

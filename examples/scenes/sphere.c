// One lit sphere: the smallest useful program.
#include "gallery.h"

void build_sphere(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    kish_node camera = kish_create_arc_rotate_camera(engine, -PI / 2, 1.2F, 2, (kish_vec3){0, 0, 0});
    kish_set_camera(engine, gallery->scene, camera);
    kish_attach_control(engine, camera, gallery->scene, NULL);
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, 1));

    kish_standard_def orange = kish_default_standard_def();
    orange.diffuse = (kish_color3){1, 0.5F, 0.1F};
    kish_add_to_scene(engine, gallery->scene,
                      kish_create_sphere(engine, NULL, kish_create_standard_material(engine, &orange)));
}

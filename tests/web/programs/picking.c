// Picks on the page's canvas: one that blocks, and then one for each press of the pointer. It prints what it finds.
#include <kish/kish.h>
#include <stdio.h>

enum { COUNT = 4001 }; // enough to be culled

static kish_scene scene;

static void print_hit(kish_engine* engine, kish_result result, const kish_hit* hit, void* label) {
    (void)engine;
    printf("%s: %s %d %.1f %.1f\n", (char*)label, kish_result_name(result), hit->mesh.id ? hit->instance : -2,
           (double)hit->point.z, (double)hit->normal.z);
}

static void on_input(kish_engine* engine, const kish_input* input, void* user) {
    (void)user;
    if (input->type != KISH_INPUT_POINTER_DOWN) return;
    kish_hit hit;
    kish_ray ray = kish_create_picking_ray(engine, scene, input->x, input->y);
    print_hit(engine, kish_cast_ray(engine, scene, ray, NULL, &hit), &hit, "ray");
    kish_start_picking(engine, scene, input->x, input->y, NULL, print_hit, "pick");
}

int main(void) {
    kish_engine* engine = kish_create_engine(NULL, NULL);
    kish_surface canvas = kish_create_window(engine, NULL);
    scene = kish_create_scene(engine, canvas);
    kish_node camera = kish_create_free_camera(engine, (kish_vec3){0, 0, -5}, (kish_vec3){0});
    kish_set_lens(engine, camera, (kish_lens){0.8F, 1, 100, .orthographic_height = 4});
    kish_set_camera(engine, scene, camera);

    // A column of them, hung from a parent, with the middle one at the origin.
    kish_node root = kish_create_transform_node(engine, NULL);
    kish_attach_node(engine, kish_create_box(engine, 0.9F, kish_create_standard_material(engine, NULL)), root);
    kish_add_to_scene(engine, scene, root);
    kish_set_thin_instance_count(engine, root, COUNT);
    kish_mat3x4* matrices = kish_edit_thin_instance_matrices(engine, root, 0, COUNT);
    for (int i = 0, y = -COUNT / 2; matrices && i < COUNT; i++, y++) {
        matrices[i].rows[1][3] = (float)y;
        matrices[i].rows[2][3] = 1.45F;
    }

    kish_size size = kish_get_surface_size(engine, canvas);
    float half = 0.5F / kish_get_pixel_density(engine, canvas);
    kish_hit hit;
    print_hit(engine, kish_pick(engine, scene, (float)size.width * half, (float)size.height * half, NULL, &hit), &hit,
              "blocking");
    kish_on_input(engine, canvas, on_input, NULL);
    return (int)kish_start_engine(engine);
}

// Picks a splat on the page's canvas, and prints what it finds.
#include <kish/kish.h>
#include <stdio.h>

int main(void) {
    kish_engine* engine = kish_create_engine(NULL, NULL);
    kish_surface canvas = kish_create_window(engine, NULL);
    kish_scene scene = kish_create_scene(engine, canvas);
    kish_set_camera(engine, scene, kish_create_free_camera(engine, (kish_vec3){0, 0, -5}, (kish_vec3){0}));
    const kish_splat splats[] = {{{0, 0, 3}, {1, 1, 1}, {255, 0, 0, 255}, {255, 128, 128, 128}},
                                 {{0, 0, 1}, {1, 1, 1}, {0, 255, 0, 255}, {255, 128, 128, 128}},
                                 {{0, 0, -1}, {1, 1, 1}, {0, 0, 255, 8}, {255, 128, 128, 128}}};
    kish_node cloud = kish_create_splats(engine, &(kish_splat_data){3, splats});
    kish_add_to_scene(engine, scene, cloud);

    kish_size size = kish_get_surface_size(engine, canvas);
    kish_hit hit = {0};
    kish_result result = kish_pick(engine, scene, (float)size.width / 2, (float)size.height / 2, NULL, &hit);
    printf("%s %d %.1f\n", kish_result_name(result), hit.mesh.id == cloud.id ? hit.instance : -2, (double)hit.point.z);
    return (int)kish_start_engine(engine);
}

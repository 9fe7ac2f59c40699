// Materials with environments of their own: a floor that mirrors its room's walls where they stand, and two spheres.
#include "props.h"

#include <kish/local_environment.h>

void build_local_environment(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.2F, 1.1F, 6);
    kish_environment red = kish_start_loading_hdr_environment(engine, ASSET("red-room.hdr"), 128, NULL);
    kish_environment blue = kish_start_loading_hdr_environment(engine, ASSET("blue-room.hdr"), 128, NULL);
    const kish_color3 silver = {0.95F, 0.93F, 0.88F};

    kish_local_environment_def local = kish_default_local_environment_def();
    local.environment = blue;
    kish_material unprojected = create_finish(gallery, silver, 0.5F, 0.3F);
    kish_set_pbr_local_environment(engine, unprojected, &local);
    add_at(gallery, kish_create_sphere(engine, NULL, unprojected), (kish_vec3){-1, 0.5F, 0});

    local.environment = red;
    local.walls = (kish_volume){KISH_VOLUME_BOX, {0, 1.9F, 0}, .size = {6, 4, 6}};
    kish_material projected = create_finish(gallery, silver, 1, 0.15F);
    kish_set_pbr_local_environment(engine, projected, &local);
    add_at(gallery, kish_create_sphere(engine, NULL, projected), (kish_vec3){1, 0.5F, 0});
    kish_node floor = add_at(gallery, kish_create_box(engine, 1, projected), (kish_vec3){0, -0.04F, 0});
    kish_set_scaling(engine, floor, (kish_vec3){5.8F, 0.08F, 5.8F});
}

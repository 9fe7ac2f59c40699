// A floor that runs through three probes and blends their reflections. The strip in front shows their weights.
#include "props.h"

#include <kish/local_environment.h>

static void add_strip(const Gallery* gallery, const kish_probes_def* probes, float z, float depth) {
    kish_material material = create_finish(gallery, (kish_color3){1, 1, 1}, 1, 0);
    kish_set_pbr_probes(gallery->engine, material, probes);
    kish_node strip = add_at(gallery, kish_create_box(gallery->engine, 1, material), (kish_vec3){0, -0.04F, z});
    kish_set_scaling(gallery->engine, strip, (kish_vec3){9, 0.08F, depth});
}

void build_probes(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.5F, 1, 7.5F);
    kish_environment red = kish_start_loading_hdr_environment(engine, ASSET("red-room.hdr"), 128, NULL);
    kish_environment blue = kish_start_loading_hdr_environment(engine, ASSET("blue-room.hdr"), 128, NULL);
    const kish_volume left = {KISH_VOLUME_BOX, {-2, 1.9F, 0}, .size = {6, 4, 6}};
    const kish_volume right = {KISH_VOLUME_BOX, {2, 1.9F, 0}, {6.5F, 4, 6.5F}, 0.2F};
    const kish_volume dome = {KISH_VOLUME_SPHERE, {0, 0, -2}, .size = {4}};
    const kish_probe probes[] = {
        {red, left, .reach = left, .core_size = {3.5F, 3.99F, 5.5F}, .core_offset = {-1.2F, 0, 0},
         .debug_color = {1, 0.2F, 0.2F}},
        {blue, right, .reach = right, .core_size = {2.5F, 3.99F, 5.5F}, .debug_color = {0.2F, 0.4F, 1}},
        {blue, dome, .capture_offset = {0, 0.5F, 0}, .reach = dome, .core_size = {1}, .debug_color = {0.2F, 1, 0.2F}},
    };
    kish_probes_def def = kish_default_probes_def();
    def.set = kish_create_probe_set(engine, probes, 3, 0);
    add_strip(gallery, &def, 0.6F, 3.6F);
    def.debug = true;
    add_strip(gallery, &def, -1.9F, 1);
}

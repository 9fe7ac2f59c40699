// One ring of Gaussian splats from each kind of file, with spherical harmonics of every degree.
#include "props.h"

static const char* const FILES[] = {
    ASSET("splats/ring.splat"),     ASSET("splats/ring.ply"),    ASSET("splats/ring.compressed.ply"),
    ASSET("splats/ring-v2.spz"),    ASSET("splats/ring-v4.spz"), ASSET("splats/ring.sog"),
    ASSET("splats/ring/meta.json"),
};

static void place(const Gallery* gallery, kish_asset asset, int index) {
    kish_node root = kish_get_asset_root(gallery->engine, asset);
    kish_set_rotation(gallery->engine, root, kish_quat_from_euler(0.5F, (float)index * 0.9F, 0));
    add_at(gallery, root, (kish_vec3){((float)(index % 4) - 1.5F) * 3.8F, index < 4 ? 1.9F : -1.9F, 0});
}

void build_splat_files(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -PI / 2, PI / 2, 11);
    for (int i = 0; i < 7; i++) place(gallery, kish_start_loading_splats(engine, FILES[i], NULL), i);
    const kish_gltf_feature* features[] = {kish_gltf_gaussian_splatting(), NULL};
    place(gallery, kish_start_loading_gltf_with(engine, ASSET("splats/ring.glb"), NULL, features), 7);
}

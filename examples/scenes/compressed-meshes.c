// A glTF model with one mesh in Draco's compression and one in meshopt's. A browser fetches the decoders on demand.
#include "props.h"

void build_compressed_meshes(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_camera_around(gallery, -1.45F, 1.35F, 3.2F, (kish_vec3){0, 0.05F, 0});

    const kish_gltf_feature* features[] = {kish_gltf_draco_mesh_compression(), kish_gltf_ext_meshopt_compression(),
                                           NULL};
    kish_asset model = kish_start_loading_gltf_with(engine, ASSET("shells.glb"), NULL, features);
    kish_add_to_scene(engine, gallery->scene, kish_get_asset_root(engine, model));
    kish_set_environment(engine, gallery->scene, kish_start_loading_environment(engine, ASSET("sky.env"), NULL));
}

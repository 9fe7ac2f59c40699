// A ground from an image file.
#include "load/asset.h"
#include "load/load.h"
#include "platform/image_pixels.h"
#include "scene/material.h"

#include <kish/node.h>
#include <kish/shapes.h>

typedef struct HeightMapLoad {
    Load load;
    kish_height_map_def def;
    Material* material;
} HeightMapLoad;

static void build(Load* load) {
    const HeightMapLoad* own = (const HeightMapLoad*)load;
    kish_engine* engine = load->engine;
    const Fetch* image = load->file;
    kish_node mesh = kish_create_ground_from_height_map(engine, &own->def, image->width, image->height, image->bytes,
                                                        (kish_material){kish_id_of(own->material)});
    if (kish_check_load(load, kish_attach_node(engine, mesh, ((const Asset*)kish_target_of(load))->root))) return;
    if (mesh.id) kish_destroy_node(engine, mesh);
}

static void finish(Load* load) {
    kish_release(load->engine, ((HeightMapLoad*)load)->material);
}

static Load* start(kish_engine* engine, const char* path, const kish_height_map_def* def, kish_material handle,
                   const kish_load_options* options) {
    static const LoadType TYPE = {sizeof(HeightMapLoad), kish_start_pixels_fetch, {build}, finish};
    Material* material = kish_resolve(engine, &kish_material_type, handle.id);
    HeightMapLoad* load =
        material ? (HeightMapLoad*)kish_start_load(engine, &TYPE, kish_create_asset(engine), path, options) : NULL;
    if (!load) return NULL;
    load->def = def ? *def : kish_default_height_map_def();
    load->material = kish_retain(material);
    return &load->load;
}

kish_asset kish_start_loading_height_map(kish_engine* engine, const char* path, const kish_height_map_def* def,
                                         kish_material material, const kish_load_options* options) {
    return (kish_asset){kish_target_id(start(engine, path, def, material, options))};
}

kish_asset kish_load_height_map(kish_engine* engine, const char* path, const kish_height_map_def* def,
                                kish_material material, const kish_load_options* options) {
    return (kish_asset){kish_complete_load(start(engine, path, def, material, options))};
}

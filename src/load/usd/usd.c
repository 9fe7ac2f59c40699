#include "platform/usd.h"

#include "load/gltf/converted.h"
#include "load/gltf/gltf.h"

#include <kish/inspect.h>
#include <kish/usd.h>

// The plug-in ran on a worker, from where it could not call the program.
static void pass_on_reports(Gltf* gltf) {
    const Json* files = kish_read_value(&gltf->load, gltf->load.json, "files", JSON_ARRAY);
    for (uint32_t i = 0; i < kish_count_of(files); i++)
        kish_notice_usd_file(gltf->load.engine, gltf->load.file, files->items[i].string);
    const Json* warnings = kish_read_value(&gltf->load, gltf->load.json, "warnings", JSON_ARRAY);
    for (uint32_t i = 0; i < kish_count_of(warnings); i++)
        KISH_WARN(gltf->load.engine, "%s", warnings->items[i].string);
}

static const kish_gltf_feature REPORTS = {.hooks[GLTF_OPENED] = pass_on_reports};

static Load* start(kish_engine* engine, const char* path, const kish_load_options* options) {
    // All that the plug-in writes.
    const kish_gltf_feature* const features[] = {
        kish_gltf_animation_pointer(),
        kish_gltf_animations(),
        kish_gltf_cameras(),
        kish_gltf_infos(),
        kish_gltf_materials_clearcoat(),
        kish_gltf_materials_ior(),
        kish_gltf_materials_specular_glossiness(),
        kish_gltf_mesh_gpu_instancing(),
        kish_gltf_morph_targets(),
        kish_gltf_node_visibility(),
        kish_gltf_skins(),
        kish_gltf_texture_transform(),
        &REPORTS,
        NULL,
    };
    return kish_gltf_start_converted(engine, kish_start_usd_fetch, path, options, features);
}

kish_asset kish_start_loading_usd(kish_engine* engine, const char* path, const kish_load_options* options) {
    return (kish_asset){kish_target_id(start(engine, path, options))};
}

kish_asset kish_load_usd(kish_engine* engine, const char* path, const kish_load_options* options) {
    return (kish_asset){kish_complete_load(start(engine, path, options))};
}

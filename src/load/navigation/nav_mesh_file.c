// A navigation mesh from a file.
#include "load/load.h"
#include "navigation/nav_mesh.h"

static void restore(Load* load) {
    kish_check_load(load,
                    kish_restore_nav_mesh(load->engine, kish_target_of(load), load->file->bytes, load->file->size));
}

static Load* start(kish_engine* engine, const char* path, const kish_load_options* options) {
    static const LoadType TYPE = {sizeof(Load), kish_start_fetch, {restore}};
    return kish_start_load(engine, &TYPE, kish_create_object(engine, &kish_nav_mesh_type, sizeof(NavMesh)), path,
                           options);
}

kish_nav_mesh kish_start_loading_nav_mesh(kish_engine* engine, const char* path, const kish_load_options* options) {
    return (kish_nav_mesh){kish_target_id(start(engine, path, options))};
}

kish_nav_mesh kish_load_nav_mesh(kish_engine* engine, const char* path, const kish_load_options* options) {
    return (kish_nav_mesh){kish_complete_load(start(engine, path, options))};
}

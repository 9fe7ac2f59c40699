// The loader that tells an environment's format by its content.
#include "environment/prefilter.h"
#include "load/env/formats.h"
#include "load/json_reader.h"

static void read_file(Load* load) {
    EnvironmentLoad* env = (EnvironmentLoad*)load;
    env->can_measure = true;
    env->terms.headroom = 1;
    switch (load->file->size ? load->file->bytes[0] : 0) {
    case 0x86: kish_read_env_manifest(load); break;
    case '#': kish_read_hdr_environment(load); break;
    case 'D': kish_read_dds_environment(load); break;
    default: KISH_MALFORMED(load, NULL, "it is not a Babylon .env, a Radiance .hdr or a DDS file");
    }
}

static void upload(Load* load) {
    const EnvironmentLoad* env = (EnvironmentLoad*)load;
    if (!env->images) return;
    kish_upload_env_faces(load);
    if (load->result || env->irradiance) return;
    Environment* environment = kish_target_of(load);
    if (!kish_check_load(load, kish_measure_irradiance(load->engine, environment, &environment->cube))) {
        kish_empty_texture(&environment->cube); // it must not pass for loaded
    }
}

static const LoadType ANY = {sizeof(EnvironmentLoad), kish_start_fetch, .stages = {read_file, upload}};

kish_environment kish_start_loading_any_environment(kish_engine* engine, const char* path,
                                                    const kish_load_options* options) {
    return (kish_environment){kish_target_id(kish_start_environment_load(engine, &ANY, path, options))};
}

kish_environment kish_load_any_environment(kish_engine* engine, const char* path, const kish_load_options* options) {
    return (kish_environment){kish_complete_load(kish_start_environment_load(engine, &ANY, path, options))};
}

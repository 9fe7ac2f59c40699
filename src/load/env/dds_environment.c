// Environments from DDS cubes. The levels of one that has them are taken as prefiltered.
#include "environment/prefilter.h"
#include "load/env/formats.h"
#include "load/texture/texture_file.h"

static kish_result complete(kish_engine* engine, Environment* environment, const Texture* source) {
    EnvironmentTerms terms = {.size = (float)source->def.width, DEFAULT_LEVEL_SCALE, 1};
    KISH_TRY(kish_set_environment_terms(engine, environment, &terms));
    if (source == &environment->cube) return kish_measure_irradiance(engine, environment, source);
    KISH_TRY(kish_prefilter(engine, environment, source));
    kish_show_texture(&environment->cube);
    return KISH_OK;
}

void kish_read_dds_environment(Load* load) {
    TextureFile file = {.bytes = load->file->bytes, .size = load->file->size};
    kish_read_dds(load, &file);
    if (file.faces == CUBE_FACES && file.wants_mipmaps && file.format.blocks) {
        KISH_FAIL_AT(load, NULL, KISH_ERROR_UNSUPPORTED, "a compressed cube must have prefiltered levels");
    }
    if (load->result) return;

    Environment* environment = kish_target_of(load);
    Texture unfiltered = {0};
    Texture* source = file.wants_mipmaps ? &unfiltered : &environment->cube;
    kish_upload_texture_file(load, &file, source, CUBE_FACES, KISH_COLOR_SPACE_LINEAR);
    if (!load->result && !kish_check_load(load, complete(load->engine, environment, source))) {
        kish_empty_texture(&environment->cube); // it must not pass for loaded
    }
    kish_empty_texture(&unfiltered);
    kish_announce_arrival(load->engine);
}

static const LoadType DDS = {sizeof(Load), kish_start_fetch, .stages = {kish_read_dds_environment}};

kish_environment kish_start_loading_dds_environment(kish_engine* engine, const char* path,
                                                    const kish_load_options* options) {
    return (kish_environment){kish_target_id(kish_start_environment_load(engine, &DDS, path, options))};
}

kish_environment kish_load_dds_environment(kish_engine* engine, const char* path, const kish_load_options* options) {
    return (kish_environment){kish_complete_load(kish_start_environment_load(engine, &DDS, path, options))};
}

// The stages of each environment format's load, for the loader that goes by content.
#pragma once

#include "environment/environment.h"
#include "load/load.h"

enum { MAX_ENV_LEVELS = 15 };

// One struct serves all formats.
typedef struct EnvironmentLoad {
    Load load;
    uint32_t size;    // of a face: as an .env states it, or as asked of an .hdr
    bool can_measure; // the irradiance, where an .env states none
    const Json *images, *irradiance;
    const Fetch* faces[MAX_ENV_LEVELS * CUBE_FACES];
    EnvironmentTerms terms;
} EnvironmentLoad;

void kish_read_env_manifest(Load* load);
void kish_upload_env_faces(Load* load);
void kish_read_hdr_environment(Load* load);
void kish_read_dds_environment(Load* load);

static inline Load* kish_start_environment_load(kish_engine* engine, const LoadType* type, const char* path,
                                                const kish_load_options* options) {
    return kish_start_load(engine, type, kish_create_empty_environment(engine), path, options);
}

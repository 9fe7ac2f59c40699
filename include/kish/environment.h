// Image-based light for PBR materials.
#pragma once

#include "load.h"

// Babylon's prefiltered .env format. Until it has loaded, a scene that it lights draws no meshes.
KISH_API kish_environment kish_start_loading_environment(kish_engine* engine, const char* path,
                                                         const kish_load_options* options);
KISH_API kish_environment kish_load_environment(kish_engine* engine, const char* path,
                                                const kish_load_options* options);
// A neutral photo studio, computed on the spot.
KISH_API kish_environment kish_create_studio_environment(kish_engine* engine);
KISH_API kish_result kish_release_environment(kish_engine* engine, kish_environment environment);

KISH_API kish_result kish_set_environment(kish_engine* engine, kish_scene scene, kish_environment environment);
KISH_API kish_result kish_remove_environment(kish_engine* engine, kish_scene scene);

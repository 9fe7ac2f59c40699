// Prefiltered cubes whose faces are RGBD images, as in an .env file and in glTF.
#pragma once

#include "environment/environment.h"
#include "load/json_reader.h"

// `faces` has six decoded images for each level, and `origin` is where the file lists them.
void kish_fill_from_rgbd(Load* load, const Json* origin, Environment* environment, const EnvironmentTerms* terms,
                         const Fetch* const* faces, uint32_t levels);

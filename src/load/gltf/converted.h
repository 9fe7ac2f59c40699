// Loading another format by way of glTF.
#pragma once

#include "load/load.h"

#include <kish/gltf.h>

// `convert` fetches the file, and ends with glTF as its content. NULL on failure.
Load* kish_gltf_start_converted(kish_engine* engine, FetchStarter convert, const char* path,
                                const kish_load_options* options, const kish_gltf_feature* const* features);

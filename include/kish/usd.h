// USD stages, as .usd, .usda, .usdc or .usdz. Native only: they are read by a plug-in, which `make usd` installs and
// which runs in a process of its own for each file. Without it a load fails with KISH_ERROR_UNSUPPORTED.
// The model is in metres with Y up, and is an asset like a glTF one: gltf.h has the calls that take it.
#pragma once

#include "gltf.h"

// The two forms of load.h. docs/usd.md says what is read.
KISH_API kish_asset kish_start_loading_usd(kish_engine* engine, const char* path, const kish_load_options* options);
KISH_API kish_asset kish_load_usd(kish_engine* engine, const char* path, const kish_load_options* options);

// The start of every texture's load.
#pragma once

#include "gpu/texture.h"
#include "load/load.h"

typedef struct TextureLoad {
    Load load;
    kish_color_space color_space;
} TextureLoad;

static inline Load* kish_start_texture_load(kish_engine* engine, const LoadType* type, const char* path,
                                            kish_color_space color_space, const kish_load_options* options) {
    Load* load = kish_start_load(engine, type, kish_create_empty_texture(engine), path, options);
    if (load) ((TextureLoad*)load)->color_space = color_space;
    return load;
}

// A cube's values stay as they are stored.
static inline Load* kish_start_cube_load(kish_engine* engine, const LoadType* type, const char* path,
                                         const kish_load_options* options) {
    Load* load = kish_start_load(engine, type, kish_create_object(engine, &kish_cube_texture_type, sizeof(Texture)),
                                 path, options);
    if (load) ((TextureLoad*)load)->color_space = KISH_COLOR_SPACE_LINEAR;
    return load;
}

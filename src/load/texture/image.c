// Textures from PNG, JPEG and WebP files.
#include "load/texture/texture_load.h"

static void upload(Load* load) {
    kish_check_load(
        load, kish_fill_texture(load->engine, kish_target_of(load), load->file, ((TextureLoad*)load)->color_space));
    kish_announce_arrival(load->engine);
}

static const LoadType IMAGE = {sizeof(TextureLoad), kish_start_image_fetch, .stages = {upload}};

kish_texture kish_start_loading_texture(kish_engine* engine, const char* path, kish_color_space color_space,
                                        const kish_load_options* options) {
    return (kish_texture){kish_target_id(kish_start_texture_load(engine, &IMAGE, path, color_space, options))};
}

kish_texture kish_load_texture(kish_engine* engine, const char* path, kish_color_space color_space,
                               const kish_load_options* options) {
    return (kish_texture){kish_complete_load(kish_start_texture_load(engine, &IMAGE, path, color_space, options))};
}

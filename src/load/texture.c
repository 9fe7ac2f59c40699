// Textures from image files.
#include "gpu/texture.h"

#include "load/load.h"

typedef struct TextureLoad {
    Load load;
    kish_color_space color_space;
} TextureLoad;

static void upload(Load* load) {
    kish_check_load(
        load, kish_fill_texture(load->engine, kish_target_of(load), load->file, ((TextureLoad*)load)->color_space));
    kish_forget_bindings(load->engine); // materials may be waiting for it
}

static Load* start(kish_engine* engine, const char* path, kish_color_space color_space,
                   const kish_load_options* options) {
    static const LoadType TYPE = {sizeof(TextureLoad), kish_start_image_fetch, .stages = {upload}};
    Load* load = kish_start_load(engine, &TYPE, kish_create_empty_texture(engine), path, options);
    if (load) ((TextureLoad*)load)->color_space = color_space;
    return load;
}

kish_texture kish_start_loading_texture(kish_engine* engine, const char* path, kish_color_space color_space,
                                        const kish_load_options* options) {
    return (kish_texture){kish_target_id(start(engine, path, color_space, options))};
}

kish_texture kish_load_texture(kish_engine* engine, const char* path, kish_color_space color_space,
                               const kish_load_options* options) {
    return (kish_texture){kish_complete_load(start(engine, path, color_space, options))};
}

// The public loaders of texture files. Each names its own readers, so a program holds only those that it calls.
#include "load/texture/texture_file.h"
#include "load/texture/texture_load.h"

#include <kish/texture_files.h>

typedef struct FileLoad {
    TextureLoad texture;
    TextureReader read;
    TextureFile file;
} FileLoad;

static void read_ktx(Load* load, TextureFile* file) {
    (kish_file_starts_with(file, "\xABKTX 1") ? kish_read_ktx1 : kish_read_ktx2)(load, file);
}

void kish_read_any_texture(Load* load, TextureFile* file) {
    if (kish_file_starts_with(file, "DDS ")) {
        kish_read_dds(load, file);
    } else if (kish_file_starts_with(file, "\xABKTX")) {
        read_ktx(load, file);
    } else if (kish_file_starts_with(file, "sB")) {
        kish_read_basis(load, file);
    } else {
        file->image = kish_request(load, kish_start_image_fetch, file->origin, NULL, file->bytes, file->size);
    }
}

static void read_file(Load* load) {
    FileLoad* self = (FileLoad*)load;
    self->file.bytes = load->file->bytes;
    self->file.size = load->file->size;
    self->read(load, &self->file);
}

static void upload(Load* load) {
    FileLoad* self = (FileLoad*)load;
    Texture* texture = kish_target_of(load);
    uint32_t faces = texture->object.type == &kish_texture_type ? 1 : CUBE_FACES;
    kish_upload_texture_file(load, &self->file, texture, faces, self->texture.color_space);
    kish_announce_arrival(load->engine);
}

static void finish(Load* load) {
    kish_close_texture_file(load->engine, &((FileLoad*)load)->file);
}

static const LoadType FILE_LOAD = {sizeof(FileLoad), kish_start_fetch, {read_file, upload}, finish};

static Load* with_reader(Load* load, TextureReader read) {
    if (load) ((FileLoad*)load)->read = read;
    return load;
}

#define TEXTURE_LOADERS(format, reader)                                                                                \
    kish_texture kish_start_loading_##format##_texture(                                                                \
        kish_engine* engine, const char* path, kish_color_space color_space, const kish_load_options* options) {       \
        Load* load = kish_start_texture_load(engine, &FILE_LOAD, path, color_space, options);                          \
        return (kish_texture){kish_target_id(with_reader(load, reader))};                                              \
    }                                                                                                                  \
    kish_texture kish_load_##format##_texture(kish_engine* engine, const char* path, kish_color_space color_space,     \
                                              const kish_load_options* options) {                                      \
        Load* load = kish_start_texture_load(engine, &FILE_LOAD, path, color_space, options);                          \
        return (kish_texture){kish_complete_load(with_reader(load, reader))};                                          \
    }

#define CUBE_LOADERS(format, reader)                                                                                   \
    kish_cube_texture kish_start_loading_##format##_cube_texture(kish_engine* engine, const char* path,                \
                                                                 const kish_load_options* options) {                   \
        return (kish_cube_texture){                                                                                    \
            kish_target_id(with_reader(kish_start_cube_load(engine, &FILE_LOAD, path, options), reader))};             \
    }                                                                                                                  \
    kish_cube_texture kish_load_##format##_cube_texture(kish_engine* engine, const char* path,                         \
                                                        const kish_load_options* options) {                            \
        return (kish_cube_texture){                                                                                    \
            kish_complete_load(with_reader(kish_start_cube_load(engine, &FILE_LOAD, path, options), reader))};         \
    }

TEXTURE_LOADERS(dds, kish_read_dds)
TEXTURE_LOADERS(ktx, read_ktx)
TEXTURE_LOADERS(basis, kish_read_basis)
TEXTURE_LOADERS(any, kish_read_any_texture)
CUBE_LOADERS(dds, kish_read_dds)
CUBE_LOADERS(any, kish_read_any_texture)

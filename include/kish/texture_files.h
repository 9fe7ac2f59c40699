// Textures from files that are made for GPUs. A program holds only the readers that it calls.
// `color_space` says how the values are taken, whatever the file states. Floats are always linear.
#pragma once

#include "texture.h"

// DDS, with either header.
KISH_API kish_texture kish_start_loading_dds_texture(kish_engine* engine, const char* path,
                                                     kish_color_space color_space, const kish_load_options* options);
KISH_API kish_texture kish_load_dds_texture(kish_engine* engine, const char* path, kish_color_space color_space,
                                            const kish_load_options* options);

// KTX 1 and KTX 2. ETC1S and UASTC are transcoded to the best format that the device has.
KISH_API kish_texture kish_start_loading_ktx_texture(kish_engine* engine, const char* path,
                                                     kish_color_space color_space, const kish_load_options* options);
KISH_API kish_texture kish_load_ktx_texture(kish_engine* engine, const char* path, kish_color_space color_space,
                                            const kish_load_options* options);

// A .basis file, which is transcoded likewise.
KISH_API kish_texture kish_start_loading_basis_texture(kish_engine* engine, const char* path,
                                                       kish_color_space color_space, const kish_load_options* options);
KISH_API kish_texture kish_load_basis_texture(kish_engine* engine, const char* path, kish_color_space color_space,
                                              const kish_load_options* options);

// Any of the above, or a PNG, JPEG or WebP image, by its content.
KISH_API kish_texture kish_start_loading_any_texture(kish_engine* engine, const char* path,
                                                     kish_color_space color_space, const kish_load_options* options);
KISH_API kish_texture kish_load_any_texture(kish_engine* engine, const char* path, kish_color_space color_space,
                                            const kish_load_options* options);

// Files that hold all six faces: DDS, or any of DDS, KTX and Basis.
KISH_API kish_cube_texture kish_start_loading_dds_cube_texture(kish_engine* engine, const char* path,
                                                               const kish_load_options* options);
KISH_API kish_cube_texture kish_load_dds_cube_texture(kish_engine* engine, const char* path,
                                                      const kish_load_options* options);
KISH_API kish_cube_texture kish_start_loading_any_cube_texture(kish_engine* engine, const char* path,
                                                               const kish_load_options* options);
KISH_API kish_cube_texture kish_load_any_cube_texture(kish_engine* engine, const char* path,
                                                      const kish_load_options* options);

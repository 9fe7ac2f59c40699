// Image-based light for PBR materials. Until an environment has loaded, a scene that it lights draws no meshes.
// A program holds only the readers that it calls.
#pragma once

#include "load.h"

// Babylon's prefiltered .env format, with PNG or WebP faces.
KISH_API kish_environment kish_start_loading_environment(kish_engine* engine, const char* path,
                                                         const kish_load_options* options);
KISH_API kish_environment kish_load_environment(kish_engine* engine, const char* path,
                                                const kish_load_options* options);

// A Radiance .hdr panorama, prefiltered on the GPU. `face_size` is a power of two from 16 to 2048, or 0 for 256.
KISH_API kish_environment kish_start_loading_hdr_environment(kish_engine* engine, const char* path, uint32_t face_size,
                                                             const kish_load_options* options);
KISH_API kish_environment kish_load_hdr_environment(kish_engine* engine, const char* path, uint32_t face_size,
                                                    const kish_load_options* options);

// A DDS cube of linear light. Its levels are taken as prefiltered; with only one, it is prefiltered on the GPU.
KISH_API kish_environment kish_start_loading_dds_environment(kish_engine* engine, const char* path,
                                                             const kish_load_options* options);
KISH_API kish_environment kish_load_dds_environment(kish_engine* engine, const char* path,
                                                    const kish_load_options* options);

// Any of the three, by its content.
KISH_API kish_environment kish_start_loading_any_environment(kish_engine* engine, const char* path,
                                                             const kish_load_options* options);
KISH_API kish_environment kish_load_any_environment(kish_engine* engine, const char* path,
                                                    const kish_load_options* options);

// A neutral photo studio, computed on the spot.
KISH_API kish_environment kish_create_studio_environment(kish_engine* engine);
// It lasts while a scene or a material uses it.
KISH_API kish_result kish_release_environment(kish_engine* engine, kish_environment environment);

// A scene has one at most, and scenes may share one. It gives light; kish_create_skybox() shows it.
KISH_API kish_result kish_set_environment(kish_engine* engine, kish_scene scene, kish_environment environment);
KISH_API kish_result kish_remove_environment(kish_engine* engine, kish_scene scene);

// Both belong to the scene, whichever environment it has, and cost nothing to change each frame.
// The angle is about Y, in radians, and 0 by default. The intensity is 1 by default.
KISH_API kish_result kish_set_environment_rotation(kish_engine* engine, kish_scene scene, float angle);
KISH_API kish_result kish_set_environment_intensity(kish_engine* engine, kish_scene scene, float intensity);
// In place of the angle, any rotation, which turns the light as it would a node. The angle turns it the other way.
KISH_API kish_result kish_set_environment_orientation(kish_engine* engine, kish_scene scene, kish_quat rotation);

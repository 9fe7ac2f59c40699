// Materials from the JSON that Babylon.js's Node Material Editor saves. See docs/node-materials.md.
#pragma once

#include "texture.h"

// Zero is the default of each field, and NULL means all the defaults.
typedef struct kish_node_material_def {
    bool skips_images; // reads none of the images that the graph names, as you will set its textures
    bool for_gltf;     // the graph was made for glTF meshes, whose v counts down the image; otherwise v counts up
} kish_node_material_def;

// Until it has loaded, its meshes are not drawn and it has no inputs. Release it as any material.
KISH_API kish_material kish_start_loading_node_material(kish_engine* engine, const char* path,
                                                        const kish_node_material_def* def,
                                                        const kish_load_options* options);
KISH_API kish_material kish_load_node_material(kish_engine* engine, const char* path, const kish_node_material_def* def,
                                               const kish_load_options* options);

// Each sets all the input blocks of that name. `count` is their number of floats: 1 to 4, or 16 for a matrix.
// A ClipPlanes block is an input too: a, b, c and d, to draw nothing where ax + by + cz + d > 0 in the world.
KISH_API kish_result kish_set_node_material_floats(kish_engine* engine, kish_material material, const char* name,
                                                   const float* values, uint32_t count);
// As the last, for one float.
KISH_API kish_result kish_set_node_material_float(kish_engine* engine, kish_material material, const char* name,
                                                  float value);
// Reads such an input.
KISH_API kish_result kish_get_node_material_floats(kish_engine* engine, kish_material material, const char* name,
                                                   float* values, uint32_t count);

// Sets all the texture and image source blocks of that name. A NULL sampler keeps the one that they have.
KISH_API kish_result kish_set_node_material_texture(kish_engine* engine, kish_material material, const char* name,
                                                    kish_texture texture, const kish_sampler* sampler);
// The same for reflection texture blocks, which take a cube too.
KISH_API kish_result kish_set_node_material_cube_texture(kish_engine* engine, kish_material material, const char* name,
                                                         kish_cube_texture cube, const kish_sampler* sampler);

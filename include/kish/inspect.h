// What a model holds, and what it costs.
#pragma once

#include "gltf.h"
#include "texture.h"

// Of the nodes at and below one root, hidden ones too.
typedef struct kish_model_stats {
    uint32_t nodes; // of all kinds, with the root
    uint32_t meshes, cameras, lights;
    uint32_t skinned_meshes, morphing_meshes;
    uint64_t instances;                // a mesh counts once, or once for each of its thin instances
    uint64_t triangles, lines, points; // in all instances
    uint64_t splats;                   // their clouds count as no meshes

    // In the rest, what several meshes share counts once. Only the materials that they have now count.
    uint32_t geometries, materials, textures;
    uint32_t joints, morph_targets;
    uint64_t vertices;
    // Of GPU memory. All but textures have a copy in main memory too.
    uint64_t geometry_bytes, texture_bytes;
    uint64_t other_bytes; // skins, morph targets, instances, splats, transforms and the materials' numbers
} kish_model_stats;

// All zeros on failure. It takes time in proportion to the nodes.
KISH_API kish_model_stats kish_measure_model(kish_engine* engine, kish_node root);

// In the file's order. What has no name has "".
typedef struct kish_names {
    uint32_t count;
    const char* const* items;
} kish_names;

// What a glTF file says of itself. Its text is as the file has it: escape that before you show it.
typedef struct kish_gltf_info {
    const char *version, *generator, *copyright; // never NULL
    kish_names scenes;
    uint32_t scene; // the one that was loaded, from 0
    kish_names materials;
    kish_names images; // one with no name goes by its URI, unless that holds the image itself
    // For each image, as it was loaded: zeros if nothing uses it. The bytes double if it is both colour and data.
    const kish_texture_info* textures;
    kish_names extensions, required_extensions;
    kish_names ignored_extensions; // those that the load had no feature for
} kish_gltf_info;

// The part of the loader that keeps it.
KISH_API const kish_gltf_feature* kish_gltf_infos(void);
// It takes a model's root, or a clone of it, and lives as long. NULL, with no error, if the load lacked that part.
KISH_API const kish_gltf_info* kish_get_gltf_info(kish_engine* engine, kish_node root);

// `model` is the path that the load was given, and `path` that again, or a file that it refers to.
typedef void (*kish_file_fn)(const char* model, const char* path, void* user);

// Names each local file as any load asks for it, whether or not it can be read: what to watch, copy or add up. A name
// may come more than once. The callback replaces the last, may be NULL, and must not call Kish. Native only.
KISH_API void kish_on_file_request(kish_engine* engine, kish_file_fn callback, void* user);

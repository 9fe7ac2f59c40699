// The state of a glTF load, which the files of this folder share.
#pragma once

#include "gpu/texture.h"
#include "load/json_reader.h"
#include "scene/geometry.h"

#include <kish/gltf.h>

typedef struct Bytes {
    const uint8_t* data; // NULL on failure
    size_t size;
} Bytes;

// The file's top-level arrays.
typedef enum GltfList {
    GLTF_ACCESSORS,
    GLTF_BUFFERS,
    GLTF_BUFFER_VIEWS,
    GLTF_IMAGES,
    GLTF_MATERIALS,
    GLTF_MESHES,
    GLTF_NODES,
    GLTF_SAMPLERS,
    GLTF_SCENES,
    GLTF_TEXTURES,
    GLTF_LIST_COUNT,
} GltfList;

typedef struct GltfImage {
    const Fetch* fetch;
    struct TextureFile* file; // if not NULL, it is no ordinary image, and the feature that set this fills its textures
    Texture* textures[2];     // by colour space; made empty when a material asks, and filled as it arrives
} GltfImage;

typedef struct GltfPrimitive {
    Geometry* geometry; // NULL if it has no positions
    kish_material material;
    uint32_t source_count; // of elements in its attributes' accessors, which other primitives may share
    uint32_t* picks;       // which of those are its vertices, rising; NULL if all are
    uint32_t indices_read, vertices_read;
    AttributeSet left_out;            // though the file has them
    void *influences, *morph_targets; // objects, once a feature has read them
    void* variants;                   // likewise, but only its meshes hold it
    void* shown_targets;              // its own morph targets, or another primitive's
} GltfPrimitive;

typedef struct GltfMesh {
    GltfPrimitive* primitives; // NULL until a node uses it
    uint32_t primitive_count;
    uint32_t primitives_read;
} GltfMesh;

struct Gltf;
struct Accessor;
struct GltfChannel;
struct GltfField;

// The points of a load at which features take part, in order.
typedef enum GltfHook {
    GLTF_OPENED,         // the lists and arrays exist, and nothing has been requested
    GLTF_MATERIALS_MADE, // each has what core glTF gives it
    GLTF_LAYERS_MADE,    // and its layers; the last chance to ask for a texture
    GLTF_BUFFERS_READ,   // fetches started here end before any accessor is read
    GLTF_NODES_BUILT,    // the scene's nodes and meshes exist
    GLTF_NODES_DRESSED,  // they have their skins, morphs, lights and the like
    GLTF_HANDED_OVER,    // they are complete, and below the asset's root
    GLTF_ENDED,          // however far the load came: time to free
    GLTF_HOOK_COUNT,
} GltfHook;

// An optional part of the loader: a file with one of these, and a line in features.c. Hooks run in the order of the
// caller's list, so what rests on another feature's work belongs in a later hook.
struct kish_gltf_feature {
    const char* extension;                             // the name that a file may require, or NULL
    void (*hooks[GLTF_HOOK_COUNT])(struct Gltf* gltf); // each may be NULL
    // Changes a map that core glTF has read. It may give an object whose "source" replaces the texture's. `texture`
    // is NULL where none is wanted.
    const Json* (*read_map)(struct Gltf* gltf, const Json* info, const Json* texture, kish_map* map);
    const struct GltfField* fields; // what it keeps in materials, or NULL
};

enum { MAX_GLTF_FEATURES = 64, SPARE_GLTF_FEATURES = 8 };

// features.c: writes those of kish_load_gltf(), which leave room for the spare ones.
void kish_gltf_list_default_features(const kish_gltf_feature** features);

// The load has a claim on all the objects here, and gives them up as it ends; the nodes keep what they use.
typedef struct Gltf {
    Load load;
    const kish_gltf_feature* features[MAX_GLTF_FEATURES + 1]; // NULL after the last
    const Json* lists[GLTF_LIST_COUNT];
    Bytes binary_chunk;

    // By their indices in the file.
    const Fetch** buffers;
    GltfImage* images;
    kish_material* materials; // and then the default one
    bool* used_materials;     // those that a mesh refers to; the others get no textures
    GltfMesh* meshes;
    kish_node* nodes;     // while one is queued, its parent stands here
    const Json** parents; // NULL until a node outside the scene is needed

    uint32_t* node_queue;
    uint32_t queued_nodes, built_nodes;
    uint32_t hooks_run;                     // of those that follow the building of the nodes
    const char* semantics[ATTRIBUTE_COUNT]; // the file's name for each attribute

    // For compressed data. Each is NULL unless a feature has set it.
    const Fetch **unpacked_views, **draco_meshes; // by bufferView
    bool (*find_compressed)(struct Gltf* gltf, const Json* object, const char* key, struct Accessor* accessor);

    // Each is NULL unless a feature has set it.
    bool (*wants_child_meshes)(struct Gltf* gltf, const Json* node); // even for a single primitive
    struct GltfMounts *lights, *cameras;
    struct ImageLight* image_light;
    struct UvSets* uv_sets;
    void (*read_pointer)(struct Gltf* gltf, const struct GltfChannel* channel, const Json* target);

    kish_node content; // mirrors X; it goes below the asset's root once all has loaded
    struct Rehearsal* rehearsal;
} Gltf;

// The item of a top-level list that an index refers to, as kish_read_link gives it.
const Json* kish_gltf_link(Gltf* gltf, const Json* object, const char* key, GltfList list);
// The object that `object` holds for an extension; NULL if there is none. It takes NULL.
const Json* kish_gltf_extension(Gltf* gltf, const Json* object, const char* name);
// Fails the load if a call that makes an object gave the null handle `id`. True while nothing has failed.
bool kish_gltf_made(Gltf* gltf, uint64_t id);
// Fails the load, at `json`, if a call refused the values from there. True while nothing has failed.
bool kish_gltf_check(Gltf* gltf, const Json* json, kish_result result);

// container.c: the JSON and the binary chunk of a .gltf or .glb, and the check of its version and extensions.
// False if the stage is to run again first.
bool kish_gltf_open(Gltf* gltf);

// accessor.c
void kish_gltf_request_buffers(Gltf* gltf);
Bytes kish_gltf_read_view(Gltf* gltf, const Json* view);

// texture.c
void kish_gltf_read_map(Gltf* gltf, const Json* info, kish_color_space color_space, kish_map* map);
// The bytes of an image that has no URI. It takes NULL.
Bytes kish_gltf_read_image_view(Gltf* gltf, const Json* image);
// Those with a URI can start at once; the others wait for their buffers.
void kish_gltf_request_images(Gltf* gltf, bool buffers_ready);

// To a map, two zeros mean no scaling.
static inline void kish_gltf_keep_zero_scale(kish_uv_transform* transform) {
    if (transform->scale_u == 0 && transform->scale_v == 0) transform->scale_u = 1e-30F;
}

// material.c: `json` is NULL for the default material.
kish_material kish_gltf_get_material(Gltf* gltf, const Json* json);
// Makes all of the file's.
void kish_gltf_read_materials(Gltf* gltf);

// mesh.c
// As much as the load has room for. False if some is left, for another call.
bool kish_gltf_read_mesh(Gltf* gltf, const Json* json);

// nodes.c
// NULL if the file has none.
const Json* kish_gltf_chosen_scene(Gltf* gltf);
// As many as the load has room for. False if some are left, for another call.
bool kish_gltf_build_nodes(Gltf* gltf);
// Builds the tree that holds it, without its meshes, if the scene leaves that out. Null on failure.
kish_node kish_gltf_need_node(Gltf* gltf, const Json* json);

// A primitive with geometry, as one node of the file shows it.
typedef struct GltfPart {
    const Json *node_json, *mesh_json, *primitive_json;
    GltfPrimitive* primitive;
    uint32_t node, mesh; // the engine's nodes: one and the same, unless the primitives are children
} GltfPart;

// Visits them all, until the load fails.
void kish_gltf_visit_parts(Gltf* gltf, void (*visit)(Gltf* gltf, const GltfPart* part, void* context), void* context);

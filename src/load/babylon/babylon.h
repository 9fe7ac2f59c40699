// The state of a .babylon load, and what its parts share.
#pragma once

#include "base/cache.h"
#include "gpu/texture.h"
#include "load/babylon/number_lists.h"
#include "scene/geometry.h"

#include <kish/kish.h>

// Things refer to each other by an "id", which is text, or by a "uniqueId", which is a number. Each kind has its own.
typedef enum IdKind {
    ID_NODE,
    ID_MESH, // a node that no light or camera of the same id hides
    ID_LIGHT,
    ID_CASTER, // gives the latest shadow generator that lists it
    ID_MATERIAL,
    ID_GEOMETRY,
    ID_SKELETON,
    ID_PIECE, // of a geometry
    ID_UPLOAD,
    ID_IMAGE,
    ID_SRGB_IMAGE,
    ID_CUBE,
} IdKind;

// A mesh, instance, transform node, light, camera or bone. Only a pivot makes its three nodes differ.
typedef struct Entry {
    const Json* json;
    const Json* source;              // an instance's mesh, or else `json`
    kish_node outer;                 // what its parent holds
    kish_node node;                  // what has its transform
    kish_node inner;                 // what holds its parts and children
    kish_node first_part, last_part; // of the siblings that draw its submeshes
    struct Entry* parent;
    const struct Entry* walker; // the latest to come by, in a search that must not come twice
    uint32_t first_member;      // of an animation group being read, counted from 1; 0 if no more drive it
    bool is_coarser_level;
} Entry;

// What a material must know of its mesh.
typedef enum MeshTraits { MESH_VERTEX_ALPHA = 1, MESH_TANGENTS = 2 } MeshTraits;

typedef struct BabylonMaterial {
    const Json* json;
    const Json* submaterials;  // of a multi-material, by unique id where it has those
    kish_material variants[4]; // by MeshTraits; made on first use
} BabylonMaterial;

// A submesh's geometry, with only the vertices that it uses.
typedef struct Piece {
    Geometry* geometry;
    const Json* data; // the object with the vertices
    uint32_t* picks;  // for each of its vertices, which of those it is
} Piece;

// A bone that has become a node, below that mesh.
typedef struct PlacedBone {
    const Json *skeleton, *bone, *mesh;
    kish_node node;
} PlacedBone;

typedef struct Babylon {
    Load load;
    NumberLists lists;
    Cache ids;
    ARRAY(Object*) made;       // the load's claims, which end with it
    ARRAY(uint32_t) numbering; // zero between uses
    struct BabylonImage* images;
    BabylonMaterial default_material;
    kish_node content; // everything, until it is handed to the asset's root

    Entry* entries; // meshes with their instances, transform nodes, lights and cameras
    uint32_t entry_count, mesh_count, first_light, first_camera;
    ARRAY(PlacedBone) bones;
    uint64_t piece_indices; // in all pieces so far
} Babylon;

// values.c. Exporters are loose: a flag may be a number or the reverse, and a vector may be longer than it needs to be.
float kish_babylon_number(Load* load, const Json* object, const char* key, float absent);
bool kish_babylon_flag(Load* load, const Json* object, const char* key, bool absent);
// JavaScript writes a typed array as an object, with its indices as keys; this takes that too.
const Json* kish_babylon_array(Load* load, const Json* object, const char* key);
// False, leaving `values` alone, if it is absent or empty.
bool kish_babylon_vector(Load* load, const Json* object, const char* key, float* values, uint32_t count);
kish_transform kish_babylon_transform(Load* load, const Json* json);
// An array of objects; NULL if it is absent or anything has failed.
const Json* kish_babylon_objects(Load* load, const Json* object, const char* key);

// Goes through an array, which may be NULL, until `load` fails.
// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be put in parentheses
#define KISH_EACH(item, array)                                                                                         \
    for (const Json *item = (array) ? (array)->items : NULL, *item##_end = item ? item + (array)->count : NULL;        \
         item != item##_end && !load->result; item++)
// The same for the meshes that draw an entry.
#define KISH_EACH_PART(part, entry)                                                                                    \
    for (kish_node part = (entry)->first_part; part.id && !load->result;                                               \
         part = part.id == (entry)->last_part.id ? (kish_node){0} : kish_get_next_sibling(load->engine, part))
// NOLINTEND(bugprone-macro-parentheses)

// ids.c. The last to be given an id keeps it. A look-up gives NULL for a NULL or unknown id.
uint64_t kish_babylon_key(IdKind kind, const Json* id);
void kish_babylon_put(Babylon* babylon, uint64_t key, void* thing);
void* kish_babylon_get(Babylon* babylon, uint64_t key);
void kish_babylon_register(Babylon* babylon, IdKind kind, const Json* json, void* thing);
void* kish_babylon_find(Babylon* babylon, IdKind kind, const Json* id);
// By the first of two members that names something.
void* kish_babylon_follow(Babylon* babylon, IdKind kind, const Json* json, const char* unique_key, const char* key);
// Takes over the claim on an object that was just made; 0 fails the load at `json`. True while nothing has failed.
bool kish_babylon_own(Babylon* babylon, const Json* json, uint64_t id);

// textures.c. A map is left empty for a NULL `json`, and with a warning for what Kish cannot show.
kish_sampler kish_babylon_read_sampler(Load* load, const Json* json);
kish_uv_transform kish_babylon_read_transform(Load* load, const Json* json);
kish_map kish_babylon_read_map(Babylon* babylon, const Json* json, kish_color_space color_space);
kish_cube_texture kish_babylon_read_cube(Babylon* babylon, const Json* json);
void kish_babylon_request_faces(Load* load, const Json* json, const char* name, const Fetch** faces);
void kish_babylon_upload_faces(Load* load, const Json* origin, Texture* cube, const Fetch* const* faces);
void kish_babylon_decode_images(Babylon* babylon);
void kish_babylon_upload_images(Babylon* babylon);
void kish_babylon_close_images(Babylon* babylon);

// materials.c
void kish_babylon_list_materials(Babylon* babylon);
// NULL for a gap in a multi-material, whose submesh is not drawn.
BabylonMaterial* kish_babylon_material_of(Babylon* babylon, const Json* mesh, uint32_t material_index);
kish_material kish_babylon_get_material(Babylon* babylon, BabylonMaterial* material, uint32_t traits);

// geometry.c
void kish_babylon_list_geometries(Babylon* babylon);
// The object with a mesh's vertices; NULL if it has none.
const Json* kish_babylon_vertices_of(Babylon* babylon, const Json* mesh);
// NULL if it is empty. `submesh` may be NULL. A flat one leaves out the normals and tangents.
const Piece* kish_babylon_get_piece(Babylon* babylon, const Json* data, const Json* submesh, kish_topology topology,
                                    bool clockwise, bool flat);

// skeletons.c. The joints end with one that stands for the mesh itself.
typedef struct Rigging {
    const Json* skeleton;
    const Entry* owner; // the mesh that the joints were last made for
    uint32_t joint_count;
    kish_node* joints;
    kish_mat4* inverse_binds;
} Rigging;

void kish_babylon_list_skeletons(Babylon* babylon);
// NULL for a mesh with no skeleton.
const Rigging* kish_babylon_rig(Babylon* babylon, const Entry* mesh);
void kish_babylon_skin(Babylon* babylon, const Rigging* rigging, const Piece* piece, kish_node part);

// nodes.c. The first makes `node` the last child of `parent`; a null one fails the load at `json`.
bool kish_babylon_adopt(Babylon* babylon, const Json* json, kish_node node, kish_node parent);
void kish_babylon_build_nodes(Babylon* babylon);

// The rest have a file each.
void kish_babylon_add_parts(Babylon* babylon, Entry* entry);
void kish_babylon_hide_coarser_levels(Babylon* babylon, const Entry* master);
kish_node kish_babylon_create_light(Babylon* babylon, const Json* json);
void kish_babylon_filter_light(Babylon* babylon, const Entry* light);
kish_node kish_babylon_create_camera(Babylon* babylon, const Json* json);
void kish_babylon_aim_camera(Babylon* babylon, const Entry* camera);
void kish_babylon_add_animations(Babylon* babylon, kish_node root);
// `camera` is the active one, and may be null.
void kish_babylon_add_shadows(Babylon* babylon, kish_node camera);
// Gives the attachment, or NULL.
void* kish_babylon_add_settings(Babylon* babylon, kish_node root);

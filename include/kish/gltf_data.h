// What a glTF file says beside its picture: "extras", and XMP metadata. Clones share it.
#pragma once

#include "types.h"

// The kinds of value in JSON.
typedef enum kish_json_type {
    KISH_JSON_NULL,
    KISH_JSON_BOOLEAN,
    KISH_JSON_NUMBER,
    KISH_JSON_STRING,
    KISH_JSON_ARRAY,
    KISH_JSON_OBJECT,
} kish_json_type;

// The fields that its type lacks are zero.
typedef struct kish_json {
    kish_json_type type;
    uint32_t count;                // of an array's or object's items
    const struct kish_json* items; // in the file's order
    const char* key;               // its name in the object that holds it
    const char* string;            // UTF-8
    double number;                 // a boolean is 0 or 1
} kish_json;

// The part of the file that a value belongs to, and the node to ask for it.
typedef enum kish_gltf_owner {
    KISH_GLTF_NODE,      // that node
    KISH_GLTF_MESH,      // any mesh that shows one of its primitives
    KISH_GLTF_PRIMITIVE, // a mesh that shows it
    KISH_GLTF_MATERIAL,  // a mesh that was loaded with it
    KISH_GLTF_SCENE,     // the model's root, as for the rest
    KISH_GLTF_ASSET,
    KISH_GLTF_FILE, // the top level; its XMP is the array of all packets
} kish_gltf_owner;

// Both give NULL, with no error, if there is none. The value lives as long as the node.
KISH_API const kish_json* kish_get_gltf_extras(kish_engine* engine, kish_node node, kish_gltf_owner owner);
KISH_API const kish_json* kish_get_gltf_xmp(kish_engine* engine, kish_node node, kish_gltf_owner owner);

// A member of an object. NULL if there is none, or for anything but an object, so calls can be chained.
KISH_API const kish_json* kish_find_json(const kish_json* object, const char* key);

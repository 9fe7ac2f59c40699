// KHR_draco_mesh_compression: a primitive's indices and attributes come from a decoded mesh, not from their accessors.
#include "load/gltf/accessor.h"
#include "platform/mesh_codecs.h"

#include <string.h>

static const char NAME[] = "KHR_draco_mesh_compression";

// By Draco's numbers for them. Its signed 32-bit integers only ever hold joints.
static const uint16_t COMPONENT_TYPES[] = {[1] = BYTE,   UNSIGNED_BYTE, SHORT,      UNSIGNED_SHORT,
                                           UNSIGNED_INT, UNSIGNED_INT,  [9] = FLOAT};

static const Json* view_of(Gltf* gltf, const Json* extension) {
    return kish_gltf_link(gltf, kish_require(&gltf->load, extension, "bufferView"), "bufferView", GLTF_BUFFER_VIEWS);
}

static const DracoAttribute* find_attribute(const DracoMesh* mesh, uint32_t id) {
    const DracoAttribute* attributes = (const DracoAttribute*)(mesh + 1);
    for (uint32_t i = 0; i < mesh->attribute_count; i++) {
        if (attributes[i].id == id) return &attributes[i];
    }
    return NULL;
}

// Counts and types are the decoded mesh's: exporters often leave in the accessors those from before compression.
static bool find_compressed(Gltf* gltf, const Json* object, const char* key, Accessor* accessor) {
    Load* load = &gltf->load;
    bool is_attribute = object->key && strcmp(object->key, "attributes") == 0;
    if (!is_attribute && strcmp(key, "indices") != 0) return false;
    const Json* extension = kish_gltf_extension(gltf, is_attribute ? object->parent : object, NAME);
    const Json* view = view_of(gltf, extension);
    const Fetch* fetch = view ? gltf->draco_meshes[kish_index_of(view)] : NULL;
    if (!fetch) return false;
    const DracoMesh* mesh = (const DracoMesh*)fetch->bytes;
    if (!is_attribute) {
        *accessor = (Accessor){NULL, fetch->bytes + mesh->index_offset, mesh->index_count, 4, 1, UNSIGNED_INT};
        return true;
    }

    const Json* ids = kish_read_value(load, kish_require(load, extension, "attributes"), "attributes", JSON_OBJECT);
    if (!kish_read_value(load, ids, key, JSON_NUMBER)) return false;
    uint32_t id = kish_read_uint(load, ids, key, 0);
    const DracoAttribute* attribute = find_attribute(mesh, id);
    uint32_t type = attribute && attribute->type < KISH_COUNT(COMPONENT_TYPES) ? COMPONENT_TYPES[attribute->type] : 0;
    if (!type) {
        KISH_MALFORMED(load, ids, "the Draco mesh has no attribute %u, of a type that glTF has, for %s", id, key);
        return false;
    }
    const Json* json = kish_gltf_link(gltf, object, key, GLTF_ACCESSORS);
    *accessor = (Accessor){json, fetch->bytes + attribute->offset, mesh->vertex_count};
    accessor->stride = kish_gltf_component_size(type) * attribute->components;
    accessor->components = attribute->components;
    accessor->component_type = type;
    accessor->normalized = kish_read_bool(load, json, "normalized");
    return json != NULL;
}

static void start_primitive(Gltf* gltf, const Json* primitive) {
    Load* load = &gltf->load;
    const Json* extension = kish_gltf_extension(gltf, primitive, NAME);
    const Json* view = view_of(gltf, extension);
    if (!view) return;
    if (!gltf->draco_meshes)
        gltf->draco_meshes = (const Fetch**)kish_keep_for(load, view->parent->count, sizeof(Fetch*));
    if (!gltf->draco_meshes || gltf->draco_meshes[kish_index_of(view)]) return;
    if (gltf->unpacked_views && gltf->unpacked_views[kish_index_of(view)])
        KISH_FAIL_AT(load, extension, KISH_ERROR_UNSUPPORTED, "its bufferView is compressed a second time");
    Bytes bytes = load->result ? (Bytes){0} : kish_gltf_read_view(gltf, view);
    if (!bytes.size) KISH_MALFORMED(load, view, "it holds no Draco data");
    gltf->draco_meshes[kish_index_of(view)] =
        kish_request(load, kish_start_draco_decoding, extension, NULL, bytes.data, bytes.size);
    gltf->find_compressed = find_compressed;
}

static void start_decoding(Gltf* gltf) {
    const Json* meshes = gltf->lists[GLTF_MESHES];
    for (uint32_t i = 0; i < kish_count_of(meshes); i++) {
        const Json* primitives = kish_read_value(&gltf->load, &meshes->items[i], "primitives", JSON_ARRAY);
        for (uint32_t k = 0; k < kish_count_of(primitives); k++) start_primitive(gltf, &primitives->items[k]);
    }
}

const kish_gltf_feature* kish_gltf_draco_mesh_compression(void) {
    static const kish_gltf_feature FEATURE = {.extension = NAME, .hooks[GLTF_BUFFERS_READ] = start_decoding};
    return &FEATURE;
}

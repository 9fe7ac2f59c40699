#include "load/gltf/user_data.h"

#include "base/cache.h"
#include "load/gltf/keep.h"

#include <string.h>

// The values, and then their text.
typedef struct Copy {
    Object object;
    kish_json values[];
} Copy;

typedef struct Keeper {
    const GltfDataKind* kind;
    Cache copies; // by the original's address; the nodes hold them
} Keeper;

typedef struct Room {
    size_t values, text;
} Room;

// NOLINTBEGIN(misc-no-recursion): the parser limits the depth

static void measure(const Json* json, Room* room) {
    room->values++;
    room->text += (json->key ? strlen(json->key) + 1 : 0) + (json->type == JSON_STRING ? strlen(json->string) + 1 : 0);
    for (uint32_t i = 0; json->type >= JSON_ARRAY && i < json->count; i++) measure(&json->items[i], room);
}

static const char* copy_text(const char* text, char** free_text) {
    size_t size = strlen(text) + 1;
    *free_text += size;
    return memcpy(*free_text - size, text, size);
}

static void copy_value(const Json* json, kish_json* out, kish_json** free_values, char** free_text) {
    out->type = (kish_json_type)json->type;
    if (json->key) out->key = copy_text(json->key, free_text);
    if (json->type == JSON_STRING) out->string = copy_text(json->string, free_text);
    if (json->type == JSON_NUMBER || json->type == JSON_BOOLEAN) out->number = json->number;
    if (json->type < JSON_ARRAY) return;
    kish_json* items = *free_values;
    out->items = items;
    out->count = json->count;
    *free_values += json->count;
    for (uint32_t i = 0; i < json->count; i++) copy_value(&json->items[i], &items[i], free_values, free_text);
}

// NOLINTEND(misc-no-recursion)

static Copy* copy_json(kish_engine* engine, const Json* json) {
    static const ObjectType TYPE = {.name = KISH_TEXT("JSON")};
    Room room = {0};
    measure(json, &room);
    Copy* copy = kish_create_object(engine, &TYPE, sizeof *copy + room.values * sizeof(kish_json) + room.text);
    if (copy)
        copy_value(json, copy->values, &(kish_json*){copy->values + 1}, &(char*){(char*)&copy->values[room.values]});
    return copy;
}

static void leave_entry(void* object) {
    (void)object;
}

static void keep(Gltf* gltf, Keeper* keeper, uint32_t node, const Json* part, kish_gltf_owner owner) {
    kish_engine* engine = gltf->load.engine;
    const Json* json = part && !gltf->load.result ? keeper->kind->find(gltf, part, owner) : NULL;
    if (!json) return;
    uintptr_t address = (uintptr_t)json;
    CacheEntry* entry = kish_look_up(engine, &keeper->copies, kish_hash(0, &address, sizeof address));
    Copy* made = entry && !entry->object ? copy_json(engine, json) : NULL;
    if (made) kish_fill_entry(&keeper->copies, entry, made, leave_entry);
    kish_gltf_keep(gltf, node, &keeper->kind->tags[owner], entry ? entry->object : NULL);
    kish_disown(engine, made);
}

static void keep_of_part(Gltf* gltf, const GltfPart* part, void* keeper) {
    keep(gltf, keeper, part->mesh, part->mesh_json, KISH_GLTF_MESH);
    keep(gltf, keeper, part->mesh, part->primitive_json, KISH_GLTF_PRIMITIVE);
    keep(gltf, keeper, part->mesh, kish_gltf_link(gltf, part->primitive_json, "material", GLTF_MATERIALS),
         KISH_GLTF_MATERIAL);
}

void kish_gltf_keep_data(Gltf* gltf, const GltfDataKind* kind) {
    Load* load = &gltf->load;
    Keeper keeper = {.kind = kind};
    uint32_t content = (uint32_t)gltf->content.id;
    keep(gltf, &keeper, content, load->json, KISH_GLTF_FILE);
    keep(gltf, &keeper, content, kish_read_value(load, load->json, "asset", JSON_OBJECT), KISH_GLTF_ASSET);
    keep(gltf, &keeper, content, kish_gltf_chosen_scene(gltf), KISH_GLTF_SCENE);
    for (uint32_t i = 0; i < kish_count_of(gltf->lists[GLTF_NODES]); i++) {
        uint32_t node = (uint32_t)gltf->nodes[i].id;
        if (node) keep(gltf, &keeper, node, &gltf->lists[GLTF_NODES]->items[i], KISH_GLTF_NODE);
    }
    kish_gltf_visit_parts(gltf, keep_of_part, &keeper);
    kish_clear_cache(load->engine, &keeper.copies);
}

const kish_json* kish_gltf_find_data(kish_engine* engine, kish_node node, kish_gltf_owner owner,
                                     const GltfDataKind* kind) {
    if ((uint32_t)owner >= GLTF_OWNER_COUNT) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the owner is out of range");
        return NULL;
    }
    const Copy* copy = owner >= KISH_GLTF_SCENE
                           ? kish_gltf_kept_below(engine, node, &kind->tags[owner])
                           : kish_gltf_kept_on(engine, kish_resolve_node(engine, node), &kind->tags[owner]);
    return copy ? copy->values : NULL;
}

const kish_json* kish_find_json(const kish_json* object, const char* key) {
    for (uint32_t i = object && key && object->type == KISH_JSON_OBJECT ? object->count : 0; i--;) {
        if (strcmp(object->items[i].key, key) == 0) return &object->items[i];
    }
    return NULL;
}

// What a file says of itself, kept for kish_get_gltf_info(). None of it is drawn, so none of it can fail a load.
#include "base/memory.h"
#include "gpu/texture_info.h"
#include "load/gltf/keep.h"

#include <kish/inspect.h>
#include <string.h>

typedef struct Info {
    Object object;
    kish_gltf_info facts;
    ARRAY(void*) blocks; // all that the facts point to
} Info;

static void finish_info(kish_engine* engine, void* object) {
    const Info* info = object;
    for (uint32_t i = 0; i < info->blocks.count; i++) kish_free(engine, info->blocks.items[i]);
    kish_free(engine, (void*)info->blocks.items);
}

static const ObjectType INFO = {KISH_TEXT("glTF info"), finish_info};

static void* allocate(Gltf* gltf, Info* info, size_t count, size_t size) {
    void** block = KISH_PUSH(gltf->load.engine, info->blocks);
    if (!kish_gltf_made(gltf, block != NULL) || !block) return NULL;
    return *block = kish_allocate_for(&gltf->load, count, size);
}

static const char* text_of(const Json* json) {
    return json && json->type == JSON_STRING ? json->string : "";
}

static const char* copy_text(Gltf* gltf, Info* info, const char* text) {
    char* copy = *text ? allocate(gltf, info, strlen(text) + 1, 1) : NULL;
    return copy ? memcpy(copy, text, strlen(text) + 1) : "";
}

// Each gives the name of an item, or NULL to leave it out.
typedef const char* (*Namer)(const Gltf* gltf, const Json* item);

static const char* name_of(const Gltf* gltf, const Json* item) {
    (void)gltf;
    const char* name = text_of(item->type == JSON_OBJECT ? kish_peek_member(item, "name") : item);
    const char* uri = text_of(kish_peek_member(item, "uri"));
    return *name || strncmp(uri, "data:", strlen("data:")) == 0 ? name : uri;
}

static const char* name_if_ignored(const Gltf* gltf, const Json* item) {
    for (const kish_gltf_feature* const* feature = gltf->features; *feature; feature++) {
        if ((*feature)->extension && strcmp((*feature)->extension, text_of(item)) == 0) return NULL;
    }
    return text_of(item);
}

static kish_names list_names(Gltf* gltf, Info* info, const char* key, Namer namer) {
    const Json* list = kish_peek_member(gltf->load.json, key);
    if (!list || list->type != JSON_ARRAY) return (kish_names){0};
    const char** items = (const char**)allocate(gltf, info, list->count, sizeof *items);
    uint32_t count = 0;
    for (uint32_t i = 0; items && i < list->count; i++) {
        const char* name = namer(gltf, &list->items[i]);
        if (name) items[count++] = copy_text(gltf, info, name);
    }
    return (kish_names){count, items};
}

static const kish_texture_info* describe_images(Gltf* gltf, Info* info) {
    uint32_t count = kish_count_of(gltf->lists[GLTF_IMAGES]);
    kish_texture_info* textures = allocate(gltf, info, count, sizeof *textures);
    for (uint32_t i = 0; textures && i < count * 2; i++) {
        kish_texture_info one = kish_describe_texture(gltf->images[i / 2].textures[i % 2]);
        one.bytes += textures[i / 2].bytes;
        if (one.width) textures[i / 2] = one;
    }
    return textures;
}

static void keep_info(Gltf* gltf) {
    Info* info = kish_create_object(gltf->load.engine, &INFO, sizeof *info);
    kish_gltf_keep(gltf, (uint32_t)gltf->content.id, &INFO, info);
    if (!info) return;
    const Json *asset = kish_peek_member(gltf->load.json, "asset"), *scene = kish_gltf_chosen_scene(gltf);
    info->facts = (kish_gltf_info){
        .version = copy_text(gltf, info, text_of(kish_peek_member(asset, "version"))),
        .generator = copy_text(gltf, info, text_of(kish_peek_member(asset, "generator"))),
        .copyright = copy_text(gltf, info, text_of(kish_peek_member(asset, "copyright"))),
        .scenes = list_names(gltf, info, "scenes", name_of),
        .scene = scene ? kish_index_of(scene) : 0,
        .materials = list_names(gltf, info, "materials", name_of),
        .images = list_names(gltf, info, "images", name_of),
        .textures = describe_images(gltf, info),
        .extensions = list_names(gltf, info, "extensionsUsed", name_of),
        .required_extensions = list_names(gltf, info, "extensionsRequired", name_of),
        .ignored_extensions = list_names(gltf, info, "extensionsUsed", name_if_ignored),
    };
    kish_disown(gltf->load.engine, info);
}

const kish_gltf_feature* kish_gltf_infos(void) {
    static const kish_gltf_feature FEATURE = {.hooks[GLTF_HANDED_OVER] = keep_info};
    return &FEATURE;
}

const kish_gltf_info* kish_get_gltf_info(kish_engine* engine, kish_node root) {
    const Info* info = kish_gltf_kept_below(engine, root, &INFO);
    return info ? &info->facts : NULL;
}

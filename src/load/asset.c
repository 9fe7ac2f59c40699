#include "load/asset.h"

#include "scene/engine.h"

#include <kish/gltf.h>

static void finish_asset(kish_engine* engine, void* object) {
    uint32_t root = kish_find_index(&engine->nodes, ((Asset*)object)->root);
    if (root) kish_remove_node(engine, root);
}

static const ObjectType ASSET = {KISH_TEXT("asset"), finish_asset};

Asset* kish_create_asset(kish_engine* engine) {
    Asset* asset = kish_create_object(engine, &ASSET, sizeof *asset);
    if (asset) asset->root = kish_handle_of(&engine->nodes, kish_add_node(engine));
    if (asset && asset->root.id) return asset;
    kish_disown(engine, asset);
    return NULL;
}

kish_node kish_get_asset_root(kish_engine* engine, kish_asset handle) {
    const Asset* asset = kish_resolve(engine, &ASSET, handle.id);
    return asset ? asset->root : (kish_node){0};
}

kish_result kish_destroy_asset(kish_engine* engine, kish_asset asset) {
    return kish_disown_handle(engine, &ASSET, asset.id);
}

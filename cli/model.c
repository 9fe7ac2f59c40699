#include "model.h"

#include "engine.h"
#include "memory.h"

#include <kish/babylon.h>
#include <kish/behavior.h>
#include <kish/splats.h>
#include <kish/usd.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

const ModelFormat MODEL_FORMATS[] = {
    {".gltf", kish_start_loading_interactive_gltf},
    {".glb", kish_start_loading_interactive_gltf},
    {".babylon", kish_start_loading_babylon},
    {".ply", kish_start_loading_splats},
    {".sog", kish_start_loading_splats},
    {".splat", kish_start_loading_splats},
    {".spz", kish_start_loading_splats},
    {".usd", kish_start_loading_usd},
    {".usda", kish_start_loading_usd},
    {".usdc", kish_start_loading_usd},
    {".usdz", kish_start_loading_usd},
    {0},
};

bool is_url(const char* path) {
    return strncasecmp(path, "http://", 7) == 0 || strncasecmp(path, "https://", 8) == 0;
}

size_t length_before_query(const char* path) {
    return is_url(path) ? strcspn(path, "?#") : strlen(path);
}

const ModelFormat* find_model_format(const char* path) {
    size_t end = length_before_query(path);
    for (const ModelFormat* format = MODEL_FORMATS; format->extension; format++) {
        size_t length = strlen(format->extension);
        if (end > length && strncasecmp(path + end - length, format->extension, length) == 0) return format;
    }
    return NULL;
}

bool is_usd(const char* path) {
    const ModelFormat* format = find_model_format(path);
    return format && format->start_loading == kish_start_loading_usd;
}

// Many other folders have a meta.json.
bool is_sog_folder(const char* path) {
    char* means = format_text("%s/means_l.webp", path);
    bool found = access(means, F_OK) == 0;
    free(means);
    return found;
}

static bool is_sog_meta(const char* path) {
    static const char NAME[] = "meta.json";
    size_t end = length_before_query(path), length = strlen(NAME);
    return end >= length && strncmp(path + end - length, NAME, length) == 0;
}

bool is_model(const char* path) {
    return find_model_format(path) || is_sog_meta(path) || is_sog_folder(path);
}

kish_asset start_loading_model(kish_engine* engine, const char* path, const Options* options,
                               const kish_load_options* load) {
    kish_load_options all = load ? *load : (kish_load_options){0};
    all.root = options->root;
    all.scene = options->scene.given ? options->scene.value + 1 : 0;
    if (is_sog_meta(path)) return kish_start_loading_splats(engine, path, &all);
    if (is_sog_folder(path)) {
        char* meta = format_text("%s/meta.json", path);
        kish_asset asset = kish_start_loading_splats(engine, meta, &all);
        free(meta);
        return asset;
    }
    const ModelFormat* format = find_model_format(path);
    return (format ? format : MODEL_FORMATS)->start_loading(engine, path, &all);
}

bool is_load_of(const char* loaded, const char* path) {
    size_t length = strlen(path);
    return strncmp(loaded, path, length) == 0 && (!loaded[length] || strcmp(loaded + length, "/meta.json") == 0);
}

bool check_load(kish_engine* engine, kish_result result, const char* path, Problem* problem) {
    if (check(engine, result, problem)) return true;
    if (result != KISH_ERROR_MALFORMED || is_model(path)) return false;
    for (const ModelFormat* format = MODEL_FORMATS; format->extension; format++) {
        size_t used = strlen(problem->text);
        snprintf(problem->text + used, sizeof problem->text - used, "%s %s",
                 format == MODEL_FORMATS ? "; it was tried as glTF, as its name ends in none of" : "",
                 format->extension);
    }
    return false;
}

// The next that is not below `node`.
static kish_node next_node_after(kish_engine* engine, kish_node root, kish_node node) {
    kish_node next = {0};
    for (; !next.id && node.id != root.id; node = kish_get_parent(engine, node)) {
        next = kish_get_next_sibling(engine, node);
    }
    return next;
}

kish_node next_camera(kish_engine* engine, kish_node root, kish_node camera) {
    kish_node next = kish_find_camera(engine, camera, 1);
    for (kish_node node = camera; !next.id && (node = next_node_after(engine, root, node)).id;) {
        next = kish_find_camera(engine, node, 0);
    }
    return next;
}

kish_node next_node_below(kish_engine* engine, kish_node root, kish_node node) {
    kish_node child = kish_get_first_child(engine, node);
    return child.id ? child : next_node_after(engine, root, node);
}

#include "model.h"

#include <kish/babylon.h>
#include <string.h>
#include <strings.h>

const ModelFormat MODEL_FORMATS[] = {
    {".gltf", kish_start_loading_gltf},
    {".glb", kish_start_loading_gltf},
    {".babylon", kish_start_loading_babylon},
    {0},
};

bool is_url(const char* path) {
    return strncasecmp(path, "http://", 7) == 0 || strncasecmp(path, "https://", 8) == 0;
}

const ModelFormat* find_model_format(const char* path) {
    size_t end = is_url(path) ? strcspn(path, "?#") : strlen(path);
    for (const ModelFormat* format = MODEL_FORMATS; format->extension; format++) {
        size_t length = strlen(format->extension);
        if (end > length && strncasecmp(path + end - length, format->extension, length) == 0) return format;
    }
    return NULL;
}

kish_asset start_loading_model(kish_engine* engine, const char* path, const Options* options,
                               const kish_load_options* load) {
    kish_load_options all = load ? *load : (kish_load_options){0};
    all.root = options->root;
    all.scene = options->scene.given ? options->scene.value + 1 : 0;
    const ModelFormat* format = find_model_format(path);
    return (format ? format : MODEL_FORMATS)->start_loading(engine, path, &all);
}

kish_node next_node_below(kish_engine* engine, kish_node root, kish_node node) {
    kish_node next = kish_get_first_child(engine, node);
    for (; !next.id && node.id != root.id; node = kish_get_parent(engine, node)) {
        next = kish_get_next_sibling(engine, node);
    }
    return next;
}

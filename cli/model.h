// Loading a model of any format. Every command comes through here.
#pragma once

#include "options.h"
#include "text.h"

typedef struct ModelFormat {
    const char* extension; // with its dot
    kish_asset (*start_loading)(kish_engine* engine, const char* path, const kish_load_options* options);
} ModelFormat;

// It ends with a row that has no extension.
extern const ModelFormat MODEL_FORMATS[];

bool is_url(const char* path);
// A URL's, up to its query or fragment, and else the whole path's.
size_t length_before_query(const char* path);
// By the extension of a path or URL, in any case; NULL if it is no model's.
const ModelFormat* find_model_format(const char* path);
bool is_usd(const char* path);
// Splats that are not zipped. Such a folder is one model, and so is its meta.json.
bool is_sog_folder(const char* path);
bool is_model(const char* path);
// With --root and --scene. An unknown extension is tried as glTF. `load` may be NULL, or bring callbacks.
kish_asset start_loading_model(kish_engine* engine, const char* path, const Options* options,
                               const kish_load_options* load);
// Whether what kish_on_file_request() names as the model is a load that was started here for `path`.
bool is_load_of(const char* loaded, const char* path);
// As check() does, for the result of such a load. It says so if the file seems to be in some other format.
bool check_load(kish_engine* engine, kish_result result, const char* path, Problem* problem);
// The model's next in the order of kish_find_camera(), which would search from the start each time; null after the
// last.
kish_node next_camera(kish_engine* engine, kish_node root, kish_node camera);
// Parents first; null after the last node below `root`.
kish_node next_node_below(kish_engine* engine, kish_node root, kish_node node);

// What kish info has found out, and its two ways of saying it.
#pragma once

#include "source_files.h"

#include <kish/kish.h>

typedef struct Report {
    const char* path;
    kish_engine* engine;
    kish_node root;
    const kish_gltf_info* gltf; // NULL for other formats
    kish_model_stats stats;     // with the textures of all variants
    kish_bounds bounds;         // at rest
    SourceFiles files;
    size_t file_count; // of those that are there
    uint64_t file_bytes;
    double load_seconds;
} Report;

void print_report_as_text(const Report* report);
void print_report_as_json(const Report* report);

const char* compression_name(kish_compression compression);
// The cameras and the nodes that they are mounted on may each lack a name.
const char* camera_name(kish_engine* engine, kish_node camera);

// The files that a job writes: their formats and names.
#pragma once

#include "options.h"
#include "receipts.h"
#include "source_files.h"
#include "text.h"

#include <limits.h>

typedef enum Format { FORMAT_PNG, FORMAT_JPEG, FORMAT_WEBP, FORMAT_GIF, FORMAT_NPY, FORMAT_EXR, FORMAT_UNKNOWN } Format;

// Its dot, or else the path's end.
const char* find_extension(const char* path);
// By the extension. The colours of a file without one are as --format says.
Format format_of(const Options* options, Layer layer);
// Whether there are frames to number, unless they go into one file.
bool is_numbered(const Options* options, Layer layer);
// Whether all frames of the colours go into one file.
bool is_movie(const Options* options);

// The layer's file, with the frame's number before the extension if each frame has its own.
void name_output(const Options* options, Layer layer, uint32_t frame, char path[PATH_MAX]);
void name_legend(const Options* options, char path[PATH_MAX]);
// Calls `visit` with each file of a job of this many frames, until it gives false.
bool visit_outputs(const Options* options, uint32_t frame_count, bool (*visit)(const char* path, void* context),
                   void* context);

// Refuses an output that would replace a file that the model was read from.
bool spare_sources(const Options* options, uint32_t frame_count, const SourceFiles* sources, Problem* problem);
// Refuses an output that would replace a file that no batch wrote.
bool spare_foreign_files(const Options* options, uint32_t frame_count, const Receipts* receipts, Problem* problem);

// Refuses, before any work, pictures that their format cannot hold, and one file for two outputs.
bool check_outputs(const Options* options, Problem* problem);

#include "outputs.h"

#include "system.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { NAME_ROOM = 32 };

static const struct {
    const char* extension;
    Format format;
    uint32_t longest_side;
    unsigned layers; // a bit for each that it can hold
} FORMATS[] = {
    {"png", FORMAT_PNG, 1000000, 1 << LAYER_COLOR | 1 << LAYER_NORMALS | 1 << LAYER_IDS},
    {"jpg", FORMAT_JPEG, 65500, 1 << LAYER_COLOR},
    {"jpeg", FORMAT_JPEG, 65500, 1 << LAYER_COLOR},
    {"webp", FORMAT_WEBP, 16383, 1 << LAYER_COLOR},
    {"gif", FORMAT_GIF, 65535, 1 << LAYER_COLOR},
    {"npy", FORMAT_NPY, 1000000, 1 << LAYER_DEPTH | 1 << LAYER_NORMALS | 1 << LAYER_IDS},
    {"exr", FORMAT_EXR, 1000000, 1 << LAYER_DEPTH | 1 << LAYER_NORMALS | 1 << LAYER_IDS},
    {NULL, FORMAT_UNKNOWN},
};

const char* find_extension(const char* path) {
    const char* dot = strrchr(basename(path), '.');
    return dot ? dot : path + strlen(path);
}

static size_t find_format(const Options* options, Layer layer) {
    const char* dot = find_extension(options->outputs[layer]);
    const char* extension = *dot ? dot + 1 : options->formats[layer] ? options->formats[layer] : "png";
    size_t row = 0;
    while (FORMATS[row].extension && strcasecmp(extension, FORMATS[row].extension) != 0) row++;
    return row;
}

Format format_of(const Options* options, Layer layer) {
    return FORMATS[find_format(options, layer)].format;
}

static bool is_sequence(const Options* options) {
    return options->turntable || options->range.given;
}

bool is_movie(const Options* options) {
    if (!options->outputs[LAYER_COLOR] || options->numbered || !is_sequence(options)) return false;
    Format format = format_of(options, LAYER_COLOR);
    return format == FORMAT_GIF || format == FORMAT_WEBP;
}

bool is_numbered(const Options* options, Layer layer) {
    return is_sequence(options) && !(layer == LAYER_COLOR && is_movie(options));
}

void name_output(const Options* options, Layer layer, uint32_t frame, char path[PATH_MAX]) {
    const char *given = options->outputs[layer], *dot = find_extension(given);
    char number[NAME_ROOM] = "";
    if (is_numbered(options, layer)) snprintf(number, sizeof number, "-%04u", frame);
    snprintf(path, PATH_MAX, "%.*s%s%s", (int)(dot - given), given, number, dot);
}

void name_legend(const Options* options, char path[PATH_MAX]) {
    const char* given = options->outputs[LAYER_IDS];
    snprintf(path, PATH_MAX, "%.*s.legend.json", (int)(find_extension(given) - given), given);
}

bool visit_outputs(const Options* options, uint32_t frame_count, bool (*visit)(const char* path, void* context),
                   void* context) {
    char path[PATH_MAX];
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        uint32_t count = !options->outputs[layer] ? 0 : layer == LAYER_COLOR && is_movie(options) ? 1 : frame_count;
        for (uint32_t frame = 0; frame < count; frame++) {
            name_output(options, layer, frame, path);
            if (!visit(path, context)) return false;
        }
    }
    if (options->outputs[LAYER_IDS]) name_legend(options, path);
    return !options->outputs[LAYER_IDS] || visit(path, context);
}

typedef struct Guard {
    const SourceFiles* sources;
    Problem* problem;
    const Receipts* receipts;
} Guard;

static bool spare_file(const char* path, void* context) {
    const Guard* guard = context;
    return !is_source_file(guard->sources, path) ||
           describe(guard->problem, "%s: the model is read from this file; choose another name for the output", path);
}

bool spare_sources(const Options* options, uint32_t frame_count, const SourceFiles* sources, Problem* problem) {
    return visit_outputs(options, frame_count, spare_file, &(Guard){sources, problem});
}

static bool spare_foreign_file(const char* path, void* context) {
    const Guard* guard = context;
    return !is_foreign_file(guard->receipts, path) ||
           describe(guard->problem,
                    "%s: no batch wrote this file, or it has changed since; move it, or let --force replace it", path);
}

bool spare_foreign_files(const Options* options, uint32_t frame_count, const Receipts* receipts, Problem* problem) {
    return visit_outputs(options, frame_count, spare_foreign_file, &(Guard){NULL, problem, receipts});
}

static bool are_spelled_alike(const char* a, const char* b) {
    char *first = simplify_path(a), *second = simplify_path(b);
    bool alike = strcmp(first, second) == 0;
    free(first), free(second);
    return alike;
}

static bool check_layer(const Options* options, Layer layer, Problem* problem) {
    static const char* const TAKES[] = {"a picture must be a .png, .jpg, .webp or .gif",
                                        "depth must be an .npy or .exr", "normals must be a .png, .npy or .exr",
                                        "ids must be a .png, .npy or .exr"};
    const char* path = options->outputs[layer];
    size_t row = find_format(options, layer);
    if (!(FORMATS[row].layers >> layer & 1)) return describe(problem, "%s: %s", path, TAKES[layer]);
    if (strlen(path) + NAME_ROOM > PATH_MAX) return describe(problem, "an output's path is too long");
    uint32_t longest = FORMATS[row].longest_side;
    if (options->size.width > longest || options->size.height > longest) {
        return describe(problem, "%s: this format takes at most %u pixels a side", path, longest);
    }
    if (FORMATS[row].format == FORMAT_JPEG && options->background.kind == BACKGROUND_TRANSPARENT) {
        return describe(problem, "%s: a JPEG cannot be transparent; use .png or .webp", path);
    }
    for (Layer other = 0; other < layer; other++) {
        if (options->outputs[other] && are_spelled_alike(options->outputs[other], path)) {
            return describe(problem, "%s is given for two outputs", path);
        }
    }
    return true;
}

bool check_outputs(const Options* options, Problem* problem) {
    bool has_any = false;
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        if (options->outputs[layer] && !check_layer(options, layer, problem)) return false;
        has_any |= options->outputs[layer] != NULL;
    }
    return has_any || describe(problem, "render needs -o FILE");
}

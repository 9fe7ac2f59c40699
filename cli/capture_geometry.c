#include "capture_geometry.h"

#include "memory.h"
#include "model.h"
#include "stage_camera.h"
#include "tiles.h"

#include <stdlib.h>

enum { LEGEND_VERSION = 1, TEXEL_FLOATS = 4, PATH_DEPTH = 64 };

// Ids count the model's meshes from 1, parents first, so they do not depend on what else the engine has held.
static kish_node next_mesh(const Stage* stage, kish_node node) {
    do {
        node = node.id ? next_node_below(stage->engine, stage->root, node) : stage->root;
    } while (node.id && !kish_get_geometry(stage->engine, node).id);
    return node;
}

typedef struct IdTable {
    uint32_t* ids; // by the engine's own
    uint32_t count;
} IdTable;

static IdTable number_meshes(const Stage* stage) {
    IdTable table = {0};
    for (kish_node mesh = {0}; (mesh = next_mesh(stage, mesh)).id;) {
        uint32_t own = kish_get_mesh_id(stage->engine, mesh);
        if (own >= table.count) table.count = own + 1;
    }
    table.ids = must_have(calloc(table.count + 1, sizeof *table.ids));
    uint32_t id = 0;
    for (kish_node mesh = {0}; (mesh = next_mesh(stage, mesh)).id;)
        table.ids[kish_get_mesh_id(stage->engine, mesh)] = ++id;
    return table;
}

static kish_vec3 normal_from(const float* texel) {
    kish_vec3 normal = {texel[0] * 2 - 1, texel[1] * 2 - 1, texel[2] * 2 - 1};
    return texel[3] > 0 ? kish_normalize_vec3(mirror_x(normal)) : (kish_vec3){0};
}

static void place_tile(Layer layer, const float* texels, const Tiling* tiling, Region tile, IdTable table, void* out) {
    for (size_t y = 0; y < tile.height; y++) {
        size_t from = y * tiling->tile.width, to = (tile.top + y) * tiling->picture.width + tile.left;
        for (size_t end = from + tile.width; from < end; from++, to++) {
            if (layer == LAYER_DEPTH) ((float*)out)[to] = texels[from];
            if (layer == LAYER_NORMALS) ((kish_vec3*)out)[to] = normal_from(texels + from * TEXEL_FLOATS);
            if (layer == LAYER_IDS)
                ((uint32_t*)out)[to] = texels[from] < (float)table.count ? table.ids[(uint32_t)texels[from]] : 0;
        }
    }
}

static bool draw_tiles(Stage* stage, const Tiling* tiling, const kish_channel_output* outputs, void* const* layers) {
    size_t size = (size_t)tiling->tile.width * tiling->tile.height * TEXEL_FLOATS * sizeof(float);
    float* texels = malloc(size);
    if (!texels) return succeeded(stage, KISH_ERROR_OUT_OF_MEMORY);
    IdTable table = layers[LAYER_IDS] ? number_meshes(stage) : (IdTable){0};
    bool done = true;
    for (uint32_t i = 0; done && i < tiling->count; i++) {
        Region tile;
        done = aim_at_tile(stage, tiling, i, &tile) && succeeded(stage, kish_render_frame(stage->engine, 0));
        for (Layer layer = LAYER_DEPTH; done && layer < LAYER_COUNT; layer++) {
            if (!layers[layer]) continue;
            done = succeeded(stage, kish_read_target(stage->engine, outputs[layer].target, texels, size));
            if (done) place_tile(layer, texels, tiling, tile, table, layers[layer]);
        }
    }
    free(table.ids);
    free(texels);
    return done;
}

bool capture_geometry(Stage* stage, const Options* options, void* const layers[LAYER_COUNT]) {
    static const kish_channel CHANNELS[] = {[LAYER_DEPTH] = KISH_CHANNEL_VIEW_DEPTH,
                                            [LAYER_NORMALS] = KISH_CHANNEL_WORLD_NORMAL,
                                            [LAYER_IDS] = KISH_CHANNEL_MESH_ID};
    if (!layers[LAYER_DEPTH] && !layers[LAYER_NORMALS] && !layers[LAYER_IDS]) return true;
    kish_engine* engine = stage->engine;
    Region whole = {0, 0, options->size.width, options->size.height};
    Tiling tiling = plan_tiles(options->size, whole, longest_tile(stage, options->tile));
    kish_geometry_task_def def = kish_default_geometry_task_def();
    def.scene = stage->scene;
    bool made = true;
    for (Layer layer = LAYER_DEPTH; made && layer < LAYER_COUNT; layer++) {
        if (!layers[layer]) continue;
        kish_target_def target = kish_default_target_def();
        target.format = layer == LAYER_NORMALS ? KISH_FORMAT_RGBA32F : KISH_FORMAT_R32F;
        target.width = tiling.tile.width;
        target.height = tiling.tile.height;
        target.multisampled = false;
        target.kept = true;
        def.channels[layer] = (kish_channel_output){CHANNELS[layer], kish_create_render_target(engine, &target)};
        made = def.channels[layer].target.id;
    }
    kish_task task = made ? kish_create_geometry_task(engine, &def) : (kish_task){0};

    bool done = succeeded(stage, task.id ? kish_add_to_task(engine, task, stage->root, (kish_material){0})
                                         : kish_get_error(engine)->code) &&
                draw_tiles(stage, &tiling, def.channels, layers);
    if (task.id) kish_destroy_task(engine, task);
    for (Layer layer = LAYER_DEPTH; layer < LAYER_COUNT; layer++) {
        if (def.channels[layer].target.id) kish_release_texture(engine, def.channels[layer].target);
    }
    return done;
}

// The names of the nodes from the top down to the mesh, or of the lowest of them if they are very many.
static void print_path(FILE* out, const Stage* stage, kish_node node) {
    const char* names[PATH_DEPTH];
    int count = 0;
    for (; node.id != stage->root.id && count < PATH_DEPTH; node = kish_get_parent(stage->engine, node)) {
        names[count++] = kish_get_name(stage->engine, node);
    }
    while (count--) {
        print_json_string(out, names[count]);
        if (count) fputc(',', out);
    }
}

char* format_legend(const Stage* stage, const Options* options) {
    char* text;
    size_t size;
    FILE* out = must_have(open_memstream(&text, &size));
    fprintf(out, "{\"version\":%d,\"model\":", LEGEND_VERSION);
    print_json_string(out, options->model);
    fputs(",\"meshes\":[", out);
    uint32_t id = 1;
    for (kish_node mesh = {0}; (mesh = next_mesh(stage, mesh)).id; id++) {
        fprintf(out, "%s\n{\"id\":%u,\"rgb\":[%u,%u,%u],\"name\":", id > 1 ? "," : "", id, id & 255, id >> 8 & 255,
                id >> 16);
        print_json_string(out, kish_get_name(stage->engine, mesh));
        fputs(",\"path\":[", out);
        print_path(out, stage, mesh);
        fputs("]}", out);
    }
    fputs("\n]}\n", out);
    return must_have(fclose(out) == 0 ? text : NULL);
}

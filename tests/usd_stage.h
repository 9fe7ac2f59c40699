// Writing and loading USD stages. The tests that need the plug-in are skipped until `make usd` has built it.
#pragma once

#include "kish_command.h"

#include <kish/inspect.h>
#include <kish/usd.h>
#include <stdlib.h>
#include <unistd.h>

#define STAGE(metadata) "#usda 1.0\n(\nmetersPerUnit = 1\n" metadata "\n)\n"
// From -1 to 1, seen from both sides.
#define SQUARE                                                                                                         \
    "uniform bool doubleSided = 1\nint[] faceVertexCounts = [4]\nint[] faceVertexIndices = [0, 1, 2, 3]\n"             \
    "point3f[] points = [(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)]\n"

static inline void need_plugin(void) {
    static const char PLUGIN[] = PROGRAM_DIR "/kish-usd";
    if (access(PLUGIN, F_OK) != 0) skip();
    setenv("KISH_USD_PLUGIN", PLUGIN, 1);
}

static inline kish_node show_file(Rig* rig, const char* path, const kish_load_options* options) {
    need_plugin();
    kish_asset asset = kish_load_usd(rig->engine, path, options);
    if (!asset.id) fail_msg("%s", kish_get_error(rig->engine)->message);
    kish_node root = kish_get_asset_root(rig->engine, asset);
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, root));
    return root;
}

static inline kish_node show_stage(Rig* rig, const char* text) {
    write_text("stage.usda", text);
    return show_file(rig, "stage.usda", NULL);
}

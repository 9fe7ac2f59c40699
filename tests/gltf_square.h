// The small model that the glTF tests edit.
#pragma once

#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A red square that faces the rig's camera, left of the centre in glTF and so right of it in the picture.
// Its apostrophes become quotes.
static const char MODEL[] = "{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':[0]}],"
                            "'nodes':[{'name':'top','translation':[-1,0,0],'children':[1]},{'name':'square','mesh':0}],"
                            "'meshes':[{'primitives':[{'attributes':{'POSITION':0},'indices':1,'material':0}]}],"
                            "'materials':[{'emissiveFactor':[1,0,0]}],"
                            "'accessors':[{'bufferView':0,'componentType':5126,'count':4,'type':'VEC3'},"
                            "{'bufferView':1,'componentType':5123,'count':6,'type':'SCALAR'}],"
                            "'bufferViews':[{'buffer':0,'byteLength':48},{'buffer':0,'byteOffset':48,'byteLength':12},"
                            "{'buffer':0,'byteOffset':60,'byteLength':16,'byteStride':4}],"
                            "'buffers':[{'uri':'data.bin','byteLength':76}]}";

static const struct {
    float positions[12];
    uint16_t indices[6];
    int8_t quantized[16];
} DATA = {{0.5F, -0.5F, 0, -0.5F, -0.5F, 0, 0.5F, 0.5F, 0, -0.5F, 0.5F, 0},
          {0, 1, 2, 2, 1, 3},
          {64, -64, 0, 0, -64, -64, 0, 0, 64, 64, 0, 0, -64, 64, 0, 0}};

// Pairs of old and new text.
#define EDITS(...) ((const char* const[]){__VA_ARGS__, NULL})

static inline char* edited_model(const char* const* edits) {
    char* text = strdup(MODEL);
    for (; edits && *edits; edits += 2) {
        char* at = strstr(text, edits[0]);
        if (!at) fail_msg("the model lacks %s", edits[0]);
        char* changed;
        assert_true(asprintf(&changed, "%.*s%s%s", (int)(at - text), text, edits[1], at + strlen(edits[0])) > 0);
        free(text);
        text = changed;
    }
    restore_quotes(text);
    return text;
}

static inline kish_asset load_edited(Rig* rig, const char* path, const char* const* edits,
                                     const kish_load_options* options) {
    write_file("data.bin", &DATA, sizeof DATA);
    char* text = edited_model(edits);
    write_text(path, text);
    free(text);
    return kish_load_gltf(rig->engine, path, options);
}

static inline void assert_shows_the_square(Rig* rig, kish_asset asset) {
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, kish_get_asset_root(rig->engine, asset)));
    assert_pixel(rig, 42, 37, 255, 0, 0);
    assert_pixel(rig, 52, 27, 255, 0, 0);
    assert_pixel(rig, 17, 32, 0, 0, 0);
    assert_ok(rig, kish_destroy_asset(rig->engine, asset));
    assert_pixel(rig, 42, 37, 0, 0, 0);
}

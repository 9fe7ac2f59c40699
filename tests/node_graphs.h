// Small node materials, written in place.
#pragma once

#include "support.h"

#include <stdlib.h>
#include <string.h>

// Graphs here are written with ' for ".
#define LINK(port, id, output) "{'inputName':'" port "','targetBlockId':" #id ",'targetConnectionName':'" output "'}"
#define BLOCK(id, type, rest) "{'id':" #id ",'customType':'BABYLON." type "Block'," rest "},"
#define JOINED(id, type, links) BLOCK(id, type, "'inputs':[" links "]")
#define ATTRIBUTE(id, name) BLOCK(id, "Input", "'mode':1,'name':'" name "'")
#define COLOR(id, name, values) BLOCK(id, "Input", "'type':32,'name':'" name "','value':[" values "]")
#define RGB(id, output) JOINED(9, "FragmentOutput", LINK("rgb", id, output))
#define STILL ATTRIBUTE(1, "position")
#define TINTED STILL COLOR(10, "tint", "1,0,0") RGB(10, "output")
#define TEXTURED(texture)                                                                                              \
    STILL ATTRIBUTE(10, "uv") RGB(11, "rgb")                                                                           \
        BLOCK(11, "Texture", "'name':'paint','inputs':[" LINK("uv", 10, "output") "],'texture':" texture)
// The block 1 is projected, and the block 9 is the fragment output.
#define GRAPH(blocks) GRAPH_ENDING("", blocks)
#define GRAPH_ENDING(ends, blocks)                                                                                     \
    "{'outputNodes':[4,9" ends "],'blocks':[" blocks BLOCK(2, "Input", "'systemValue':6")                              \
        JOINED(3, "Transform", LINK("vector", 1, "output") "," LINK("transform", 2, "output"))                         \
            JOINED(4, "VertexOutput", LINK("vector", 3, "output")) "{'id':5,'customType':'Stray'}]}"

static inline kish_material load_as(Rig* rig, const char* path, const char* graph, const kish_node_material_def* def) {
    char* json = strdup(graph);
    restore_quotes(json);
    kish_material material =
        kish_load_node_material(rig->engine, path, def, &(kish_load_options){.bytes = json, .size = strlen(json)});
    free(json);
    return material;
}

static inline kish_material load(Rig* rig, const char* graph) {
    return load_as(rig, "graph.json", graph, NULL);
}

// Running the kish command.
#pragma once

#include "program.h"
#include "support.h"

#include <stdio.h>
#include <string.h>

static const char KISH[] = PROGRAM_DIR "/kish";
static const char KNOT[] = SOURCE_DIR "/examples/assets/knot.glb";

// The words are looked for in its output if it is to succeed, and else in its errors.
static inline void assert_says(Outcome outcome, int status, const char* words) {
    if (outcome.status != status || !strstr(status ? outcome.err : outcome.out, words)) {
        fail_msg("wanted status %d and \"%s\", but got %d: %s%s", status, words, outcome.status, outcome.out,
                 outcome.err);
    }
}

// A glTF file whose meshes 0 to 2 are a square from -1 to 1 that faces +Z: unlit red, half-clear unlit green, and
// glass. `members` gives at least its "nodes" and "scenes". Accessors 1 and 2 are an animation's times and places.
static inline void write_squares(const char* path, const char* members) {
    static const float NUMBERS[] = {-1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0, 0, 1, 0, 0, 0, 4, 0, 0};
    const char* slash = strrchr(path, '/');
    char text[4096];
    snprintf(text, sizeof text, "%.*ssquares.bin", slash ? (int)(slash + 1 - path) : 0, path);
    write_file(text, NUMBERS, sizeof NUMBERS);
    snprintf(text, sizeof text,
             "{'asset':{'version':'2.0'},'extensionsUsed':['KHR_materials_unlit','KHR_materials_transmission'],"
             "'buffers':[{'uri':'squares.bin','byteLength':80}],'bufferViews':[{'buffer':0,'byteLength':80}],"
             "'accessors':[{'bufferView':0,'componentType':5126,'count':4,'type':'VEC3','min':[-1,-1,0],'max':[1,1,0]},"
             "{'bufferView':0,'byteOffset':48,'componentType':5126,'count':2,'type':'SCALAR','min':[0],'max':[1]},"
             "{'bufferView':0,'byteOffset':56,'componentType':5126,'count':2,'type':'VEC3'}],"
             "'materials':[{'pbrMetallicRoughness':{'baseColorFactor':[1,0,0,1]},'doubleSided':true,"
             "'extensions':{'KHR_materials_unlit':{}}},"
             "{'pbrMetallicRoughness':{'baseColorFactor':[0,1,0,0.5]},'alphaMode':'BLEND',"
             "'extensions':{'KHR_materials_unlit':{}}},"
             "{'pbrMetallicRoughness':{'metallicFactor':0,'roughnessFactor':0.5},"
             "'extensions':{'KHR_materials_transmission':{'transmissionFactor':1}}}],"
             "'meshes':[{'primitives':[{'attributes':{'POSITION':0},'mode':5,'material':0}]},"
             "{'primitives':[{'attributes':{'POSITION':0},'mode':5,'material':1}]},"
             "{'primitives':[{'attributes':{'POSITION':0},'mode':5,'material':2}]}],%s}",
             members);
    write_json(path, text);
}

static const char ONE_SQUARE[] = "'nodes':[{'mesh':0}],'scenes':[{'nodes':[0]}]";

// Writing small KHR_interactivity graphs. Quotes are single, and an operation's name stands in for its declaration.
#pragma once

#include "support.h"

#include <kish/behavior.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Types are counted as kish_flow_type is.
#define VALUE(type, ...) "{'type':" #type ",'value':[" #__VA_ARGS__ "]}"
#define BOOL(value) "{'type':0,'value':[" #value "]}"
#define INT(value) VALUE(1, value)
#define FLOAT(value) VALUE(2, value)
#define FROM(node, socket) "{'node':" #node ",'socket':'" socket "'}"
#define OF(node) "{'node':" #node "}"
#define SETTING(name, ...) "'" name "':{'value':[" #__VA_ARGS__ "]}"
#define POINTER(text, type) "'pointer':{'value':['" text "']}," SETTING("type", type)
#define NODE(op, settings, values, flows)                                                                              \
    "{'declaration':<" op ">,'configuration':{" settings "},'values':{" values "},'flows':{" flows "}},"
#define OUT(node) "'out':" OF(node)
#define START(node) NODE("event/onStart", "", "", OUT(node))
#define STORE(variable, value, flows) NODE("variable/set", SETTING("variable", variable), "'value':" value, flows)

// An animation of node 1, whose keys are at 0 and 1 seconds and go from 0 to 1 along X.
#define SLIDE                                                                                                          \
    "'buffers':[{'byteLength':32,'uri':'data:;base64,AAAAAAAAgD8AAAAAAAAAAAAAAAAAAIA/AAAAAAAAAAA='}],"                 \
    "'bufferViews':[{'buffer':0,'byteLength':32}],'accessors':[{'bufferView':0,'componentType':5126,'count':2,"        \
    "'type':'SCALAR'},{'bufferView':0,'byteOffset':8,'componentType':5126,'count':2,'type':'VEC3'}],"                  \
    "'animations':[{'name':'slide','samplers':[{'input':0,'output':1}],'channels':[{'sampler':0,"                      \
    "'target':{'node':1,'path':'translation'}}]}],"

// `file` and `graph` are further members of those, each ending in a comma. An operation may be followed by more
// members of its declaration. A file that speaks of lights gets two.
static inline kish_node load_graph(Rig* rig, const char* file, const char* graph, const char* nodes) {
    static const char LIGHTS[] =
        "'KHR_lights_punctual':{'lights':[{'type':'point','intensity':4},{'type':'point','color':[0.75,1,1]}]},";
    char *text = NULL, *declarations = NULL;
    size_t size = 0, declared = 0;
    FILE *out = open_memstream(&text, &size), *ops = open_memstream(&declarations, &declared);
    fprintf(out, "{'asset':{'version':'2.0'},%s'extensions':{%s'KHR_interactivity':{'graphs':[{%s'types':[", file,
            strstr(file, "KHR_lights") ? LIGHTS : "", graph);
    const char* types[] = {"bool",   "int",      "float",    "float2",   "float3",
                           "float4", "float2x2", "float3x3", "float4x4", "ref"};
    for (int i = 0; i < 10; i++) fprintf(out, "%s{'signature':'%s'}", i ? "," : "", types[i]);
    fputs("],'nodes':[", out);
    const char* names[256];
    for (int count = 0; nodes[1]; nodes++) {
        if (*nodes != '<') {
            fputc(*nodes, out);
            continue;
        }
        int name = (int)strcspn(++nodes, ",>"), all = (int)strcspn(nodes, ">");
        int index = 0;
        while (index < count && strncmp(names[index], nodes, (size_t)all + 1) != 0) index++;
        if (index == count) {
            fprintf(ops, "%s{'op':'%.*s'%.*s}", count ? "," : "", name, nodes, all - name, nodes + name);
            names[count++] = nodes;
        }
        fprintf(out, "%d", index);
        nodes += all;
    }
    fclose(ops);
    fprintf(out, "],'declarations':[%s]}]}}}", declarations);
    fclose(out);
    restore_quotes(text);
    kish_asset asset =
        kish_load_interactive_gltf(rig->engine, "graph.gltf", &(kish_load_options){.bytes = text, .size = size});
    free(text);
    free(declarations);
    return asset.id ? kish_get_asset_root(rig->engine, asset) : (kish_node){0};
}

// After its first frame, on no scene's clock.
static inline kish_behavior run_graph(Rig* rig, const char* file, const char* graph, const char* nodes) {
    kish_behavior behavior =
        kish_start_behavior(rig->engine, (kish_scene){0}, load_graph(rig, file, graph, nodes), NULL);
    assert_ok(rig, kish_advance_behavior(rig->engine, behavior, 0));
    return behavior;
}

static inline double number_in(Rig* rig, kish_behavior behavior, uint32_t variable) {
    return kish_get_behavior_variable(rig->engine, behavior, variable).numbers[0];
}

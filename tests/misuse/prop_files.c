// A small file of each format, in the test's own folder, where no call that saves can harm the originals.
#include "kish_command.h"
#include "native_gallery.h"
#include "props.h"
#include "screen.h"

#include <kish/navigation.h>
#include <stdlib.h>

const char* const PROP_FILES[] = {
    "tile.png", "small.gltf", "small.babylon", "graph.json", "editor.json", "blocks.dds", "cube.dds", "plain.ktx",
    "px.png",   "sky.env",    "small.hdr",     "beep.wav",   "ring.splat",  "font.ttf",   "walk.nav", NULL};

static void save(const char* path, SmallFile* file) {
    write_file(path, file->data, file->size);
    file->size = 0;
}

static void write_binary_files(void) {
    static const uint8_t ZEROS[6 * 4 * 21];
    SmallFile file = {0};
    put_dds_header(&file, 71, 4, 4, 1, false);
    put_bytes(&file, ZEROS, 8);
    save("blocks.dds", &file);
    put_dds_header(&file, 28, 4, 4, 3, true);
    put_bytes(&file, ZEROS, sizeof ZEROS);
    save("cube.dds", &file);
    put_bytes(&file, "\xABKTX 11\xBB\r\n\x1A\n", 12);
    PUT(&file, uint32_t, 0x04030201, 0x1401, 1, 0x1908, 0x1908, 0, 1, 1, 0, 0, 1, 1, 0, 4, 0xFFFFFFFF);
    save("plain.ktx", &file);
    const char header[] = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 2\n\x80\x80\x80\x80\x80\x80\x80\x80";
    write_text("small.hdr", header);
    put_bytes(&file, "RIFF\x64\0\0\0WAVEfmt ", 16);
    PUT(&file, uint32_t, 16, 0x10001, 8000, 16000, 0x100002, 0x61746164, 64);
    put_bytes(&file, ZEROS, 64);
    save("beep.wav", &file);
    file.size = kish_save_nav_mesh(rig.engine, NEED(nav_mesh, nav_mesh), file.data, sizeof file.data);
    save("walk.nav", &file);
}

static void write_models(void) {
    write_squares("small.gltf",
                  "'nodes':[{'mesh':0,'name':'a','extras':{'a':1}},{'camera':0}],'scenes':[{'nodes':[0,1]}],"
                  "'cameras':[{'type':'perspective','perspective':{'yfov':1,'znear':1}}],"
                  "'extensions':{'KHR_materials_variants':{'variants':[{'name':'a'}]}},"
                  "'animations':[{'name':'a','samplers':[{'input':1,'output':2}],"
                  "'channels':[{'sampler':0,'target':{'node':0,'path':'translation'}}]}]");
    write_json("small.babylon", "{'meshes':[{'id':'a','name':'a','positions':[0,0,0,1,0,0,0,1,0],'indices':[0,1,2]}]}");
    write_json("editor.json", "{'_flowGraphs':[{'executionContexts':[{}],'allBlocks':[]}]}");
    write_json("flow.gltf",
               "{'asset':{'version':'2.0'},'extensions':{'KHR_interactivity':{'graphs':[{"
               "'types':[{'signature':'float'}],'variables':[{'type':0,'name':'a'},{'type':0}],"
               "'events':[{'id':'a','values':{'a':{'type':0}}}],"
               "'declarations':[{'op':'event/onTick'},{'op':'debug/log'},{'op':'event/send'}],'nodes':["
               "{'declaration':0,'flows':{'out':{'node':1}}},"
               "{'declaration':1,'configuration':{'message':{'value':['a']}},'flows':{'out':{'node':2}}},"
               "{'declaration':2,'configuration':{'event':{'value':[0]}},'values':{'a':{'type':0,'value':[1]}}}]}]}}}");
}

void write_prop_files(void) {
    const char* tiles[] = {"tile.png", "patterns.png", "px.png", "nx.png", "py.png", "ny.png", "pz.png", "nz.png"};
    for (size_t i = 0; i < sizeof tiles / sizeof *tiles; i++) copy_file(ASSET("tile.png"), tiles[i]);
    copy_file(ASSET("sky.env"), "sky.env");
    copy_file(ASSET("splats/ring.splat"), "ring.splat");
    copy_file(FONT("DejaVuSans.ttf"), "font.ttf");
    // Constants cannot be set.
    char* graph = read_file(ASSET("graph-textures.json"), NULL);
    for (char* flag = graph; (flag = strstr(flag, "isConstant"));) *flag = '_';
    for (char* name = graph; (name = strstr(name + 1, "\"Input\""));) name[5] = strstr(name, "0.9,") ? 't' : '_';
    write_text("graph.json", graph);
    free(graph);
    write_binary_files();
    write_models();
    clear_stage(true);
}

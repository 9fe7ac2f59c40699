// The stages of a glTF load.
#include "load/gltf/gltf.h"

#include "base/memory.h"
#include "load/asset.h"
#include "load/compile_ahead.h"
#include "load/gltf/converted.h"
#include "load/spending.h"

#include <kish/node.h>
#include <string.h>

static const char* const SEMANTICS[ATTRIBUTE_COUNT] = {"POSITION",   "NORMAL",  "TANGENT",    "TEXCOORD_0",
                                                       "TEXCOORD_1", "COLOR_0", "TEXCOORD_2", "TEXCOORD_3"};

const Json* kish_gltf_link(Gltf* gltf, const Json* object, const char* key, GltfList list) {
    return kish_read_link(&gltf->load, object, key, gltf->lists[list]);
}

const Json* kish_gltf_extension(Gltf* gltf, const Json* object, const char* name) {
    const Json* extensions = kish_read_value(&gltf->load, object, "extensions", JSON_OBJECT);
    return kish_read_value(&gltf->load, extensions, name, JSON_OBJECT);
}

bool kish_gltf_made(Gltf* gltf, uint64_t id) {
    return kish_check_made(&gltf->load, id);
}

bool kish_gltf_check(Gltf* gltf, const Json* json, kish_result result) {
    return kish_check_at(&gltf->load, json, result);
}

static void run_hooks(Gltf* gltf, GltfHook hook) {
    for (const kish_gltf_feature** feature = gltf->features; *feature; feature++) {
        if (gltf->load.result && hook != GLTF_ENDED) return;
        if ((*feature)->hooks[hook]) (*feature)->hooks[hook](gltf);
    }
}

// Materials come first, as they tell which images are wanted, and decoding those takes longest.
static void read_document(Load* load) {
    Gltf* gltf = (Gltf*)load;
    if (!kish_gltf_open(gltf)) return;
    const char* name = "accessors\0buffers\0bufferViews\0images\0materials\0meshes\0nodes\0samplers\0scenes\0textures";
    for (int list = 0; list < GLTF_LIST_COUNT; list++, name += strlen(name) + 1) {
        gltf->lists[list] = kish_read_value(load, load->json, name, JSON_ARRAY);
    }
    gltf->buffers = (const Fetch**)kish_allocate_for(load, kish_count_of(gltf->lists[GLTF_BUFFERS]), sizeof(Fetch*));
    gltf->images = kish_allocate_for(load, kish_count_of(gltf->lists[GLTF_IMAGES]), sizeof *gltf->images);
    gltf->materials = kish_allocate_for(load, kish_count_of(gltf->lists[GLTF_MATERIALS]) + 1, sizeof *gltf->materials);
    gltf->meshes = kish_allocate_for(load, kish_count_of(gltf->lists[GLTF_MESHES]), sizeof *gltf->meshes);
    gltf->nodes = kish_allocate_for(load, kish_count_of(gltf->lists[GLTF_NODES]), sizeof *gltf->nodes);

    memcpy((void*)gltf->semantics, (const void*)SEMANTICS, sizeof SEMANTICS);
    run_hooks(gltf, GLTF_OPENED);
    kish_gltf_request_buffers(gltf);
    kish_gltf_read_materials(gltf);
    run_hooks(gltf, GLTF_MATERIALS_MADE);
    run_hooks(gltf, GLTF_LAYERS_MADE);
    kish_gltf_request_images(gltf, false);
}

static void start_decoding(Load* load) {
    run_hooks((Gltf*)load, GLTF_BUFFERS_READ);
    kish_gltf_request_images((Gltf*)load, true);
}

// As many of the hooks for built nodes as there is room for. False if some are left.
static bool dress_nodes(Gltf* gltf) {
    enum { PIXELS_PER_VISIT = 32 }; // whose upload takes about as long as a hook's look at a node
    for (; gltf->hooks_run < 2 * MAX_GLTF_FEATURES && !gltf->load.result; gltf->hooks_run++) {
        const kish_gltf_feature* feature = gltf->features[gltf->hooks_run % MAX_GLTF_FEATURES];
        void (*hook)(Gltf*) = feature ? feature->hooks[GLTF_NODES_BUILT + gltf->hooks_run / MAX_GLTF_FEATURES] : NULL;
        if (!hook) continue;
        if (gltf->load.room <= 0) return false;
        gltf->load.room -= (float)gltf->built_nodes * PIXELS_PER_VISIT;
        hook(gltf);
    }
    return true;
}

static void build_scene(Load* load) {
    if (kish_gltf_build_nodes((Gltf*)load) && dress_nodes((Gltf*)load)) {
        kish_check_depth(load, ((Gltf*)load)->content);
    } else {
        kish_resume_later(load);
    }
}

static void compile_ahead(Load* load) {
    kish_compile_ahead(load, &((Gltf*)load)->rehearsal, ((Gltf*)load)->content);
}

static void hand_over(Load* load) {
    Gltf* gltf = (Gltf*)load;
    const Asset* asset = kish_target_of(load);
    kish_end_compiling_ahead(load, &gltf->rehearsal);
    if (!load->result) kish_check_load(load, kish_attach_node(load->engine, gltf->content, asset->root));
    run_hooks(gltf, GLTF_HANDED_OVER);
    if (!load->result) gltf->content.id = 0;
}

static void finish(Load* load) {
    Gltf* gltf = (Gltf*)load;
    kish_engine* engine = load->engine;
    kish_end_compiling_ahead(load, &gltf->rehearsal);
    run_hooks(gltf, GLTF_ENDED);
    if (kish_is_node_valid(engine, gltf->content)) kish_destroy_node(engine, gltf->content);
    for (uint32_t i = 0; gltf->meshes && i < kish_count_of(gltf->lists[GLTF_MESHES]); i++) {
        const GltfMesh* mesh = &gltf->meshes[i];
        for (uint32_t k = 0; k < mesh->primitive_count; k++) {
            kish_free(engine, mesh->primitives[k].picks);
            kish_disown(engine, mesh->primitives[k].geometry);
            kish_disown(engine, mesh->primitives[k].influences);
            kish_disown(engine, mesh->primitives[k].morph_targets);
        }
        kish_free(engine, mesh->primitives);
    }
    for (uint32_t i = 0; gltf->materials && i <= kish_count_of(gltf->lists[GLTF_MATERIALS]); i++) {
        kish_disown(engine, kish_find(engine, NULL, gltf->materials[i].id));
    }
    for (uint32_t i = 0; gltf->images && i < kish_count_of(gltf->lists[GLTF_IMAGES]) * 2; i++) {
        kish_disown(engine, gltf->images[i / 2].textures[i % 2]);
    }
    kish_free(engine, (void*)gltf->buffers);
    kish_free(engine, gltf->images);
    kish_free(engine, gltf->materials);
    kish_free(engine, gltf->meshes);
    kish_free(engine, gltf->nodes);
    kish_free(engine, (void*)gltf->parents);
    kish_free(engine, gltf->node_queue);
}

static const LoadType TYPE = {
    sizeof(Gltf), kish_start_fetch, {read_document, start_decoding, build_scene, compile_ahead, hand_over}, finish};

static Load* start(kish_engine* engine, const LoadType* type, const char* path, const kish_load_options* options,
                   const kish_gltf_feature* const* features) {
    Gltf* gltf = (Gltf*)kish_start_load(engine, type, kish_create_asset(engine), path, options);
    for (uint32_t i = 0; gltf && features && features[i]; i++) {
        if (i == MAX_GLTF_FEATURES) {
            KISH_FAIL_AT(&gltf->load, NULL, KISH_ERROR_LIMIT, "a load takes at most %d features", MAX_GLTF_FEATURES);
            break;
        }
        gltf->features[i] = features[i];
    }
    return (Load*)gltf;
}

kish_asset kish_start_loading_gltf_with(kish_engine* engine, const char* path, const kish_load_options* options,
                                        const kish_gltf_feature* const* features) {
    return (kish_asset){kish_target_id(start(engine, &TYPE, path, options, features))};
}

kish_asset kish_load_gltf_with(kish_engine* engine, const char* path, const kish_load_options* options,
                               const kish_gltf_feature* const* features) {
    return (kish_asset){kish_complete_load(start(engine, &TYPE, path, options, features))};
}

Load* kish_gltf_start_converted(kish_engine* engine, FetchStarter convert, const char* path,
                                const kish_load_options* options, const kish_gltf_feature* const* features) {
    LoadType converting = TYPE;
    converting.start = convert;
    Load* load = start(engine, &converting, path, options, features);
    if (load) load->type = &TYPE; // the two differ only in how they start
    return load;
}

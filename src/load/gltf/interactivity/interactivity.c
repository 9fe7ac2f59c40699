// The features of KHR_interactivity, KHR_node_selectability and KHR_node_hoverability.
#include "load/gltf/interactivity/interactivity.h"

#include "base/memory.h"
#include "load/asset.h"
#include "load/gltf/pointer/pointer.h"

#include <string.h>

static const char NAME[] = "KHR_interactivity";
static const char* const POINTING[][2] = {{"KHR_node_selectability", "selectable"},
                                          {"KHR_node_hoverability", "hoverable"}};

static void expect_pointers(Gltf* gltf) {
    if (kish_gltf_extension(gltf, gltf->load.json, NAME)) kish_gltf_expect_pointers(gltf);
}

static void add_places(GraphReader* reader) {
    Gltf* gltf = reader->gltf;
    FlowGraph* graph = reader->draft.graph;
    const Json* nodes = gltf->lists[GLTF_NODES];
    for (uint32_t i = 0; i < kish_count_of(nodes); i++) {
        kish_add_flow_place(&reader->draft, gltf->nodes[i], true);
        for (uint32_t k = 0; k < KISH_COUNT(POINTING); k++) {
            const Json* extension = kish_gltf_extension(gltf, &nodes->items[i], POINTING[k][0]);
            const Json* allowed = kish_read_value(reader->load, extension, POINTING[k][1], JSON_BOOLEAN);
            if (allowed) graph->registers.items[graph->places.items[i].at + k] = allowed->number;
        }
    }
    graph->picks_hidden = true;
    graph->space = kish_add_flow_place(&reader->draft, gltf->content, false);
    graph->animation_count = kish_count_of(kish_read_value(reader->load, reader->load->json, "animations", JSON_ARRAY));
}

static void read_graph(Gltf* gltf, const Json* extension, kish_node root) {
    Load* load = &gltf->load;
    GraphReader reader = {.gltf = gltf, .load = load};
    const Json* graphs = kish_read_value(load, kish_require(load, extension, "graphs"), "graphs", JSON_ARRAY);
    const Json* chosen = kish_read_link(load, extension, "graph", graphs);
    if (!chosen && !kish_count_of(graphs)) KISH_MALFORMED(load, extension, "it has no graph");
    if (kish_begin_draft(&reader.draft, load) && graphs) {
        add_places(&reader);
        kish_read_interactivity_graph(&reader, chosen ? chosen : graphs->items);
        // Its pointers may have needed some that are in no scene.
        for (uint32_t i = 0; i < kish_count_of(gltf->lists[GLTF_NODES]) && !load->result; i++)
            reader.draft.places.items[i] = gltf->nodes[i];
    }
    kish_end_draft(&reader.draft, root);
    kish_free(load->engine, reader.parents);
}

static bool is_required(Load* load) {
    const Json* required = kish_read_value(load, load->json, "extensionsRequired", JSON_ARRAY);
    for (uint32_t i = 0; i < kish_count_of(required); i++) {
        const char* name = kish_read_string(load, &required->items[i], NULL);
        if (name && strcmp(name, NAME) == 0) return true;
    }
    return false;
}

// The model can still be shown, so the error waits until its behaviour is asked for.
static void read_graph_or_keep_fault(Gltf* gltf, const Json* extension, kish_node root) {
    Load* load = &gltf->load;
    Core* core = kish_core(load->engine);
    kish_error earlier = core->error;
    kish_logger logger = core->logger;
    core->logger = (kish_logger){0};
    read_graph(gltf, extension, root);
    core->logger = logger;
    if (!load->result || load->result == KISH_ERROR_OUT_OF_MEMORY) return;
    kish_error fault = core->error;
    core->error = earlier;
    load->result = KISH_OK;
    Draft draft;
    if (kish_begin_draft(&draft, load)) draft.graph->fault = kish_allocate_for(load, 1, sizeof fault);
    if (!load->result) *draft.graph->fault = fault;
    kish_end_draft(&draft, root);
}

static void read_extension(Gltf* gltf) {
    const Json* extension = kish_gltf_extension(gltf, gltf->load.json, NAME);
    if (!extension) return;
    kish_node root = ((const Asset*)kish_target_of(&gltf->load))->root;
    bool required = is_required(&gltf->load);
    if (!gltf->load.result) (required ? read_graph : read_graph_or_keep_fault)(gltf, extension, root);
}

const kish_gltf_feature* kish_gltf_interactivity(void) {
    static const kish_gltf_feature FEATURE = {NAME,
                                              {[GLTF_OPENED] = expect_pointers, [GLTF_HANDED_OVER] = read_extension}};
    return &FEATURE;
}

// These two mean something only to a graph, which reads them itself.
const kish_gltf_feature* kish_gltf_node_selectability(void) {
    static const kish_gltf_feature FEATURE = {.extension = "KHR_node_selectability"};
    return &FEATURE;
}

const kish_gltf_feature* kish_gltf_node_hoverability(void) {
    static const kish_gltf_feature FEATURE = {.extension = "KHR_node_hoverability"};
    return &FEATURE;
}

static kish_asset load_with_all(kish_engine* engine, const char* path, const kish_load_options* options, bool blocks) {
    const kish_gltf_feature* features[MAX_GLTF_FEATURES + 1] = {
        kish_gltf_interactivity(), kish_gltf_node_selectability(), kish_gltf_node_hoverability()};
    kish_gltf_list_default_features(features + 3);
    return (blocks ? kish_load_gltf_with : kish_start_loading_gltf_with)(engine, path, options, features);
}

kish_asset kish_start_loading_interactive_gltf(kish_engine* engine, const char* path,
                                               const kish_load_options* options) {
    return load_with_all(engine, path, options, false);
}

kish_asset kish_load_interactive_gltf(kish_engine* engine, const char* path, const kish_load_options* options) {
    return load_with_all(engine, path, options, true);
}

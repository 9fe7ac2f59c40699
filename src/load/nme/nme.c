// Loading a node material: unwrapping its JSON, compiling from its outputs, and fetching its images.
#include "load/nme/nme.h"

#include "base/memory.h"
#include "load/babylon/babylon.h"

#include <string.h>

// The snippet server keeps a graph as text inside text.
static const Json* read_graph(Load* load) {
    static const char* const WRAPPERS[] = {"jsonPayload", "payload", "nodeMaterial"};
    const Json* root = kish_read_json(load, load->file->bytes, load->file->size);
    for (size_t i = 0; i < KISH_COUNT(WRAPPERS); i++) {
        const Json* inner = kish_find_member(load, root, WRAPPERS[i]);
        if (inner && inner->type == JSON_STRING) {
            Json* outer = load->json;
            load->json = NULL;
            root = kish_read_json(load, inner->string, strlen(inner->string));
            kish_free(load->engine, outer);
        } else if (inner) {
            root = kish_read_value(load, inner, NULL, JSON_OBJECT);
        }
    }
    return root;
}

static void read_state(Nme* nme, const NmeBlock* output) {
    enum { ADD = 1, COMBINE = 2, MULTIPLY = 4, PREMULTIPLIED = 7, PORTER_DUFF = 8 };
    Load* load = &nme->load;
    const Json* root = nme->root;
    kish_render_state* state = &nme->program.state;
    bool gives_alpha = output->links[0].block || output->links[2].block;
    bool blends = gives_alpha || kish_babylon_number(load, root, "alpha", 1) < 1 ||
                  kish_babylon_flag(load, root, "forceAlphaBlending", false);
    switch (blends && !kish_babylon_flag(load, root, "ignoreAlpha", false)
                ? kish_read_uint(load, root, "alphaMode", COMBINE)
                : 0) {
    case 0: break;
    case ADD: state->blend = KISH_BLEND_ADDITIVE; break;
    case COMBINE: state->blend = KISH_BLEND_ALPHA; break;
    case MULTIPLY: state->blend = KISH_BLEND_MULTIPLY; break;
    case PREMULTIPLIED:
    case PORTER_DUFF: state->blend = KISH_BLEND_PREMULTIPLIED; break;
    default:
        KISH_FAIL_AT(load, kish_find_member(load, root, "alphaMode"), KISH_ERROR_UNSUPPORTED, "it is not supported");
    }
    if (!kish_babylon_flag(load, root, "cullBackFaces", true)) state->cull = KISH_CULL_FRONT;
    if (!kish_babylon_flag(load, root, "backFaceCulling", true)) state->cull = KISH_CULL_NONE;
    if (kish_babylon_flag(load, root, "disableDepthWrite", false)) state->depth_write = KISH_DEPTH_WRITE_NEVER;
    if (kish_babylon_flag(load, root, "forceDepthWrite", false)) state->depth_write = KISH_DEPTH_WRITE_ALWAYS;
    state->keeps_color = kish_babylon_flag(load, root, "disableColorWrite", false);
}

static NmeBlock* find_output(Nme* nme, const Json* outputs, const char* type) {
    for (uint32_t i = 0; i < kish_count_of(outputs); i++) {
        NmeBlock* block = kish_nme_link(nme, &outputs->items[i]);
        if (kish_nme_is(block, type)) return block;
    }
    KISH_MALFORMED(&nme->load, outputs, "it must name a %sBlock", type);
    return NULL;
}

static void emit_outputs(Nme* nme, const Json* outputs) {
    // All are joined first, as a Light block must know of any PBR block.
    for (uint32_t i = 0; i < outputs->count; i++) kish_nme_link(nme, &outputs->items[i]);
    NmeBlock* vertex = find_output(nme, outputs, "VertexOutput");
    NmeBlock* fragment = find_output(nme, outputs, "FragmentOutput");
    if (!vertex || !fragment) return;
    if (!fragment->links[0].block && !fragment->links[1].block)
        KISH_MALFORMED(&nme->load, fragment->json,
                       "the FragmentOutputBlock's input \"rgba\" or \"rgb\" must be linked");
    kish_write_text(&nme->stages[STAGE_VERTEX], "$>in_world;");
    kish_nme_emit(nme, vertex);
    nme->stage = STAGE_FRAGMENT;
    kish_write_text(&nme->stages[STAGE_FRAGMENT], "$>maps;");
    for (uint32_t i = 0; i < outputs->count; i++) {
        NmeBlock* block = kish_nme_link(nme, &outputs->items[i]);
        if (block && block->type->traits & ENDS) kish_nme_emit(nme, block);
    }
    kish_nme_emit(nme, fragment);
    read_state(nme, fragment);
}

static void compile(Load* load) {
    Nme* nme = (Nme*)load;
    Text *wgsl = &nme->stages[STAGE_VERTEX], *others[] = {&nme->stages[STAGE_FRAGMENT], &nme->in_slots};
    *wgsl = *others[0] = *others[1] = nme->names = (Text){load->engine};
    const Json* root = nme->root = read_graph(load);
    if (kish_read_uint(load, root, "mode", 0))
        KISH_FAIL_AT(load, kish_find_member(load, root, "mode"), KISH_ERROR_UNSUPPORTED,
                     "only materials are supported");
    kish_nme_index_blocks(nme, kish_read_value(load, kish_require(load, root, "blocks"), "blocks", JSON_ARRAY));
    const Json* outputs = kish_read_value(load, kish_require(load, root, "outputNodes"), "outputNodes", JSON_ARRAY);
    if (outputs && !load->result) emit_outputs(nme, outputs);
    if (load->result) return;

    for (size_t i = 0; i < KISH_COUNT(others); i++) {
        wgsl->failed |= others[i]->failed;
        if (others[i]->characters.count)
            kish_append_text(wgsl, others[i]->characters.items, others[i]->characters.count);
    }
    nme->program.names = nme->names.characters.items;
    if (!kish_check_made(load, !wgsl->failed && !nme->names.failed)) return;
    kish_check_load(load, kish_install_graph(load->engine, kish_target_of(load), &nme->program, wgsl->characters.items,
                                             nme->names.characters.count));
}

static void fill_images(Load* load) {
    const Nme* nme = (const Nme*)load;
    for (const NmeImage* image = nme->images; image < nme->images + nme->image_count && !load->result; image++) {
        if (image->cube) {
            kish_babylon_upload_faces(load, image->cube, image->texture, image->faces);
        } else if (image->faces[0]) {
            kish_check_load(load,
                            kish_fill_texture(load->engine, image->texture, image->faces[0], KISH_COLOR_SPACE_LINEAR));
        }
    }
}

static void finish(Load* load) {
    Nme* nme = (Nme*)load;
    kish_engine* engine = load->engine;
    const Text* texts[] = {&nme->stages[STAGE_VERTEX], &nme->stages[STAGE_FRAGMENT], &nme->in_slots, &nme->names};
    for (size_t i = 0; i < KISH_COUNT(texts); i++) kish_free(engine, texts[i]->characters.items);
    for (uint32_t i = 0; i < nme->image_count; i++) kish_release(engine, nme->images[i].texture);
    kish_clear_cache(engine, &nme->blocks_by_id);
}

static Load* start(kish_engine* engine, const char* path, const kish_node_material_def* def,
                   const kish_load_options* options) {
    static const LoadType TYPE = {sizeof(Nme), kish_start_fetch, {compile, fill_images}, finish};
    kish_material material = kish_create_material(engine, &kish_node_material_kind, NULL);
    Load* load = kish_start_load(engine, &TYPE, kish_find(engine, NULL, material.id), path, options);
    if (load && def) ((Nme*)load)->def = *def;
    return load;
}

kish_material kish_start_loading_node_material(kish_engine* engine, const char* path, const kish_node_material_def* def,
                                               const kish_load_options* options) {
    return (kish_material){kish_target_id(start(engine, path, def, options))};
}

kish_material kish_load_node_material(kish_engine* engine, const char* path, const kish_node_material_def* def,
                                      const kish_load_options* options) {
    return (kish_material){kish_complete_load(start(engine, path, def, options))};
}

// Loading the editor's JSON. Each block becomes a node, and all of a file's graphs become one, so they share events.
#include "load/flow/editor.h"

#include "base/memory.h"

#include <string.h>

enum { MAX_BLOCKS = 1 << 20 };

static uint32_t add_slot(EditorReader* reader, Array* slots, const char* name, const Json* value,
                         const char* type_name) {
    uint32_t text = name ? kish_add_flow_text(&reader->draft, name, strlen(name)) : 0;
    FlowInput initial = kish_read_editor_value(reader, value, type_name);
    FlowSlot* slot = kish_grow_draft(&reader->draft, slots, 1, sizeof *slot);
    if (slot) *slot = (FlowSlot){text, initial.at, initial.type};
    return slot ? slots->count - 1 : 0;
}

uint32_t kish_find_editor_variable(EditorReader* reader, const char* name, const Json* value) {
    uint32_t known = kish_editor_recall(reader, name, KEY_VARIABLE, 0);
    if (known) return known - 1;
    uint32_t index =
        add_slot(reader, &reader->draft.graph->variables.untyped, name, value,
                 kish_read_string(reader->load,
                                  kish_peek_member(kish_peek_member(reader->context, "_variableTypes"), name), NULL));
    kish_editor_recall(reader, name, KEY_VARIABLE, index + 1);
    return index;
}

// The first block to name it gives its values.
static uint32_t find_event(const Reading* block) {
    EditorReader* reader = block->reader;
    Load* load = reader->load;
    FlowGraph* graph = reader->draft.graph;
    const char* id =
        kish_read_string(load, kish_require(load, block->config ? block->config : block->json, "eventId"), "eventId");
    uint32_t known = id ? kish_recall(&reader->draft, id, KEY_EVENT, graph->events.count + 1) : 1;
    if (known) return known - 1;
    FlowEvent event = {kish_add_flow_text(&reader->draft, id, strlen(id)), graph->slots.count,
                       .at = graph->registers.count};
    const Json* data = kish_peek_member(block->config, "eventData");
    for (uint32_t i = 0; data && data->type >= JSON_ARRAY && i < KISH_MIN(data->count, (uint32_t)MAX_FLOW_SOCKETS);
         i++) {
        const Json *entry = &data->items[i], *type = kish_peek_member(entry, "type");
        const char* name = entry->key ? entry->key : kish_read_string(load, entry, "id");
        if (type && type->type == JSON_OBJECT) type = kish_peek_member(type, "typeName");
        add_slot(reader, &graph->slots.untyped, name, kish_peek_member(entry, "value"),
                 kish_read_string(load, type, NULL));
    }
    event.slot_count = graph->slots.count - event.slots;
    event.width = graph->registers.count - event.at;
    FlowEvent* added = DRAFT_PUSH(&reader->draft, graph->events);
    if (added) *added = event;
    return added ? graph->events.count - 1 : 0;
}

static void configure(const Reading* block) {
    bool is_constant = kish_is_editor_block(block, "Constant");
    EditorReader* reader = block->reader;
    Load* load = reader->load;
    Draft* draft = &reader->draft;
    FlowNode* node = kish_editor_node(block);
    FlowShape shape = node->op->shape;
    if (shape == SHAPE_ON_SELECT) {
        node->subject =
            kish_find_editor_place(reader, block->json, kish_fixed_editor_input(block, "asset", "targetMesh"));
    } else if (shape == SHAPE_SEND || shape == SHAPE_RECEIVE) {
        node->subject = find_event(block);
        if (shape == SHAPE_SEND || load->result) return;
        draft->nodes.items[block->index].slots = draft->graph->events.items[node->subject].slots;
        draft->nodes.items[block->index].slot_count = draft->graph->events.items[node->subject].slot_count;
    } else if (shape == SHAPE_GET_VARIABLE || shape == SHAPE_SET_VARIABLES) {
        const char* name = is_constant ? NULL : kish_read_string(load, kish_editor_setting(block, "variable"), NULL);
        if (!name && !is_constant) KISH_MALFORMED(load, block->json, "it names no variable");
        node->subject = kish_find_editor_variable(
            reader, name, kish_peek_member(block->config, is_constant ? "value" : "initialValue"));
        if (!load->result) kish_fix_flow_type(draft, block->index, draft->graph->variables.items[node->subject].type);
    } else if (shape == SHAPE_GET_POINTER || shape == SHAPE_SET_POINTER) {
        const Json* object = kish_fixed_editor_input(block, "object", shape == SHAPE_GET_POINTER ? "object" : "target");
        const char* name = kish_read_string(load, kish_fixed_editor_input(block, "propertyName", "propertyName"), NULL);
        node->subject =
            kish_find_editor_property(reader, block->json, kish_find_editor_place(reader, block->json, object), name);
        kish_fix_flow_type(draft, block->index, draft->graph->properties.items[node->subject].type);
    } else if (shape == SHAPE_MULTI_GATE) {
        node->flags = (kish_read_bool(load, kish_editor_setting(block, "isRandom"), NULL) ? GATE_RANDOM : 0) |
                      (kish_read_bool(load, kish_editor_setting(block, "isLoop"), NULL) ? GATE_LOOP : 0);
    } else if (shape == SHAPE_WAIT_ALL) {
        node->subject = kish_read_uint(load, kish_editor_setting(block, "inputSignalCount"), NULL, 1);
        if (node->subject > MAX_AWAITED_FLOWS)
            KISH_FAIL_AT(load, block->json, KISH_ERROR_LIMIT, "it may wait for %d", MAX_AWAITED_FLOWS);
    } else if (shape == SHAPE_ANGLE_ORDER) {
        node->subject = kish_pack_angle_order(kish_read_string(load, kish_editor_setting(block, "order"), NULL));
    } else if (strncmp(node->op->name, "math/combine", strlen("math/combine")) == 0) {
        kish_insist_on_editor_input(block, "inputIsColumnMajor", 1);
    } else {
        kish_configure_editor_animation(block);
    }
}

static void add_inputs(const Reading* block) {
    Draft* draft = &block->reader->draft;
    const FlowGraph* graph = draft->graph;
    FlowNode* node = kish_editor_node(block);
    if (kish_add_editor_animation_inputs(block)) return;
    Socket socket;
    for (const char* list = node->op->inputs; kish_next_socket(&list, &socket);)
        kish_add_editor_input(block, block->index, socket.name, socket.letter, 0);
    FlowShape shape = node->op->shape;
    if (shape == SHAPE_SET_VARIABLES)
        kish_add_editor_input(block, block->index, "value", FLOW_TYPE_LETTERS[node->type], (int32_t)node->subject);
    if (shape == SHAPE_FOR) kish_insist_on_editor_input(block, "step", 1);
    if (strcmp(node->op->name, "math/random") == 0)
        kish_insist_on_editor_input(block, "min", 0), kish_insist_on_editor_input(block, "max", 1);
    for (uint32_t i = 0; shape == SHAPE_SEND && i < graph->events.items[node->subject].slot_count; i++) {
        const FlowSlot* slot = &graph->slots.items[graph->events.items[node->subject].slots + i];
        kish_add_editor_input(block, block->index, graph->text.items + slot->name, FLOW_TYPE_LETTERS[slot->type], 0);
    }
    const Json* inputs = shape == SHAPE_VALUE_CASES ? kish_editor_sockets(block, "dataInputs") : NULL;
    for (uint32_t i = 0; i < kish_count_of(inputs); i++) {
        const char* name = kish_editor_socket_name(block, &inputs->items[i]);
        if (strncmp(name, "in_", 3) == 0)
            kish_add_editor_input(block, block->index, name, 'A', kish_number_in_socket_name(name));
    }
    if (shape != SHAPE_LOG) return;
    const Json* text = kish_known_editor_input(block, "message");
    bool is_text = text && text->type == JSON_STRING;
    node->subject = kish_add_flow_text(draft, is_text ? text->string : "\0", is_text ? strlen(text->string) : 1);
    if (!is_text) kish_add_editor_input(block, block->index, "message", 'N', 0);
}

static void add_block(EditorReader* reader, uint32_t position) {
    Load* load = reader->load;
    const Json* json = &reader->blocks->items[position];
    const char* name = kish_read_string(load, kish_require(load, json, "className"), "className");
    const EditorBlock* kind = reader->kinds[position] = name ? kish_find_editor_block(name) : NULL;
    if (!kind) KISH_FAIL_AT(load, json, KISH_ERROR_UNSUPPORTED, "the block %s is not supported", name ? name : "");
    if (!kind || !kish_add_flow_node(&reader->draft, json, kind->op ? kish_find_flow_op(kind->op) : kind->own_op))
        return;
    Reading block = kish_editor_block_at(reader, position);
    kish_index_editor_sockets(&block, "dataInputs", 0);
    kish_index_editor_sockets(&block, "signalOutputs", 0);
    kish_index_editor_sockets(&block, "dataOutputs", KEY_OUTPUT);
    kish_index_editor_sockets(&block, "signalInputs", KEY_ENTRY);
    if (kish_is_editor_block(&block, "SetVariable") || kish_is_editor_block(&block, "ValueInterpolation"))
        kish_editor_recall(reader, kish_read_string(load, kish_editor_setting(&block, "variable"), NULL), KEY_WRITTEN,
                           1);
}

// `context` may be NULL.
static void read_graph(EditorReader* reader, const Json* json, const Json* context) {
    Load* load = reader->load;
    reader->blocks = kish_read_value(load, kish_require(load, json, "allBlocks"), "allBlocks", JSON_ARRAY);
    reader->context = context;
    reader->first = reader->draft.nodes.count;
    uint32_t count = kish_count_of(reader->blocks);
    if (!count) return;
    if (count >= MAX_BLOCKS)
        KISH_FAIL_AT(load, reader->blocks, KISH_ERROR_LIMIT, "there must be fewer than %d", MAX_BLOCKS);
    const Json* variables = kish_read_value(load, context, "_userVariables", JSON_OBJECT);
    for (uint32_t i = 0; i < kish_count_of(variables); i++)
        kish_find_editor_variable(reader, variables->items[i].key, &variables->items[i]);
    const Json* constants = kish_read_value(load, context, "_connectionValues", JSON_OBJECT);
    for (uint32_t i = 0; i < kish_count_of(constants); i++)
        kish_editor_recall(reader, constants->items[i].key, KEY_CONSTANT, i + 1);

    reader->kinds = (const EditorBlock**)kish_allocate_for(load, count, sizeof(EditorBlock*));
    FlowExit* exits = kish_allocate_for(load, (1 << SOCKET_BITS) + 1, sizeof *exits);
    for (uint32_t i = 0; i < count && !load->result; i++) add_block(reader, i);
    for (uint32_t i = 0; i < count && !load->result; i++) {
        Reading block = kish_editor_block_at(reader, i);
        configure(&block);
    }
    for (uint32_t i = 0; i < count && exits && !load->result; i++) {
        Reading block = kish_editor_block_at(reader, i);
        add_inputs(&block);
        kish_add_editor_exits(&block, exits);
    }
    kish_free(load->engine, (void*)reader->kinds);
    kish_free(load->engine, exits);
}

typedef struct EditorLoad {
    Load load;
    kish_node root;
} EditorLoad;

static void read_file(Load* load) {
    const Json* json = kish_read_json(load, load->file->bytes, load->file->size);
    const Json* graphs = kish_read_value(load, json, "_flowGraphs", JSON_ARRAY);
    EditorReader reader = {.load = load, .root = ((EditorLoad*)load)->root};
    if (kish_begin_draft(&reader.draft, load)) {
        reader.draft.mixes_numbers = true;
        for (uint32_t i = 0; i < (graphs ? graphs->count : 1); i++) {
            const Json* graph = graphs ? &graphs->items[i] : json;
            const Json* contexts = kish_read_value(load, graph, "executionContexts", JSON_ARRAY);
            if (!kish_count_of(contexts)) read_graph(&reader, graph, NULL);
            for (uint32_t k = 0; k < kish_count_of(contexts); k++) read_graph(&reader, graph, &contexts->items[k]);
        }
        kish_finish_draft(&reader.draft);
    }
    kish_end_draft(&reader.draft, reader.root);
}

// The load's own object lasts only until it ends, as the graph goes to the root.
static const ObjectType PENDING = {KISH_TEXT("flow graph load")};

kish_result kish_load_flow_graph(kish_engine* engine, kish_node root, const char* path,
                                 const kish_load_options* options) {
    static const LoadType TYPE = {sizeof(EditorLoad), kish_start_fetch, {read_file}};
    if (!kish_resolve_node(engine, root)) return kish_failure(engine);
    Load* load = kish_start_load(engine, &TYPE, kish_create_object(engine, &PENDING, sizeof(Object)), path, options);
    if (!load) return kish_failure(engine);
    ((EditorLoad*)load)->root = root;
    kish_retain(load); // for its result, as a callback may clear the engine's error
    uint64_t id = kish_complete_load(load);
    kish_result result = id ? kish_disown_handle(engine, &PENDING, id) : load->result;
    kish_release(engine, load);
    return result;
}

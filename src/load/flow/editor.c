// Loading the editor's JSON. Each block becomes a node, and all of a file's graphs become one, so they share events.
#include "load/flow/editor.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SOCKET_BITS = 10, MAX_BLOCKS = 1 << 20 };
// The kinds of key that the draft recalls. Those of one graph have its first node above them.
enum { KEY_EVENT = 'E', KEY_VARIABLE = 1, KEY_OUTPUT, KEY_ENTRY, KEY_CONSTANT };

typedef struct Reading {
    EditorReader* reader;
    uint32_t index;
    const Json *json, *config;
    const char* renamed;
} Reading;

static Reading block_at(EditorReader* reader, uint32_t position) {
    const Json* json = &reader->blocks->items[position];
    const char* renamed = reader->kinds[position] ? reader->kinds[position]->renamed : NULL;
    return (Reading){reader, reader->first + position, json, kish_editor_member(json, "config"),
                     renamed ? renamed : ""};
}

static FlowNode* node_of(const Reading* block) {
    return &block->reader->draft.graph->nodes.items[block->index];
}

static uint32_t recall(EditorReader* reader, const char* key, uint32_t kind, uint32_t value) {
    return key ? kish_recall(&reader->draft, key, reader->first << 8 | kind, value) : 0;
}

static const Json* sockets_of(const Reading* block, const char* list) {
    return kish_read_value(block->reader->load, block->json, list, JSON_ARRAY);
}

static const char* name_of(const Reading* block, const Json* socket) {
    const char* name = kish_read_string(block->reader->load, socket, "name");
    return name ? name : "";
}

static bool is_called(const Reading* block, const char* ours, const char* theirs) {
    Socket pair;
    for (const char* list = block->renamed; kish_next_socket(&list, &pair);) {
        if (strcmp(pair.name, ours) == 0 && strcmp(pair.old_name, theirs) == 0) return true;
    }
    return strcmp(ours, theirs) == 0;
}

static const Json* find_input(const Reading* block, const char* name) {
    const Json* inputs = sockets_of(block, "dataInputs");
    for (uint32_t i = 0; i < kish_count_of(inputs); i++) {
        if (is_called(block, name, name_of(block, &inputs->items[i]))) return &inputs->items[i];
    }
    return NULL;
}

static const Json* links_of(const Reading* block, const Json* socket) {
    return kish_read_value(block->reader->load, socket, "connectedPointIds", JSON_ARRAY);
}

// What an input holds while nothing is connected to it.
static const Json* constant_of(const Reading* block, const Json* socket) {
    EditorReader* reader = block->reader;
    uint32_t known = recall(reader, kish_read_string(reader->load, socket, "uniqueId"), KEY_CONSTANT, 0);
    const Json* given = kish_editor_member(reader->context, "_connectionValues");
    return known && given ? &given->items[known - 1] : kish_editor_member(socket, "defaultValue");
}

// An input that must be known as the file loads.
static const Json* fixed_input(const Reading* block, const char* name, const char* setting) {
    const Json* socket = find_input(block, name);
    if (kish_count_of(links_of(block, socket))) {
        KISH_FAIL_AT(block->reader->load, socket, KISH_ERROR_UNSUPPORTED, "\"%s\" must be a constant", name);
    }
    const Json* value = constant_of(block, socket);
    return value ? value : kish_editor_member(block->config, setting);
}

static const Json* setting_of(const Reading* block, const char* key) {
    return kish_unwrap_editor_value(kish_editor_member(block->config, key));
}

static uint32_t add_slot(EditorReader* reader, Array* slots, const char* name, const Json* value,
                         const char* type_name) {
    uint32_t text = name ? kish_add_flow_text(&reader->draft, name, strlen(name)) : 0;
    FlowInput initial = kish_read_editor_value(reader, value, type_name);
    FlowSlot* slot = kish_grow_draft(&reader->draft, slots, 1, sizeof *slot);
    if (slot) *slot = (FlowSlot){text, initial.at, initial.type};
    return slot ? slots->count - 1 : 0;
}

// One that the file gives no value is a number.
static uint32_t find_variable(EditorReader* reader, const char* name, const Json* value) {
    uint32_t known = recall(reader, name, KEY_VARIABLE, 0);
    if (known) return known - 1;
    uint32_t index = add_slot(reader, &reader->draft.graph->variables.untyped, name, value, NULL);
    recall(reader, name, KEY_VARIABLE, index + 1);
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
    const Json* data = kish_editor_member(block->config, "eventData");
    for (uint32_t i = 0; data && data->type >= JSON_ARRAY && i < KISH_MIN(data->count, (uint32_t)MAX_FLOW_SOCKETS);
         i++) {
        const Json *entry = &data->items[i], *type = kish_editor_member(entry, "type");
        const char* name = entry->key ? entry->key : kish_read_string(load, entry, "id");
        if (type && type->type == JSON_OBJECT) type = kish_editor_member(type, "typeName");
        add_slot(reader, &graph->slots.untyped, name, kish_editor_member(entry, "value"),
                 kish_read_string(load, type, NULL));
    }
    event.slot_count = graph->slots.count - event.slots;
    event.width = graph->registers.count - event.at;
    FlowEvent* added = DRAFT_PUSH(&reader->draft, graph->events);
    if (added) *added = event;
    return added ? graph->events.count - 1 : 0;
}

static void configure(const Reading* block, bool is_constant) {
    EditorReader* reader = block->reader;
    Load* load = reader->load;
    Draft* draft = &reader->draft;
    FlowNode* node = node_of(block);
    FlowShape shape = node->op->shape;
    if (shape == SHAPE_ON_SELECT) {
        node->subject = kish_find_editor_place(reader, block->json, fixed_input(block, "asset", "targetMesh"));
    } else if (shape == SHAPE_SEND || shape == SHAPE_RECEIVE) {
        node->subject = find_event(block);
        if (shape == SHAPE_SEND || load->result) return;
        draft->nodes.items[block->index].slots = draft->graph->events.items[node->subject].slots;
        draft->nodes.items[block->index].slot_count = draft->graph->events.items[node->subject].slot_count;
    } else if (shape == SHAPE_GET_VARIABLE || shape == SHAPE_SET_VARIABLES) {
        const char* name = is_constant ? NULL : kish_read_string(load, setting_of(block, "variable"), NULL);
        if (!name && !is_constant) KISH_MALFORMED(load, block->json, "it names no variable");
        node->subject =
            find_variable(reader, name, kish_editor_member(block->config, is_constant ? "value" : "initialValue"));
        if (!load->result) kish_fix_flow_type(draft, block->index, draft->graph->variables.items[node->subject].type);
    } else if (shape == SHAPE_GET_POINTER || shape == SHAPE_SET_POINTER) {
        const Json* object = fixed_input(block, "object", shape == SHAPE_GET_POINTER ? "object" : "target");
        const char* name = kish_read_string(load, fixed_input(block, "propertyName", "propertyName"), NULL);
        node->subject =
            kish_find_editor_property(reader, block->json, kish_find_editor_place(reader, block->json, object), name);
        kish_fix_flow_type(draft, block->index, draft->graph->properties.items[node->subject].type);
    } else if (shape == SHAPE_MULTI_GATE) {
        node->flags = (kish_read_bool(load, setting_of(block, "isRandom"), NULL) ? GATE_RANDOM : 0) |
                      (kish_read_bool(load, setting_of(block, "isLoop"), NULL) ? GATE_LOOP : 0);
    } else if (shape == SHAPE_WAIT_ALL) {
        node->subject = kish_read_uint(load, setting_of(block, "inputSignalCount"), NULL, 1);
        if (node->subject > MAX_AWAITED_FLOWS)
            KISH_FAIL_AT(load, block->json, KISH_ERROR_LIMIT, "it may wait for %d", MAX_AWAITED_FLOWS);
    } else if (shape == SHAPE_ANGLE_ORDER) {
        node->subject = kish_pack_angle_order(kish_read_string(load, setting_of(block, "order"), NULL));
    }
}

// An operation that lacks such an input has this value for it, and no other will do.
static void insist_on(const Reading* block, const char* name, double wanted) {
    const Json* value = kish_unwrap_editor_value(fixed_input(block, name, name));
    if (!value || value->type == JSON_NULL || (value->type == JSON_NUMBER && value->number == wanted)) return;
    KISH_FAIL_AT(block->reader->load, value, KISH_ERROR_UNSUPPORTED, "\"%s\" must be %g", name, wanted);
}

static void index_sockets(const Reading* block, const char* list, uint32_t kind) {
    const Json* sockets = sockets_of(block, list);
    if (kish_count_of(sockets) > 1 << SOCKET_BITS) {
        KISH_FAIL_AT(block->reader->load, sockets, KISH_ERROR_LIMIT, "there may be at most %d", 1 << SOCKET_BITS);
    }
    for (uint32_t i = 0; kind && i < kish_count_of(sockets); i++) {
        const char* id = kish_read_string(block->reader->load, &sockets->items[i], "uniqueId");
        recall(block->reader, id, kind, (block->index - block->reader->first + 1) << SOCKET_BITS | i);
    }
}

// Gives the name of the socket that a link leads to, and its block; NULL on failure.
static const char* follow_link(EditorReader* reader, const Json* link, uint32_t kind, Reading* other) {
    uint32_t found = recall(reader, kish_read_string(reader->load, link, NULL), kind, 0);
    if (!found) KISH_MALFORMED(reader->load, link, "no socket that it could lead to has this id");
    if (!found) return NULL;
    *other = block_at(reader, (found >> SOCKET_BITS) - 1);
    const Json* sockets = sockets_of(other, kind == KEY_OUTPUT ? "dataOutputs" : "signalInputs");
    return sockets ? name_of(other, &sockets->items[found % (1 << SOCKET_BITS)]) : NULL;
}

// Kept with the load.
static const char* our_output(const Reading* block, const char* theirs) {
    Socket socket;
    for (const char* list = node_of(block)->op->outputs; kish_next_socket(&list, &socket);) {
        if (strcmp(socket.name, theirs) == 0 || !is_called(block, socket.name, theirs)) continue;
        char* name = kish_keep_for(block->reader->load, 1, sizeof socket.name);
        return name ? memcpy(name, socket.name, sizeof socket.name) : "";
    }
    return theirs;
}

static void add_input(const Reading* block, const char* name, char letter, int32_t detail) {
    EditorReader* reader = block->reader;
    const Json *socket = find_input(block, name), *links = links_of(block, socket);
    DraftInput description = {socket ? socket : block->json, .letter = letter};
    FlowInput input = {0};
    Reading source;
    const char* output = kish_count_of(links) ? follow_link(reader, links->items, KEY_OUTPUT, &source) : NULL;
    if (output) {
        input.source = source.index;
        description.output = our_output(&source, output);
    } else {
        const Json* type = kish_editor_member(kish_editor_member(socket, "richType"), "typeName");
        input = kish_read_editor_value(reader, constant_of(block, socket), kish_read_string(reader->load, type, NULL));
    }
    input.detail = detail;
    kish_add_flow_input(&reader->draft, block->index, input, description);
}

static int32_t number_in(const char* name) {
    const char* mark = strchr(name, '_');
    return mark ? (int32_t)strtol(mark + 1, NULL, 10) : 0;
}

static void add_inputs(const Reading* block) {
    Draft* draft = &block->reader->draft;
    const FlowGraph* graph = draft->graph;
    FlowNode* node = node_of(block);
    Socket socket;
    for (const char* list = node->op->inputs; kish_next_socket(&list, &socket);)
        add_input(block, socket.name, socket.letter, 0);
    FlowShape shape = node->op->shape;
    if (shape == SHAPE_SET_VARIABLES) add_input(block, "value", FLOW_TYPE_LETTERS[node->type], (int32_t)node->subject);
    if (shape == SHAPE_FOR) insist_on(block, "step", 1);
    if (strcmp(node->op->name, "math/random") == 0) insist_on(block, "min", 0), insist_on(block, "max", 1);
    for (uint32_t i = 0; shape == SHAPE_SEND && i < graph->events.items[node->subject].slot_count; i++) {
        const FlowSlot* slot = &graph->slots.items[graph->events.items[node->subject].slots + i];
        add_input(block, graph->text.items + slot->name, FLOW_TYPE_LETTERS[slot->type], 0);
    }
    const Json* inputs = shape == SHAPE_VALUE_CASES ? sockets_of(block, "dataInputs") : NULL;
    for (uint32_t i = 0; i < kish_count_of(inputs); i++) {
        const char* name = name_of(block, &inputs->items[i]);
        if (strncmp(name, "in_", 3) == 0) add_input(block, name, 'A', number_in(name));
    }
    if (shape != SHAPE_LOG) return;
    const Json *message = find_input(block, "message"), *text = constant_of(block, message);
    bool is_text = text && text->type == JSON_STRING && !kish_count_of(links_of(block, message));
    node->subject = kish_add_flow_text(draft, is_text ? text->string : "\0", is_text ? strlen(text->string) : 1);
    if (!is_text) add_input(block, "message", '*', 0);
}

// Of the signals that are called `name`, or else of `only`. Each call adds the next to `fork`, if that is not 0.
static uint32_t list_targets(const Reading* block, const char* name, const Json* only, uint32_t fork, FlowExit* last) {
    const Json* signals = sockets_of(block, "signalOutputs");
    uint32_t count = 0;
    for (uint32_t i = 0; i < kish_count_of(signals); i++) {
        const Json* signal = &signals->items[i];
        const Json* links =
            (only ? signal == only : is_called(block, name, name_of(block, signal))) ? links_of(block, signal) : NULL;
        for (uint32_t k = 0; links && k < links->count; k++, count++) {
            Reading target;
            const char* entry = follow_link(block->reader, &links->items[k], KEY_ENTRY, &target);
            if (!entry) return 0;
            *last =
                kish_aim_flow(&block->reader->draft, target.index, strncmp(entry, "in_", 3) == 0 ? entry + 3 : entry);
            if (fork) kish_add_flow_exit(&block->reader->draft, fork, *last);
        }
    }
    return count;
}

// A signal may lead to several blocks, which takes a sequence of its own.
static FlowExit read_exit(const Reading* block, const char* name, const Json* only) {
    FlowExit exit = {0};
    if (list_targets(block, name, only, 0, &exit) < 2) return exit;
    uint32_t fork = kish_add_flow_node(&block->reader->draft, block->json, kish_find_flow_op("flow/sequence"));
    list_targets(block, name, only, fork, &exit);
    return (FlowExit){fork};
}

static void add_exits(const Reading* block, FlowExit* exits) {
    const FlowOp* op = node_of(block)->op;
    uint32_t count = 0;
    Socket socket;
    for (const char* list = op->exits; list && kish_next_socket(&list, &socket);)
        exits[count++] = read_exit(block, socket.name, NULL);
    bool has_numbered = op->shape == SHAPE_SEQUENCE || op->shape == SHAPE_MULTI_GATE || op->shape == SHAPE_FLOW_CASES;
    const Json* signals = has_numbered ? sockets_of(block, "signalOutputs") : NULL;
    for (uint32_t i = 0; i < kish_count_of(signals); i++) {
        const char* name = name_of(block, &signals->items[i]);
        if (strncmp(name, "out_", 4) != 0) continue;
        exits[count] = read_exit(block, name, &signals->items[i]);
        exits[count++].detail = number_in(name);
    }
    for (uint32_t i = 0; i < count; i++) kish_add_flow_exit(&block->reader->draft, block->index, exits[i]);
}

static void add_block(EditorReader* reader, uint32_t position) {
    Load* load = reader->load;
    const Json* json = &reader->blocks->items[position];
    const char* name = kish_read_string(load, kish_require(load, json, "className"), "className");
    const EditorBlock* kind = reader->kinds[position] = name ? kish_find_editor_block(name) : NULL;
    if (!kind) KISH_FAIL_AT(load, json, KISH_ERROR_UNSUPPORTED, "the block %s is not supported", name ? name : "");
    if (!kind || !kish_add_flow_node(&reader->draft, json, kish_find_flow_op(kind->op))) return;
    Reading block = block_at(reader, position);
    index_sockets(&block, "dataInputs", 0);
    index_sockets(&block, "signalOutputs", 0);
    index_sockets(&block, "dataOutputs", KEY_OUTPUT);
    index_sockets(&block, "signalInputs", KEY_ENTRY);
    configure(&block, strcmp(kind->name, "Constant") == 0);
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
        find_variable(reader, variables->items[i].key, &variables->items[i]);
    const Json* constants = kish_read_value(load, context, "_connectionValues", JSON_OBJECT);
    for (uint32_t i = 0; i < kish_count_of(constants); i++)
        recall(reader, constants->items[i].key, KEY_CONSTANT, i + 1);

    reader->kinds = (const EditorBlock**)kish_allocate_for(load, count, sizeof(EditorBlock*));
    FlowExit* exits = kish_allocate_for(load, (1 << SOCKET_BITS) + 1, sizeof *exits);
    for (uint32_t i = 0; i < count && !load->result; i++) add_block(reader, i);
    for (uint32_t i = 0; i < count && exits && !load->result; i++) {
        Reading block = block_at(reader, i);
        add_inputs(&block);
        add_exits(&block, exits);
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
    if (load) ((EditorLoad*)load)->root = root;
    uint64_t id = kish_complete_load(load);
    return id ? kish_disown_handle(engine, &PENDING, id) : kish_failure(engine);
}

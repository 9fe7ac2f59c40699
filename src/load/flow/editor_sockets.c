// A block's sockets, and the links between them.
#include "load/flow/editor.h"

#include <stdlib.h>
#include <string.h>

Reading kish_editor_block_at(EditorReader* reader, uint32_t position) {
    const Json* json = &reader->blocks->items[position];
    const char* renamed = reader->kinds[position] ? reader->kinds[position]->renamed : NULL;
    return (Reading){reader, reader->first + position, json, kish_peek_member(json, "config"), renamed ? renamed : ""};
}

FlowNode* kish_editor_node(const Reading* block) {
    return &block->reader->draft.graph->nodes.items[block->index];
}

uint32_t kish_editor_recall(EditorReader* reader, const char* key, uint32_t kind, uint32_t value) {
    return key ? kish_recall(&reader->draft, key, reader->first << 8 | kind, value) : 0;
}

const Json* kish_editor_sockets(const Reading* block, const char* list) {
    return kish_read_value(block->reader->load, block->json, list, JSON_ARRAY);
}

const char* kish_editor_socket_name(const Reading* block, const Json* socket) {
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
    const Json* inputs = kish_editor_sockets(block, "dataInputs");
    for (uint32_t i = 0; i < kish_count_of(inputs); i++) {
        if (is_called(block, name, kish_editor_socket_name(block, &inputs->items[i]))) return &inputs->items[i];
    }
    return NULL;
}

static const Json* links_of(const Reading* block, const Json* socket) {
    return kish_read_value(block->reader->load, socket, "connectedPointIds", JSON_ARRAY);
}

// What an input holds while nothing is connected to it.
static const Json* constant_of(const Reading* block, const Json* socket) {
    EditorReader* reader = block->reader;
    uint32_t known = kish_editor_recall(reader, kish_read_string(reader->load, socket, "uniqueId"), KEY_CONSTANT, 0);
    const Json* given = kish_peek_member(reader->context, "_connectionValues");
    if (known && given) return &given->items[known - 1];
    const Json* usual = kish_peek_member(socket, "defaultValue");
    return usual ? usual : kish_peek_member(block->config, kish_editor_socket_name(block, socket));
}

const Json* kish_editor_setting(const Reading* block, const char* key) {
    return kish_unwrap_editor_value(kish_peek_member(block->config, key));
}

void kish_index_editor_sockets(const Reading* block, const char* list, uint32_t kind) {
    const Json* sockets = kish_editor_sockets(block, list);
    if (kish_count_of(sockets) > 1 << SOCKET_BITS) {
        KISH_FAIL_AT(block->reader->load, sockets, KISH_ERROR_LIMIT, "there may be at most %d", 1 << SOCKET_BITS);
    }
    for (uint32_t i = 0; kind && i < kish_count_of(sockets); i++) {
        const char* id = kish_read_string(block->reader->load, &sockets->items[i], "uniqueId");
        kish_editor_recall(block->reader, id, kind, (block->index - block->reader->first + 1) << SOCKET_BITS | i);
    }
}

// Gives the name of the socket that a link leads to, and its block; NULL on failure.
static const char* follow_link(EditorReader* reader, const Json* link, uint32_t kind, Reading* other) {
    uint32_t found = kish_editor_recall(reader, kish_read_string(reader->load, link, NULL), kind, 0);
    if (!found) KISH_MALFORMED(reader->load, link, "no socket that it could lead to has this id");
    if (!found) return NULL;
    *other = kish_editor_block_at(reader, (found >> SOCKET_BITS) - 1);
    const Json* sockets = kish_editor_sockets(other, kind == KEY_OUTPUT ? "dataOutputs" : "signalInputs");
    return sockets ? kish_editor_socket_name(other, &sockets->items[found % (1 << SOCKET_BITS)]) : NULL;
}

bool kish_find_editor_source(const Reading* block, const char* name, Reading* source) {
    const Json* links = links_of(block, find_input(block, name));
    return kish_count_of(links) && follow_link(block->reader, links->items, KEY_OUTPUT, source);
}

bool kish_is_editor_input_set(const Reading* block, const char* name) {
    const Json *socket = find_input(block, name), *value = kish_unwrap_editor_value(constant_of(block, socket));
    bool is_given =
        kish_editor_recall(block->reader, kish_read_string(block->reader->load, socket, "uniqueId"), KEY_CONSTANT, 0);
    return kish_count_of(links_of(block, socket)) ||
           (value && value->type != JSON_NULL && (is_given || value->type != JSON_NUMBER || value->number != 0));
}

// NULL unless it gives a constant, or a variable that no block sets.
static const Json* value_held_by(const Reading* block) {
    EditorReader* reader = block->reader;
    if (kish_is_editor_block(block, "Constant")) return kish_peek_member(block->config, "value");
    const char* name = kish_is_editor_block(block, "GetVariable")
                           ? kish_read_string(reader->load, kish_editor_setting(block, "variable"), NULL)
                           : NULL;
    if (!name || kish_editor_recall(reader, name, KEY_WRITTEN, 0)) return NULL;
    const Json* value = kish_peek_member(kish_peek_member(reader->context, "_userVariables"), name);
    return value ? value : kish_peek_member(block->config, "initialValue");
}

const Json* kish_known_editor_input(const Reading* block, const char* name) {
    Reading source;
    return kish_find_editor_source(block, name, &source) ? value_held_by(&source)
                                                         : constant_of(block, find_input(block, name));
}

const Json* kish_fixed_editor_input(const Reading* block, const char* name, const char* setting) {
    const Json *socket = find_input(block, name), *value = kish_known_editor_input(block, name);
    if (!value && kish_count_of(links_of(block, socket))) {
        KISH_FAIL_AT(block->reader->load, socket, KISH_ERROR_UNSUPPORTED,
                     "\"%s\" must be a constant, or a variable that no block sets", name);
    }
    return value ? value : kish_peek_member(block->config, setting);
}

void kish_insist_on_editor_input(const Reading* block, const char* name, double wanted) {
    const Json* value = kish_unwrap_editor_value(kish_fixed_editor_input(block, name, name));
    if (!value || value->type == JSON_NULL ||
        ((value->type == JSON_NUMBER || value->type == JSON_BOOLEAN) && value->number == wanted))
        return;
    KISH_FAIL_AT(block->reader->load, value, KISH_ERROR_UNSUPPORTED, "\"%s\" must be %g", name, wanted);
}

// Kept with the load.
static const char* our_output(const Reading* block, const char* theirs) {
    Socket socket;
    for (const char* list = kish_editor_node(block)->op->outputs; kish_next_socket(&list, &socket);) {
        if (strcmp(socket.name, theirs) == 0 || !is_called(block, socket.name, theirs)) continue;
        char* name = kish_keep_for(block->reader->load, 1, sizeof socket.name);
        return name ? memcpy(name, socket.name, sizeof socket.name) : "";
    }
    return theirs;
}

void kish_add_editor_input(const Reading* block, uint32_t node, const char* name, char letter, int32_t detail) {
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
        const Json* type = kish_peek_member(kish_peek_member(socket, "richType"), "typeName");
        const char* type_name = !type && letter == '2' ? "Vector2" : kish_read_string(reader->load, type, NULL);
        input = kish_read_editor_value(reader, constant_of(block, socket), type_name);
    }
    input.detail = detail;
    kish_add_flow_input(&reader->draft, node, input, description);
}

int32_t kish_number_in_socket_name(const char* name) {
    const char* mark = strchr(name, '_');
    return mark ? (int32_t)strtol(mark + 1, NULL, 10) : 0;
}

// Of the signals that are called `name`, or else of `only`. Each call adds the next to `fork`, if that is not 0.
static uint32_t list_targets(const Reading* block, const char* name, const Json* only, uint32_t fork, FlowExit* last) {
    const Json* signals = kish_editor_sockets(block, "signalOutputs");
    uint32_t count = 0;
    for (uint32_t i = 0; i < kish_count_of(signals); i++) {
        const Json* signal = &signals->items[i];
        const Json* links = (only ? signal == only : is_called(block, name, kish_editor_socket_name(block, signal)))
                                ? links_of(block, signal)
                                : NULL;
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

void kish_add_editor_exits(const Reading* block, FlowExit* exits) {
    const FlowOp* op = kish_editor_node(block)->op;
    uint32_t count = 0;
    Socket socket;
    for (const char* list = op->exits; list && kish_next_socket(&list, &socket);)
        exits[count++] = read_exit(block, socket.name, NULL);
    bool has_numbered = op->shape == SHAPE_SEQUENCE || op->shape == SHAPE_MULTI_GATE || op->shape == SHAPE_FLOW_CASES;
    const Json* signals = has_numbered ? kish_editor_sockets(block, "signalOutputs") : NULL;
    for (uint32_t i = 0; i < kish_count_of(signals); i++) {
        const char* name = kish_editor_socket_name(block, &signals->items[i]);
        if (strncmp(name, "out_", 4) != 0) continue;
        exits[count] = read_exit(block, name, &signals->items[i]);
        exits[count++].detail = kish_number_in_socket_name(name);
    }
    if (list_targets(block, "unsupported", NULL, 0, &(FlowExit){0})) {
        KISH_FAIL_AT(block->reader->load, block->json, KISH_ERROR_UNSUPPORTED,
                     "its signals for each loop are not supported");
    }
    for (uint32_t i = 0; i < count; i++) kish_add_flow_exit(&block->reader->draft, block->index, exits[i]);
}

// A graph's declarations and nodes.
#include "base/memory.h"
#include "load/gltf/interactivity/interactivity.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// For another extension's operation: it passes no flow on, and its outputs keep their defaults.
static const FlowOp UNKNOWN = {"an unknown operation", "", "", NULL, {0}, "", "", SHAPE_UNKNOWN};

typedef struct Declaration {
    const FlowOp* op;
    uint32_t slots, slot_count;
} Declaration;

// NULL for one of KHR_interactivity's own.
static const char* extension_of(const FlowOp* op) {
    if (op->shape == SHAPE_ON_SELECT) return "KHR_node_selectability";
    return op->shape == SHAPE_ON_HOVER_IN || op->shape == SHAPE_ON_HOVER_OUT ? "KHR_node_hoverability" : NULL;
}

static bool has_outputs(GraphReader* reader, const FlowOp* op, const Json* outputs) {
    uint32_t matches = 0;
    Socket socket;
    for (const char* list = op->outputs; kish_next_socket(&list, &socket);) {
        const Json* json = kish_find_member(reader->load, outputs, socket.name);
        if (!json && *socket.old_name) json = kish_find_member(reader->load, outputs, socket.old_name);
        matches += json && FLOW_TYPE_LETTERS[kish_read_flow_type(reader, json, "type")] == socket.letter;
    }
    return matches == kish_count_of(outputs);
}

static Declaration read_declaration(GraphReader* reader, const Json* json) {
    Load* load = reader->load;
    const char* name = kish_read_string(load, kish_require(load, json, "op"), "op");
    const char* extension = kish_read_string(load, json, "extension");
    const FlowOp* op = name ? kish_find_flow_op(name) : NULL;
    const char* owner = op ? extension_of(op) : NULL;
    const Json* inputs = kish_read_value(load, json, "inputValueSockets", JSON_OBJECT);
    const Json* outputs = kish_read_value(load, json, "outputValueSockets", JSON_OBJECT);
    if (name && !extension) {
        if (!op || owner) {
            KISH_FAIL_AT(load, json, KISH_ERROR_UNSUPPORTED, "the operation \"%s\" is unknown, and names no extension",
                         name);
        }
        if (kish_count_of(inputs) || kish_count_of(outputs))
            KISH_MALFORMED(load, json, "only an extension's has sockets");
        kish_refuse_flow_repeat(reader, json, name, LIST_DECLARATIONS);
        return (Declaration){op};
    }
    if (owner && strcmp(extension, owner) == 0 && !kish_count_of(inputs) && has_outputs(reader, op, outputs)) {
        return (Declaration){op};
    }
    return (Declaration){&UNKNOWN, kish_read_flow_slots(reader, outputs), kish_count_of(outputs)};
}

static Reading begin_node(GraphReader* reader, uint32_t index) {
    Load* load = reader->load;
    const Json* json = &reader->nodes->items[index - 1];
    return (Reading){reader,
                     index,
                     &reader->draft.graph->nodes.items[index],
                     json,
                     kish_read_value(load, json, "configuration", JSON_OBJECT),
                     kish_read_value(load, json, "values", JSON_OBJECT),
                     kish_read_value(load, json, "flows", JSON_OBJECT)};
}

static const Json* settings_of(const Reading* reading, const char* key) {
    Load* load = reading->reader->load;
    return kish_read_value(load, kish_find_member(load, reading->configuration, key), "value", JSON_ARRAY);
}

// NULL unless it has that type, as an operation then has its default configuration.
static const Json* setting_of(const Reading* reading, const char* key, JsonType type) {
    const Json* list = settings_of(reading, key);
    return kish_count_of(list) == 1 && list->items->type == type ? list->items : NULL;
}

static const Json* required_setting(const Reading* reading, const char* key, JsonType type) {
    const Json* setting = setting_of(reading, key, type);
    if (!setting)
        KISH_MALFORMED(reading->reader->load, reading->json, "%s needs a valid \"%s\" in its configuration",
                       reading->node->op->name, key);
    return setting;
}

static bool is_int(const Json* json) {
    return json && json->type == JSON_NUMBER && kish_flow_to_int(json->number) == json->number;
}

static uint32_t int_setting(const Reading* reading, const char* key, int32_t absent) {
    const Json* setting = setting_of(reading, key, JSON_NUMBER);
    return (uint32_t)(is_int(setting) ? (int32_t)setting->number : absent);
}

static bool flag_setting(const Reading* reading, const char* key) {
    return kish_read_bool(reading->reader->load, setting_of(reading, key, JSON_BOOLEAN), NULL);
}

// 0 on failure.
static uint32_t index_in(const Reading* reading, const Json* setting, const Json* list) {
    const Json* item = kish_read_link(reading->reader->load, setting, NULL, list);
    return item ? kish_index_of(item) : 0;
}

// What other nodes must know before they can connect to it.
static void configure(const Reading* reading) {
    GraphReader* reader = reading->reader;
    Draft* draft = &reader->draft;
    FlowNode* node = reading->node;
    FlowShape shape = node->op->shape;
    if (shape >= SHAPE_ON_SELECT && shape <= SHAPE_ON_HOVER_OUT) {
        node->subject = int_setting(reading, "nodeIndex", -1);
        if (node->subject >= kish_count_of(reader->gltf->lists[GLTF_NODES])) node->subject = FLOW_NO_PLACE;
        node->flags = flag_setting(reading, "stopPropagation");
    } else if (shape == SHAPE_RECEIVE || shape == SHAPE_SEND) {
        node->subject = index_in(reading, required_setting(reading, "event", JSON_NUMBER), reader->events);
        if (shape == SHAPE_SEND || reader->load->result) return;
        draft->nodes.items[reading->index].slots = draft->graph->events.items[node->subject].slots;
        draft->nodes.items[reading->index].slot_count = draft->graph->events.items[node->subject].slot_count;
    } else if (shape == SHAPE_GET_VARIABLE || shape == SHAPE_EASE_VARIABLE) {
        node->subject = index_in(reading, required_setting(reading, "variable", JSON_NUMBER), reader->variables);
        if (reader->load->result) return;
        kish_fix_flow_type(draft, reading->index, draft->graph->variables.items[node->subject].type);
        if (shape == SHAPE_GET_VARIABLE) return;
        const Json* slerps = required_setting(reading, "useSlerp", JSON_BOOLEAN);
        node->flags = kish_read_bool(reader->load, slerps, NULL);
        if (node->flags && node->type != KISH_FLOW_FLOAT4)
            KISH_MALFORMED(reader->load, slerps, "only a float4 has a slerp");
    } else if (shape >= SHAPE_GET_POINTER && shape <= SHAPE_EASE_POINTER) {
        kish_fix_flow_type(draft, reading->index,
                           kish_read_flow_type(reader, required_setting(reading, "type", JSON_NUMBER), NULL));
    } else if (shape == SHAPE_MULTI_GATE) {
        if (!setting_of(reading, "isRandom", JSON_BOOLEAN) || !setting_of(reading, "isLoop", JSON_BOOLEAN)) return;
        node->flags =
            (flag_setting(reading, "isRandom") ? GATE_RANDOM : 0) | (flag_setting(reading, "isLoop") ? GATE_LOOP : 0);
    } else if (shape == SHAPE_FOR) {
        node->subject = int_setting(reading, "initialIndex", 0);
    } else if (shape == SHAPE_WAIT_ALL) {
        node->subject = int_setting(reading, "inputFlows", 0);
        if (node->subject > MAX_AWAITED_FLOWS) node->subject = 0;
    } else if (shape == SHAPE_ANGLE_ORDER) {
        node->subject =
            kish_pack_angle_order(kish_read_string(reader->load, setting_of(reading, "order", JSON_STRING), NULL));
    }
}

FlowInput kish_read_flow_input(const Reading* reading, const char* name, DraftInput* description) {
    GraphReader* reader = reading->reader;
    Load* load = reader->load;
    const Json* json = description->json = kish_read_value(load, reading->values, name, JSON_OBJECT);
    if (!json) KISH_MALFORMED(load, reading->json, "%s needs the value \"%s\"", reading->node->op->name, name);
    const Json* source = kish_read_link(load, json, "node", reader->nodes);
    const char* output = kish_read_string(load, json, "socket");
    if (source) description->output = output ? output : "value";
    if (source && kish_find_member(load, json, "value")) KISH_MALFORMED(load, json, "it has both a node and a value");
    if (source && kish_find_member(load, json, "type"))
        description->stated = FLOW_TYPE_LETTERS[kish_read_flow_type(reader, json, "type")];
    if (source) return (FlowInput){.source = kish_index_of(source) + 1};
    uint32_t type = kish_read_flow_type(reader, json, "type");
    return (FlowInput){kish_read_flow_value(reader, json, type), .type = (uint8_t)type};
}

static void add_input(const Reading* reading, const char* name, char letter, int32_t detail) {
    DraftInput description = {.letter = letter};
    FlowInput input = kish_read_flow_input(reading, name, &description);
    input.detail = detail;
    kish_add_flow_input(&reading->reader->draft, reading->index, input, description);
}

static void add_exit(const Reading* reading, const Json* json, int32_t detail) {
    GraphReader* reader = reading->reader;
    const Json* target = kish_read_link(reader->load, kish_require(reader->load, json, "node"), "node", reader->nodes);
    const char* entry = kish_read_string(reader->load, json, "socket");
    FlowExit exit =
        target ? kish_aim_flow(&reader->draft, kish_index_of(target) + 1, entry ? entry : "in") : (FlowExit){0};
    exit.detail = detail;
    kish_add_flow_exit(&reader->draft, reading->index, exit);
}

// In UTF-16, what takes four bytes of UTF-8 comes before U+E000.
static int rank_of(uint8_t byte) {
    return byte == 0xEE || byte == 0xEF ? byte + 0x10 : byte;
}

static int compare_keys(const void* a, const void* b) {
    const char *first = (*(const Json* const*)a)->key, *second = (*(const Json* const*)b)->key;
    while (*first && *first == *second) first++, second++;
    return rank_of((uint8_t)*first) - rank_of((uint8_t)*second);
}

// In the order of their names as text, so 10 comes before 2.
static void add_sorted_exits(const Reading* reading) {
    Load* load = reading->reader->load;
    uint32_t count = kish_count_of(reading->flows);
    const Json** flows = (const Json**)kish_allocate_for(load, count, sizeof(Json*));
    if (!flows) return;
    for (uint32_t i = 0; i < count; i++) flows[i] = &reading->flows->items[i];
    qsort((void*)flows, count, sizeof(Json*), compare_keys);
    for (uint32_t i = 0; i < count; i++) add_exit(reading, flows[i], 0);
    kish_free(load->engine, (void*)flows);
}

static void add_cases(const Reading* reading) {
    const Json* cases = settings_of(reading, "cases");
    for (uint32_t i = 0; i < kish_count_of(cases); i++) {
        if (!is_int(&cases->items[i])) return;
    }
    for (uint32_t i = 0; i < kish_count_of(cases); i++) {
        int32_t number = (int32_t)cases->items[i].number;
        char name[16];
        snprintf(name, sizeof name, "%d", number);
        if (reading->node->op->exits) {
            add_exit(reading, kish_find_member(reading->reader->load, reading->flows, name), number);
        } else {
            add_input(reading, name, 'A', number);
        }
    }
}

static void add_variables(const Reading* reading) {
    GraphReader* reader = reading->reader;
    const Json* list = settings_of(reading, "variables");
    if (list && !list->count) KISH_MALFORMED(reader->load, list, "it must name a variable");
    const Json* first = list ? list->items : required_setting(reading, "variable", JSON_NUMBER);
    for (uint32_t i = 0; first && i < (list ? list->count : 1); i++) {
        uint32_t index = index_in(reading, first + i, reader->variables);
        if (reader->load->result) return;
        char name[16];
        snprintf(name, sizeof name, "%u", index);
        add_input(reading, list ? name : "value", FLOW_TYPE_LETTERS[reader->draft.graph->variables.items[index].type],
                  (int32_t)index);
    }
}

static void add_event_values(const Reading* reading) {
    const FlowGraph* graph = reading->reader->draft.graph;
    const FlowEvent* event = &graph->events.items[reading->node->subject];
    for (uint32_t i = 0; i < event->slot_count; i++) {
        const FlowSlot* slot = &graph->slots.items[event->slots + i];
        add_input(reading, graph->text.items + slot->name, FLOW_TYPE_LETTERS[slot->type], 0);
    }
}

// Braces around the name of one of its values stand for that value, and doubled ones for themselves.
static void add_message(const Reading* reading) {
    GraphReader* reader = reading->reader;
    const char* text = kish_read_string(reader->load, setting_of(reading, "message", JSON_STRING), NULL);
    reading->node->subject = reader->draft.graph->text.count;
    for (const char* at = text ? text : ""; !reader->load->result; at++) {
        char name[MAX_POINTER_LENGTH] = "";
        size_t length = *at == '{' ? strcspn(at + 1, "{}") : 0;
        if (length && length < sizeof name && at[length + 1] == '}') memcpy(name, at + 1, length);
        bool is_value = *name && kish_find_member(reader->load, reading->values, name);
        char* letter = DRAFT_PUSH(&reader->draft, reader->draft.graph->text);
        if (letter && !is_value) *letter = *at;
        if (!*at) break;
        if (is_value) add_input(reading, name, '*', 0);
        at += is_value ? length + 1 : strchr("{}", *at) && at[1] == *at;
    }
}

static void add_sockets(const Reading* reading) {
    Load* load = reading->reader->load;
    const FlowOp* op = reading->node->op;
    Socket socket;
    for (const char* list = op->inputs; kish_next_socket(&list, &socket);) {
        bool is_old = *socket.old_name && kish_find_member(load, reading->values, socket.old_name);
        add_input(reading, is_old ? socket.old_name : socket.name, socket.letter, 0);
    }
    for (const char* list = op->exits; list && kish_next_socket(&list, &socket);) {
        add_exit(reading, kish_find_member(load, reading->flows, socket.name), 0);
    }
    switch (load->result ? SHAPE_PLAIN : op->shape) {
    case SHAPE_SEQUENCE:
    case SHAPE_MULTI_GATE: add_sorted_exits(reading); break;
    case SHAPE_VALUE_CASES:
    case SHAPE_FLOW_CASES: add_cases(reading); break;
    case SHAPE_SET_VARIABLES: add_variables(reading); break;
    case SHAPE_SEND: add_event_values(reading); break;
    case SHAPE_LOG: add_message(reading); break;
    case SHAPE_GET_POINTER:
    case SHAPE_SET_POINTER:
    case SHAPE_EASE_POINTER: kish_add_flow_pointer(reading, required_setting(reading, "pointer", JSON_STRING)); break;
    default: break;
    }
}

static void add_nodes(GraphReader* reader) {
    Load* load = reader->load;
    Declaration* declarations = kish_allocate_for(load, kish_count_of(reader->declarations), sizeof *declarations);
    if (!declarations) return;
    for (uint32_t i = 0; i < kish_count_of(reader->declarations); i++) {
        declarations[i] = read_declaration(reader, &reader->declarations->items[i]);
    }
    for (uint32_t i = 0; i < kish_count_of(reader->nodes); i++) {
        const Json* json = kish_require(load, &reader->nodes->items[i], "declaration");
        const Json* link = kish_read_link(load, json, "declaration", reader->declarations);
        const Declaration* declaration = link ? &declarations[kish_index_of(link)] : NULL;
        uint32_t index = declaration ? kish_add_flow_node(&reader->draft, json, declaration->op) : 0;
        if (!index) break;
        reader->draft.nodes.items[index].slots = declaration->slots;
        reader->draft.nodes.items[index].slot_count = declaration->slot_count;
        Reading reading = begin_node(reader, index);
        configure(&reading);
    }
    kish_free(load->engine, declarations);
}

void kish_read_interactivity_graph(GraphReader* reader, const Json* json) {
    Load* load = reader->load;
    reader->types = kish_read_value(load, json, "types", JSON_ARRAY);
    reader->variables = kish_read_value(load, json, "variables", JSON_ARRAY);
    reader->events = kish_read_value(load, json, "events", JSON_ARRAY);
    reader->declarations = kish_read_value(load, json, "declarations", JSON_ARRAY);
    reader->nodes = kish_read_value(load, json, "nodes", JSON_ARRAY);
    kish_read_flow_variables_and_events(reader);
    add_nodes(reader);
    for (uint32_t i = 1; i <= kish_count_of(reader->nodes) && !load->result; i++) {
        Reading reading = begin_node(reader, i);
        add_sockets(&reading);
    }
    kish_finish_draft(&reader->draft);
}

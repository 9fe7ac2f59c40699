// A graph's types, constants, variables and events.
#include "load/gltf/interactivity/interactivity.h"

#include <math.h>
#include <string.h>

uint32_t kish_read_flow_type(GraphReader* reader, const Json* object, const char* key) {
    Load* load = reader->load;
    const Json* type = kish_read_link(load, kish_require(load, object, key), key, reader->types);
    uint32_t choice =
        kish_read_choice(load, kish_require(load, type, "signature"), "signature",
                         "bool\0int\0float\0float2\0float3\0float4\0float2x2\0float3x3\0float4x4\0ref\0custom\0", 0);
    return KISH_MIN(choice, KISH_FLOW_REF); // another extension's type is as opaque as a ref
}

static double read_number(const GraphReader* reader, const Json* json, uint32_t type) {
    Load* load = reader->load;
    if (type == KISH_FLOW_REF) return json->type == JSON_STRING ? kish_resolve_flow_ref(reader, json->string) : 0;
    if (type == KISH_FLOW_BOOL) return kish_read_bool(load, json, NULL);
    if (json->type == JSON_STRING && type != KISH_FLOW_INT) { // as exporters write what JSON has no number for
        static const double SPECIAL[] = {NAN, INFINITY, -INFINITY};
        return SPECIAL[kish_read_choice(load, json, NULL, "NaN\0Infinity\0-Infinity\0", 0)];
    }
    if (!kish_read_value(load, json, NULL, JSON_NUMBER)) return 0;
    if (type == KISH_FLOW_INT && kish_flow_to_int(json->number) != json->number) {
        KISH_MALFORMED(load, json, "%.15g is not a 32-bit integer", json->number);
    }
    return type == KISH_FLOW_INT ? kish_flow_to_int(json->number) : json->number; // an int has no -0
}

uint32_t kish_read_flow_value(GraphReader* reader, const Json* object, uint32_t type) {
    Load* load = reader->load;
    uint32_t at = kish_add_flow_registers(&reader->draft, type), width = kish_flow_width(type);
    const Json* numbers = kish_read_value(load, object, "value", JSON_ARRAY);
    if (numbers && numbers->count != width && type != KISH_FLOW_REF) {
        KISH_MALFORMED(load, numbers, "its type needs %u values, not %u", width, numbers->count);
    }
    for (uint32_t i = 0; i < KISH_MIN(width, kish_count_of(numbers)) && !load->result; i++) {
        reader->draft.graph->registers.items[at + i] = read_number(reader, &numbers->items[i], type);
    }
    return at;
}

static FlowSlot read_slot(GraphReader* reader, const Json* json, const char* name) {
    uint32_t type = kish_read_flow_type(reader, json, "type");
    uint32_t text = name ? kish_add_flow_text(&reader->draft, name, strlen(name)) : 0;
    return (FlowSlot){text, kish_read_flow_value(reader, json, type), (uint8_t)type};
}

uint32_t kish_read_flow_slots(GraphReader* reader, const Json* values) {
    uint32_t first = reader->draft.graph->slots.count;
    if (kish_count_of(values) > MAX_FLOW_SOCKETS) {
        KISH_FAIL_AT(reader->load, values, KISH_ERROR_LIMIT, "there may be at most %d", MAX_FLOW_SOCKETS);
    }
    for (uint32_t i = 0; i < kish_count_of(values); i++) {
        FlowSlot* slot = DRAFT_PUSH(&reader->draft, reader->draft.graph->slots);
        if (slot) *slot = read_slot(reader, &values->items[i], values->items[i].key);
    }
    return first;
}

void kish_refuse_flow_repeat(GraphReader* reader, const Json* json, const char* name, uint32_t list) {
    if (name && kish_recall(&reader->draft, name, list, 1))
        KISH_MALFORMED(reader->load, json, "\"%s\" is there twice", name);
}

void kish_read_flow_variables_and_events(GraphReader* reader) {
    Load* load = reader->load;
    for (uint32_t i = 0; i < kish_count_of(reader->types); i++) {
        const char* name = kish_read_string(load, &reader->types->items[i], "signature");
        if (name && strcmp(name, "custom") != 0)
            kish_refuse_flow_repeat(reader, &reader->types->items[i], name, LIST_TYPES);
    }
    FlowGraph* graph = reader->draft.graph;
    for (uint32_t i = 0; i < kish_count_of(reader->variables); i++) {
        const Json* json = &reader->variables->items[i];
        const char* name = kish_read_string(load, json, kish_find_member(load, json, "name") ? "name" : "id");
        FlowSlot* variable = DRAFT_PUSH(&reader->draft, graph->variables);
        if (variable) *variable = read_slot(reader, json, name);
    }
    for (uint32_t i = 0; i < kish_count_of(reader->events); i++) {
        const char* id = kish_read_string(load, &reader->events->items[i], "id");
        const Json* values = kish_read_value(load, &reader->events->items[i], "values", JSON_OBJECT);
        kish_refuse_flow_repeat(reader, &reader->events->items[i], id, LIST_EVENTS);
        if (kish_find_member(load, values, "event")) KISH_MALFORMED(load, values, "none may be called \"event\"");
        FlowEvent* event = DRAFT_PUSH(&reader->draft, graph->events);
        if (!event) return;
        event->name = id ? kish_add_flow_text(&reader->draft, id, strlen(id)) : 0;
        event->at = graph->registers.count;
        event->slots = kish_read_flow_slots(reader, values);
        event->slot_count = kish_count_of(values);
        event->width = graph->registers.count - event->at;
    }
}

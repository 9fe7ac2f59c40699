// The editor's constants, and its references to nodes and their properties.
#include "load/flow/editor.h"

#include <kish/node.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

const Json* kish_unwrap_editor_value(const Json* json) {
    const Json* inner = kish_peek_member(json, "value");
    return inner ? inner : json;
}

static uint32_t type_named(const char* name, uint32_t otherwise) {
    static const struct {
        const char* name;
        kish_flow_type type;
    } TYPES[] = {
        {"boolean", KISH_FLOW_BOOL},      {"FlowGraphInteger", KISH_FLOW_INT}, {"Vector2", KISH_FLOW_FLOAT2},
        {"Vector3", KISH_FLOW_FLOAT3},    {"Color3", KISH_FLOW_FLOAT3},        {"Vector4", KISH_FLOW_FLOAT4},
        {"Color4", KISH_FLOW_FLOAT4},     {"Quaternion", KISH_FLOW_FLOAT4},    {"Matrix2D", KISH_FLOW_FLOAT2X2},
        {"Matrix3D", KISH_FLOW_FLOAT3X3}, {"Matrix", KISH_FLOW_FLOAT4X4}};
    for (size_t i = 0; name && i < KISH_COUNT(TYPES); i++) {
        if (strcmp(TYPES[i].name, name) == 0) return TYPES[i].type;
    }
    return otherwise;
}

static FlowInput add_number(EditorReader* reader, uint32_t type, double number) {
    uint32_t at = kish_add_flow_registers(&reader->draft, type);
    reader->draft.graph->registers.items[at] = number;
    return (FlowInput){at, .type = (uint8_t)type};
}

static FlowInput read_animation(EditorReader* reader, const Json* json, const char* name) {
    kish_engine* engine = reader->load->engine;
    uint64_t group = kish_find_animation(engine, reader->root, name).id;
    uint32_t index = 0;
    if (!group) KISH_MALFORMED(reader->load, json, "the model has no animation \"%s\"", name);
    while (group && kish_get_animation(engine, reader->root, index).id != group) index++;
    return add_number(reader, KISH_FLOW_INT, index);
}

// Text, or an object by its name. All that a graph can compute of a ref is whether it equals another.
static FlowInput read_named(EditorReader* reader, const Json* json, const char* name, const char* type_name) {
    static const char ANIMATIONS[] = "/animations/";
    if (type_name && strcmp(type_name, "AnimationGroup") == 0) return read_animation(reader, json, name);
    if (strncmp(name, ANIMATIONS, strlen(ANIMATIONS)) == 0)
        return add_number(reader, KISH_FLOW_INT, (int32_t)strtol(name + strlen(ANIMATIONS), NULL, 10));
    uint32_t fresh = reader->draft.graph->registers.count, known = kish_recall(&reader->draft, name, KEY_OPAQUE, fresh);
    return add_number(reader, KISH_FLOW_REF, known ? known : fresh);
}

FlowInput kish_read_editor_value(EditorReader* reader, const Json* json, const char* type_name) {
    Load* load = reader->load;
    const Json* class_name = kish_peek_member(json, kish_peek_member(json, "className") ? "className" : "type");
    if (class_name) type_name = kish_read_string(load, class_name, NULL);
    const Json* inner = json && json->type != JSON_NULL ? kish_unwrap_editor_value(json) : NULL;
    const Json* name = inner && inner->type == JSON_OBJECT ? kish_peek_member(inner, "name") : inner;
    if (name && name->type == JSON_STRING) return read_named(reader, json, name->string, type_name);
    uint32_t type = type_named(type_name, inner && inner->type == JSON_BOOLEAN ? KISH_FLOW_BOOL : KISH_FLOW_FLOAT);
    uint32_t at = kish_add_flow_registers(&reader->draft, type), width = kish_flow_width(type);
    bool is_list = inner && inner->type == JSON_ARRAY;
    if (inner && (is_list ? inner->count : 1) != width) KISH_MALFORMED(load, inner, "it must hold %u numbers", width);
    for (uint32_t i = 0; i < width && !load->result; i++) {
        const Json* item = is_list ? &inner->items[i] : inner;
        if (item && item->type != JSON_NUMBER && item->type != JSON_BOOLEAN) {
            KISH_FAIL_AT(load, json, KISH_ERROR_UNSUPPORTED, "a value must be a boolean, number, vector or matrix");
        }
        reader->draft.graph->registers.items[at + i] = item && !load->result ? item->number : 0;
    }
    return (FlowInput){at, .type = (uint8_t)type};
}

uint32_t kish_find_editor_place(EditorReader* reader, const Json* where, const Json* reference) {
    const char* name = kish_read_string(reader->load, kish_peek_member(reference, "name"), NULL);
    if (!name) name = kish_read_string(reader->load, kish_peek_member(reference, "id"), NULL);
    if (!name) {
        KISH_FAIL_AT(reader->load, where, KISH_ERROR_UNSUPPORTED, "its object must be a node that the file names");
        return 0;
    }
    uint32_t known = kish_recall(&reader->draft, name, KEY_NODE, 0);
    if (known) return known - 1;
    kish_node node = kish_find_node(reader->load->engine, reader->root, name);
    if (!node.id) KISH_MALFORMED(reader->load, reference, "the model has no node \"%s\"", name);
    uint32_t place = kish_add_flow_place(&reader->draft, node, true);
    kish_recall(&reader->draft, name, KEY_NODE, place + 1);
    return place;
}

// Three registers for each node, which start as its pitch, yaw and roll.
static uint32_t find_angles(EditorReader* reader, uint32_t place) {
    Draft* draft = &reader->draft;
    uint32_t at = kish_recall(draft, "", place << 8 | KEY_ANGLES, draft->graph->registers.count);
    if (at || !(at = kish_add_flow_registers(draft, KISH_FLOW_FLOAT3))) return at;
    kish_quat q = kish_get_transform(reader->load->engine, draft->places.items[place]).rotation;
    double* angles = &draft->graph->registers.items[at];
    angles[0] = asinf(KISH_CLAMP(2 * (q.w * q.x - q.y * q.z), -1, 1));
    angles[1] = atan2f(2 * (q.x * q.z + q.w * q.y), 1 - 2 * (q.x * q.x + q.y * q.y));
    angles[2] = atan2f(2 * (q.x * q.y + q.w * q.z), 1 - 2 * (q.x * q.x + q.z * q.z));
    return at;
}

// Each is made once, so that a new interpolation or value ends the last.
uint32_t kish_find_editor_property(EditorReader* reader, const Json* where, uint32_t place, const char* name) {
    static const struct {
        const char* name;
        const FlowAccess* access;
        uint8_t type, detail;
    } PROPERTIES[] = {
        {"position", &kish_flow_transform, KISH_FLOW_FLOAT3, 0},
        {"position.x", &kish_flow_transform, KISH_FLOW_FLOAT, 0},
        {"position.y", &kish_flow_transform, KISH_FLOW_FLOAT, 1},
        {"position.z", &kish_flow_transform, KISH_FLOW_FLOAT, 2},
        {"rotation", &kish_flow_angles, KISH_FLOW_FLOAT3, 0},
        {"rotation.x", &kish_flow_angles, KISH_FLOW_FLOAT, 0},
        {"rotation.y", &kish_flow_angles, KISH_FLOW_FLOAT, 1},
        {"rotation.z", &kish_flow_angles, KISH_FLOW_FLOAT, 2},
        {"rotationQuaternion", &kish_flow_transform, KISH_FLOW_FLOAT4, 3},
        {"scaling", &kish_flow_transform, KISH_FLOW_FLOAT3, 7},
        {"scaling.x", &kish_flow_transform, KISH_FLOW_FLOAT, 7},
        {"scaling.y", &kish_flow_transform, KISH_FLOW_FLOAT, 8},
        {"scaling.z", &kish_flow_transform, KISH_FLOW_FLOAT, 9},
        {"isVisible", &kish_flow_visibility, KISH_FLOW_BOOL},
    };
    for (size_t i = 0; name && i < KISH_COUNT(PROPERTIES); i++) {
        if (strcmp(PROPERTIES[i].name, name) != 0) continue;
        uint8_t type = PROPERTIES[i].type;
        uint32_t known =
            kish_recall(&reader->draft, name, place << 8 | KEY_PROPERTY, reader->draft.graph->properties.count);
        if (known) return known;
        FlowProperty property = {PROPERTIES[i].access, place, PROPERTIES[i].detail, .type = type,
                                 type == KISH_FLOW_FLOAT4};
        uintptr_t angles = property.access == &kish_flow_angles ? find_angles(reader, place) : 0;
        property.detail += (uint32_t)angles;
        property.custom.user = (void*)angles; // NOLINT(performance-no-int-to-ptr): it is never followed
        return kish_add_flow_property(&reader->draft, &property);
    }
    KISH_FAIL_AT(reader->load, where, KISH_ERROR_UNSUPPORTED, "the property \"%s\" is not supported", name ? name : "");
    return 0;
}

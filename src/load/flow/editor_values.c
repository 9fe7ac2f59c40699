// The editor's constants, and its references to nodes and their properties.
#include "load/flow/editor.h"

#include <kish/node.h>
#include <stdio.h>
#include <string.h>

const Json* kish_editor_member(const Json* object, const char* key) {
    for (uint32_t i = 0; object && object->type == JSON_OBJECT && key && i < object->count; i++) {
        if (strcmp(object->items[i].key, key) == 0)
            return object->items[i].type == JSON_NULL ? NULL : &object->items[i];
    }
    return NULL;
}

const Json* kish_unwrap_editor_value(const Json* json) {
    const Json* inner = kish_editor_member(json, "value");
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

FlowInput kish_read_editor_value(EditorReader* reader, const Json* json, const char* type_name) {
    Load* load = reader->load;
    const Json* class_name = kish_editor_member(json, kish_editor_member(json, "className") ? "className" : "type");
    if (class_name) type_name = kish_read_string(load, class_name, NULL);
    const Json* inner = json && json->type != JSON_NULL ? kish_unwrap_editor_value(json) : NULL;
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
    const char* name = kish_read_string(reader->load, kish_editor_member(reference, "name"), NULL);
    if (!name) name = kish_read_string(reader->load, kish_editor_member(reference, "id"), NULL);
    if (!name) {
        KISH_FAIL_AT(reader->load, where, KISH_ERROR_UNSUPPORTED, "its object must be a node that the file names");
        return 0;
    }
    uint32_t known = kish_recall(&reader->draft, name, 'N', 0);
    if (known) return known - 1;
    kish_node node = kish_find_node(reader->load->engine, reader->root, name);
    if (!node.id) KISH_MALFORMED(reader->load, reference, "the model has no node \"%s\"", name);
    uint32_t place = kish_add_flow_place(&reader->draft, node, true);
    kish_recall(&reader->draft, name, 'N', place + 1);
    return place;
}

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
        return kish_add_flow_property(&reader->draft, &(FlowProperty){PROPERTIES[i].access, place, PROPERTIES[i].detail,
                                                                      .type = type, type == KISH_FLOW_FLOAT4});
    }
    KISH_FAIL_AT(reader->load, where, KISH_ERROR_UNSUPPORTED, "the property \"%s\" is not supported", name ? name : "");
    return 0;
}

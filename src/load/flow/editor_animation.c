// The blocks that play a model's animations, and those that interpolate.
#include "load/flow/editor.h"

#include <math.h>
#include <string.h>

// The editor describes an interpolation in one block, and plays it on a node with another.
static void configure_interpolation(const Reading* block, const Reading* interpolation) {
    EditorReader* reader = block->reader;
    FlowNode* node = kish_editor_node(block);
    const Json* name = kish_fixed_editor_input(interpolation, "propertyName", "propertyName");
    uint32_t place = kish_find_editor_place(reader, block->json, kish_fixed_editor_input(block, "object", "object"));
    node->op = &kish_flow_ease_property_block;
    node->subject =
        kish_find_editor_property(reader, interpolation->json, place, kish_read_string(reader->load, name, NULL));
    kish_fix_flow_type(&reader->draft, block->index, reader->draft.graph->properties.items[node->subject].type);
    kish_insist_on_editor_input(interpolation, "keyFramesCount", 1);
    kish_insist_on_editor_input(block, "loop", 0);
    kish_insist_on_editor_input(block, "from", 0);
    if (kish_is_editor_input_set(block, "to")) kish_insist_on_editor_input(block, "to", 0);
    if (kish_is_editor_input_set(block, "speed")) kish_insist_on_editor_input(block, "speed", 1);
}

// Its output is a variable: the one that it names, which starts where it is, or else one of its own.
static void configure_value_interpolation(const Reading* block) {
    EditorReader* reader = block->reader;
    Draft* draft = &reader->draft;
    FlowNode* node = kish_editor_node(block);
    const char* name = kish_read_string(reader->load, kish_editor_setting(block, "variable"), NULL);
    const Json* sample = kish_known_editor_input(block, "start");
    if (!sample) sample = kish_known_editor_input(block, "value");
    if (name) node->op = kish_find_flow_op("variable/interpolate");
    node->subject = kish_find_editor_variable(reader, name, sample);
    FlowSlot* output = DRAFT_PUSH(draft, draft->graph->slots);
    if (!output) return;
    *output = draft->graph->variables.items[node->subject];
    output->name = kish_add_flow_text(draft, "value", strlen("value"));
    draft->nodes.items[block->index].slots = draft->graph->slots.count - 1;
    draft->nodes.items[block->index].slot_count = 1;
    kish_fix_flow_type(draft, block->index, output->type);
    node->flags =
        output->type == KISH_FLOW_FLOAT4 && kish_read_bool(reader->load, kish_editor_setting(block, "useSlerp"), NULL);
}

// Meshes and materials are counted in an order that is Babylon.js's own.
static void configure_asset(const Reading* block) {
    Load* load = block->reader->load;
    const char* type = kish_read_string(load, kish_fixed_editor_input(block, "type", "type"), NULL);
    if (!type || strcmp(type, "AnimationGroup") != 0) {
        KISH_FAIL_AT(load, block->json, KISH_ERROR_UNSUPPORTED,
                     "only an AnimationGroup can be found by its index: name any other asset");
    }
    kish_insist_on_editor_input(block, "useIndexAsUniqueId", 0);
}

static bool find_interpolation(const Reading* block, Reading* interpolation) {
    Reading plain = *block;
    plain.renamed = ""; // its `animation`, and not its group
    return kish_find_editor_source(&plain, "animation", interpolation) &&
           kish_is_editor_block(interpolation, "Interpolation");
}

void kish_configure_editor_animation(const Reading* block) {
    EditorReader* reader = block->reader;
    const FlowOp* op = kish_editor_node(block)->op;
    Reading source;
    if (op == &kish_flow_ease_value_block) {
        configure_value_interpolation(block);
    } else if (op == &kish_flow_play_block && find_interpolation(block, &source)) {
        configure_interpolation(block, &source);
    } else if (kish_find_socket(op->inputs, "animation") == 0) {
        if (!kish_find_editor_source(block, "animation", &source) && !kish_known_editor_input(block, "animation"))
            KISH_MALFORMED(reader->load, block->json, "it names no animation");
        reader->draft.graph->animation_count = kish_get_animation_count(reader->load->engine, reader->root);
    } else if (kish_is_editor_block(block, "GetAsset")) {
        configure_asset(block);
    }
}

static void add_input_or(const Reading* block, const char* name, double otherwise) {
    Draft* draft = &block->reader->draft;
    if (kish_is_editor_input_set(block, name)) {
        kish_add_editor_input(block, block->index, name, 'f', 0);
        return;
    }
    FlowInput input = {kish_add_flow_registers(draft, KISH_FLOW_FLOAT), .type = KISH_FLOW_FLOAT};
    draft->graph->registers.items[input.at] = otherwise;
    kish_add_flow_input(draft, block->index, input, (DraftInput){block->json, .letter = 'f'});
}

// With no curve, both control points are 0, which is a straight line.
static void add_interpolation_inputs(uint32_t node, const Reading* interpolation) {
    Reading curve = *interpolation;
    kish_find_editor_source(interpolation, "easingFunction", &curve);
    kish_insist_on_editor_input(&curve, "mode", 0);
    kish_add_editor_input(interpolation, node, "duration_1", 'f', 0);
    kish_add_editor_input(&curve, node, "controlPoint1", '2', 0);
    kish_add_editor_input(&curve, node, "controlPoint2", '2', 0);
    kish_add_editor_input(interpolation, node, "value_1", 'F', 0);
    kish_add_editor_input(interpolation, node, "value_0", 'F', 0);
}

bool kish_add_editor_animation_inputs(const Reading* block) {
    Reading interpolation;
    if (!kish_is_editor_block(block, "PlayAnimation")) return false;
    if (find_interpolation(block, &interpolation)) {
        add_interpolation_inputs(block->index, &interpolation);
        return true;
    }
    kish_add_editor_input(block, block->index, "animation", 'I', 0);
    add_input_or(block, "speed", 1);
    kish_add_editor_input(block, block->index, "loop", 'b', 0);
    kish_add_editor_input(block, block->index, "from", 'f', 0);
    add_input_or(block, "to", NAN);
    return true;
}

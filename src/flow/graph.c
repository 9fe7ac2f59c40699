#include "flow/graph.h"

#include "base/memory.h"

#include <math.h>
#include <strings.h>

static void finish_graph(kish_engine* engine, void* object) {
    FlowGraph* graph = object;
    for (uint32_t i = 0; i < graph->held.count; i++) kish_release(engine, graph->held.items[i]);
    void* blocks[] = {graph->nodes.items,
                      graph->inputs.items,
                      graph->exits.items,
                      graph->registers.items,
                      graph->variables.items,
                      graph->slots.items,
                      graph->events.items,
                      graph->places.items,
                      graph->properties.items,
                      graph->pointer_tables.items,
                      graph->text.items,
                      (void*)graph->held.items,
                      graph->fault};
    for (size_t i = 0; i < KISH_COUNT(blocks); i++) kish_free(engine, blocks[i]);
}

FlowGraph* kish_create_flow_graph(kish_engine* engine) {
    static const ObjectType TYPE = {KISH_TEXT("flow graph"), finish_graph};
    FlowGraph* graph = kish_create_object(engine, &TYPE, sizeof *graph);
    if (graph && KISH_PUSH(engine, graph->nodes) && KISH_PUSH(engine, graph->properties) &&
        KISH_PUSH(engine, graph->text) && KISH_PUSH(engine, graph->registers)) {
        graph->space = FLOW_NO_PLACE;
        return graph;
    }
    kish_disown(engine, graph);
    return NULL;
}

FlowScript* kish_attach_flow_script(kish_engine* engine, uint32_t node, FlowGraph* graph) {
    FlowScript* old = kish_find_attachment(engine, node, &kish_flow_script_type);
    FlowScript* script =
        kish_attach(engine, node, &kish_flow_script_type, sizeof *script + graph->places.count * sizeof(kish_node));
    if (!script) return NULL;
    script->graph = kish_retain(graph);
    kish_detach(engine, old);
    return script;
}

static bool copy_script(kish_engine* engine, const Attachment* attachment, uint32_t node, uint32_t stamp) {
    (void)stamp;
    const FlowScript* source = (const FlowScript*)attachment;
    FlowScript* script = kish_attach_flow_script(engine, node, source->graph);
    for (uint32_t i = 0; script && i < source->graph->places.count; i++) {
        script->nodes[i] = kish_counterpart_of(&engine->nodes, source->nodes[i]);
    }
    return script;
}

static void finish_script(kish_engine* engine, void* script) {
    kish_release(engine, ((FlowScript*)script)->graph);
}

const AttachmentType kish_flow_script_type = {{KISH_TEXT("flow graph"), finish_script}, .copy = copy_script};

// Drafts of the extension differ in their capitals, as in math/pi and math/Pi.
const FlowOp* kish_find_flow_op(const char* name) {
    const FlowOp* parts[] = {kish_flow_control_ops, kish_flow_model_ops, kish_flow_number_ops, kish_flow_vector_ops};
    for (size_t i = 0; i < KISH_COUNT(parts); i++) {
        for (const FlowOp* op = parts[i]; op->name; op++) {
            if (strcasecmp(op->name, name) == 0) return op;
        }
    }
    return NULL;
}

uint32_t kish_flow_ref_kind(const char* path, size_t length) {
    uint32_t hash = 0;
    for (size_t i = 0; i < length; i++) hash = (hash * 131 + (uint8_t)path[i]) % 1048573;
    return hash + 1;
}

double kish_flow_to_int(double value) {
    if (!(fabs(value) < 0x1p62)) value = isfinite(value) ? fmod(value, 0x1p32) : 0;
    return (int32_t)(uint32_t)(int64_t)value;
}

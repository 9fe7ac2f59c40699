// Finishing a draft: checking its types, giving each output its registers, and listing who hears each event.
#include "base/memory.h"
#include "load/flow/draft.h"

#include <string.h>

enum { UNSEEN, OPEN, LINKED };
enum { NO_TYPE = KISH_FLOW_REF + 1 };

__attribute__((unused)) static const char* name_of(uint32_t type) {
    static const char* const NAMES[] = {"bool",   "int",      "float",    "float2",   "float3",
                                        "float4", "float2x2", "float3x3", "float4x4", "ref"};
    return NAMES[type];
}

static uint32_t type_of_letter(char letter, uint32_t otherwise) {
    const char *letters = FLOW_TYPE_LETTERS, *found = strchr(letters, letter);
    return found ? (uint32_t)(found - letters) : otherwise;
}

static bool is_shared(char letter) {
    return strchr("AFNSLVM", letter);
}

static bool is_in_family(char letter, uint32_t type) {
    static const char* const FAMILIES[] = {"Ff234pqm", "Nif234pqm", "Sif", "Lbi", "Vf234", "Mpqm", "Wpqm", "Iir"};
    for (size_t i = 0; i < KISH_COUNT(FAMILIES); i++) {
        if (FAMILIES[i][0] == letter) return strchr(FAMILIES[i] + 1, FLOW_TYPE_LETTERS[type]);
    }
    return letter == 'A' || letter == '*' || letter == FLOW_TYPE_LETTERS[type];
}

static void place_outputs(Draft* draft, uint32_t index) {
    FlowGraph* graph = draft->graph;
    FlowNode* node = &graph->nodes.items[index];
    FlowShape shape = node->op->shape;
    node->out = shape == SHAPE_ON_TICK ? graph->tick_at : graph->registers.count;
    Socket socket;
    for (const char* list = node->op->outputs; shape != SHAPE_ON_TICK && kish_next_socket(&list, &socket);) {
        uint32_t at = kish_add_flow_registers(draft, type_of_letter(socket.letter, node->type));
        double* first = &graph->registers.items[at];
        if (socket.letter == 'i' && strstr(socket.name, "Index")) *first = -1;
        if (shape == SHAPE_FOR || shape == SHAPE_WAIT_ALL) *first = (int32_t)node->subject;
    }
    uint32_t state = node->op->state;
    if (shape == SHAPE_MULTI_GATE) state = node->exit_count;
    if (shape == SHAPE_WAIT_ALL) state = node->subject;
    kish_grow_draft(draft, &graph->registers.untyped, state, sizeof(double));
}

// Its source has its outputs by now.
static void connect(Draft* draft, FlowInput* input, const DraftInput* description) {
    const FlowGraph* graph = draft->graph;
    const FlowNode* source = &graph->nodes.items[input->source];
    const DraftNode* extras = &draft->nodes.items[input->source];
    if (source->op->exits) input->source = 0; // its outputs are state
    for (uint32_t i = 0; i < extras->slot_count; i++) {
        const FlowSlot* slot = &graph->slots.items[extras->slots + i];
        if (strcmp(graph->text.items + slot->name, description->output) != 0) continue;
        input->at = slot->at;
        input->type = slot->type;
        return;
    }
    int32_t position = kish_find_socket(source->op->outputs, description->output);
    if (position < 0) {
        KISH_MALFORMED(draft->load, description->json, "%s has no output \"%s\"", source->op->name,
                       description->output);
    }
    input->at = source->out;
    Socket socket;
    for (const char* list = source->op->outputs; position >= 0 && kish_next_socket(&list, &socket); position--) {
        input->type = (uint8_t)type_of_letter(socket.letter, source->type);
        if (position) input->at += kish_flow_width(input->type);
    }
}

static void check_type(Draft* draft, uint32_t index, const FlowInput* input, const DraftInput* description) {
    FlowNode* node = &draft->graph->nodes.items[index];
    char letter = description->letter;
    uint32_t type = input->type;
    bool mixes = draft->mixes_numbers && type <= KISH_FLOW_FLOAT, shares = is_shared(letter);
    if (mixes && !is_in_family(letter, type))
        type = is_in_family(letter, KISH_FLOW_FLOAT) ? KISH_FLOW_FLOAT : KISH_FLOW_INT;
    bool fits = is_in_family(letter, type) || (mixes && letter == 'b');
    if (fits && shares && !draft->nodes.items[index].typed) kish_fix_flow_type(draft, index, type);
    if (shares && mixes && node->type <= KISH_FLOW_FLOAT) node->type = (uint8_t)(type = KISH_MAX(type, node->type));
    if (!node->width) node->type = (uint8_t)type, node->width = (uint8_t)kish_flow_width(type);
    if (letter == 'W') fits &= type - KISH_FLOW_FLOAT2X2 + 2 == node->width;
    if (!fits) {
        KISH_MALFORMED(draft->load, description->json, "%s cannot take a value of type %s here", node->op->name,
                       name_of(type));
    } else if (shares && type != node->type) {
        KISH_MALFORMED(draft->load, description->json, "its type is %s, where %s needs %s", name_of(type),
                       node->op->name, name_of(node->type));
    }
}

// Exporters write 4 for 4.0, and 0.0 for 0. Such a constant becomes the type that is wanted, if it is the same number.
static void fit_constant(const Draft* draft, FlowInput* input, char letter, uint32_t shared_type) {
    uint32_t wanted = is_shared(letter) ? shared_type : type_of_letter(letter, NO_TYPE);
    double number = draft->graph->registers.items[input->at];
    if (wanted == KISH_FLOW_FLOAT && input->type == KISH_FLOW_INT) input->type = KISH_FLOW_FLOAT;
    if (wanted == KISH_FLOW_INT && input->type == KISH_FLOW_FLOAT && kish_flow_to_int(number) == number) {
        draft->graph->registers.items[input->at] = kish_flow_to_int(number); // an int has no -0
        input->type = KISH_FLOW_INT;
    }
}

// Gives the type of the node's family, if more than its constants decide that.
static uint32_t connect_inputs(Draft* draft, uint32_t index) {
    const FlowNode* node = &draft->graph->nodes.items[index];
    uint32_t shared_type = draft->nodes.items[index].typed ? node->type : NO_TYPE;
    for (uint32_t i = node->inputs; i < node->inputs + node->input_count && !draft->load->result; i++) {
        FlowInput* input = &draft->graph->inputs.items[i];
        const DraftInput* description = &draft->inputs.items[i];
        if (!input->source) continue;
        connect(draft, input, description);
        if (shared_type == NO_TYPE && is_shared(description->letter)) shared_type = input->type;
    }
    return shared_type;
}

static void link_node(Draft* draft, uint32_t index) {
    FlowGraph* graph = draft->graph;
    const FlowNode* node = &graph->nodes.items[index];
    uint32_t shared_type = connect_inputs(draft, index);
    for (uint32_t i = node->inputs; i < node->inputs + node->input_count && !draft->load->result; i++) {
        FlowInput* input = &graph->inputs.items[i];
        const DraftInput* description = &draft->inputs.items[i];
        if (!description->output && !draft->mixes_numbers) fit_constant(draft, input, description->letter, shared_type);
        if (description->stated && description->stated != FLOW_TYPE_LETTERS[input->type]) {
            KISH_MALFORMED(draft->load, description->json, "it states a type, but its source gives %s",
                           name_of(input->type));
        }
        check_type(draft, index, input, description);
    }
    if (!node->op->exits) place_outputs(draft, index);
    draft->nodes.items[index].progress = LINKED;
}

typedef struct Visit {
    uint32_t node, input;
} Visit;

// Sources first, as they decide the types.
static void link_from(Draft* draft, uint32_t first, Visit* stack) {
    const FlowGraph* graph = draft->graph;
    uint32_t depth = 0;
    stack[depth++] = (Visit){first};
    while (depth && !draft->load->result) {
        Visit* top = &stack[depth - 1];
        const FlowNode* node = &graph->nodes.items[top->node];
        draft->nodes.items[top->node].progress = OPEN;
        if (top->input == node->input_count) {
            link_node(draft, stack[--depth].node);
            continue;
        }
        uint32_t at = node->inputs + top->input++, source = graph->inputs.items[at].source;
        if (!source || graph->nodes.items[source].op->exits || draft->nodes.items[source].progress == LINKED) continue;
        if (draft->nodes.items[source].progress == OPEN) {
            KISH_FAIL_AT(draft->load, draft->inputs.items[at].json, KISH_ERROR_CYCLE, "this value depends on itself");
        } else {
            stack[depth++] = (Visit){source};
        }
    }
}

// NULL for a node that hears nothing.
static uint32_t* first_handler_like(FlowGraph* graph, const FlowNode* node) {
    FlowShape shape = node->op->shape;
    if (shape == SHAPE_ON_START) return &graph->first_on_start;
    if (shape == SHAPE_ON_TICK) return graph->exits.items[node->exits].node ? &graph->first_on_tick : NULL;
    if (shape == SHAPE_RECEIVE) return &graph->events.items[node->subject].first_handler;
    if (shape < SHAPE_ON_SELECT || shape > SHAPE_ON_HOVER_OUT || node->subject == FLOW_NO_PLACE) return NULL;
    *(shape == SHAPE_ON_SELECT ? &graph->hears_clicks : &graph->hears_hovering) = true;
    return &graph->places.items[node->subject].first_handlers[shape - SHAPE_ON_SELECT];
}

void kish_finish_draft(Draft* draft) {
    FlowGraph* graph = draft->graph;
    uint32_t count = graph->nodes.count;
    graph->tick_at = kish_add_flow_registers(draft, KISH_FLOW_REF);
    kish_add_flow_registers(draft, KISH_FLOW_FLOAT2);
    for (uint32_t i = count - 1; i && !draft->load->result; i--) {
        FlowNode* node = &graph->nodes.items[i];
        if (node->op->exits) place_outputs(draft, i);
        uint32_t* first = first_handler_like(graph, node);
        if (first) node->next_handler = *first, *first = i;
    }
    Visit* stack = kish_allocate_for(draft->load, count, sizeof *stack);
    for (uint32_t i = 1; stack && i < count && !draft->load->result; i++) {
        if (draft->nodes.items[i].progress == UNSEEN) link_from(draft, i, stack);
    }
    kish_free(draft->load->engine, stack);
}

#include "load/flow/draft.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

enum { MAX_DRAFT_ITEMS = 1 << 22 };

static void take_word(const char** list, char* word) {
    size_t length = strcspn(*list, "|: ");
    memcpy(word, *list, length);
    *list += length;
}

bool kish_next_socket(const char** list, Socket* socket) {
    *socket = (Socket){0};
    if (**list == ' ') ++*list;
    if (!**list) return false;
    take_word(list, socket->name);
    if (**list == '|') {
        ++*list;
        take_word(list, socket->old_name);
    }
    if (**list == ':') {
        socket->letter = (*list)[1];
        *list += 2;
    }
    return true;
}

int32_t kish_find_socket(const char* list, const char* name) {
    Socket socket;
    for (int32_t i = 0; list && *name && kish_next_socket(&list, &socket); i++) {
        if (strcmp(socket.name, name) == 0 || strcmp(socket.old_name, name) == 0) return i;
    }
    return -1;
}

void* kish_grow_draft(Draft* draft, Array* array, uint32_t count, size_t item_size) {
    Load* load = draft->load;
    uint64_t first = array->count;
    if (first + count > MAX_DRAFT_ITEMS) {
        KISH_FAIL_AT(load, NULL, KISH_ERROR_LIMIT, "a flow graph may have at most %d of anything", MAX_DRAFT_ITEMS);
    }
    if (load->result || !kish_check_made(load, kish_resize(load->engine, array, first + count, item_size))) return NULL;
    return (char*)array->items + first * item_size;
}

bool kish_begin_draft(Draft* draft, Load* load) {
    *draft = (Draft){load, load->result ? NULL : kish_create_flow_graph(load->engine)};
    return kish_check_made(load, kish_id_of(draft->graph)) && DRAFT_PUSH(draft, draft->nodes);
}

uint32_t kish_add_flow_registers(Draft* draft, uint32_t type) {
    uint32_t at = draft->graph->registers.count, width = kish_flow_width(type);
    double* numbers = kish_grow_draft(draft, &draft->graph->registers.untyped, width, sizeof *numbers);
    for (uint32_t i = 0; numbers && i < width && type >= KISH_FLOW_FLOAT && type != KISH_FLOW_REF; i++)
        numbers[i] = NAN;
    return numbers ? at : 0;
}

uint32_t kish_add_flow_text(Draft* draft, const char* text, size_t length) {
    uint32_t at = draft->graph->text.count;
    char* copy = kish_grow_draft(draft, &draft->graph->text.untyped, (uint32_t)KISH_MIN(length, INT32_MAX) + 1, 1);
    if (copy) memcpy(copy, text, length);
    return copy ? at : 0;
}

uint32_t kish_add_flow_place(Draft* draft, kish_node node, bool selectable) {
    FlowGraph* graph = draft->graph;
    uint32_t at = selectable ? kish_add_flow_registers(draft, KISH_FLOW_FLOAT2) : 0;
    FlowPlace* place = DRAFT_PUSH(draft, graph->places);
    kish_node* handle = DRAFT_PUSH(draft, draft->places);
    if (!place || !handle) return 0;
    *handle = node;
    place->at = at;
    if (at) graph->registers.items[at] = graph->registers.items[at + 1] = 1;
    return graph->places.count - 1;
}

uint32_t kish_add_flow_property(Draft* draft, const FlowProperty* property) {
    FlowProperty* added = DRAFT_PUSH(draft, draft->graph->properties);
    if (!added) return 0;
    *added = *property;
    if (property->access->set) added->written = kish_add_flow_registers(draft, property->type);
    return draft->graph->properties.count - 1;
}

uint32_t kish_add_flow_node(Draft* draft, const Json* json, const FlowOp* op) {
    FlowNode* node = DRAFT_PUSH(draft, draft->graph->nodes);
    DraftNode* description = DRAFT_PUSH(draft, draft->nodes);
    if (!node || !description) return 0;
    node->op = op;
    description->json = json;
    return draft->nodes.count - 1;
}

static void count_socket(Draft* draft, uint32_t node, uint32_t* first, uint32_t* count, uint32_t total) {
    if (!*count) *first = total - 1;
    if (++*count <= MAX_FLOW_SOCKETS) return;
    KISH_FAIL_AT(draft->load, draft->nodes.items[node].json, KISH_ERROR_LIMIT,
                 "a node may have at most %d inputs, and as many flows", MAX_FLOW_SOCKETS);
}

void kish_add_flow_input(Draft* draft, uint32_t node, FlowInput input, DraftInput description) {
    FlowGraph* graph = draft->graph;
    FlowInput* added = DRAFT_PUSH(draft, graph->inputs);
    DraftInput* described = DRAFT_PUSH(draft, draft->inputs);
    if (!added || !described) return;
    *added = input;
    *described = description;
    count_socket(draft, node, &graph->nodes.items[node].inputs, &graph->nodes.items[node].input_count,
                 graph->inputs.count);
}

void kish_add_flow_exit(Draft* draft, uint32_t node, FlowExit exit) {
    FlowGraph* graph = draft->graph;
    FlowExit* added = DRAFT_PUSH(draft, graph->exits);
    if (!added) return;
    *added = exit;
    count_socket(draft, node, &graph->nodes.items[node].exits, &graph->nodes.items[node].exit_count,
                 graph->exits.count);
}

void kish_fix_flow_type(Draft* draft, uint32_t node, uint32_t type) {
    draft->graph->nodes.items[node].type = (uint8_t)type;
    draft->graph->nodes.items[node].width = (uint8_t)kish_flow_width(type);
    draft->nodes.items[node].typed = true;
}

FlowExit kish_aim_flow(const Draft* draft, uint32_t node, const char* entry) {
    const FlowNode* target = &draft->graph->nodes.items[node];
    int32_t position = kish_find_socket(target->op->entries, entry);
    if (position < 0 && target->op->shape == SHAPE_WAIT_ALL && *entry && !entry[strspn(entry, "0123456789")]) {
        uint32_t number = 0;
        while (*entry && number < target->subject) number = number * 10 + (uint32_t)(*entry++ - '0');
        if (number < target->subject) position = (int32_t)number + 1;
    }
    return position < 0 ? (FlowExit){0} : (FlowExit){node, (uint32_t)position};
}

uint32_t kish_pack_angle_order(const char* order) {
    if (!order || strlen(order) != 3 || !strchr(order, 'x') || !strchr(order, 'y') || !strchr(order, 'z'))
        order = "yxz";
    return (uint32_t)((order[0] - 'x') | (order[1] - 'x') << 2 | (order[2] - 'x') << 4);
}

static void keep_nothing(void* number) {
    (void)number;
}

uint32_t kish_recall(Draft* draft, const char* key, uint32_t salt, uint32_t value) {
    uint64_t hash = kish_hash(0, &salt, sizeof salt);
    for (; *key; key++) hash = kish_hash(hash, &(uint32_t){(uint8_t)*key}, sizeof(uint32_t));
    CacheEntry* entry = draft->load->result ? NULL : kish_look_up(draft->load->engine, &draft->known, hash);
    if (!kish_check_made(draft->load, entry != NULL) || !entry) return 0;
    uint32_t known = (uint32_t)(uintptr_t)entry->object;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it is never followed
    if (!known && value) kish_fill_entry(&draft->known, entry, (void*)(uintptr_t)value, keep_nothing);
    return known;
}

void kish_end_draft(Draft* draft, kish_node root) {
    kish_engine* engine = draft->load->engine;
    if (root.id && !draft->load->result) {
        uint32_t node = kish_resolve_node(engine, root);
        FlowScript* script = node ? kish_attach_flow_script(engine, node, draft->graph) : NULL;
        kish_check_made(draft->load, kish_id_of(script));
        for (uint32_t i = 0; script && i < draft->places.count; i++) script->nodes[i] = draft->places.items[i];
    }
    kish_disown(engine, draft->graph);
    kish_free(engine, draft->nodes.items);
    kish_free(engine, draft->inputs.items);
    kish_free(engine, draft->places.items);
    kish_clear_cache(engine, &draft->known);
}

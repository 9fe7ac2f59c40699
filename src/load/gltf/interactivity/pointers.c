// A pointer's template, as a pattern in which \1 stands for each parameter that is known only as the graph runs.
#include "load/gltf/interactivity/interactivity.h"

#include <stdio.h>
#include <string.h>

typedef struct Template {
    const Reading* reading;
    const Json* json;
    char pattern[2 * MAX_POINTER_LENGTH];
    char names[MAX_POINTER_PARAMETERS][MAX_POINTER_LENGTH];
    uint32_t name_count;
} Template;

static const char BRACKETS[] = "[]{}";

static bool is_valid_text(const char* text) {
    for (const char* tilde = text; (tilde = strchr(tilde, '~')); tilde++) {
        if (tilde[1] != '0' && tilde[1] != '1') return false;
    }
    return (*text == '/' || !*text) && strlen(text) < MAX_POINTER_LENGTH && !strchr(text, '\1');
}

static void add_literal(Template* template, const char* step, size_t size) {
    char* end = strchr(template->pattern, 0);
    for (size_t i = 0; i < size; i++) {
        *end++ = step[i];
        if (!strchr(BRACKETS, step[i])) continue;
        if (step[++i] == end[-1]) continue;
        KISH_MALFORMED(template->reading->reader->load, template->json,
                       "a parameter must be a whole step, and any other bracket must be doubled");
    }
}

// NULL on failure.
static const char* add_name(Template* template, const char* step, size_t size) {
    Load* load = template->reading->reader->load;
    bool is_closed = step[size - 1] == (*step == '{' ? '}' : ']') && strcspn(step + 1, BRACKETS) == size - 2;
    if (size < 3 || !is_closed || template->name_count == MAX_POINTER_PARAMETERS) {
        KISH_MALFORMED(load, template->json, "a parameter must be a whole step, and there may be at most %d",
                       MAX_POINTER_PARAMETERS);
        return NULL;
    }
    char *name = template->names[template->name_count], *end = name;
    for (size_t i = 1; i < size - 1; i++) *end++ = (char)(step[i] != '~' ? step[i] : "~/"[step[++i] - '0']);
    bool is_taken = kish_find_socket(template->reading->node->op->inputs, name) >= 0;
    for (uint32_t i = 0; i < template->name_count; i++) is_taken |= strcmp(template->names[i], name) == 0;
    template->name_count++;
    if (is_taken) KISH_MALFORMED(load, template->json, "the node has another input called \"%s\"", name);
    return is_taken ? NULL : name;
}

// One that is a constant index goes into the pattern now. Drafts of the extension put indices in braces too.
static void add_parameter(Template* template, const char* step, size_t size) {
    const char* name = add_name(template, step, size);
    if (!name) return;
    Draft* draft = &template->reading->reader->draft;
    DraftInput description = {.letter = *step == '[' ? 'i' : 'I'};
    FlowInput input = kish_read_flow_input(template->reading, name, &description);
    char* end = strchr(template->pattern, 0);
    if (!input.source && input.type == KISH_FLOW_INT && !draft->load->result) {
        snprintf(end, 16, "%d", (int32_t)draft->graph->registers.items[input.at]);
    } else {
        kish_add_flow_input(draft, template->reading->index, input, description);
        *end = '\1';
    }
}

void kish_add_flow_pointer(const Reading* reading, const Json* pointer) {
    Load* load = reading->reader->load;
    if (!pointer) return;
    if (!is_valid_text(pointer->string)) {
        KISH_MALFORMED(load, pointer,
                       "a pointer starts with a slash, has 0 or 1 after each ~, and has fewer than %d characters",
                       MAX_POINTER_LENGTH);
    }
    Template template = {reading, pointer};
    for (const char* at = pointer->string; *at && !load->result;) {
        *strchr(template.pattern, 0) = *at++;
        size_t size = strcspn(at, "/");
        bool is_parameter = (*at == '{' || *at == '[') && at[1] != *at;
        (is_parameter ? add_parameter : add_literal)(&template, at, size);
        at += size;
    }
    FlowNode* node = reading->node;
    if (load->result) return;
    node->subject = kish_tabulate_flow_pointer(reading->reader, template.pattern, node->type);
    if (node->op->shape != SHAPE_GET_POINTER || node->type != KISH_FLOW_REF) return;
    if (strcmp(template.pattern, OWN_POINTERS "/delays/\1") == 0) node->op = &kish_flow_check_delay;
    if (strcmp(template.pattern, OWN_POINTERS "/events/\1") == 0) node->op = &kish_flow_check_event;
}

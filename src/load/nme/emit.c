// Writing a block's WGSL from its row of the table. Every value is a variable of its own, named by a count, so the
// shader's compiler never meets a constant expression that it could refuse.
#include "load/babylon/babylon.h"
#include "load/nme/nme.h"

#include <string.h>

// NOLINTBEGIN(misc-no-recursion): no deeper than MAX_DEPTH

static const char* wgsl_type(char type) {
    static const char CODES[] = "234mkvpbs";
    static const char* const NAMES[] = {"vec2f", "vec3f", "vec4f", "mat4x4f", "mat3x3f",
                                        "vec4f", "vec2f", "bool",  "u32"};
    const char* found = type ? strchr(CODES, type) : NULL;
    return found ? NAMES[found - CODES] : "f32";
}

__attribute__((unused)) // without error text
static const char* in_words(char type) {
    static const char CODES[] = "1234mkt";
    static const char* const WORDS[] = {"a float",  "2 floats",        "3 floats", "4 floats",
                                        "a matrix", "a tangent frame", "an image"};
    const char* found = type ? strchr(CODES, type) : NULL;
    return found         ? WORDS[found - CODES]
           : type == 'o' ? "a block of its own kind"
           : type == 'N' ? "a vector"
                         : "numbers";
}

static bool is_numbers(char type) {
    return type >= '1' && type <= '4';
}

static Value new_value(Nme* nme, char type) {
    if (nme->value_count == MAX_VALUES)
        KISH_FAIL_AT(&nme->load, nme->load.json, KISH_ERROR_LIMIT, "a graph may work out %d values", MAX_VALUES);
    return (Value){(uint16_t)++nme->value_count, type};
}

// The caller writes the expression and its semicolon.
static Value declare(Nme* nme, char type) {
    Value value = new_value(nme, type);
    kish_write_text(kish_nme_text(nme), "let n%u=", value.id);
    return value;
}

void kish_nme_write_floats(Text* text, const float* values, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        kish_write_text(text, "%sbitcast<f32>(0x%xu)", i ? "," : "", bits);
    }
}

static bool is_word(const char* start, size_t length, const char* word) {
    return strlen(word) == length && memcmp(start, word, length) == 0;
}

// Writes what stands after an @, and gives the text that follows it.
static const char* write_reference(Nme* nme, Text* text, const NmeBlock* block, const char* at) {
    const Emitted* own = &block->stages[nme->stage];
    if (*at == '@') return kish_append_text(text, at, 1), at + 1;
    bool asks = *at == '?';
    const char* name = at += asks;
    while ((*at >= '0' && *at <= '9') || ((*at | 32) >= 'a' && (*at | 32) <= 'z')) at++;
    size_t length = (size_t)(at - name);
    if (is_word(name, length, "self")) {
        kish_write_text(text, "n%u", own->self.id);
    } else if (is_word(name, length, "T")) {
        kish_write_text(text, "%s", wgsl_type(own->self.type));
    } else if (is_word(name, length, "sample")) {
        kish_write_text(text, nme->stage == STAGE_VERTEX || nme->uneven_loops ? "_sharp" : "_smooth");
    } else {
        int index = kish_nme_find_port(block->type->inputs, name, length, &(Port){0});
        if (asks) kish_write_text(text, block->links[index].block ? "true" : "false");
        if (!asks) kish_write_text(text, own->inputs[index].type == 't' ? "image%u" : "n%u", own->inputs[index].id);
    }
    return at;
}

static void expand(Nme* nme, Text* text, const NmeBlock* block, const char* code, size_t length) {
    for (const char* end = code + length; code < end;) {
        const char* mark = memchr(code, '@', (size_t)(end - code));
        kish_append_text(text, code, (size_t)((mark ? mark : end) - code));
        code = mark ? write_reference(nme, text, block, mark + 1) : end;
    }
}

void kish_nme_expand(Nme* nme, const NmeBlock* block, const char* code) {
    expand(nme, kish_nme_text(nme), block, code, strlen(code));
}

void kish_nme_write(Nme* nme, const NmeBlock* block, const char* code) {
    bool is_value = !strpbrk(code, ";}");
    if (is_value) kish_write_text(kish_nme_text(nme), "let n%u=", block->stages[nme->stage].self.id);
    kish_nme_expand(nme, block, code);
    if (is_value) kish_write_text(kish_nme_text(nme), ";");
}

uint32_t kish_nme_send(Nme* nme, const Json* origin, const char* variable, uint32_t id, uint32_t count) {
    uint32_t first = nme->program.varying_floats;
    if (first + count > MAX_GRAPH_VARYINGS * 4) {
        KISH_FAIL_AT(&nme->load, origin, KISH_ERROR_LIMIT, "a graph may hand %d floats from its vertices to its pixels",
                     MAX_GRAPH_VARYINGS * 4);
        return 0;
    }
    for (uint32_t i = 0; i < count; i++) {
        Text* text = &nme->stages[STAGE_VERTEX];
        kish_write_text(text, "out.graph_%u[%u]=", (first + i) / 4, (first + i) % 4);
        kish_write_text(text, variable, id);
        kish_write_text(text, count > 1 ? "[%u];" : ";", i);
    }
    nme->program.varying_floats += count;
    return first;
}

void kish_nme_receive(Text* text, uint32_t first, uint32_t count) {
    for (uint32_t i = first; i < first + count; i++) kish_write_text(text, "in.graph_%u[%u],", i / 4, i % 4);
}

static Value read_output(Nme* nme, const Link* link) {
    NmeBlock* source = link->block;
    kish_nme_emit(nme, source);
    const Emitted* own = &source->stages[nme->stage];
    Port port;
    kish_nme_next_port(&(const char*){link->output}, &port);
    char type = (char)(port.type == 'n' ? own->self.type : port.type);
    if (nme->load.result || !port.code) return (Value){own->self.id, type};
    if (type == 't') return own->inputs[0];
    Value value = declare(nme, type);
    if (*port.code == '.') kish_write_text(kish_nme_text(nme), "n%u", own->self.id);
    expand(nme, kish_nme_text(nme), source, port.code, port.code_length);
    kish_write_text(kish_nme_text(nme), ";");
    return value;
}

// NULL if it is no vector, and so is worked out again for each pixel.
static Crossing* cross(Nme* nme, const Link* link) {
    for (Crossing* each = nme->crossings; each < nme->crossings + nme->crossing_count; each++) {
        if (each->block == link->block && each->output == link->output) return each;
    }
    nme->stage = STAGE_VERTEX;
    Value value = read_output(nme, link);
    nme->stage = STAGE_FRAGMENT;
    if (nme->load.result || !is_numbers(value.type)) return NULL;
    uint32_t first = kish_nme_send(nme, link->json, "n%u", value.id, (uint32_t)(value.type - '0'));
    if (nme->load.result) return NULL;
    nme->crossings[nme->crossing_count] = (Crossing){link->block, link->output, first, {0, value.type}};
    return &nme->crossings[nme->crossing_count++];
}

// As in Babylon.js, what the vertex stage has worked out is interpolated.
static Value read_link(Nme* nme, const Link* link) {
    const NmeBlock* source = link->block;
    bool crosses = nme->stage == STAGE_FRAGMENT && source->varies && !(source->type->traits & SAMPLES) &&
                   !source->stages[STAGE_FRAGMENT].self.id &&
                   (source->per_vertex || source->stages[STAGE_VERTEX].self.id);
    Crossing* crossing = crosses ? cross(nme, link) : NULL;
    if (!crossing) return read_output(nme, link);
    if (crossing->value.id) return crossing->value;
    Value value = crossing->value = declare(nme, crossing->value.type);
    kish_write_text(kish_nme_text(nme), "%s(", wgsl_type(value.type));
    kish_nme_receive(kish_nme_text(nme), crossing->first, (uint32_t)(value.type - '0'));
    kish_write_text(kish_nme_text(nme), ");");
    return value;
}

static Value convert(Nme* nme, const Link* link, Value given, char type) {
    if (given.type == type) return given;
    Text* text = kish_nme_text(nme);
    bool fits = is_numbers(given.type) &&
                (type == 'v' || (is_numbers(type) && type != '1' && (given.type == '1' || given.type > type)));
    if (!fits) KISH_MALFORMED(&nme->load, link->json, "it takes %s, not %s", in_words(type), in_words(given.type));
    Value value = declare(nme, type);
    if (type == 'v') {
        static const char* const ENDINGS[] = {"", ",0,1", ",1", ""};
        uint32_t length = fits ? (uint32_t)(given.type - '0') : 1;
        kish_write_text(text, "vec4f(n%u%s);let n%u_length=%u;", given.id, ENDINGS[length - 1], value.id, length);
    } else if (given.type == '1') {
        kish_write_text(text, "%s(n%u);", wgsl_type(type), given.id);
    } else {
        kish_write_text(text, "n%u.%s;", given.id, type == '2' ? "xy" : "xyz");
    }
    return value;
}

static const Json* member_of(Nme* nme, const NmeBlock* block, const Port* port) {
    char key[32] = {0};
    return kish_find_member(&nme->load, block->json, memcpy(key, port->name, port->name_length));
}

// False if the block lacks it.
static bool write_member(Nme* nme, const NmeBlock* block, const Port* port) {
    Load* load = &nme->load;
    Text* text = kish_nme_text(nme);
    const Json* member = member_of(nme, block, port);
    if (!member) return false;
    float values[2] = {0};
    switch (port->type) {
    case 'b': kish_write_text(text, kish_babylon_flag(load, member, NULL, false) ? "true" : "false"); break;
    case 's':
        kish_write_text(text, "%u", kish_read_choice(load, member, NULL, "x\0y\0z\0w\0r\0g\0b\0a\0", 0) % 4);
        break;
    case 'p':
        kish_read_floats(load, member, NULL, values, 2);
        kish_nme_write_floats(text, values, 2);
        break;
    default: kish_nme_write_floats(text, &(float){kish_babylon_number(load, member, NULL, 0)}, 1);
    }
    return true;
}

static Value read_unlinked(Nme* nme, NmeBlock* block, const Port* port) {
    if (port->type == 'o') return (Value){0};
    if (port->type == 't' && !port->code) return (Value){kish_nme_use_image(nme, block), 't'};
    if (!port->code) {
        KISH_MALFORMED(&nme->load, block->json, "the %sBlock's input \"%.*s\" must be linked", block->type->name,
                       (int)port->name_length, port->name);
        return (Value){0};
    }
    if (port->type == 't') {
        int other = kish_nme_find_port(block->type->inputs, port->code + 1, port->code_length - 1, &(Port){0});
        return block->stages[nme->stage].inputs[other];
    }
    Text* text = kish_nme_text(nme);
    Value value = declare(nme, (char)(port->type == 'n' ? '1' : port->type));
    kish_write_text(text, "%s(", wgsl_type(value.type));
    if (!strchr("fbps", port->type) || !write_member(nme, block, port))
        expand(nme, text, block, port->code, port->code_length);
    kish_write_text(text, ");");
    return value;
}

static Value read_input(Nme* nme, NmeBlock* block, const Port* port, const Link* link) {
    if (!link->block) return read_unlinked(nme, block, port);
    Value value = read_link(nme, link);
    if (port->type == 'n' || port->type == 'N') return value;
    if (port->type == 'o' && value.type == 'o' && strncmp(link->output, port->name, port->name_length + 1) != 0)
        KISH_MALFORMED(&nme->load, link->json, "it takes a %.*s block", (int)port->name_length, port->name);
    return convert(nme, link, value, port->type);
}

Value* kish_nme_input(Nme* nme, NmeBlock* block, const char* name) {
    return &block->stages[nme->stage].inputs[kish_nme_find_port(block->type->inputs, name, strlen(name), &(Port){0})];
}

bool kish_nme_read_late(Nme* nme, NmeBlock* block, const char* name, char type) {
    Value* input = kish_nme_input(nme, block, name);
    const Link* link = &block->links[input - block->stages[nme->stage].inputs];
    if (link->block) *input = convert(nme, link, read_link(nme, link), type);
    return link->block;
}

// Gives the n inputs one type: the first that is more than a float.
static void unify(Nme* nme, NmeBlock* block) {
    Emitted* own = &block->stages[nme->stage];
    char type = '1';
    Port port;
    const char* ports = block->type->inputs;
    for (int i = 0; type == '1' && kish_nme_next_port(&ports, &port); i++) {
        if (port.type == 'n' || port.type == 'N') type = own->inputs[i].type;
    }
    ports = block->type->inputs;
    for (int i = 0; !nme->load.result && kish_nme_next_port(&ports, &port); i++) {
        if (port.type != 'n' && port.type != 'N') continue;
        char given = own->inputs[i].type;
        bool is_taken =
            type == 'm' ? block->type->for_matrices != NULL : is_numbers(type) && (type > '1' || port.type == 'n');
        const Json* place = block->links[i].json ? block->links[i].json : block->json;
        if (!is_taken) KISH_MALFORMED(&nme->load, place, "it takes %s, not %s", in_words(port.type), in_words(type));
        if (given != type && (given != '1' || type == 'm'))
            KISH_MALFORMED(&nme->load, place, "it takes %s, not %s", in_words(type), in_words(given));
        own->inputs[i] = convert(nme, &block->links[i], own->inputs[i], type);
    }
    own->self = new_value(nme, type);
}

static void check_place(Nme* nme, const NmeBlock* block) {
    const BlockType* type = block->type;
    const char* flaw = NULL;
    if (type->traits & PER_PIXEL && nme->stage == STAGE_VERTEX) flaw = KISH_TEXT("cannot lead to the vertex output");
    if (type->traits & SLOPES && nme->uneven_loops) flaw = KISH_TEXT("needs a loop whose iterations are not linked");
    if (type->traits & ONCE && (nme->open_loops || nme->once_needs & type->needs & ~(uint32_t)NEEDS_FRAMES))
        flaw = KISH_TEXT("may come only once, and not in a loop");
    if (type->traits & ONCE) nme->once_needs |= type->needs;
    nme->program.needs |= type->needs;
    if (flaw) KISH_FAIL_AT(&nme->load, block->json, KISH_ERROR_UNSUPPORTED, "a %sBlock %s", type->name, flaw);
}

static const char* code_of(Nme* nme, const NmeBlock* block) {
    const BlockType* type = block->type;
    if (type->for_matrices && block->stages[nme->stage].self.type == 'm') return type->for_matrices;
    if (!type->choice) return type->code;
    uint32_t chosen = kish_read_uint(&nme->load, block->json, type->choice, 0);
    for (uint32_t i = 0; type->choices[i]; i++) {
        if (i == chosen) return type->choices[i];
    }
    KISH_FAIL_AT(&nme->load, block->json, KISH_ERROR_UNSUPPORTED, "the %s %u is not supported", type->choice, chosen);
    return NULL;
}

void kish_nme_emit(Nme* nme, NmeBlock* block) {
    Load* load = &nme->load;
    Emitted* own = &block->stages[nme->stage];
    if (own->self.id || load->result) return;
    if (++nme->depth > MAX_DEPTH)
        KISH_FAIL_AT(load, block->json, KISH_ERROR_LIMIT, "a chain may have %d blocks", MAX_DEPTH);
    const BlockType* type = block->type;
    check_place(nme, block);
    const char* ports = type->inputs;
    Port port;
    for (int i = 0; !load->result && kish_nme_next_port(&ports, &port); i++) {
        if (port.type != '-') own->inputs[i] = read_input(nme, block, &port, &block->links[i]);
    }
    if (!load->result) unify(nme, block);
    if (!load->result && type->emit) type->emit(nme, block);
    const char* code = load->result ? NULL : code_of(nme, block);
    if (code) kish_nme_write(nme, block, code);
    if (!load->result && type->in_slots) expand(nme, &nme->in_slots, block, type->in_slots, strlen(type->in_slots));
    nme->depth--;
}

// NOLINTEND(misc-no-recursion)

#include "json_mutator.h"

#include "base/core.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_VALUES = 1 << 15, MOST_WORDS = 4096, MOST_DEPTH = 64, LONG_ARRAY = 20 };

typedef struct Value {
    Bytes key;            // with its quotes; in an array, the array's own
    Bytes text;           // the value alone
    const uint8_t* start; // of the key in an object, and else of the text
    const struct Value* parent;
} Value;

typedef struct Document {
    Value values[MOST_VALUES];
    size_t count;
    const uint8_t *at, *end;
} Document;

static char* words[MOST_WORDS];
static size_t word_count;
static unsigned state;

static size_t below(size_t count) {
    return (size_t)rand_r(&state) % count;
}

void read_words(const char* path) {
    FILE* file = fopen(path, "r");
    if (!file) abort();
    for (char line[256]; word_count < MOST_WORDS && fscanf(file, "%255[^\n] ", line) == 1;) {
        words[word_count++] = strdup(line);
    }
    fclose(file);
}

static bool is_at(const Document* document, const char* characters) {
    return document->at < document->end && strchr(characters, *document->at);
}

static void skip_string(Document* document) {
    for (document->at++; document->at < document->end && *document->at != '"'; document->at++) {
        if (*document->at == '\\' && document->at + 1 < document->end) document->at++;
    }
    if (document->at < document->end) document->at++;
}

// It takes any text. Of a long array of numbers it lists only a few, or they would get most of the changes.
// NOLINTNEXTLINE(misc-no-recursion): to MOST_DEPTH
static void list_values(Document* document, const Value* parent, int depth) {
    for (size_t index = 0; document->count < MOST_VALUES; index++) {
        while (is_at(document, " \t\r\n,")) document->at++;
        if (document->at == document->end || is_at(document, "]}")) return;
        Value* value = &document->values[document->count++];
        *value = (Value){parent ? parent->key : (Bytes){document->at, 0}, .start = document->at, .parent = parent};
        if (parent && *parent->text.data == '{') {
            skip_string(document);
            value->key = (Bytes){value->start, (size_t)(document->at - value->start)};
            while (is_at(document, " :")) document->at++;
        }
        value->text.data = document->at;
        if (is_at(document, "[{") && depth < MOST_DEPTH) {
            document->at++;
            list_values(document, value, depth + 1);
            if (document->at < document->end) document->at++;
        } else if (is_at(document, "\"")) {
            skip_string(document);
        } else {
            while (document->at < document->end && !is_at(document, ",]}")) document->at++;
            if (index >= LONG_ARRAY && below(index) > 2) document->count--;
        }
        value->text.size = (size_t)(document->at - value->text.data);
        if (!value->text.size && value == &document->values[document->count - 1]) document->count--;
    }
}

static bool read_document(Document* document, Bytes input) {
    document->count = 0;
    document->at = memchr(input.data, '{', KISH_MIN(input.size, 9));
    if (!document->at) return false;
    document->end = document->at + strnlen((const char*)document->at, (size_t)(input.data + input.size - document->at));
    list_values(document, NULL, 0);
    return document->count > 1;
}

static bool is_same(Bytes a, Bytes b) {
    return a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}

// One whose key, or else whose parent's key, is the same as this one's. Failing that, any.
static const Value* find_kin(const Document* document, const Value* value, bool by_parent) {
    const Value* other = NULL;
    for (int tries = 0; tries < 200; tries++) {
        other = &document->values[below(document->count)];
        const Value *a = by_parent ? other->parent : other, *b = by_parent ? value->parent : value;
        if (other != value && a && b && is_same(a->key, b->key) && *a->text.data == *b->text.data) break;
    }
    return other;
}

static const char* pick_word(void) {
    return word_count ? words[below(word_count)] : "\"\"";
}

static const char* pick_scalar(void) {
    static const char* const SCALARS[] = {
        "0",       "1",        "2",          "3",          "4",          "5",           "8",
        "16",      "-1",       "0.5",        "255",        "256",        "65535",       "65536",
        "1000000", "16777217", "1073741824", "2147483647", "1e-45",      "1e-20",       "1e20",
        "-3.4e38", "3.4e38",   "2147483648", "4294967295", "4294967296", "-2147483649", "1e308",
        "true",    "false",    "null",       "[]",         "{}",         "\"\"",        "[0]",
        "[0,0,0]", "[{}]",     "[[]]",       "[0,1]",      "[null]",     "[0,0,0,0]",   "{\"index\":0}"};
    return SCALARS[below(KISH_COUNT(SCALARS))];
}

typedef struct Edit {
    Bytes old, new;
    const char* tail;
} Edit;

static Bytes text_of(const char* text) {
    return (Bytes){(const uint8_t*)text, strlen(text)};
}

static Bytes whole(const Value* value) {
    return (Bytes){value->start, (size_t)(value->text.data + value->text.size - value->start)};
}

static Edit remove_value(const Value* value, const uint8_t* end) {
    Bytes old = whole(value);
    if (old.data + old.size < end && old.data[old.size] == ',')
        return (Edit){{old.data, old.size + 1}, text_of(""), ""};
    size_t comma = value->parent && old.data[-1] == ',';
    return (Edit){{old.data - comma, old.size + comma}, text_of(""), ""};
}

static Edit choose_edit(const Document* document, const Document* donor) {
    static char made[512];
    const Value* value = &document->values[1 + below(document->count - 1)];
    Bytes before = {value->start, 0};
    bool is_member = value->start != value->text.data;
    switch (below(10)) {
    case 0: return remove_value(value, document->end);
    case 1: return (Edit){before, whole(value), ","};
    case 2:
    case 3: return (Edit){before, whole(find_kin(donor, value, true)), ","};
    case 4: return (Edit){value->text, find_kin(donor, value, false)->text, ""};
    case 5:
        snprintf(made, sizeof made, "%s%s%s", is_member ? pick_word() : "", is_member ? ":" : "", pick_scalar());
        return (Edit){before, text_of(made), ","};
    case 6:
    case 7:
        if (*value->text.data == '"') return (Edit){value->text, text_of(pick_word()), ""};
        snprintf(made, sizeof made, "%.*s", (int)KISH_MIN(value->text.size, 30), value->text.data);
        snprintf(made, sizeof made, "%.12g", strtod(made, NULL) + (double)below(9) - 4);
        return (Edit){value->text, text_of(made), ""};
    default: return (Edit){value->text, text_of(pick_scalar()), ""};
    }
}

size_t mutate_json(uint8_t* data, size_t size, size_t capacity, Bytes donor, unsigned seed) {
    static Document own, other;
    state = seed;
    if (!read_document(&own, (Bytes){data, size})) return 0;
    Edit edit = choose_edit(&own, donor.data && read_document(&other, donor) ? &other : &own);
    size_t at = (size_t)(edit.old.data - data), added = edit.new.size + strlen(edit.tail);
    if (size - edit.old.size + added > capacity) return 0;
    uint8_t* copy = memcpy(malloc(added + 1), edit.new.data, edit.new.size); // it may lie in what is about to move
    memcpy(copy + edit.new.size, edit.tail, strlen(edit.tail) + 1);
    memmove(data + at + added, data + at + edit.old.size, size - at - edit.old.size);
    memcpy(data + at, copy, added);
    free(copy);
    return size - edit.old.size + added;
}

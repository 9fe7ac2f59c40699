#include "load/babylon/number_lists.h"

#include "base/memory.h"

#include <float.h>
#include <math.h>
#include <string.h>

// A list is replaced by {"":N}, where N is its place among the lists, with spaces before it.
static const char STAND_IN[] = "{\"\":         0}";

// JavaScript writes NaN as null. Faces of no area leave that in what only shades them, where 0 does no harm.
typedef enum ListKind { LIST_NONE, LIST_WHOLE, LIST_REAL, LIST_SHADING } ListKind;

static ListKind kind_of(const char* key, size_t length) {
    static const char* const KEYS[] = {"indices",
                                       "matricesIndices",
                                       "matricesIndicesExtra",
                                       "positions",
                                       "matricesWeights",
                                       "matricesWeightsExtra",
                                       "matrixData",
                                       "normals",
                                       "tangents",
                                       "colors",
                                       "instanceColor",
                                       "uvs",
                                       "uvs2",
                                       "uvs3",
                                       "uvs4",
                                       "uv2s",
                                       "uv3s",
                                       "uv4s"};
    enum { FIRST_REAL = 3, FIRST_SHADING = 7 };
    for (size_t i = 0; i < KISH_COUNT(KEYS); i++) {
        if (*key != *KEYS[i] || strlen(KEYS[i]) != length || memcmp(KEYS[i], key, length) != 0) continue;
        return i < FIRST_REAL ? LIST_WHOLE : i < FIRST_SHADING ? LIST_REAL : LIST_SHADING;
    }
    return LIST_NONE;
}

// These rely on a closing bracket ahead, which ends each of their loops.

static inline const char* skip_space(const char* at) {
    while (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t') at++;
    return at;
}

// Digits past those that a double holds are dropped. It gives how many were kept.
static inline int take_digits(const char** text, uint64_t* mantissa) {
    int kept = 0;
    const char* at = *text;
    for (uint32_t digit; (digit = (uint8_t)*at - (uint32_t)'0') < 10; at++) {
        if (*mantissa >= 100000000000000000U) continue;
        *mantissa = *mantissa * 10 + digit;
        kept++;
    }
    *text = at;
    return kept;
}

// Close enough to round to the nearest float, or a hair's breadth from a tie to its neighbour. NULL if it is no number.
static inline const char* take_number(const char* at, ListKind kind, double* value) {
    static const double TENTHS[] = {1,     1e-1,  1e-2,  1e-3,  1e-4,  1e-5,  1e-6,  1e-7,  1e-8,  1e-9,
                                    1e-10, 1e-11, 1e-12, 1e-13, 1e-14, 1e-15, 1e-16, 1e-17, 1e-18, 1e-19};
    bool negative = *at == '-';
    const char* start = at += negative;
    uint64_t mantissa = 0;
    int64_t places = take_digits(&at, &mantissa);
    if (at == start) {
        *value = 0;
        return kind == LIST_SHADING && at[0] == 'n' && at[1] == 'u' && at[2] == 'l' && at[3] == 'l' ? at + 4 : NULL;
    }
    places -= at - start;
    if (*at == '.') {
        at++;
        places += take_digits(&at, &mantissa);
    }
    if ((*at | 32) == 'e') {
        bool down = *++at == '-';
        start = at += down || *at == '+';
        uint64_t exponent = 0;
        take_digits(&at, &exponent);
        if (at == start) return NULL;
        places += down ? (int64_t)exponent : -(int64_t)exponent;
    }
    double scale = (uint64_t)places < KISH_COUNT(TENTHS) ? TENTHS[places] : pow(10, (double)-places);
    *value = (double)(negative ? -(int64_t)mantissa : (int64_t)mantissa) * scale;
    return at;
}

// Fills `out` from the text after an opening bracket, and gives its end; NULL if anything but such numbers is there.
static Number* take_list(const char* at, ListKind kind, Number* out) {
    if (*skip_space(at) == ']') return out;
    for (double value;; at++) {
        at = take_number(skip_space(at), kind, &value);
        if (!at) return NULL;
        if (kind != LIST_WHOLE) {
            if (!(fabs(value) <= (double)FLT_MAX)) return NULL;
            out++->real = (float)value;
        } else {
            // Joints are packed four to a signed word.
            if (!(value >= INT32_MIN && value <= UINT32_MAX) || fabs(value - rint(value)) > 1e-5) return NULL;
            out++->whole = (uint32_t)(int64_t)rint(value);
        }
        if (*at == ',') continue;
        at = skip_space(at);
        if (*at != ',') return *at == ']' ? out : NULL;
    }
}

typedef struct Lifter {
    kish_engine* engine;
    NumberLists* lists;
    const char *end, *copied; // the text up to `copied` is in `rest`, or lifted
    const char* close;        // the latest closing bracket that was looked for
    ARRAY(char) rest;
} Lifter;

static bool append(Lifter* lifter, const char* text, size_t size) {
    if (!KISH_RESERVE(lifter->engine, lifter->rest, (uint64_t)lifter->rest.count + size + 1)) return false;
    memcpy(lifter->rest.items + lifter->rest.count, text, size);
    lifter->rest.count += (uint32_t)size;
    return true;
}

// Lifts the list that follows a key, if there is one. False if memory ran out.
static bool lift_after(Lifter* lifter, const char* at, ListKind kind) {
    NumberLists* lists = lifter->lists;
    if (lifter->close < at) lifter->close = memchr(at, ']', (size_t)(lifter->end - at));
    if (!lifter->close) lifter->close = lifter->end;
    if (lifter->close == lifter->end || *(at = skip_space(at)) != ':' || *(at = skip_space(at + 1)) != '[') return true;
    uint64_t most = (uint64_t)(lifter->close - at) / 2 + 1;
    if (!KISH_RESERVE(lifter->engine, lists->numbers, lists->numbers.count + most)) return false;
    const Number* last = take_list(at + 1, kind, lists->numbers.items + lists->numbers.count);
    if (!last) return true;

    if (!append(lifter, lifter->copied, (size_t)(at - lifter->copied)) || !append(lifter, STAND_IN, strlen(STAND_IN)))
        return false;
    char* digit = lifter->rest.items + lifter->rest.count - 2;
    for (uint32_t place = lists->ends.count; place; place /= 10) *digit-- = (char)('0' + place % 10);
    lifter->copied = lifter->close + 1;
    uint32_t* end = KISH_PUSH(lifter->engine, lists->ends);
    if (end) *end = lists->numbers.count = (uint32_t)(last - lists->numbers.items);
    return end;
}

// The quote that ends a string, or NULL.
static const char* find_closing_quote(const char* start, const char* end) {
    for (const char* quote = start; (quote = memchr(quote, '"', (size_t)(end - quote))); quote++) {
        const char* escapes = quote;
        while (escapes > start && escapes[-1] == '\\') escapes--;
        if ((quote - escapes) % 2 == 0) return quote;
    }
    return NULL;
}

static bool lift_all(Lifter* lifter) {
    const char *at = lifter->copied, *open, *close;
    while ((open = memchr(at, '"', (size_t)(lifter->end - at))) &&
           (close = find_closing_quote(open + 1, lifter->end))) {
        ListKind kind = kind_of(open + 1, (size_t)(close - open - 1));
        if (kind && !lift_after(lifter, close + 1, kind)) return false;
        at = KISH_MAX(close + 1, lifter->copied);
    }
    return append(lifter, lifter->copied, (size_t)(lifter->end - lifter->copied));
}

const Json* kish_read_json_with_lists(Load* load, NumberLists* lists) {
    const char* text = (const char*)load->file->bytes;
    if (!load->file->size) {
        KISH_FAIL_AT(load, NULL, KISH_ERROR_TRUNCATED, "the file is empty");
        return NULL;
    }
    Lifter lifter = {load->engine, lists, text + load->file->size, text, text};
    if (!lift_all(&lifter)) kish_check_load(load, kish_failure(load->engine));
    const Json* json = kish_read_json(load, lifter.rest.items, lifter.rest.count);
    kish_free(load->engine, lifter.rest.items);
    // The whole text has the same fault, and gives its true line and column.
    if (!load->json && load->result == KISH_ERROR_MALFORMED) {
        kish_free(load->engine, kish_parse_json(load->engine, text, load->file->size));
    }
    return json;
}

// What kept a list from being lifted.
static void blame(Load* load, const Json* object, const char* key) {
    const Json* array = kish_read_value(load, object, key, JSON_ARRAY);
    ListKind kind = kind_of(key, strlen(key));
    for (uint32_t i = 0; i < kish_count_of(array) && !load->result; i++) {
        if (array->items[i].type == JSON_NULL && kind == LIST_SHADING) continue;
        if (kind == LIST_WHOLE) kish_read_uint(load, &array->items[i], NULL, 0);
        if (kind != LIST_WHOLE) kish_read_float(load, &array->items[i], NULL, 0);
    }
    if (array) KISH_MALFORMED(load, array, "it must be a list of numbers, with no escapes in its key");
}

NumberList kish_read_number_list(Load* load, const NumberLists* lists, const Json* object, const char* key) {
    const Json* member = kish_find_member(load, object, key);
    if (!member) return (NumberList){0};
    uint32_t place = member->type == JSON_OBJECT ? kish_read_uint(load, member, "", UINT32_MAX) : UINT32_MAX;
    if (place >= lists->ends.count) {
        blame(load, object, key);
        return (NumberList){0};
    }
    uint32_t start = place ? lists->ends.items[place - 1] : 0;
    return (NumberList){lists->numbers.items + start, lists->ends.items[place] - start};
}

void kish_free_number_lists(kish_engine* engine, NumberLists* lists) {
    kish_free(engine, lists->numbers.items);
    kish_free(engine, lists->ends.items);
}

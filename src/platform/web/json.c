#include "platform/json.h"

#include "base/error.h"
#include "base/limit.h"
#include "base/memory.h"

// In json.js. The first gives the number of nodes, or 0 and a reason, which is left empty if they lie too deep. The
// second writes them, and then their strings.
uint32_t kish_js_parse_json(const void* text, size_t size, uint32_t depth, char* reason, size_t capacity);
void kish_js_write_json(Json* nodes, size_t size);

_Static_assert(sizeof(Json) == 24 && offsetof(Json, key) == 4 && offsetof(Json, type) == 8 &&
                   offsetof(Json, count) == 12 && offsetof(Json, number) == 16,
               "json.js writes this layout");

Json* kish_parse_json(kish_engine* engine, const void* text, size_t size) {
    char reason[256] = "";
    uint32_t depth = (uint32_t)kish_limit_of(engine, KISH_LIMIT_JSON_DEPTH);
    uint32_t count = kish_js_parse_json(text, size, depth, reason, sizeof reason);
    if (!count) {
        if (*reason) kish_record(engine, KISH_ERROR_MALFORMED, reason);
        if (!*reason) KISH_FAIL(engine, KISH_ERROR_LIMIT, KISH_OVER_LIMIT(engine, KISH_LIMIT_JSON_DEPTH));
        return NULL;
    }
    // No string is longer than it was in the text, where its quotes make room for a zero.
    size_t block_size = (size_t)KISH_MIN((uint64_t)count * sizeof(Json) + size, INT32_MAX);
    Json* nodes = kish_allocate(engine, block_size);
    if (nodes) kish_js_write_json(nodes, block_size);
    return nodes;
}

#include "load/spending.h"

#include "base/limit.h"
#include "load/json_reader.h"
#include "scene/engine.h"

bool kish_check_limit(Load* load, const Json* json, kish_limit limit, uint64_t amount) {
    if (amount > kish_limit_of(load->engine, limit))
        KISH_FAIL_AT(load, json, KISH_ERROR_LIMIT, KISH_OVER_LIMIT(load->engine, limit));
    return !load->result;
}

bool kish_spend(Load* load, const Json* json, kish_limit limit, uint64_t amount) {
    // The amount alone comes first, so that the sum cannot wrap.
    return kish_check_limit(load, json, limit, amount) &&
           kish_check_limit(load, json, limit, kish_add_to_total(&load->spent[limit], amount));
}

static uint64_t count_bytes(AttributeSet attributes, uint64_t vertex_count, uint64_t index_count) {
    return (vertex_count * kish_attribute_offset(attributes, ATTRIBUTE_COUNT) + index_count) * sizeof(float);
}

bool kish_spend_on_geometry(Load* load, const Json* json, AttributeSet attributes, uint64_t vertex_count,
                            uint64_t index_count) {
    kish_spend(load, json, KISH_LIMIT_VERTICES, vertex_count);
    return kish_spend(load, json, KISH_LIMIT_DECODED_BYTES, count_bytes(attributes, vertex_count, index_count));
}

void kish_refund_geometry(Load* load, AttributeSet attributes, uint64_t vertex_count, uint64_t index_count) {
    load->spent[KISH_LIMIT_VERTICES] -= vertex_count;
    load->spent[KISH_LIMIT_DECODED_BYTES] -= count_bytes(attributes, vertex_count, index_count);
}

bool kish_check_depth(Load* load, kish_node root) {
    const Node* links = load->engine->nodes.links.items;
    uint32_t depth = 0, deepest = 0;
    for (uint32_t top = (uint32_t)root.id, node = top, next; (next = kish_next_node(links, top, node)); node = next) {
        for (depth++; node != links[next].parent; node = links[node].parent) depth--;
        deepest = KISH_MAX(deepest, depth);
    }
    return kish_check_limit(load, NULL, KISH_LIMIT_HIERARCHY_DEPTH, deepest);
}

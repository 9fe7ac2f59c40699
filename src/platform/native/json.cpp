// The one use of simdjson: copies its document into Json nodes, whose arrays can be indexed in constant time.
#include "platform/json.h"

extern "C" {
#include "base/limit.h"
#include "base/memory.h"
#include "base/report.h"
}

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <simdjson.h>

namespace {

using simdjson::dom::element;
using simdjson::dom::element_type;

// Walks the document twice: once with no block, to measure it, and once to fill the block.
struct Copier {
    Json* nodes = nullptr;
    char* text = nullptr;
    size_t node_count = 1;
    size_t text_size = 0;

    const char* copy_text(std::string_view view) {
        char* copy = text ? text + text_size : nullptr;
        if (copy) std::memcpy(copy, view.data(), view.size() + 1); // simdjson's strings are terminated
        text_size += view.size() + 1;
        return copy;
    }

    // simdjson's own size() saturates at 24 bits.
    template <typename Container> size_t reserve_items(Container container, Json& node) {
        for (auto item = container.begin(); item != container.end(); ++item) node.count++;
        node.items = nodes ? nodes + node_count : nullptr;
        node_count += node.count;
        return node_count - node.count;
    }

    // NOLINTNEXTLINE(misc-no-recursion): the parser limits the depth
    void copy(element value, size_t index, const Json* parent, const char* key) {
        Json node = {parent, key, JSON_NULL, 0, {0}};
        const Json* self = nodes ? nodes + index : nullptr;
        switch (value.type()) {
        case element_type::ARRAY: {
            node.type = JSON_ARRAY;
            simdjson::dom::array array = value.get_array().value_unsafe();
            size_t next = reserve_items(array, node);
            for (element item : array) copy(item, next++, self, nullptr);
            break;
        }
        case element_type::OBJECT: {
            node.type = JSON_OBJECT;
            simdjson::dom::object object = value.get_object().value_unsafe();
            size_t next = reserve_items(object, node);
            for (auto member : object) copy(member.value, next++, self, copy_text(member.key));
            break;
        }
        case element_type::STRING:
            node.type = JSON_STRING;
            node.string = copy_text(value.get_string().value_unsafe());
            break;
        case element_type::BOOL:
            node.type = JSON_BOOLEAN;
            node.number = value.get_bool().value_unsafe() ? 1 : 0;
            break;
        case element_type::BIGINT: {
            std::string_view digits = value.get_bigint().value_unsafe();
            node.type = JSON_NUMBER;
            node.number = HUGE_VAL; // if it is past even a double's range
            std::from_chars(digits.data(), digits.data() + digits.size(), node.number);
            break;
        }
        case element_type::NULL_VALUE: break;
        default: node.type = JSON_NUMBER; node.number = value.get_double().value_unsafe();
        }
        if (nodes) nodes[index] = node;
    }
};

// Reads all of a value, and stops at its first flaw.
// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than `room`
bool is_sound(simdjson::simdjson_result<simdjson::ondemand::value> value, size_t room) {
    using simdjson::ondemand::json_type;
    json_type type = json_type::unknown;
    if (!room || value.type().get(type)) return false;
    switch (type) {
    case json_type::array:
        for (auto item : value.get_array()) {
            if (!is_sound(item, room - 1)) return false;
        }
        return true;
    case json_type::object:
        for (auto member : value.get_object()) {
            if (member.unescaped_key().error() || !is_sound(member.value(), room - 1)) return false;
        }
        return true;
    case json_type::string: return !value.get_string().error();
    case json_type::number: return !value.get_double().error();
    case json_type::boolean: return !value.get_bool().error();
    default: return type == json_type::null && !value.is_null().error();
    }
}

// The quick parser does not say where it failed, so the other one reads up to there. Gives 0 if it cannot tell.
size_t find_flaw(const char* text, size_t size) {
    simdjson::padded_string padded(text, size);
    simdjson::ondemand::parser parser;
    simdjson::ondemand::document document;
    simdjson::ondemand::value root;
    const char* place = nullptr;
    if (parser.iterate(padded).get(document) || document.get_value().get(root)) return 0;
    is_sound(simdjson::ondemand::value(root), simdjson::DEFAULT_MAX_DEPTH - 2);
    return document.current_location().get(place) ? 0 : static_cast<size_t>(place - padded.data());
}

// What is often found under a model's name instead; NULL for anything else.
const char* recognise(std::string_view text) {
    static const char* const KINDS[][2] = {
        {"<", "HTML or XML"}, {"\x1F\x8B", "packed by gzip"}, {"PK\3\4", "a ZIP archive"}};
    for (auto [start, kind] : KINDS) {
        if (text.substr(0, std::strlen(start)) == start) return kind;
    }
    return nullptr;
}

// By its byte order mark, or by the zero beside its first character.
bool is_utf16(std::string_view text) {
    using namespace std::string_view_literals;
    std::string_view start = text.substr(0, 2);
    return start == "\xFF\xFE"sv || start == "\xFE\xFF"sv || start == "{\0"sv || start == "\0{"sv;
}

void report(kish_engine* engine, simdjson::error_code error, std::string_view text) {
    if (error == simdjson::DEPTH_ERROR) {
        kish_record_formatted(engine, KISH_ERROR_LIMIT, KISH_OVER_LIMIT(engine, KISH_LIMIT_JSON_DEPTH));
        return;
    }
    if (error == simdjson::EMPTY) {
        kish_record_formatted(engine, KISH_ERROR_TRUNCATED, "its JSON is empty");
        return;
    }
    if (error == simdjson::MEMALLOC) {
        kish_record_formatted(engine, KISH_ERROR_OUT_OF_MEMORY, "out of memory for %zu bytes of JSON", text.size());
        return;
    }
    kish_result code = KISH_ERROR_MALFORMED;
    const char* cause = error == simdjson::TAPE_ERROR
                            ? "a comma, bracket or value is missing or out of place, or it is cut short"
                            : simdjson::error_message(error);
    std::string_view before = text.substr(0, find_flaw(text.data(), text.size()));
    size_t start = std::min(text.find_first_not_of("\xEF\xBB\xBF \t\r\n"), text.size());
    if (is_utf16(text)) {
        kish_record_formatted(engine, code, "its JSON is encoded as UTF-16; save it as UTF-8");
    } else if (const char* kind = recognise(text.substr(start))) {
        kish_record_formatted(engine, code, "it is %s, not JSON", kind);
    } else if (error == simdjson::TAPE_ERROR && start != text.find_first_of("{[")) {
        kish_record_formatted(engine, code, "its JSON is not valid: it does not start with a brace");
    } else if (before.empty()) {
        kish_record_formatted(engine, code, "its JSON is not valid: %s", cause);
    } else {
        kish_record_formatted(engine, code, "its JSON is not valid near line %td, column %zu: %s",
                              std::count(before.begin(), before.end(), '\n') + 1, before.size() - before.rfind('\n'),
                              cause);
    }
}

simdjson::error_code parse(kish_engine* engine, const void* text, size_t* size, Json** nodes) {
    simdjson::dom::parser parser;
    parser.number_as_string(true); // or an integer past 64 bits is an error
    element root;
    auto error = parser.allocate(*size, kish_limit_of(engine, KISH_LIMIT_JSON_DEPTH) + 1);
    if (!error) error = parser.parse(static_cast<const char*>(text), *size).get(root);
    if (error) return error;
    Copier measure;
    measure.copy(root, 0, nullptr, nullptr);
    *size = measure.node_count * sizeof(Json) + measure.text_size;
    *nodes = static_cast<Json*>(kish_reallocate(engine, nullptr, *size));
    if (!*nodes) return simdjson::MEMALLOC;
    Copier{*nodes, reinterpret_cast<char*>(*nodes + measure.node_count)}.copy(root, 0, nullptr, nullptr);
    return simdjson::SUCCESS;
}

} // namespace

Json* kish_try_parsing_json(kish_engine* engine, const void* text, size_t* size) {
    Json* nodes = nullptr;
    parse(engine, text, size, &nodes);
    return nodes;
}

Json* kish_parse_json(kish_engine* engine, const void* text, size_t size) {
    std::string_view whole(static_cast<const char*>(text), size);
    Json* nodes = nullptr;
    if (auto error = parse(engine, text, &size, &nodes)) report(engine, error, whole);
    return nodes;
}

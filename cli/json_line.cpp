#include "json_line.h"

#include <algorithm>
#include <simdjson.h>
#include <string>

const char* read_json_line(const char* line, size_t size, void (*take)(const char*, const char*, void*),
                           void* context) try {
    simdjson::dom::parser parser;
    simdjson::dom::element root;
    simdjson::dom::object object;
    if (auto error = parser.parse(line, size).get(root)) return simdjson::error_message(error);
    if (root.get(object)) return "a line must be an object";
    for (auto [key, value] : object) {
        std::string text = value.is_string() ? std::string(value.get_string().value_unsafe()) : simdjson::minify(value);
        auto is_bracket = [](char c) { return c == '[' || c == ']'; };
        if (value.is_array()) text.erase(std::remove_if(text.begin(), text.end(), is_bracket), text.end());
        if (key.empty() || key.find('\0') != key.npos || text.find('\0') != text.npos) {
            return "a key is empty, or a string holds a zero";
        }
        if (!value.is_null()) take(std::string(key).c_str(), text.c_str(), context);
    }
    return nullptr;
} catch (const std::bad_alloc&) {
    return "out of memory";
}

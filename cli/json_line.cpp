#include "json_line.h"

#include <charconv>
#include <simdjson.h>
#include <string>
#include <vector>

using simdjson::dom::element;

// False for an object, or a null inside an array.
static bool flatten(element value, std::string& text) {
    for (std::vector<element> rest = {value}; !rest.empty();) {
        element next = rest.back();
        rest.pop_back();
        simdjson::dom::array array;
        std::string_view words;
        char digits[512];
        double number;
        bool truth;
        if (!next.get(array)) {
            std::vector<element> items;
            for (element item : array) items.push_back(item);
            rest.insert(rest.end(), items.rbegin(), items.rend());
            continue;
        }
        if (!next.get(number)) {
            words = {digits,
                     size_t(std::to_chars(digits, std::end(digits), number, std::chars_format::fixed).ptr - digits)};
        } else if (!next.get(truth)) {
            words = truth ? "true" : "false";
        } else if (next.get(words)) {
            return false;
        }
        text.append(text.empty() ? "" : ",").append(words);
    }
    return true;
}

const char* read_json_line(const char* line, size_t size, void (*take)(const char*, const char*, void*),
                           void* context) try {
    simdjson::dom::parser parser;
    element root;
    simdjson::dom::object object;
    if (auto error = parser.parse(line, size).get(root)) {
        if (error == simdjson::UTF8_ERROR) return "it is not UTF-8";
        if (error == simdjson::STRING_ERROR) return "a string is not valid JSON; a backslash must be doubled";
        return "it is neither a model's path nor one whole object of valid JSON, in UTF-8";
    }
    if (root.get(object)) return "a line must be an object";
    for (auto [key, value] : object) {
        if (value.is_null()) continue;
        std::string text;
        if (!flatten(value, text)) return "a value must be text, a number, true, false or an array of those";
        if (key.empty() || key.find('\0') != key.npos || text.find('\0') != text.npos) {
            return "a key is empty, or a string holds a zero";
        }
        take(std::string(key).c_str(), text.c_str(), context);
    }
    return nullptr;
} catch (const std::bad_alloc&) {
    return "out of memory";
}

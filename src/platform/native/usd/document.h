// A glTF file in the making.
#pragma once

#include "host.h"
#include "openusd.h"

#include <charconv>
#include <map>
#include <optional>
#include <set>

namespace kish {

using namespace pxr;
using std::string;
using std::vector;

// It is thrown, and ends the conversion.
struct Failure {
    kish_result code;
    string reason;
};

// Whoever knows the prim names it.
struct NotFinite : Failure {
    NotFinite() : Failure{KISH_ERROR_MALFORMED, "it holds a number that is not finite"} {
    }
};

constexpr size_t MAX_PRIMS = 1000000;

[[noreturn]] inline void fail(kish_result code, const UsdObject& where, const string& reason) {
    throw Failure{code, where.GetPath().GetString() + ": " + reason};
}

// A JSON value, as text.
class Json {
  public:
    Json() = default; // an empty object
    Json(const string& value);
    Json(const char* value) : Json(string(value)) {
    }
    Json(bool value) : text_(value ? "true" : "false") {
    }
    Json(int value) : text_(std::to_string(value)) {
    }
    Json(size_t value) : text_(std::to_string(value)) {
    }
    Json(double value);
    template <class Item> Json(const vector<Item>& items) : Json(list(items.data(), items.size())) {
    }

    template <class Item> static Json list(const Item* items, size_t count) {
        Json json;
        json.text_ = "[";
        for (size_t i = 0; i < count; i++) json.text_.append(i ? "," : "").append(Json(items[i]).text_);
        json.text_ += ']';
        return json;
    }

    Json& set(const string& key, const Json& value);
    const string& text() const {
        return text_;
    }

  private:
    string text_ = "{}";
};

struct Node {
    Json json, extensions;
    vector<int> children;
};

// Whatever adds a part gives its index.
class Document {
  public:
    vector<Node> nodes;
    double start = 0, end = 0, codes_per_second = 24; // the stage's time codes; `end` may be infinite

    int add(const string& list, const Json& item);
    int add_node(int parent, const string& name); // the root's parent is -1
    int add_view(const void* bytes, size_t size);
    // `width` is the count of numbers in each element.
    int add_accessor(const float* numbers, size_t count, int width, bool with_bounds = false);
    int add_accessor(const uint32_t* numbers, size_t count, int width);
    int add_accessor(const uint16_t* numbers, size_t count, int width);
    int add_accessor(const uint8_t* numbers, size_t count, int width);
    template <class Vector> int add_vectors(const vector<Vector>& items, bool with_bounds = false) {
        return add_accessor(items.data()->data(), items.size(), Vector::dimension, with_bounds);
    }

    int add_times(const vector<double>& codes);
    void animate(const Json& target, int times, int values, const char* interpolation = "LINEAR");
    // For a prim of a type that Kish cannot show. Each type gets one warning.
    void leave_out(const UsdPrim& prim);
    void send();

  private:
    Json describe(const void* numbers, size_t count, int width, size_t size, int type);
    std::map<string, vector<Json>> lists_;
    vector<Json> channels_, samplers_;
    string binary_;
    struct LeftOut {
        SdfPath first;
        size_t count;
    };
    std::map<string, LeftOut> left_out_; // by type
};

template <class Value> Value value_of(const UsdAttribute& attribute, UsdTimeCode time, Value value = {}) {
    if (attribute) attribute.Get(&value, time);
    return value;
}

} // namespace kish

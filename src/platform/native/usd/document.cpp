#include "document.h"

namespace kish {

Json::Json(const string& value) : text_("\"") {
    for (char letter : value) {
        bool plain = (unsigned char)letter >= ' ' && letter != '"' && letter != '\\';
        text_ += plain ? string(1, letter) : TfStringPrintf("\\u%04x", letter);
    }
    text_ += '"';
}

Json::Json(double value) {
    if (!std::isfinite((float)value)) throw NotFinite();
    char digits[32];
    text_.assign(digits, std::to_chars(digits, digits + sizeof digits, value).ptr);
}

Json& Json::set(const string& key, const Json& value) {
    text_.pop_back();
    text_.append(text_.size() > 1 ? ",\"" : "\"").append(key).append("\":").append(value.text_).append("}");
    return *this;
}

int Document::add(const string& list, const Json& item) {
    vector<Json>& items = lists_[list];
    items.push_back(item);
    return (int)items.size() - 1;
}

int Document::add_node(int parent, const string& name) {
    if (nodes.size() == MAX_PRIMS) throw Failure{KISH_ERROR_LIMIT, "it has over a million prims and joints"};
    int index = (int)nodes.size();
    nodes.emplace_back().json.set("name", name);
    if (parent >= 0) nodes[parent].children.push_back(index);
    return index;
}

int Document::add_view(const void* bytes, size_t size) {
    if (binary_.size() + size > INT32_MAX) throw Failure{KISH_ERROR_LIMIT, "its data is over the limit of 2 GiB"};
    Json view = Json().set("buffer", 0).set("byteOffset", binary_.size()).set("byteLength", size);
    binary_.append((const char*)bytes, size).append(-size % 4, '\0');
    return add("bufferViews", view);
}

Json Document::describe(const void* numbers, size_t count, int width, size_t size, int type) {
    return Json()
        .set("bufferView", add_view(numbers, count * width * size))
        .set("componentType", type)
        .set("count", count)
        .set("type", width == 1    ? "SCALAR"
                     : width == 16 ? "MAT4"
                                   : "VEC" + std::to_string(width));
}

int Document::add_accessor(const float* numbers, size_t count, int width, bool with_bounds) {
    Json accessor = describe(numbers, count, width, sizeof *numbers, 5126);
    if (!with_bounds) return add("accessors", accessor);
    vector<float> least(numbers, numbers + width), most = least;
    for (size_t i = 0; i < count; i++) {
        for (int k = 0; k < width; k++) {
            least[k] = std::min(least[k], numbers[i * width + k]);
            most[k] = std::max(most[k], numbers[i * width + k]);
        }
    }
    return add("accessors", accessor.set("min", least).set("max", most));
}

int Document::add_accessor(const uint32_t* numbers, size_t count, int width) {
    return add("accessors", describe(numbers, count, width, sizeof *numbers, 5125));
}

int Document::add_accessor(const uint16_t* numbers, size_t count, int width) {
    return add("accessors", describe(numbers, count, width, sizeof *numbers, 5123));
}

int Document::add_accessor(const uint8_t* numbers, size_t count, int width) {
    return add("accessors", describe(numbers, count, width, sizeof *numbers, 5121));
}

int Document::add_times(const vector<double>& codes) {
    vector<float> seconds;
    for (double code : codes) { // two codes may be closer than floats can tell
        float least = seconds.empty() ? 0 : std::nextafter(seconds.back(), INFINITY);
        seconds.push_back(std::max(least, (float)((code - start) / codes_per_second)));
    }
    return add_accessor(seconds.data(), seconds.size(), 1, true);
}

void Document::animate(const Json& target, int times, int values, const char* interpolation) {
    channels_.push_back(Json().set("sampler", samplers_.size()).set("target", target));
    samplers_.push_back(Json().set("input", times).set("output", values).set("interpolation", interpolation));
}

void Document::leave_out(const UsdPrim& prim) {
    left_out_.try_emplace(prim.GetTypeName().GetString(), LeftOut{prim.GetPath(), 0}).first->second.count++;
}

void Document::send() {
    for (const auto& [type, prims] : left_out_) {
        string others = prims.count > 1 ? TfStringPrintf(" and %zu more are", prims.count - 1) : " is";
        add("warnings", TfStringPrintf("%s%s left out: %s prims are not supported", prims.first.GetText(),
                                       others.c_str(), type.c_str()));
    }
    for (Node& node : nodes) {
        if (!node.children.empty()) node.json.set("children", node.children);
        if (node.extensions.text() != "{}") node.json.set("extensions", node.extensions);
        add("nodes", node.json);
    }
    add("scenes", Json().set("nodes", vector<int>{0}));
    if (!binary_.empty()) add("buffers", Json().set("byteLength", binary_.size()));
    if (!channels_.empty())
        add("animations", Json().set("name", "Stage").set("channels", channels_).set("samplers", samplers_));
    string generator = TfStringPrintf("OpenUSD %d.%02d", PXR_MINOR_VERSION, PXR_PATCH_VERSION);
    Json root = Json().set("asset", Json().set("version", "2.0").set("generator", generator));
    for (const auto& [name, items] : lists_) root.set(name, items);

    string text = root.text() + string(-root.text().size() % 4, ' ');
    size_t size = 28 + text.size() + binary_.size();
    const uint32_t head[] = {0x46546C67, 2, (uint32_t)size, (uint32_t)text.size(), 0x4E4F534A};
    const uint32_t binary_head[] = {(uint32_t)binary_.size(), 0x004E4942};
    send_to_host(USD_FILE, KISH_OK,
                 {{(const char*)head, sizeof head}, text, {(const char*)binary_head, sizeof binary_head}, binary_});
}

} // namespace kish

#include "census.h"

namespace kish {

namespace {

// NOLINTBEGIN(misc-no-recursion): no deeper than MAX_DEPTH

// Opinions of one prim merge, so it counts as the largest of them. Variants and instances count for nothing.
class Census {
  public:
    SdfLayerRefPtrVector layers;

    // In a layer and its sublayers.
    double count_stack(const SdfLayerRefPtr& layer, const SdfPath& path, const SdfLayerRefPtr& stack, int depth) {
        auto [known, is_new] = counts_.try_emplace({get_pointer(layer), path}, 0);
        if (!is_new || depth > MAX_DEPTH) return known->second;
        double most = count_prim(layer, path, stack, depth + 1);
        for (const string& name : vector<string>(layer->GetSubLayerPaths())) {
            if (SdfLayerRefPtr below = open(layer, name))
                most = std::max(most, count_stack(below, path, stack, depth + 1));
        }
        return known->second = most;
    }

  private:
    enum { MAX_DEPTH = 256 };
    std::map<std::pair<const SdfLayer*, SdfPath>, double> counts_;

    SdfLayerRefPtr open(const SdfLayerRefPtr& anchor, const string& name) {
        SdfLayerRefPtr layer = SdfLayer::FindOrOpenRelativeToLayer(anchor, name);
        if (layer) layers.push_back(layer);
        return layer;
    }

    template <class Arcs>
    double count_arcs(const SdfLayerRefPtr& layer, const Arcs& arcs, const SdfLayerRefPtr& stack, int depth) {
        double most = 0;
        for (const auto& arc : arcs.GetAppliedItems()) {
            SdfLayerRefPtr target = arc.GetAssetPath().empty() ? stack : open(layer, arc.GetAssetPath());
            if (!target) continue;
            SdfPath path = arc.GetPrimPath().IsEmpty() ? target->GetDefaultPrimAsPath() : arc.GetPrimPath();
            if (path.IsPrimPath()) most = std::max(most, count_stack(target, path, target, depth + 1));
        }
        return most;
    }

    double count_prim(const SdfLayerRefPtr& layer, const SdfPath& path, const SdfLayerRefPtr& stack, int depth) {
        const auto& keys = SdfFieldKeys;
        if (depth > MAX_DEPTH || !layer->GetFieldAs(path, keys->Active, true) ||
            layer->GetFieldAs(path, keys->Instanceable, false))
            return 1;
        double count = 1;
        for (const TfToken& child : layer->GetFieldAs<TfTokenVector>(path, SdfChildrenKeys->PrimChildren))
            count += count_prim(layer, path.AppendChild(child), stack, depth + 1);
        for (const TfToken& key : {keys->InheritPaths, keys->Specializes}) {
            for (const SdfPath& base : layer->GetFieldAs<SdfPathListOp>(path, key).GetAppliedItems())
                count = std::max(count, count_stack(stack, base, stack, depth + 1));
        }
        return std::max({count,
                         count_arcs(layer, layer->GetFieldAs<SdfReferenceListOp>(path, keys->References), stack, depth),
                         count_arcs(layer, layer->GetFieldAs<SdfPayloadListOp>(path, keys->Payload), stack, depth)});
    }
};

// NOLINTEND(misc-no-recursion)

} // namespace

SdfLayerRefPtrVector take_census(const SdfLayerRefPtr& root) {
    TfErrorMark errors;
    Census census;
    double count = census.count_stack(root, SdfPath::AbsoluteRootPath(), root, 0);
    errors.Clear();
    if (count > double{MAX_PRIMS}) throw Failure{KISH_ERROR_LIMIT, "it has over a million prims"};
    return std::move(census.layers);
}

} // namespace kish

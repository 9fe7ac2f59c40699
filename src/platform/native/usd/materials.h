// UsdPreviewSurface networks as glTF materials.
#pragma once

#include "textures.h"

namespace kish {

// A material, and the primvars that it reads.
struct Material {
    int index = 0;
    vector<TfToken> uv_names; // by glTF's texCoord
    TfToken color_name, opacity_name;
};

class Materials {
  public:
    Materials(Document& document, Files& files) : document_(document), textures_(document, files) {
    }
    // That of a gprim or a subset; it may be invalid.
    UsdShadeMaterial bound_to(const UsdPrim& prim);
    // Without a preview surface, it shows displayColor and displayOpacity.
    const Material& get(const UsdShadeMaterial& source, bool double_sided, bool has_display_opacity);

  private:
    Json convert(const UsdShadeShader& surface, Material& material);
    Document& document_;
    Textures textures_;
    UsdShadeMaterialBindingAPI::BindingsCache bindings_;
    UsdShadeMaterialBindingAPI::CollectionQueryCache collections_;
    std::map<std::tuple<SdfPath, bool, bool>, Material> made_;
};

// The same for all instances of a prototype.
inline SdfPath shared_path_of(const UsdPrim& prim) {
    return prim && prim.IsInstanceProxy() ? prim.GetPrimInPrototype().GetPath() : prim.GetPath();
}

} // namespace kish

#include "materials.h"

namespace kish {

namespace {

// The attribute at the far end of an input's connections: a value, or a shader's output. It may be invalid.
UsdAttribute follow(const UsdShadeShader& shader, const char* name) {
    UsdShadeInput input = shader ? shader.GetInput(TfToken(name)) : UsdShadeInput();
    UsdShadeAttributeVector ends = input ? input.GetValueProducingAttributes() : UsdShadeAttributeVector();
    return ends.empty() ? UsdAttribute() : ends[0];
}

template <class Value> Value input_of(const UsdShadeShader& shader, const char* name, const Value& fallback) {
    VtValue value;
    if (UsdAttribute end = follow(shader, name)) end.Get(&value, UsdTimeCode::EarliestTime());
    return value.Cast<Value>().template GetWithDefault<Value>(fallback);
}

// Exporters write these as tokens or as strings.
TfToken word_of(const UsdShadeShader& shader, const char* name) {
    return TfToken(input_of<string>(shader, name, input_of(shader, name, TfToken()).GetString()));
}

// Invalid unless its id starts with `kind`.
UsdShadeShader shader_at(const UsdAttribute& output, const char* kind) {
    UsdShadeShader shader(output && UsdShadeOutput::IsOutput(output) ? output.GetPrim() : UsdPrim());
    TfToken id;
    return shader && shader.GetShaderId(&id) && TfStringStartsWith(id.GetString(), kind) ? shader : UsdShadeShader();
}

TfToken primvar_behind(const UsdShadeShader& shader, const char* name) {
    return word_of(shader_at(follow(shader, name), "UsdPrimvarReader"), "varname");
}

int wrap_of(const TfToken& wrap) {
    return wrap == "clamp" || wrap == "black" ? 33071 : wrap == "mirror" ? 33648 : 10497;
}

// Null if it names no file.
std::shared_ptr<Texture> read_texture(const UsdShadeShader& shader) {
    SdfAssetPath file = input_of(shader, "file", SdfAssetPath());
    const string& name = file.GetAssetPath();
    if (name.empty()) return nullptr;
    if (TfStringContains(name, "<UDIM>")) fail(KISH_ERROR_UNSUPPORTED, shader.GetPrim(), "UDIM tiles are not read");
    if (file.GetResolvedPath().empty()) fail(KISH_ERROR_NOT_FOUND, shader.GetPrim(), name + " is not in the package");

    auto texture = std::make_shared<Texture>();
    texture->file = file.GetResolvedPath();
    texture->color_space = word_of(shader, "sourceColorSpace");
    texture->sampler.set("wrapS", wrap_of(word_of(shader, "wrapS"))).set("wrapT", wrap_of(word_of(shader, "wrapT")));
    UsdShadeShader placing = shader_at(follow(shader, "st"), "UsdTransform2d");
    texture->uv_name = placing ? primvar_behind(placing, "in") : primvar_behind(shader, "st");
    if (!placing) return texture;

    // glTF counts V from the top.
    double angle = GfDegreesToRadians(input_of(placing, "rotation", 0.0F));
    GfVec2f scale = input_of(placing, "scale", GfVec2f(1)), move = input_of(placing, "translation", GfVec2f(0));
    vector<double> offset = {move[0] - std::sin(angle) * scale[1], 1 - move[1] - std::cos(angle) * scale[1]};
    texture->transform.set("KHR_texture_transform",
                           Json().set("offset", offset).set("rotation", angle).set("scale", Json::list(&scale[0], 2)));
    return texture;
}

// `part` is 0 to 2 for a vector's component, and -1 for a scalar.
Channel read_channel(const UsdShadeShader& surface, const char* name, int part, float fallback) {
    UsdAttribute end = follow(surface, name);
    if (shader_at(end, "UsdPrimvarReader") && (strcmp(name, "diffuseColor") == 0 || strcmp(name, "opacity") == 0))
        return {};
    UsdShadeShader shader = shader_at(end, "UsdUVTexture");
    Channel channel;
    if (!shader) {
        channel.scale = part < 0 ? input_of(surface, name, fallback) : input_of(surface, name, GfVec3f(fallback))[part];
        return channel;
    }
    string output = end.GetBaseName().GetString();
    size_t named = output.size() == 1 ? string("rgba").find(output) : string::npos;
    channel.source = named == string::npos ? std::max(part, 0) : (int)named;
    channel.texture = read_texture(shader);
    channel.scale = input_of(shader, channel.texture ? "scale" : "fallback",
                             channel.texture ? GfVec4f(1) : GfVec4f(0, 0, 0, 1))[channel.source];
    if (channel.texture) channel.bias = input_of(shader, "bias", GfVec4f(0))[channel.source];
    return channel;
}

Channel remap(Channel channel, float scale, float bias) {
    channel.scale = channel.scale * scale + (channel.texture ? 0 : bias);
    if (channel.texture) channel.bias = channel.bias * scale + bias;
    return channel;
}

} // namespace

Json Materials::convert(const UsdShadeShader& surface, Material& material) {
    auto scalar = [&](const char* name, float fallback) { return read_channel(surface, name, -1, fallback); };
    auto color = [&](const char* name, float fallback) {
        Channels channels;
        for (int k = 0; k < 3; k++) channels[k] = read_channel(surface, name, k, fallback);
        return channels;
    };
    // Gives the factors that go with the map.
    auto add_map = [&](Json& owner, const char* key, const Channels& channels, bool srgb, bool has_factors = true) {
        Map map = textures_.pack(channels, srgb, has_factors);
        if (!map.texture) return map.factors;
        vector<TfToken>& names = material.uv_names;
        size_t set = std::find(names.begin(), names.end(), map.texture->uv_name) - names.begin();
        if (set == names.size()) names.push_back(map.texture->uv_name);
        int sampler = document_.add("samplers", map.texture->sampler);
        int index = document_.add("textures", Json().set("source", map.image).set("sampler", sampler));
        owner.set(key, Json().set("index", index).set("texCoord", set).set("extensions", map.texture->transform));
        return map.factors;
    };

    Json json, pbr, extensions;
    material.color_name = primvar_behind(surface, "diffuseColor");
    material.opacity_name = primvar_behind(surface, "opacity");
    Channels base = color("diffuseColor", 0.18F);
    Channel opacity = scalar("opacity", 1), roughness = scalar("roughness", 0.5F);
    if (opacity.texture || opacity.scale < 1 || !material.opacity_name.IsEmpty()) {
        base[3] = opacity;
        float threshold = input_of(surface, "opacityThreshold", 0.0F);
        json.set("alphaMode", threshold > 0 ? "MASK" : "BLEND").set("alphaCutoff", threshold);
    }
    if (input_of(surface, "useSpecularWorkflow", 0)) {
        Channels specular = color("specularColor", 0);
        specular[3] = remap(roughness, -1, 1);
        GfVec4f tint = add_map(pbr, "diffuseTexture", base, true);
        GfVec4f shine = add_map(pbr, "specularGlossinessTexture", specular, true);
        pbr.set("diffuseFactor", Json::list(&tint[0], 4)).set("specularFactor", Json::list(&shine[0], 3));
        extensions.set("KHR_materials_pbrSpecularGlossiness", pbr.set("glossinessFactor", shine[3]));
    } else {
        GfVec4f tint = add_map(pbr, "baseColorTexture", base, true);
        GfVec4f finish = add_map(pbr, "metallicRoughnessTexture", {{{}, roughness, scalar("metallic", 0), {}}}, false);
        pbr.set("baseColorFactor", Json::list(&tint[0], 4)).set("roughnessFactor", finish[1]);
        json.set("pbrMetallicRoughness", pbr.set("metallicFactor", finish[2]));
        float ior = input_of(surface, "ior", 1.5F);
        if (ior != 1.5F) extensions.set("KHR_materials_ior", Json().set("ior", std::max(ior, 1.0F)));
    }

    GfVec4f glow = add_map(json, "emissiveTexture", color("emissiveColor", 0), true);
    json.set("emissiveFactor", Json::list(&glow[0], 3));
    add_map(json, "occlusionTexture", {scalar("occlusion", 1)}, false, false);

    // Many files leave out the scale and bias that turn texels into a normal.
    Channels normal = color("normal", 0);
    auto is_scaled = [](const std::optional<Channel>& part) { return part && (part->scale != 1 || part->bias != 0); };
    bool scaled = std::any_of(normal.begin(), normal.end(), is_scaled);
    for (std::optional<Channel>& part : normal) {
        if (part && scaled) part = remap(*part, 0.5F, 0.5F);
    }
    add_map(json, "normalTexture", normal, false, false);

    Channel coat = scalar("clearcoat", 0);
    if (coat.texture || coat.scale > 0) {
        Json layer;
        GfVec4f amount = add_map(layer, "clearcoatTexture", {coat}, false);
        GfVec4f rough = add_map(layer, "clearcoatRoughnessTexture", {{{}, scalar("clearcoatRoughness", 0.01F)}}, false);
        layer.set("clearcoatFactor", amount[0]).set("clearcoatRoughnessFactor", rough[1]);
        extensions.set("KHR_materials_clearcoat", layer);
    }
    return json.set("extensions", extensions);
}

UsdShadeMaterial Materials::bound_to(const UsdPrim& prim) {
    return UsdShadeMaterialBindingAPI(prim).ComputeBoundMaterial(&bindings_, &collections_, UsdShadeTokens->preview);
}

const Material& Materials::get(const UsdShadeMaterial& source, bool double_sided, bool has_display_opacity) {
    auto [known, is_new] = made_.try_emplace({shared_path_of(source.GetPrim()), double_sided, has_display_opacity});
    Material& material = known->second;
    if (!is_new) return material;

    UsdShadeShader surface = source ? source.ComputeSurfaceSource() : UsdShadeShader();
    TfToken id;
    Json json;
    if (surface && surface.GetShaderId(&id) && id == "UsdPreviewSurface") {
        json = convert(surface, material);
    } else {
        material.color_name = TfToken("displayColor");
        if (has_display_opacity) material.opacity_name = TfToken("displayOpacity");
        json.set("pbrMetallicRoughness", Json().set("metallicFactor", 0).set("roughnessFactor", 0.5));
        if (has_display_opacity) json.set("alphaMode", "BLEND");
    }
    json.set("name", source ? source.GetPrim().GetName().GetString() : "displayColor");
    material.index = document_.add("materials", json.set("doubleSided", double_sided));
    return material;
}

} // namespace kish

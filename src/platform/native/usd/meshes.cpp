#include "meshes.h"

namespace kish {

namespace {

constexpr uint32_t NONE = UINT32_MAX;

struct Part {
    const Material* material;
    vector<uint32_t> triangles;
};

struct Vertices {
    vector<Corner> corners;     // one for each vertex
    vector<uint32_t> of_corner; // the vertex of each corner
};

// A point's corners become one vertex where all the primvars agree.
Vertices weld(const Surface& surface, vector<const Primvar*> primvars) {
    auto never_splits = [](const Primvar* primvar) { return !primvar->place || primvar->place == &Corner::point; };
    primvars.erase(std::remove_if(primvars.begin(), primvars.end(), never_splits), primvars.end());
    Vertices vertices;
    vertices.of_corner.reserve(surface.indices.size());
    vector<uint32_t> newest(surface.points.size(), NONE), older;
    for (uint32_t face = 0, index = 0; face < surface.counts.size(); face++) {
        for (int k = 0; k < surface.counts[face]; k++, index++) {
            Corner corner = {(uint32_t)surface.indices[index], face, index};
            uint32_t vertex = newest[corner.point];
            auto differs = [&](const Primvar* each) { return each->at(corner) != each->at(vertices.corners[vertex]); };
            for (int tries = 0; vertex != NONE && std::any_of(primvars.begin(), primvars.end(), differs); tries++)
                vertex = tries < 16 ? older[vertex] : NONE;
            if (vertex == NONE) {
                vertex = (uint32_t)older.size();
                older.push_back(std::exchange(newest[corner.point], vertex));
                vertices.corners.push_back(corner);
            }
            vertices.of_corner.push_back(vertex);
        }
    }
    return vertices;
}

template <class Read> int add_attribute(Document& document, const Vertices& vertices, Read read, bool bounds = false) {
    vector<decltype(read(Corner()))> values;
    values.reserve(vertices.corners.size());
    for (const Corner& corner : vertices.corners) values.push_back(read(corner));
    return document.add_vectors(values, bounds);
}

GfVec3f normal_at(const Primvar& normals, const Corner& corner) {
    GfVec3f normal(normals.at(corner).data());
    return normal.Normalize(1e-30F) > 0 ? normal : GfVec3f::YAxis();
}

// Those that every primitive has.
Json add_shape(Document& document, const Surface& surface, const Vertices& vertices, const Deformation& deformation) {
    Json attributes;
    auto position = [&](const Corner& corner) { return surface.points[corner.point]; };
    attributes.set("POSITION", add_attribute(document, vertices, position, true));
    auto normal = [&](const Corner& corner) { return normal_at(surface.normals, corner); };
    if (!surface.normals.values.empty()) attributes.set("NORMAL", add_attribute(document, vertices, normal));
    for (int set = 0; set < deformation.influences / 4; set++) {
        auto first = [&](const Corner& corner) { return (size_t)corner.point * deformation.influences + set * 4; };
        vector<uint16_t> joints;
        for (const Corner& corner : vertices.corners)
            std::copy_n(&deformation.joints[first(corner)], 4, std::back_inserter(joints));
        auto weights = [&](const Corner& corner) { return GfVec4f(&deformation.joint_weights[first(corner)]); };
        attributes.set("JOINTS_" + std::to_string(set), document.add_accessor(joints.data(), joints.size() / 4, 4));
        attributes.set("WEIGHTS_" + std::to_string(set), add_attribute(document, vertices, weights));
    }
    return attributes;
}

vector<Json> add_targets(Document& document, const Surface& surface, const Vertices& vertices,
                         const Deformation& deformation) {
    vector<Json> targets;
    for (const MorphTarget& target : deformation.targets) {
        auto offset = [&](const Corner& corner) { return target.offsets[corner.point]; };
        auto bend = [&](const Corner& at) { return normal_at(target.normals, at) - normal_at(surface.normals, at); };
        targets.push_back(Json().set("POSITION", add_attribute(document, vertices, offset, true)));
        if (!surface.normals.values.empty() && !target.normals.values.empty() &&
            target.normals.values != surface.normals.values)
            targets.back().set("NORMAL", add_attribute(document, vertices, bend));
    }
    return targets;
}

void add_deformation(Document& document, int node, const Deformation& deformation, Json& mesh) {
    if (deformation.skin >= 0) document.nodes[node].json.set("skin", deformation.skin);
    if (deformation.targets.empty()) return;
    vector<string> names;
    names.reserve(deformation.targets.size());
    for (const MorphTarget& target : deformation.targets) names.push_back(target.name);
    mesh.set("weights", Json::list(deformation.weights.data(), names.size()));
    mesh.set("extras", Json().set("targetNames", names));
    if (deformation.times.size() < 2) return;
    int weights = document.add_accessor(deformation.weights.data(), deformation.weights.size(), 1);
    document.animate(Json().set("node", node).set("path", "weights"), document.add_times(deformation.times), weights);
}

} // namespace

int Meshes::convert(int node, const UsdPrim& prim, bool deformed) {
    double time = document_.start;
    const Surface surface = read_surface(prim, time);
    if (surface.indices.empty() && !prim.IsA<UsdGeomMesh>()) document_.leave_out(prim);
    if (surface.indices.empty()) return -1;

    std::map<TfToken, Primvar> primvars;
    auto primvar = [&](const TfToken& name) -> const Primvar& {
        if (!primvars.count(name)) primvars[name] = read_primvar(surface, name, time);
        return primvars[name];
    };
    auto uvs = [&](const TfToken& name) -> const Primvar& {
        return primvar(primvar(name).values.empty() ? TfToken("st") : name);
    };
    const vector<GfVec4f> opacities = read_primvar(surface, TfToken("displayOpacity"), time).values;
    bool is_clear = std::any_of(opacities.begin(), opacities.end(), [](const GfVec4f& each) { return each[0] < 1; });
    bool double_sided = value_of<bool>(UsdGeomGprim(prim).GetDoubleSidedAttr(), time);

    // The last part has the faces that are in no subset.
    vector<UsdGeomSubset> subsets = UsdShadeMaterialBindingAPI(prim).GetMaterialBindSubsets();
    vector<uint32_t> part_of(surface.counts.size(), (uint32_t)subsets.size());
    auto assign = [&](const UsdAttribute& faces, uint32_t part) {
        for (int face : value_of<VtIntArray>(faces, time)) {
            if ((size_t)face >= part_of.size()) fail(KISH_ERROR_MALFORMED, faces, "it names a face that is not there");
            part_of[face] = part;
        }
    };
    for (uint32_t i = 0; i < subsets.size(); i++) assign(subsets[i].GetIndicesAttr(), i);
    assign(prim.GetAttribute(UsdGeomTokens->holeIndices), NONE);
    vector<Part> parts(subsets.size() + 1);
    for (uint32_t face = 0, corner = 0; face < part_of.size(); corner += surface.counts[face++]) {
        if (part_of[face] != NONE) triangulate(surface, corner, surface.counts[face], parts[part_of[face]].triangles);
    }

    vector<const Primvar*> used = {&surface.normals};
    for (size_t i = 0; i < parts.size(); i++) {
        if (parts[i].triangles.empty()) continue;
        UsdShadeMaterial bound = materials_.bound_to(i < subsets.size() ? subsets[i].GetPrim() : prim);
        const Material* material = parts[i].material = &materials_.get(bound, double_sided, is_clear);
        for (const TfToken& name : material->uv_names) uvs(name);
        primvar(material->color_name);
        primvar(material->opacity_name);
    }
    parts.erase(std::remove_if(parts.begin(), parts.end(), [](Part& part) { return !part.material; }), parts.end());
    if (parts.empty()) return -1;
    for (const auto& [name, each] : primvars) used.push_back(&each);

    const Vertices vertices = weld(surface, used);
    const Deformation deformation = deformed ? deformers_.read(surface) : Deformation();
    const Json shape = add_shape(document_, surface, vertices, deformation);
    const vector<Json> targets = add_targets(document_, surface, vertices, deformation);
    std::map<string, int> accessors; // which the parts share
    auto shared = [&](const string& key, auto read) {
        if (!accessors.count(key)) accessors[key] = add_attribute(document_, vertices, read);
        return accessors[key];
    };
    vector<Json> primitives;
    for (Part& part : parts) {
        const Material& material = *part.material;
        Json attributes = shape;
        for (size_t set = 0; set < material.uv_names.size(); set++) {
            const Primvar& source = uvs(material.uv_names[set]);
            auto uv = [&](const Corner& at) {
                return source.values.empty() ? GfVec2f(0, 1) : GfVec2f(source.at(at)[0], 1 - source.at(at)[1]);
            };
            attributes.set("TEXCOORD_" + std::to_string(set), shared(material.uv_names[set], uv));
        }
        const Primvar &colors = primvar(material.color_name), &alphas = primvar(material.opacity_name);
        GfVec4f plain(material.color_name.IsEmpty() ? 1 : 0.18F);
        auto color = [&](const Corner& at) {
            GfVec4f value = colors.values.empty() ? plain : colors.at(at);
            value[3] = alphas.values.empty() ? 1 : alphas.at(at)[0];
            return value;
        };
        string key = material.color_name.GetString() + " " + material.opacity_name.GetString();
        if (key != " ") attributes.set("COLOR_0", shared(key, color));

        for (uint32_t& corner : part.triangles) corner = vertices.of_corner[corner];
        int indices = document_.add_accessor(part.triangles.data(), part.triangles.size(), 1);
        primitives.push_back(
            Json().set("attributes", attributes).set("indices", indices).set("material", material.index));
        if (!targets.empty()) primitives.back().set("targets", targets);
    }
    Json mesh = Json().set("name", prim.GetName().GetString()).set("primitives", primitives);
    add_deformation(document_, node, deformation, mesh);
    return document_.add("meshes", mesh);
}

bool Meshes::put_on(int node, const UsdPrim& prim, bool deformed) {
    deformed = deformed && deformers_.moves(prim);
    int mesh;
    if (deformed) {
        mesh = convert(node, prim, true);
    } else {
        // An instance may inherit its material and its primvars from outside the prototype.
        string key = shared_path_of(prim).GetString();
        if (prim.IsInstanceProxy()) {
            key.append(" ").append(shared_path_of(materials_.bound_to(prim).GetPrim()).GetString());
            for (const UsdGeomSubset& subset : UsdShadeMaterialBindingAPI(prim).GetMaterialBindSubsets())
                key.append(" ").append(shared_path_of(materials_.bound_to(subset.GetPrim()).GetPrim()).GetString());
            for (const UsdGeomPrimvar& each : UsdGeomPrimvarsAPI(prim.GetParent()).FindInheritablePrimvars()) {
                VtValue value;
                each.Get(&value, document_.start);
                key.append(" ").append(each.GetName().GetString()).append(TfStringify(value));
            }
        }
        auto [known, is_new] = shared_.try_emplace(key);
        if (is_new) known->second = convert(node, prim, false);
        mesh = known->second;
    }
    if (mesh >= 0) document_.nodes[node].json.set("mesh", mesh);
    return mesh >= 0;
}

} // namespace kish

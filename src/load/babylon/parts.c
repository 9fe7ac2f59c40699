// The meshes that draw a file's mesh or instance: one for each submesh.
#include "load/babylon/babylon.h"
#include "math/handedness.h"

#include <string.h>

static bool is_clockwise(Load* load, const Json* mesh, const Json* material) {
    float orientation = kish_babylon_number(load, material, "sideOrientation",
                                            kish_babylon_number(load, mesh, "sideOrientation", !KISH_RIGHT_HANDED));
    bool clockwise = kish_babylon_number(load, mesh, "overrideMaterialSideOrientation", orientation) == 0;
    bool culls_fronts = kish_babylon_flag(load, material, "backFaceCulling", true) &&
                        !kish_babylon_flag(load, material, "cullBackFaces", true);
    return (clockwise != KISH_RIGHT_HANDED) != culls_fronts;
}

static kish_material create_line_material(Babylon* babylon, const Json* mesh) {
    Load* load = &babylon->load;
    kish_color4 color = {1, 1, 1, kish_babylon_number(load, mesh, "alpha", 1)};
    kish_babylon_vector(load, mesh, "color", &color.r, 3);
    kish_material material = load->result ? (kish_material){0} : kish_create_line_material(load->engine, color);
    kish_babylon_own(babylon, mesh, material.id);
    return material;
}

static void color_thin_instances(Babylon* babylon, const Json* json, kish_node part, uint32_t count) {
    Load* load = &babylon->load;
    const Json* data = kish_find_member(load, kish_find_member(load, json, "userThinInstance"), "data");
    NumberList colors = kish_read_number_list(load, &babylon->lists, data, "instanceColor");
    if (colors.count && colors.count / 4 < count)
        KISH_MALFORMED(load, data, "it has %u colours for %u instances", colors.count / 4, count);
    if (!colors.count || load->result) return;
    kish_check_at(load, data,
                  kish_set_thin_instance_colors(load->engine, part, 0, count, (const kish_color4*)colors.items));
}

static void add_thin_instances(Babylon* babylon, const Entry* entry, kish_node part) {
    Load* load = &babylon->load;
    const Json* json = kish_read_value(load, entry->json, "thinInstances", JSON_OBJECT);
    NumberList matrices = kish_read_number_list(load, &babylon->lists, json, "matrixData");
    uint32_t count = kish_read_uint(load, json, "instancesCount", matrices.count / 16);
    if (count > matrices.count / 16)
        KISH_MALFORMED(load, json, "it has %u matrices for %u instances", matrices.count / 16, count);
    if (!count || load->result) return;
    kish_check_at(load, json, kish_set_thin_instances(load->engine, part, (const kish_mat4*)matrices.items, count));
    color_thin_instances(babylon, json, part, count);
}

static void add_part(Babylon* babylon, Entry* entry, const Json* data, const Json* submesh, const Rigging* rigging) {
    Load* load = &babylon->load;
    const Json* mesh = entry->source;
    const char* type = kish_read_string(load, mesh, "type");
    bool lines = type && strcmp(type, "LinesMesh") == 0;
    BabylonMaterial* source =
        kish_babylon_material_of(babylon, mesh, kish_read_uint(load, submesh, "materialIndex", 0));
    if (!source) return;
    bool vertex_alpha =
        kish_babylon_flag(load, mesh, "hasVertexAlpha", false) && kish_find_member(load, data, "colors");
    bool flat = kish_babylon_flag(load, mesh, "useFlatShading", false);
    uint32_t traits = (vertex_alpha ? MESH_VERTEX_ALPHA : 0) |
                      (!flat && kish_find_member(load, data, "tangents") ? MESH_TANGENTS : 0);
    kish_material material =
        lines ? create_line_material(babylon, mesh) : kish_babylon_get_material(babylon, source, traits);
    const Piece* piece =
        kish_babylon_get_piece(babylon, data, submesh, lines ? KISH_TOPOLOGY_LINES : KISH_TOPOLOGY_TRIANGLES,
                               is_clockwise(load, mesh, source->json), flat);
    if (!piece || load->result) return;
    kish_node part = kish_create_mesh(load->engine, (kish_geometry){kish_id_of(piece->geometry)}, material);
    if (!kish_babylon_adopt(babylon, entry->json, part, entry->inner)) return;
    if (!entry->first_part.id) entry->first_part = part;
    entry->last_part = part;

    // Unlike "isEnabled", these leave its children alone.
    float visibility = kish_babylon_number(load, mesh, "visibility", 1);
    if (visibility <= 0 || !kish_babylon_flag(load, entry->json, "isVisible", true))
        kish_set_visible(load->engine, part, false);
    if (visibility > 0 && visibility < 1) kish_check_load(load, kish_set_mesh_opacity(load->engine, part, visibility));
    if (kish_babylon_flag(load, mesh, "receiveShadows", false))
        kish_check_load(load, kish_set_receive_shadows(load->engine, part, true));
    if (rigging) kish_babylon_skin(babylon, rigging, piece, part);
    add_thin_instances(babylon, entry, part);
}

// Babylon.js draws those only in their master's stead, from afar.
void kish_babylon_hide_coarser_levels(Babylon* babylon, const Entry* master) {
    Load* load = &babylon->load;
    const Json* ids = kish_read_value(load, master->json, "lodMeshIds", JSON_ARRAY);
    if (kish_count_of(kish_read_value(load, master->json, "lodDistances", JSON_ARRAY)) < kish_count_of(ids)) return;
    KISH_EACH(id, ids) {
        Entry* level = kish_babylon_find(babylon, ID_MESH, id);
        if (!level || level == master || level->is_coarser_level) continue;
        level->is_coarser_level = true;
        KISH_EACH_PART(part, level) kish_set_visible(load->engine, part, false);
    }
}

void kish_babylon_add_parts(Babylon* babylon, Entry* entry) {
    Load* load = &babylon->load;
    const Json* data = kish_babylon_vertices_of(babylon, entry->source);
    if (!data) return;
    const Rigging* rigging = kish_find_member(load, data, "matricesIndices") ? kish_babylon_rig(babylon, entry) : NULL;
    const Json* submeshes = kish_babylon_objects(load, entry->source, "subMeshes");
    if (!kish_count_of(submeshes)) add_part(babylon, entry, data, NULL, rigging);
    KISH_EACH(submesh, submeshes) add_part(babylon, entry, data, submesh, rigging);
}

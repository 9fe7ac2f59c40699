// Vertices, which a mesh holds itself or shares through "geometries", cut into a geometry for each submesh.
#include "load/babylon/babylon.h"
#include "load/spending.h"

#include <string.h>

// Submeshes may overlap, so without a limit a small file could ask for any amount of work.
enum { MAX_INDEX_REUSE = 64, FREE_INDICES = 1 << 20 };

typedef struct Vertices {
    uint32_t count;
    AttributeSet attributes;
    NumberList lists[ATTRIBUTE_COUNT];
    uint32_t widths[ATTRIBUTE_COUNT];
} Vertices;

void kish_babylon_list_geometries(Babylon* babylon) {
    Load* load = &babylon->load;
    const Json* list =
        kish_babylon_objects(load, kish_read_value(load, load->json, "geometries", JSON_OBJECT), "vertexData");
    KISH_EACH(json, list) kish_babylon_register(babylon, ID_GEOMETRY, json, (void*)json);
}

const Json* kish_babylon_vertices_of(Babylon* babylon, const Json* mesh) {
    Load* load = &babylon->load;
    const Json* data = kish_babylon_follow(babylon, ID_GEOMETRY, mesh, "geometryUniqueId", "geometryId");
    const char* missing = data ? NULL : kish_read_string(load, mesh, "geometryId");
    if (missing && *missing)
        KISH_MALFORMED(load, mesh, "its geometry \"%s\" is not in /geometries/vertexData", missing);
    if (!data) data = mesh;
    const char* elsewhere = kish_read_string(load, data, "delayLoadingFile");
    if (elsewhere && *elsewhere) {
        KISH_FAIL_AT(load, data, KISH_ERROR_UNSUPPORTED,
                     "its vertices are in another file, \"%s\": export the scene whole", elsewhere);
    }
    return kish_read_number_list(load, &babylon->lists, data, "positions").count ? data : NULL;
}

static Vertices read_vertices(Babylon* babylon, const Json* data, bool flat) {
    static const char* const KEYS[ATTRIBUTE_COUNT][2] = {{"positions"},    {"normals"},      {"tangents"},
                                                         {"uvs"},          {"uvs2", "uv2s"}, {"colors"},
                                                         {"uvs3", "uv3s"}, {"uvs4", "uv4s"}};
    Load* load = &babylon->load;
    Vertices vertices = {0};
    for (Attribute each = 0; each < ATTRIBUTE_COUNT; each++) {
        if (flat && (each == ATTRIBUTE_NORMAL || each == ATTRIBUTE_TANGENT)) continue;
        const char* key = KEYS[each][KEYS[each][1] && !kish_find_member(load, data, KEYS[each][0])];
        NumberList list = vertices.lists[each] = kish_read_number_list(load, &babylon->lists, data, key);
        if (!list.count) continue;
        if (each == ATTRIBUTE_POSITION) vertices.count = (list.count + 2) / 3;
        uint32_t width = kish_attributes[each].floats;
        if (width == 4 && list.count == vertices.count * 3) width = 3; // the fourth is then 1
        if (list.count != (uint64_t)vertices.count * width) {
            KISH_MALFORMED(load, kish_find_member(load, data, key),
                           "%u vertices need %u numbers each, and it has %u in all", vertices.count, width, list.count);
        }
        vertices.widths[each] = width;
        vertices.attributes |= 1U << each;
    }
    return vertices;
}

static void copy_vertices(kish_engine* engine, const Piece* piece, const Vertices* vertices) {
    const Geometry* geometry = piece->geometry;
    for (Attribute each = 0; each < ATTRIBUTE_COUNT; each++) {
        size_t width = vertices->widths[each], floats = kish_attributes[each].floats;
        float* out = kish_attribute_of(engine, geometry, each);
        for (uint32_t i = 0; width && i < geometry->vertex_count; i++, out += geometry->stride) {
            const Number* in = vertices->lists[each].items + piece->picks[i] * width;
            out[0] = in[0].real;
            out[1] = floats == 2 ? 1 - in[1].real : in[1].real; // Babylon.js counts v from an image's bottom row
            if (floats > 2) out[2] = in[2].real;
            if (floats > 3) out[3] = width > 3 ? in[3].real : 1;
        }
    }
}

// Without "indices", the vertices are taken in order.
typedef struct IndexRange {
    const Number* indices;
    uint32_t start, count;
} IndexRange;

static uint32_t index_at(const IndexRange* range, uint32_t place) {
    return range->indices ? range->indices[range->start + place].whole : range->start + place;
}

// Numbers the vertices from 1 in the order of their use, or all in their own, and gives how many there are.
static uint32_t pick_vertices(Babylon* babylon, const Piece* piece, const IndexRange* range, uint32_t vertex_count,
                              bool all) {
    uint32_t *numbering = babylon->numbering.items, count = 0;
    for (; all && count < vertex_count; count++) {
        piece->picks[count] = count;
        numbering[count] = count + 1;
    }
    for (uint32_t i = 0; i < range->count; i++) {
        uint32_t vertex = index_at(range, i);
        if (vertex >= vertex_count) {
            KISH_MALFORMED(&babylon->load, kish_find_member(&babylon->load, piece->data, "indices"),
                           "item %u is %u, and there are %u vertices", range->start + i, vertex, vertex_count);
            break;
        }
        if (numbering[vertex]) continue;
        piece->picks[count] = vertex;
        numbering[vertex] = ++count;
    }
    return count;
}

static Piece* cut_piece(Babylon* babylon, const Json* data, const Vertices* vertices, const IndexRange* range,
                        bool whole) {
    Load* load = &babylon->load;
    babylon->piece_indices += range->count;
    if (babylon->piece_indices > (uint64_t)babylon->lists.numbers.count * MAX_INDEX_REUSE + FREE_INDICES) {
        KISH_FAIL_AT(load, data, KISH_ERROR_LIMIT, "submeshes may repeat a file's faces up to %d times",
                     MAX_INDEX_REUSE);
    }
    size_t most = whole ? vertices->count : KISH_MIN(vertices->count, range->count);
    Piece* piece = kish_keep_for(load, sizeof *piece + most * sizeof(uint32_t), 1);
    if (!piece || !kish_check_made(load, KISH_RESIZE(load->engine, babylon->numbering,
                                                     KISH_MAX(vertices->count, babylon->numbering.count)))) {
        return NULL;
    }
    *piece = (Piece){NULL, data, (uint32_t*)(piece + 1)};
    uint32_t count = pick_vertices(babylon, piece, range, vertices->count, whole);
    if (kish_spend_on_geometry(load, data, vertices->attributes, count, range->count))
        piece->geometry = kish_begin_geometry(load->engine, vertices->attributes, count, range->count);
    if (!kish_babylon_own(babylon, data, kish_id_of(piece->geometry)) || !piece->geometry) return NULL;
    uint32_t* indices = kish_indices_of(load->engine, piece->geometry);
    for (uint32_t i = 0; i < range->count; i++) indices[i] = babylon->numbering.items[index_at(range, i)] - 1;
    for (uint32_t i = 0; i < count; i++) babylon->numbering.items[piece->picks[i]] = 0;
    copy_vertices(load->engine, piece, vertices);
    const char* flaw = kish_seal_geometry(load->engine, piece->geometry);
    if (flaw) KISH_MALFORMED(load, data, "%s", flaw);
    return flaw ? NULL : piece;
}

const Piece* kish_babylon_get_piece(Babylon* babylon, const Json* data, const Json* submesh, kish_topology topology,
                                    bool clockwise, bool flat) {
    Load* load = &babylon->load;
    Vertices vertices = read_vertices(babylon, data, flat);
    NumberList indices = kish_read_number_list(load, &babylon->lists, data, "indices");
    uint32_t total = indices.count ? indices.count : vertices.count;
    IndexRange range = {indices.count ? indices.items : NULL,
                        kish_read_uint(load, submesh, indices.count ? "indexStart" : "verticesStart", 0),
                        kish_read_uint(load, submesh, indices.count ? "indexCount" : "verticesCount", total)};
    if ((uint64_t)range.start + range.count > total) {
        KISH_MALFORMED(load, submesh, "%u indices from %u on are more than the mesh's %u", range.count, range.start,
                       total);
    }
    if (load->result || !range.count) return NULL;

    const uintptr_t traits[] = {(uintptr_t)data, range.start, range.count, topology, clockwise, flat};
    uint64_t key = kish_hash(ID_PIECE, traits, sizeof traits);
    Piece* piece = kish_babylon_get(babylon, key);
    if (!piece) piece = cut_piece(babylon, data, &vertices, &range, range.count == total);
    if (!piece) return NULL;
    piece->geometry->topology = topology;
    piece->geometry->clockwise = clockwise;
    kish_babylon_put(babylon, key, piece);
    return piece;
}

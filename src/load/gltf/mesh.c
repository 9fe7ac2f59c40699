// Meshes: each primitive's accessors are read straight into the geometry heap.
#include "base/jobs.h"
#include "base/memory.h"
#include "load/gltf/accessor.h"
#include "load/spending.h"

typedef enum Mode { POINTS, LINES, LINE_LOOP, LINE_STRIP, TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } Mode;

// Whose upload takes about as long as reading and uploading one number, and as finding a primitive's accessors.
enum { PIXELS_PER_WORD = 4, PIXELS_PER_PRIMITIVE = 4096 };

static AttributeSet find_attributes(Gltf* gltf, const Json* json, AttributeSet left_out,
                                    Accessor accessors[ATTRIBUTE_COUNT]) {
    Load* load = &gltf->load;
    AttributeSet found = 0;
    for (Attribute i = 0; i < ATTRIBUTE_COUNT; i++) {
        Accessor* accessor = &accessors[i];
        if (left_out >> i & 1 || !kish_gltf_find_accessor(gltf, json, gltf->semantics[i], accessor)) {
            if (i == ATTRIBUTE_POSITION) return 0;
            continue;
        }
        if (accessor->components != kish_attributes[i].floats && !(i == ATTRIBUTE_COLOR && accessor->components == 3)) {
            KISH_MALFORMED(load, json, "%s has %u components, not %u", gltf->semantics[i], accessor->components,
                           kish_attributes[i].floats);
        }
        if (accessor->count != accessors[ATTRIBUTE_POSITION].count) {
            KISH_MALFORMED(load, json, "%s has %u elements, and POSITION has %u", gltf->semantics[i], accessor->count,
                           accessors[ATTRIBUTE_POSITION].count);
        }
        found |= 1U << i;
    }
    return found;
}

// Strips, loops and fans become lists, which can share a draw with any other.
static uint64_t list_length(Mode mode, uint64_t count) {
    if (mode == LINE_LOOP || mode == LINE_STRIP) return count < 2 ? 0 : (count - (mode == LINE_STRIP)) * 2;
    if (mode > TRIANGLES) return count < 3 ? 0 : (count - 2) * 3;
    return count;
}

// Which of the `count` original indices stands at `position` of the list.
static uint32_t source_of(Mode mode, uint32_t position, uint32_t count) {
    uint32_t triangle = position / 3, corner = position % 3;
    if (mode == LINE_LOOP || mode == LINE_STRIP) return (position + 1) / 2 % count;
    if (mode == TRIANGLE_STRIP) return triangle + (triangle % 2 && corner ? 3 - corner : corner);
    if (mode == TRIANGLE_FAN) return corner == 2 ? 0 : triangle + 1 + corner;
    return position;
}

// A primitive may use a part of an array of vertices that it shares with others.
static bool uses_a_part(const GltfPrimitive* primitive, const uint32_t* indices, uint32_t count) {
    uint32_t lowest = UINT32_MAX, highest = 0;
    for (uint32_t i = 0; i < count; i++) {
        lowest = KISH_MIN(lowest, indices[i]);
        highest = KISH_MAX(highest, indices[i]);
    }
    // Sealing the geometry reports an index that is out of range.
    return highest < primitive->source_count && (highest - lowest + 1 != primitive->source_count || highest >= count);
}

// Finds that part, renumbers the indices within it, and gives the count of its vertices.
static uint32_t pick_vertices(Gltf* gltf, GltfPrimitive* primitive, uint32_t* indices, uint32_t count) {
    Load* load = &gltf->load;
    SortItems uses = {0};
    uint32_t picked = 0;
    primitive->picks = kish_allocate_for(load, count, sizeof *primitive->picks);
    if (primitive->picks && kish_gltf_made(gltf, KISH_RESIZE(load->engine, uses, count))) {
        for (uint32_t i = 0; i < count; i++) uses.items[i] = (SortItem){indices[i], i};
        kish_gltf_made(gltf, kish_sort(load->engine, &uses));
        for (uint32_t i = 0; i < count; i++) {
            if (!i || uses.items[i].key != uses.items[i - 1].key)
                primitive->picks[picked++] = (uint32_t)uses.items[i].key;
            indices[uses.items[i].value] = picked - 1;
        }
    }
    kish_free(load->engine, uses.items);
    return picked;
}

// Gives the address of these words of the geometry heap, which are about to be written, and charges the load for them.
static uint32_t* touch_words(Load* load, size_t first, size_t count) {
    load->room -= (float)count * PIXELS_PER_WORD;
    return kish_touch_mirror(&load->engine->geometry.mirror, first * sizeof(uint32_t), count * sizeof(uint32_t));
}

// Where the next part of `count` elements ends. A sparse accessor's are read at once, as its values may go anywhere.
static uint32_t end_of_part(const Load* load, uint32_t first, uint32_t count, uint32_t words, bool is_sparse) {
    float fitting = KISH_MAX(load->room, 0) / (float)(words * PIXELS_PER_WORD);
    return is_sparse ? count : first + KISH_MIN(count - first, (uint32_t)fitting + 1);
}

// With its indices. `accessor` is NULL if the primitive has none.
static Geometry* begin_geometry(Gltf* gltf, const Json* json, GltfPrimitive* primitive, AttributeSet attributes,
                                const Accessor* accessor, Mode mode) {
    Load* load = &gltf->load;
    uint32_t vertex_count = primitive->source_count, count = accessor ? accessor->count : vertex_count;
    uint32_t length = (uint32_t)KISH_MIN(list_length(mode, count), UINT32_MAX); // more is past the heap's limit too
    // Counts that are past that limit are left for the heap to refuse.
    bool readable = accessor && length &&
                    KISH_MAX(count, vertex_count) <= load->engine->gpu.device.max_buffer_size / sizeof(uint32_t);
    uint32_t* original = readable ? kish_allocate_for(load, count, sizeof *original) : NULL;
    if (original) {
        kish_gltf_read_uints(gltf, accessor, original, 1);
        if (uses_a_part(primitive, original, count)) vertex_count = pick_vertices(gltf, primitive, original, count);
    }
    kish_spend_on_geometry(load, json, attributes, vertex_count, length);
    Geometry* geometry =
        length && !load->result ? kish_place_geometry(load->engine, attributes, vertex_count, length) : NULL;
    if (length) kish_gltf_made(gltf, kish_id_of(geometry));
    uint32_t* list = geometry ? touch_words(load, geometry->first_index, length) : NULL;
    for (uint32_t i = 0; list && i < length; i++) {
        uint32_t source = source_of(mode, i, count);
        list[i] = original ? original[source] : source;
    }
    kish_free(load->engine, original);
    return geometry;
}

// Most lists of indices need no change, so they go straight to the heap, a part at a time. If one turns out to use
// only some of the vertices, this drops the geometry. False if some are left.
static bool read_plain_indices(Gltf* gltf, const Json* json, GltfPrimitive* primitive, AttributeSet attributes,
                               Accessor accessor) {
    Load* load = &gltf->load;
    if (!primitive->geometry && kish_spend_on_geometry(load, json, attributes, primitive->source_count, accessor.count))
        primitive->geometry = kish_place_geometry(load->engine, attributes, primitive->source_count, accessor.count);
    Geometry* geometry = primitive->geometry;
    if (!kish_gltf_made(gltf, kish_id_of(geometry)) || !geometry || primitive->indices_read == accessor.count)
        return true;
    accessor.first = primitive->indices_read;
    accessor.end = primitive->indices_read =
        end_of_part(load, accessor.first, accessor.count, 1, kish_peek_member(accessor.json, "sparse"));
    touch_words(load, geometry->first_index + accessor.first, accessor.end - accessor.first);
    uint32_t* indices = kish_indices_of(load->engine, geometry);
    kish_gltf_read_uints(gltf, &accessor, indices, 1);
    if (load->result || accessor.end < accessor.count) return load->result;
    if (uses_a_part(primitive, indices, accessor.count)) {
        kish_refund_geometry(load, attributes, primitive->source_count, accessor.count);
        kish_disown(load->engine, geometry);
        primitive->geometry = NULL;
    }
    return true;
}

// False if some are left.
static bool read_vertices(Gltf* gltf, Accessor accessors[ATTRIBUTE_COUNT], GltfPrimitive* primitive) {
    Load* load = &gltf->load;
    const Geometry* geometry = primitive->geometry;
    bool is_sparse = false;
    for (Attribute i = 0; i < ATTRIBUTE_COUNT; i++) is_sparse |= kish_peek_member(accessors[i].json, "sparse") != NULL;
    uint32_t first = primitive->vertices_read, stride = geometry->stride;
    uint32_t end = primitive->vertices_read = end_of_part(load, first, geometry->vertex_count, stride, is_sparse);
    touch_words(load, ((size_t)geometry->first_vertex + first) * stride, (size_t)(end - first) * stride);
    for (Attribute i = 0; i < ATTRIBUTE_COUNT; i++) {
        if (!(geometry->attributes >> i & 1)) continue;
        float* out = kish_attribute_of(load->engine, geometry, i);
        accessors[i].first = first;
        accessors[i].end = end;
        kish_gltf_read_floats(gltf, kish_gltf_pick(&accessors[i], primitive), out, stride);
        bool lacks_alpha = accessors[i].components < kish_attributes[i].floats;
        for (size_t vertex = first; lacks_alpha && vertex < end; vertex++) out[vertex * stride + 3] = 1;
    }
    return end == geometry->vertex_count;
}

// Some exporters write zeros where they have none.
static bool has_blank_normals(kish_engine* engine, const Geometry* geometry) {
    if (!(geometry->attributes >> ATTRIBUTE_NORMAL & 1)) return false;
    const float* normal = kish_attribute_of(engine, geometry, ATTRIBUTE_NORMAL);
    for (uint32_t i = 0; i < geometry->vertex_count; i++, normal += geometry->stride) {
        if (normal[0] != 0 || normal[1] != 0 || normal[2] != 0) return false;
    }
    return true;
}

// As much as there is room for. False if some is left.
static bool read_primitive(Gltf* gltf, const Json* json, GltfPrimitive* primitive) {
    Load* load = &gltf->load;
    Accessor accessors[ATTRIBUTE_COUNT] = {0}, indices;
    const Json* attribute_json =
        kish_read_value(load, kish_require(load, json, "attributes"), "attributes", JSON_OBJECT);
    AttributeSet attributes = find_attributes(gltf, attribute_json, primitive->left_out, accessors);
    bool indexed = kish_gltf_find_accessor(gltf, json, "indices", &indices);
    if (indexed && indices.components != 1) KISH_MALFORMED(load, indices.json, "indices must be scalars");
    uint32_t mode = kish_read_uint(load, json, "mode", TRIANGLES);
    if (mode > TRIANGLE_FAN) KISH_MALFORMED(load, json, "%u is no mode", mode);
    if (indexed && !indices.json && mode > TRIANGLES) mode = TRIANGLES;
    primitive->material = kish_gltf_get_material(gltf, kish_gltf_link(gltf, json, "material", GLTF_MATERIALS));
    if (!attributes || load->result) return true;

    primitive->source_count = accessors[ATTRIBUTE_POSITION].count;
    load->room -= PIXELS_PER_PRIMITIVE;
    bool is_plain = kish_has_threads() && indexed && mode == TRIANGLES && indices.count &&
                    indices.count >= primitive->source_count; // a page is spared the code
    if (is_plain && !read_plain_indices(gltf, json, primitive, attributes, indices)) return false;
    if (!primitive->geometry)
        primitive->geometry = begin_geometry(gltf, json, primitive, attributes, indexed ? &indices : NULL, (Mode)mode);
    Geometry* geometry = primitive->geometry;
    if (!geometry || load->result) return true;
    geometry->clockwise = true; // until the mirroring of X turns it
    if (mode < TRIANGLES) geometry->topology = mode == POINTS ? KISH_TOPOLOGY_POINTS : KISH_TOPOLOGY_LINES;
    if (!read_vertices(gltf, accessors, primitive)) return false;
    const char* flaw = load->result ? NULL : kish_seal_geometry(load->engine, geometry);
    if (flaw) KISH_MALFORMED(load, json, "%s", flaw);
    if (load->result || !has_blank_normals(load->engine, geometry)) return true;

    // It is read again without them.
    kish_refund_geometry(load, attributes, geometry->vertex_count, geometry->index_count);
    kish_disown(load->engine, geometry);
    kish_free(load->engine, primitive->picks);
    *primitive = (GltfPrimitive){.left_out = 1 << ATTRIBUTE_NORMAL};
    return false;
}

bool kish_gltf_read_mesh(Gltf* gltf, const Json* json) {
    Load* load = &gltf->load;
    GltfMesh* mesh = &gltf->meshes[kish_index_of(json)];
    if (mesh->primitives && mesh->primitives_read == mesh->primitive_count) return true;
    const Json* primitives = kish_read_value(load, json, "primitives", JSON_ARRAY);
    if (!mesh->primitives)
        mesh->primitives = kish_allocate_for(load, kish_count_of(primitives), sizeof *mesh->primitives);
    if (!mesh->primitives) return true;
    mesh->primitive_count = kish_count_of(primitives);
    for (uint32_t i = mesh->primitives_read; i < mesh->primitive_count && !load->result; i = ++mesh->primitives_read) {
        if (load->room <= 0 || !read_primitive(gltf, &primitives->items[i], &mesh->primitives[i])) return false;
    }
    return true;
}

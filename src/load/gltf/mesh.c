// Meshes: each primitive's accessors are read straight into the geometry heap.
#include "base/memory.h"
#include "load/gltf/accessor.h"
#include "load/spending.h"

typedef enum Mode { POINTS, LINES, LINE_LOOP, LINE_STRIP, TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } Mode;

enum { PIXELS_PER_VERTEX = 16 }; // whose upload takes about as long as reading it

static AttributeSet find_attributes(Gltf* gltf, const Json* json, Accessor accessors[ATTRIBUTE_COUNT]) {
    Load* load = &gltf->load;
    AttributeSet found = 0;
    for (Attribute i = 0; i < ATTRIBUTE_COUNT; i++) {
        Accessor* accessor = &accessors[i];
        if (!kish_gltf_find_accessor(gltf, json, gltf->semantics[i], accessor)) {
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

// A primitive may use a part of an array of vertices that it shares with others. This finds that part, renumbers the
// indices within it, and gives the count of its vertices.
static uint32_t pick_vertices(Gltf* gltf, GltfPrimitive* primitive, uint32_t* indices, uint32_t count) {
    Load* load = &gltf->load;
    uint32_t lowest = UINT32_MAX, highest = 0;
    for (uint32_t i = 0; i < count; i++) {
        lowest = KISH_MIN(lowest, indices[i]);
        highest = KISH_MAX(highest, indices[i]);
    }
    // Sealing the geometry reports an index that is out of range.
    if (highest >= primitive->source_count) return primitive->source_count;
    if (highest - lowest + 1 == primitive->source_count && highest < count) return primitive->source_count;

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
        vertex_count = pick_vertices(gltf, primitive, original, count);
    }
    kish_spend_on_geometry(load, json, attributes, vertex_count, length);
    Geometry* geometry =
        length && !load->result ? kish_begin_geometry(load->engine, attributes, vertex_count, length) : NULL;
    if (length) kish_gltf_made(gltf, kish_id_of(geometry));
    uint32_t* list = geometry ? kish_indices_of(load->engine, geometry) : NULL;
    for (uint32_t i = 0; list && i < length; i++) {
        uint32_t source = source_of(mode, i, count);
        list[i] = original ? original[source] : source;
    }
    kish_free(load->engine, original);
    return geometry;
}

static void read_vertices(Gltf* gltf, Accessor accessors[ATTRIBUTE_COUNT], const GltfPrimitive* primitive) {
    const Geometry* geometry = primitive->geometry;
    for (Attribute i = 0; i < ATTRIBUTE_COUNT; i++) {
        if (!(geometry->attributes >> i & 1)) continue;
        float* out = kish_attribute_of(gltf->load.engine, geometry, i);
        kish_gltf_read_floats(gltf, kish_gltf_pick(&accessors[i], primitive), out, geometry->stride);
        bool lacks_alpha = accessors[i].components < kish_attributes[i].floats;
        for (size_t vertex = 0; lacks_alpha && vertex < geometry->vertex_count; vertex++)
            out[vertex * geometry->stride + 3] = 1;
    }
}

static void read_primitive(Gltf* gltf, const Json* json, GltfPrimitive* primitive) {
    Load* load = &gltf->load;
    Accessor accessors[ATTRIBUTE_COUNT] = {0}, indices;
    const Json* attribute_json =
        kish_read_value(load, kish_require(load, json, "attributes"), "attributes", JSON_OBJECT);
    AttributeSet attributes = find_attributes(gltf, attribute_json, accessors);
    bool indexed = kish_gltf_find_accessor(gltf, json, "indices", &indices);
    if (indexed && indices.components != 1) KISH_MALFORMED(load, indices.json, "indices must be scalars");
    uint32_t mode = kish_read_uint(load, json, "mode", TRIANGLES);
    if (mode > TRIANGLE_FAN) KISH_MALFORMED(load, json, "%u is no mode", mode);
    if (indexed && !indices.json && mode > TRIANGLES) mode = TRIANGLES;
    primitive->material = kish_gltf_get_material(gltf, kish_gltf_link(gltf, json, "material", GLTF_MATERIALS));
    if (!attributes || load->result) return;

    primitive->source_count = accessors[ATTRIBUTE_POSITION].count;
    Geometry* geometry = primitive->geometry =
        begin_geometry(gltf, json, primitive, attributes, indexed ? &indices : NULL, (Mode)mode);
    if (!geometry) return;
    load->room -= (float)geometry->vertex_count * PIXELS_PER_VERTEX;
    geometry->clockwise = true; // until the mirroring of X turns it
    if (mode < TRIANGLES) geometry->topology = mode == POINTS ? KISH_TOPOLOGY_POINTS : KISH_TOPOLOGY_LINES;
    read_vertices(gltf, accessors, primitive);
    const char* flaw = load->result ? NULL : kish_seal_geometry(load->engine, geometry);
    if (flaw) KISH_MALFORMED(load, json, "%s", flaw);
}

const GltfMesh* kish_gltf_get_mesh(Gltf* gltf, const Json* json) {
    Load* load = &gltf->load;
    GltfMesh* mesh = &gltf->meshes[kish_index_of(json)];
    if (mesh->primitives) return mesh;
    const Json* primitives = kish_read_value(load, json, "primitives", JSON_ARRAY);
    mesh->primitives = kish_allocate_for(load, kish_count_of(primitives), sizeof *mesh->primitives);
    for (uint32_t i = 0; i < kish_count_of(primitives) && !load->result; i++) {
        read_primitive(gltf, &primitives->items[i], &mesh->primitives[mesh->primitive_count++]);
    }
    return mesh;
}

#include "load/gltf/accessor.h"

#include "base/jobs.h"

#include "load/spending.h"

#include <string.h>

enum { MAX_IMPLIED_ELEMENTS = 1 << 24 }; // which take memory, yet no bytes of the file

void kish_gltf_request_buffers(Gltf* gltf) {
    Load* load = &gltf->load;
    const Json* buffers = gltf->lists[GLTF_BUFFERS];
    for (uint32_t i = 0; i < kish_count_of(buffers); i++) {
        const char* uri = kish_read_string(load, &buffers->items[i], "uri");
        if (uri && !gltf->buffers[i])
            gltf->buffers[i] = kish_request(load, kish_start_fetch, &buffers->items[i], uri, NULL, 0);
    }
}

Bytes kish_gltf_read_view(Gltf* gltf, const Json* view) {
    Load* load = &gltf->load;
    // An extension's own range, which has a key, is no item of the list.
    const Fetch* unpacked =
        gltf->unpacked_views && view && !view->key ? gltf->unpacked_views[kish_index_of(view)] : NULL;
    if (unpacked && !load->result) return (Bytes){unpacked->bytes, unpacked->size};

    const Json* buffer = kish_gltf_link(gltf, kish_require(load, view, "buffer"), "buffer", GLTF_BUFFERS);
    uint32_t offset = kish_read_uint(load, view, "byteOffset", 0);
    uint32_t length = kish_read_uint(load, kish_require(load, view, "byteLength"), "byteLength", 0);
    if (!buffer) return (Bytes){0};

    const Fetch* fetch = gltf->buffers[kish_index_of(buffer)];
    Bytes bytes = fetch ? (Bytes){fetch->bytes, fetch->size} : gltf->binary_chunk;
    uint32_t stated = kish_read_uint(load, buffer, "byteLength", 0);
    if (!fetch && (kish_index_of(buffer) != 0 || !bytes.data)) {
        KISH_MALFORMED(load, buffer, "it has no \"uri\", and is not a GLB's binary chunk");
    } else if ((uint64_t)offset + length > bytes.size && bytes.size < stated) {
        KISH_FAIL_AT(load, buffer, KISH_ERROR_TRUNCATED, "the data is cut short: it has %zu of %u bytes", bytes.size,
                     stated);
    } else if ((uint64_t)offset + length > bytes.size) {
        KISH_MALFORMED(load, view, "it runs past the end of its buffer, which has %zu bytes", bytes.size);
    }
    return load->result || !bytes.data ? (Bytes){0} : (Bytes){bytes.data + offset, length};
}

static bool is_unsigned(uint32_t type) {
    return type == UNSIGNED_BYTE || type == UNSIGNED_SHORT || type == UNSIGNED_INT;
}

// Sets the data and stride of elements whose count and type are set, from the bufferView and byteOffset of `json`.
static bool locate(Gltf* gltf, const Json* json, Accessor* accessor) {
    Load* load = &gltf->load;
    uint32_t type = accessor->component_type;
    if (type < BYTE || type > FLOAT || type == UNSIGNED_INT - 1)
        KISH_MALFORMED(load, json, "%u is no componentType", type);
    const Json* view = kish_gltf_link(gltf, json, "bufferView", GLTF_BUFFER_VIEWS);
    Bytes bytes = kish_gltf_read_view(gltf, view);
    uint32_t size = kish_gltf_component_size(type) * accessor->components;
    uint32_t offset = kish_read_uint(load, json, "byteOffset", 0);
    uint32_t stride = kish_read_uint(load, view, "byteStride", 0);
    accessor->stride = stride ? stride : size;
    accessor->data = NULL;
    if (!view && accessor->count > MAX_IMPLIED_ELEMENTS) {
        KISH_FAIL_AT(load, json, KISH_ERROR_LIMIT, "without a bufferView it may have at most %d elements",
                     MAX_IMPLIED_ELEMENTS);
    }
    if (!bytes.data) return !load->result;

    if (accessor->stride < size)
        KISH_MALFORMED(load, json, "its %u-byte elements overlap at a stride of %u", size, stride);
    if (accessor->count && offset + (uint64_t)(accessor->count - 1) * accessor->stride + size > bytes.size) {
        KISH_MALFORMED(load, json, "its %u elements run past the end of their bufferView, which has %zu bytes",
                       accessor->count, bytes.size);
    }
    if (!load->result && accessor->count) accessor->data = bytes.data + offset;
    return !load->result;
}

bool kish_gltf_find_accessor(Gltf* gltf, const Json* object, const char* key, Accessor* accessor) {
    static const uint8_t COMPONENTS[] = {1, 2, 3, 4, 4, 9, 16};
    Load* load = &gltf->load;
    if (gltf->find_compressed && object && gltf->find_compressed(gltf, object, key, accessor)) return !load->result;
    const Json* json = kish_gltf_link(gltf, object, key, GLTF_ACCESSORS);
    if (!json) return false;
    *accessor = (Accessor){json};
    accessor->count = kish_read_uint(load, kish_require(load, json, "count"), "count", 0);
    accessor->components = COMPONENTS[kish_read_choice(load, kish_require(load, json, "type"), "type",
                                                       "SCALAR\0VEC2\0VEC3\0VEC4\0MAT2\0MAT3\0MAT4\0", 0)];
    accessor->component_type = kish_read_uint(load, kish_require(load, json, "componentType"), "componentType", 0);
    accessor->normalized = kish_read_bool(load, json, "normalized");
    return locate(gltf, json, accessor);
}

static uint32_t bits_at(const uint8_t* at, uint32_t type) {
    if (type < SHORT) return at[0];
    if (type < UNSIGNED_INT) return at[0] | (uint32_t)at[1] << 8;
    uint32_t bits;
    memcpy(&bits, at, sizeof bits);
    return bits;
}

static float integer_to_float(uint32_t bits, const Accessor* accessor) {
    uint32_t type = accessor->component_type;
    uint32_t highest = UINT32_MAX >> (32 - 8 * kish_gltf_component_size(type) + !is_unsigned(type));
    float value = bits > highest ? (float)bits - 2 * ((float)highest + 1) : (float)bits;
    return accessor->normalized ? KISH_MAX(value / (float)highest, -1) : value;
}

// `out` holds floats or, with `as_floats` false, unsigned integers.
static inline void read_element(const Accessor* accessor, size_t index, bool as_floats, uint32_t* out) {
    uint32_t type = accessor->component_type, size = kish_gltf_component_size(type);
    for (size_t i = 0; i < accessor->components; i++) {
        out[i] = accessor->data ? bits_at(accessor->data + index * accessor->stride + i * size, type) : 0;
        if (as_floats && type != FLOAT) ((float*)out)[i] = integer_to_float(out[i], accessor);
    }
}

// Where an element goes among those that are read; false if it is not one of them.
static bool find_place(const Accessor* accessor, uint32_t* index) {
    if (!accessor->picks) return true;
    uint32_t place = 0;
    for (uint32_t count = accessor->pick_count; count > 1; count -= count / 2) {
        if (accessor->picks[place + count / 2] <= *index) place += count / 2;
    }
    bool picked = accessor->picks[place] == *index;
    *index = place;
    return picked;
}

static void read_sparse(Gltf* gltf, const Accessor* accessor, const Json* sparse, bool as_floats, uint32_t* out,
                        size_t stride) {
    Load* load = &gltf->load;
    Accessor values = *accessor;
    values.count = kish_read_uint(load, kish_require(load, sparse, "count"), "count", 0);
    const Json* index_json = kish_read_value(load, kish_require(load, sparse, "indices"), "indices", JSON_OBJECT);
    const Json* value_json = kish_read_value(load, kish_require(load, sparse, "values"), "values", JSON_OBJECT);
    Accessor indices = {
        .count = values.count, .components = 1, .component_type = kish_read_uint(load, index_json, "componentType", 0)};
    if (!is_unsigned(indices.component_type)) KISH_MALFORMED(load, index_json, "they must be unsigned integers");
    locate(gltf, kish_require(load, index_json, "bufferView"), &indices);
    locate(gltf, kish_require(load, value_json, "bufferView"), &values);
    kish_spend(load, sparse, KISH_LIMIT_DECODED_BYTES, values.count); // each primitive that shares them walks them all
    for (uint32_t i = 0; i < values.count && !load->result; i++) {
        uint32_t index = 0;
        read_element(&indices, i, false, &index);
        if (index < accessor->count) {
            if (find_place(accessor, &index)) read_element(&values, i, as_floats, out + index * stride);
        } else {
            KISH_MALFORMED(load, index_json, "the index %u is out of range for %u elements", index, accessor->count);
        }
    }
}

// For elements that need no conversion. Each size is a constant, so that its copy is a move or two.
static void copy_words(const Accessor* accessor, size_t end, uint32_t* out, size_t stride) {
    size_t step = accessor->stride, words = accessor->components;
    const uint8_t* in = accessor->data;
    for (size_t i = accessor->first; i < end; i++) {
        if (words == 1)
            memcpy(out + i * stride, in + i * step, 4);
        else if (words == 2)
            memcpy(out + i * stride, in + i * step, 8);
        else if (words == 3)
            memcpy(out + i * stride, in + i * step, 12);
        else
            memcpy(out + i * stride, in + i * step, words * 4);
    }
}

static void read_all(Gltf* gltf, const Accessor* accessor, bool as_floats, uint32_t* out, size_t stride) {
    if (gltf->load.result) return;
    const Accessor dense = *accessor; // a copy cannot alias `out`, so the loop keeps it in registers
    size_t count = dense.picks ? dense.pick_count : dense.count, end = dense.end ? dense.end : count;
    if (kish_has_threads() && dense.data && !dense.picks &&
        dense.component_type == (as_floats ? FLOAT : UNSIGNED_INT)) {
        copy_words(&dense, end, out, stride); // a page is spared the code
    } else {
        for (size_t i = dense.first; i < end; i++) {
            read_element(&dense, dense.picks ? dense.picks[i] : i, as_floats, out + i * stride);
        }
    }
    if (end < count) return;
    const Json* sparse = kish_read_value(&gltf->load, accessor->json, "sparse", JSON_OBJECT);
    if (sparse) read_sparse(gltf, accessor, sparse, as_floats, out, stride);
}

void kish_gltf_read_floats(Gltf* gltf, const Accessor* accessor, float* out, uint32_t stride) {
    read_all(gltf, accessor, true, (uint32_t*)out, stride);
}

void kish_gltf_read_uints(Gltf* gltf, const Accessor* accessor, uint32_t* out, uint32_t stride) {
    if (!is_unsigned(accessor->component_type))
        KISH_MALFORMED(&gltf->load, accessor->json, "it must hold unsigned integers");
    read_all(gltf, accessor, false, out, stride);
}

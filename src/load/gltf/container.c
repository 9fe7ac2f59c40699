#include "load/gltf/gltf.h"

#include <string.h>

enum {
    GLB_MAGIC = 0x46546C67,
    CHUNK_JSON = 0x4E4F534A,
    CHUNK_BINARY = 0x004E4942,
    GLB_HEADER_SIZE = 12,
    CHUNK_HEADER_SIZE = 8
};

static uint32_t word_at(const uint8_t* bytes, size_t offset) {
    uint32_t word;
    memcpy(&word, bytes + offset, sizeof word);
    return word;
}

// Gives the JSON chunk.
static Bytes split_glb(Gltf* gltf, Bytes file) {
    Load* load = &gltf->load;
    Bytes json = {0};
    if (file.size < GLB_HEADER_SIZE || file.size < word_at(file.data, 8)) {
        KISH_FAIL_AT(load, NULL, KISH_ERROR_TRUNCATED, "the file is cut short: it has only %zu bytes", file.size);
        return json;
    }
    if (word_at(file.data, 4) != 2) {
        KISH_FAIL_AT(load, NULL, KISH_ERROR_UNSUPPORTED, "it is GLB version %u, and only 2 is supported",
                     word_at(file.data, 4));
    }
    size_t end = word_at(file.data, 8);
    for (size_t at = GLB_HEADER_SIZE; at + CHUNK_HEADER_SIZE <= end;) {
        Bytes chunk = {file.data + at + CHUNK_HEADER_SIZE, word_at(file.data, at)};
        uint32_t type = word_at(file.data, at + 4);
        if (chunk.size > end - at - CHUNK_HEADER_SIZE) {
            KISH_FAIL_AT(load, NULL, KISH_ERROR_TRUNCATED, "the chunk at byte %zu runs past the file's end", at);
            break;
        }
        if (type == CHUNK_JSON && !json.data) json = chunk;
        if (type == CHUNK_BINARY && !gltf->binary_chunk.data) gltf->binary_chunk = chunk;
        at += CHUNK_HEADER_SIZE + chunk.size;
    }
    if (!json.data) KISH_MALFORMED(load, NULL, "it has no JSON chunk");
    while (json.size && !json.data[json.size - 1]) json.size--; // some exporters pad with zeros, not spaces
    return json;
}

static void check_extensions(Gltf* gltf) {
    Load* load = &gltf->load;
    const Json* required = kish_read_value(load, load->json, "extensionsRequired", JSON_ARRAY);
    for (uint32_t i = 0; i < kish_count_of(required); i++) {
        const char* name = kish_read_string(load, &required->items[i], NULL);
        bool known = !name;
        for (const kish_gltf_feature** feature = gltf->features; *feature && !known; feature++) {
            known = (*feature)->extension && strcmp(name, (*feature)->extension) == 0;
        }
        if (!known)
            KISH_FAIL_AT(load, &required->items[i], KISH_ERROR_UNSUPPORTED, "the extension %s is not supported", name);
    }
}

bool kish_gltf_open(Gltf* gltf) {
    Load* load = &gltf->load;
    Bytes text = {load->file->bytes, load->file->size};
    if (!text.size) KISH_FAIL_AT(load, NULL, KISH_ERROR_TRUNCATED, "the file is empty");
    if (text.size >= 4 && word_at(text.data, 0) == GLB_MAGIC) text = split_glb(gltf, text);
    if (kish_parse_ahead(load, text.data, text.size)) return false;
    const Json* json = kish_read_json(load, text.data, text.size);

    const Json* asset = kish_read_value(load, kish_require(load, json, "asset"), "asset", JSON_OBJECT);
    const char* version = kish_read_string(load, kish_require(load, asset, "version"), "version");
    const char* least = kish_read_string(load, asset, "minVersion");
    bool is_two = !version || (version[0] == '2' && (version[1] == '.' || !version[1]));
    if (!is_two || (least && strcmp(least, "2.0") != 0)) {
        KISH_FAIL_AT(load, asset, KISH_ERROR_UNSUPPORTED, "it needs glTF %s, and only 2.0 is supported",
                     is_two ? least : version);
    }
    check_extensions(gltf);
    return true;
}

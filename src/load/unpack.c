#include "load/unpack.h"

#include "load/json_reader.h"
#include "load/little_endian.h"
#include "load/spending.h"
#include "platform/unzip.h"

enum { BEST_DEFLATE_RATIO = 1032 };

const Fetch* kish_request_unpacked(Load* load, Packing packing, const uint8_t* bytes, size_t packed_size, size_t size) {
    if (packing != PACKING_ZSTD && size / BEST_DEFLATE_RATIO > packed_size)
        KISH_MALFORMED(load, NULL, "the compressed data is corrupt or cut short");
    kish_spend(load, NULL, KISH_LIMIT_DECODED_BYTES, size);
    Fetch* fetch = kish_prepare_request(load, NULL, NULL, bytes, packed_size);
    return fetch && kish_check_load(load, kish_start_decompressing(load->engine, fetch, packing, size)) ? fetch : NULL;
}

const Fetch* kish_request_unzipped(Load* load) {
    size_t most = (size_t)KISH_MIN((uint64_t)load->file->size * BEST_DEFLATE_RATIO, INT32_MAX);
    Fetch* fetch = kish_prepare_request(load, NULL, NULL, load->file->bytes, load->file->size);
    return fetch && kish_check_load(load, kish_start_unzipping(load->engine, fetch, most)) ? fetch : NULL;
}

static bool is_named(const char* path, const char* name) {
    if (strlen(path) < strlen(name)) return false;
    const char* tail = path + strlen(path) - strlen(name);
    return strcmp(tail, name) == 0 && (tail == path || tail[-1] == '/' || tail[-1] == '\\');
}

const uint8_t* kish_find_unzipped(Load* load, const Fetch* files, const char* name, size_t* size) {
    for (size_t at = 0; at < files->size; at += *size) {
        const char* path = (const char*)files->bytes + at;
        at += strlen(path) + 1 + sizeof(uint32_t);
        *size = kish_u32_at(files->bytes + at - sizeof(uint32_t));
        if (*size && is_named(path, name)) return files->bytes + at;
    }
    KISH_MALFORMED(load, NULL, "the ZIP archive has no %.200s", name);
    return NULL;
}

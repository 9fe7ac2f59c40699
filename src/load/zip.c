#include "load/zip.h"

#include "load/json_reader.h"
#include "load/little_endian.h"
#include "platform/decompress.h"

enum { END_SIZE = 22, ENTRY_SIZE = 46, LOCAL_SIZE = 30, LONGEST_COMMENT = 65535 };
enum { END_MARK = 0x06054B50, ENTRY_MARK = 0x02014B50, LOCAL_MARK = 0x04034B50 };
enum { STORED = 0, DEFLATED = 8, ENCRYPTED = 1, BEST_DEFLATE_RATIO = 1032 };

const Fetch* kish_request_unpacked(Load* load, int packing, const uint8_t* bytes, size_t packed_size, size_t size) {
    if (packing != PACKING_ZSTD && size / BEST_DEFLATE_RATIO > packed_size)
        KISH_MALFORMED(load, NULL, "the compressed data is corrupt or cut short");
    Fetch* fetch = kish_prepare_request(load, NULL, NULL, bytes, packed_size);
    return fetch && kish_check_load(load, kish_start_decompressing(load->engine, fetch, (Packing)packing, size)) ? fetch
                                                                                                                 : NULL;
}

static bool has_record(const Fetch* file, uint64_t at, uint32_t size, uint32_t mark) {
    return at + size <= file->size && kish_u32_at(file->bytes + at) == mark;
}

static bool is_named(const uint8_t* path, size_t path_length, const char* name) {
    size_t length = strlen(name);
    if (path_length < length || memcmp(path + path_length - length, name, length) != 0) return false;
    return path_length == length || path[path_length - length - 1] == '/' || path[path_length - length - 1] == '\\';
}

// In the central directory.
static const uint8_t* find_entry(Load* load, const char* name) {
    const Fetch* file = load->file;
    size_t end = file->size;
    while (end && file->size - end < END_SIZE + LONGEST_COMMENT && !has_record(file, end, END_SIZE, END_MARK)) end--;
    if (!has_record(file, end, END_SIZE, END_MARK)) {
        KISH_FAIL_AT(load, NULL, KISH_ERROR_TRUNCATED, "the ZIP archive is cut short: it has no directory");
        return NULL;
    }
    for (uint64_t at = kish_u32_at(file->bytes + end + 16); has_record(file, at, ENTRY_SIZE, ENTRY_MARK);) {
        const uint8_t* entry = file->bytes + at;
        at += (uint64_t)ENTRY_SIZE + kish_u16_at(entry + 28) + kish_u16_at(entry + 30) + kish_u16_at(entry + 32);
        if (at <= file->size && is_named(entry + ENTRY_SIZE, kish_u16_at(entry + 28), name)) return entry;
    }
    KISH_MALFORMED(load, NULL, "the ZIP archive has no %.200s", name);
    return NULL;
}

const Fetch* kish_request_zipped(Load* load, const char* name, size_t most_bytes) {
    const Fetch* file = load->file;
    const uint8_t* entry = load->result ? NULL : find_entry(load, name);
    if (!entry) return NULL;
    uint32_t method = kish_u16_at(entry + 10), packed_size = kish_u32_at(entry + 20), size = kish_u32_at(entry + 24);
    uint64_t local = kish_u32_at(entry + 42), start = file->size + 1ULL;
    if (has_record(file, local, LOCAL_SIZE, LOCAL_MARK))
        start = local + LOCAL_SIZE + kish_u16_at(file->bytes + local + 26) + kish_u16_at(file->bytes + local + 28);
    if (entry[8] & ENCRYPTED || (method != STORED && method != DEFLATED) || packed_size == UINT32_MAX) {
        KISH_FAIL_AT(load, NULL, KISH_ERROR_UNSUPPORTED, "%.200s is encrypted, ZIP64, or neither stored nor deflated",
                     name);
    } else if (start + packed_size > file->size || !packed_size) {
        KISH_MALFORMED(load, NULL, "%.200s is empty, or lies outside the ZIP archive", name);
    } else if (size > most_bytes) {
        KISH_FAIL_AT(load, NULL, KISH_ERROR_LIMIT, "%.200s has %u bytes, and may have %zu", name, size, most_bytes);
    }
    if (load->result) return NULL;
    if (method == DEFLATED) return kish_request_unpacked(load, PACKING_DEFLATE, file->bytes + start, packed_size, size);
    return kish_request(load, kish_start_fetch, NULL, NULL, file->bytes + start, packed_size);
}

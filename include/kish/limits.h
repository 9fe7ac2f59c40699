// What one file may cost, for programs that load strangers' files. docs/limits.md says what each limit counts.
// Past one, a call or a load fails with KISH_ERROR_LIMIT, and the message gives its name.
#pragma once

#include "error.h"

// The one table: each limit's name, its default, and the most that it can be.
#define KISH_LIMIT_TABLE(ROW)                                                                                          \
    ROW(KISH_LIMIT_FILE_BYTES, "file-bytes", UINT32_MAX, UINT32_MAX)                                                   \
    ROW(KISH_LIMIT_DECODED_BYTES, "decoded-bytes", 1ULL << 33, 1ULL << 40)                                             \
    ROW(KISH_LIMIT_JSON_DEPTH, "json-depth", 256, 1000)                                                                \
    ROW(KISH_LIMIT_NODES, "nodes", 1 << 22, 1 << 30)                                                                   \
    ROW(KISH_LIMIT_HIERARCHY_DEPTH, "hierarchy-depth", 1 << 16, 1 << 30)                                               \
    ROW(KISH_LIMIT_VERTICES, "vertices", 1 << 27, 1 << 30)                                                             \
    ROW(KISH_LIMIT_INSTANCES, "instances", 1 << 22, 1 << 30)                                                           \
    ROW(KISH_LIMIT_TRACKS, "tracks", 1 << 24, 1 << 30)                                                                 \
    ROW(KISH_LIMIT_IMAGE_PIXELS, "image-pixels", 1 << 28, 1 << 29)                                                     \
    ROW(KISH_LIMIT_OUTPUT_PIXELS, "output-pixels", 1 << 29, 1 << 29)

#define KISH_LIMIT_ENUMERATOR(limit, name, usual, most) limit,
// Such as KISH_LIMIT_NODES.
typedef enum kish_limit { KISH_LIMIT_TABLE(KISH_LIMIT_ENUMERATOR) KISH_LIMIT_COUNT } kish_limit;
#undef KISH_LIMIT_ENUMERATOR

// From 1 to the limit's most, or 0 for its default. Call it while no load is under way.
KISH_API kish_result kish_set_limit(kish_engine* engine, kish_limit limit, uint64_t value);
// 0 on failure.
KISH_API uint64_t kish_get_limit(kish_engine* engine, kish_limit limit);

// JSON, parsed by the platform into one block of nodes.
#pragma once

#include <kish/error.h>

typedef enum JsonType { JSON_NULL, JSON_BOOLEAN, JSON_NUMBER, JSON_STRING, JSON_ARRAY, JSON_OBJECT } JsonType;

typedef struct Json {
    const struct Json* parent; // so that an error can give the path
    const char* key;           // NULL outside an object
    JsonType type;
    uint32_t count; // of an array's or object's items
    union {
        double number; // a boolean is 0 or 1
        const char* string;
        const struct Json* items;
    };
} Json;

// The root, which one kish_free ends; NULL, with the error recorded, on failure. A byte-order mark is skipped.
KISH_LINKAGE Json* kish_parse_json(kish_engine* engine, const void* text, size_t size);
// Native, and for any thread: it records nothing, and gives the block's size in place of the text's.
KISH_LINKAGE Json* kish_try_parsing_json(kish_engine* engine, const void* text, size_t* size);

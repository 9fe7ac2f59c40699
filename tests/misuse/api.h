// The public API as data. describe-api.mjs writes the tables.
#pragma once

#include <kish/types.h>

typedef enum Kind {
    BOOLEAN,
    BYTE,
    CHARACTER,
    SIGNED,
    UNSIGNED,
    REAL,
    ENUMERATION,
    COOKIE,
    HANDLE,
    STRUCTURE,
    CALLBACK,
    OPAQUE
} Kind;

typedef struct Field {
    const char* name;
    const struct Type* type;
    size_t offset, length;
    int stars;
    bool output; // a pointer that is not to const
} Field;

typedef struct Type {
    const char* name;
    Kind kind;
    size_t size;
    const Field* fields;       // up to one with no name
    void (*preset)(void* def); // its kish_default_..._def()
    uint32_t last;             // of an enumeration
    void (*callback)(void);    // a function of this type
    bool meddles;              // that calls meddle(), as it may change anything
} Type;

typedef struct Function {
    const char *name, *header;
    const Type *arguments, *result;
    void (*call)(const void* arguments, void* result);
} Function;

extern const Function FUNCTIONS[];
extern const uint32_t FUNCTION_COUNT;

void meddle(void);

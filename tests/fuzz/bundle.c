#include "bundle.h"

#include <string.h>

static const char SEPARATOR[] = "\0--file "; // as in seeds.mjs

Bytes first_file(Bytes bundle) {
    const uint8_t* end = memmem(bundle.data, bundle.size, SEPARATOR, sizeof SEPARATOR - 1);
    return (Bytes){bundle.data, end ? (size_t)(end - bundle.data) : bundle.size};
}

static Bytes skip(Bytes bytes, size_t count) {
    return (Bytes){bytes.data + count, bytes.size - count};
}

Bytes find_file(Bytes bundle, const char* name) {
    size_t length = strlen(name);
    for (Bytes file = first_file(bundle); file.size < bundle.size;) {
        bundle = skip(bundle, file.size + sizeof SEPARATOR - 1);
        file = first_file(bundle);
        if (file.size > length && memcmp(file.data, name, length) == 0 && file.data[length] == '\n') {
            return skip(file, length + 1);
        }
    }
    return (Bytes){0};
}

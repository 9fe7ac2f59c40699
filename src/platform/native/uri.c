#include "platform/native/uri.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static size_t decode_percents(const char* text, uint8_t* bytes) {
    size_t size = 0;
    while (*text) {
        bool escaped = text[0] == '%' && isxdigit((unsigned char)text[1]) && isxdigit((unsigned char)text[2]);
        bytes[size++] = escaped ? (uint8_t)strtol((char[]){text[1], text[2], '\0'}, NULL, 16) : (uint8_t)*text;
        text += escaped ? 3 : 1;
    }
    return size;
}

// In place. It takes both alphabets and skips padding and line breaks.
static bool decode_base64(uint8_t* bytes, size_t* size) {
    enum { SKIPPED = 64, INVALID };
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t values[256];
    memset(values, INVALID, sizeof values);
    for (uint8_t value = 0; value < 64; value++) values[(uint8_t)DIGITS[value]] = value;
    values['-'] = values['+'];
    values['_'] = values['/'];
    values['='] = values[' '] = values['\r'] = values['\n'] = SKIPPED;

    size_t length = 0;
    uint32_t bits = 0, bit_count = 0;
    for (size_t i = 0, count = *size; i < count; i++) {
        uint8_t value = values[bytes[i]];
        if (value == INVALID) return false;
        if (value == SKIPPED) continue;
        bits = bits << 6 | value;
        bit_count += 6;
        if (bit_count >= 8) bytes[length++] = (uint8_t)(bits >> (bit_count -= 8));
    }
    *size = length;
    return true;
}

bool kish_is_data_uri(const char* uri) {
    return strncasecmp(uri, "data:", strlen("data:")) == 0;
}

kish_result kish_decode_data_uri(const char* uri, uint8_t* bytes, size_t* size, Fault* fault) {
    static const char MARK[] = ";base64,";
    const size_t mark_length = sizeof MARK - 1;
    const char* comma = strchr(uri, ',');
    if (!comma) return kish_note(fault, KISH_ERROR_MALFORMED, "the data URI has no comma");
    const char* data = comma + 1;
    *size = decode_percents(data, bytes);
    bool is_base64 = (size_t)(data - uri) >= mark_length && strncasecmp(data - mark_length, MARK, mark_length) == 0;
    if (is_base64 && !decode_base64(bytes, size))
        return kish_note(fault, KISH_ERROR_MALFORMED, "the data is not base64");
    return KISH_OK;
}

kish_result kish_uri_to_path(const char* uri, char* path, size_t capacity, Fault* fault) {
    if (strstr(uri, "://")) return kish_note(fault, KISH_ERROR_ACCESS_DENIED, "a local file may not refer to a URL");
    if (strlen(uri) >= capacity) return kish_note(fault, KISH_ERROR_LIMIT, "the path is too long");
    size_t length = decode_percents(uri, (uint8_t*)path);
    path[length] = '\0';
    if (strlen(path) != length) return kish_note(fault, KISH_ERROR_MALFORMED, "the path holds a zero byte");
    for (char* slash = strchr(path, '\\'); slash; slash = strchr(slash, '\\')) *slash = '/';
    return KISH_OK;
}

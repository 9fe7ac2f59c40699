#include "text.h"

#include <locale.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

enum { REPLACEMENT = 0xFFFD };

typedef struct Character {
    uint32_t code; // REPLACEMENT for a byte that is not UTF-8
    int size;
} Character;

static Character read_character(const char* text) {
    static _Thread_local locale_t utf8;
    if ((unsigned char)*text < 0x80) return (Character){(uint32_t)*text, 1};
    if (!utf8) utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    locale_t before = uselocale(utf8);
    wchar_t code;
    size_t size = mbrtowc(&code, text, 4, &(mbstate_t){0});
    uselocale(before);
    return size <= 4 && code <= 0x10FFFF ? (Character){(uint32_t)code, (int)size} : (Character){REPLACEMENT, 1};
}

static bool is_plain(uint32_t code) {
    bool control = code < ' ' || (code >= 0x7F && code < 0xA0);
    bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return !control && !reorders && code != REPLACEMENT;
}

bool describe(Problem* problem, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->text, sizeof problem->text, format, arguments);
    va_end(arguments);
    return false;
}

void print_text(FILE* out, const char* text) {
    for (Character next; *text; text += next.size) {
        next = read_character(text);
        if (is_plain(next.code)) {
            fwrite(text, (size_t)next.size, 1, out);
        } else {
            fputc(next.code == '\n' ? ' ' : '?', out);
        }
    }
}

void complain(const char* format, ...) {
    char line[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    flockfile(stderr);
    fputs(isatty(STDERR_FILENO) ? "\r\033[Kkish: " : "kish: ", stderr);
    print_text(stderr, line);
    fputc('\n', stderr);
    funlockfile(stderr);
}

void print_json_string(FILE* out, const char* text) {
    fputc('"', out);
    for (Character next; *text; text += next.size) {
        next = read_character(text);
        if (next.code == '"' || next.code == '\\') fputc('\\', out);
        if (is_plain(next.code)) {
            fwrite(text, (size_t)next.size, 1, out);
        } else {
            fprintf(out, "\\u%04x", next.code);
        }
    }
    fputc('"', out);
}

void make_file_name(char* out, size_t capacity, const char* name) {
    size_t length = 0;
    for (Character next; *name; name += next.size) {
        next = read_character(name);
        bool kept = is_plain(next.code) && !strchr("/\\:*?\"<>|", *name) && (length || !strchr(".- ", *name));
        size_t size = kept ? (size_t)next.size : 1;
        if (length + size >= capacity) break;
        memcpy(out + length, kept ? name : "_", size);
        length += size;
    }
    if (!length) out[length++] = '_';
    out[length] = '\0';
}

bool is_same_text(const char* a, const char* b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

uint64_t hash_bytes(uint64_t hash, const void* bytes, size_t size) {
    for (size_t i = 0; i < size; i++) hash = (hash ^ ((const uint8_t*)bytes)[i]) * 0x100000001B3U;
    return hash;
}

#include "shader/user/text.h"

#include <stdarg.h>
#include <string.h>

void kish_append_text(Text* text, const char* characters, size_t length) {
    uint32_t end = text->characters.count;
    text->failed = text->failed || !KISH_RESIZE(text->engine, text->characters, end + length + 1);
    if (text->failed) return;
    memcpy(text->characters.items + end, characters, length);
    text->characters.count--;
}

static void append_number(Text* text, uint32_t number, uint32_t base) {
    char digits[10];
    char* start = digits + sizeof digits;
    do *--start = "0123456789abcdef"[number % base];
    while (number /= base);
    kish_append_text(text, start, (size_t)(digits + sizeof digits - start));
}

void kish_write_text(Text* text, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    for (; *format; format++) {
        if (*format != '%') {
            kish_append_text(text, format, 1);
        } else if (*++format == 's') {
            const char* string = va_arg(arguments, const char*);
            kish_append_text(text, string, strlen(string));
        } else {
            append_number(text, va_arg(arguments, uint32_t), *format == 'x' ? 16 : 10);
        }
    }
    va_end(arguments);
}

#include "text.h"

#include <stdarg.h>
#include <stdio.h>

void complain(const char* format, ...) {
    unsigned char line[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf((char*)line, sizeof line, format, arguments);
    va_end(arguments);
    for (unsigned char* at = line; *at; at++) {
        if (at[0] == 0xC2 && at[1] >= 0x80 && at[1] < 0xA0) at[0] = at[1] = '?'; // C1 controls, in UTF-8
        if (*at < ' ' || *at == 0x7F) *at = *at == '\n' ? ' ' : '?';
    }
    fprintf(stderr, "kish: %s\n", line);
}

void print_json_string(const char* text) {
    putchar('"');
    for (const unsigned char* at = (const unsigned char*)text; *at; at++) {
        if (*at < ' ' || *at == '"' || *at == '\\') {
            printf("\\u%04x", *at);
        } else {
            putchar(*at);
        }
    }
    putchar('"');
}

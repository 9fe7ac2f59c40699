#include "memory.h"

#include "options.h"
#include "text.h"

#include <stdarg.h>
#include <stdlib.h>

void* must_have(void* block) {
    if (block) return block;
    complain("out of memory");
    exit(EXIT_FAILED);
}

char* format_text(const char* format, ...) {
    char* text;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return must_have(length < 0 ? NULL : text);
}

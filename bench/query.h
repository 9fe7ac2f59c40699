// The part of a page's address after its question mark. query.js has it.
#pragma once

#include <stddef.h>

enum { QUERY_CAPACITY = 256 };

void kish_js_read_query(char* text, size_t capacity);

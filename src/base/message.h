// Building a message that is UTF-8, however its pieces were encoded or cut.
#pragma once

#include <kish/error.h>

// Appends the characters that fit in `limit` bytes with the terminator, and gives the new length. A byte that is not
// UTF-8 becomes U+FFFD. A build without error text copies the bytes as they are.
size_t kish_append_message(kish_error* error, size_t length, size_t limit, const char* text);

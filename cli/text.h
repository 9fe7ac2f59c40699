// Printing text that may come from a file, so that it stays text.
#pragma once

// A line on stderr, in which control characters cannot steer the terminal.
__attribute__((format(printf, 1, 2))) void complain(const char* format, ...);
// On stdout, with its quotes.
void print_json_string(const char* text);

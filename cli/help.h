// What the program says of itself.
#pragma once

#include "table.h"

// Of a command, or for NULL of them all.
void print_help(const Command* command);
void print_version(const Options* options);

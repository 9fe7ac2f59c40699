// Reading the command line by the table.
#pragma once

#include "table.h"
#include "text.h"

// False if the program should end now with `status`, having printed help, the version or what is wrong.
bool parse_arguments(int argc, char** argv, Options* options, ExitStatus* status);

// The flag that one of `commands` takes by this name. If there is none, `problem` says so, with the nearest.
const Flag* find_flag(unsigned commands, const char* name, Problem* problem);
bool set_flag(Options* options, const Flag* flag, const char* value, Problem* problem);
// Refuses flags that contradict each other, or that ask for more than the limits.
bool check_view_flags(const Options* options, Problem* problem);

// Prints a line that points to the command's help, and returns EXIT_USAGE.
ExitStatus refuse_usage(const Options* options, const char* message);

// The one table of commands and flags. Parsing, help, the manual page and completion all come from it.
#pragma once

#include "options.h"

typedef enum CommandBit {
    FOR_RENDER = 1,
    FOR_BATCH = 2,
    FOR_VIEW = 4,
    FOR_INFO = 8,
    FOR_BENCH = 16,
} CommandBit;

typedef struct Example {
    const char* line;
    const char* purpose;
} Example;

enum { MOST_EXAMPLES = 8 };

typedef struct Command {
    const char* name;
    CommandBit bit; // none if it takes no flags
    ExitStatus (*run)(const Options* options);
    const char* operands; // as the usage line shows them
    int least_operands, most_operands;
    const char* choices; // for its operand, with a bar between them; without any, it takes files
    const char* summary;
    const char* details; // each line is a paragraph
    Example examples[MOST_EXAMPLES];
} Command;

typedef struct Flag {
    const char* name;
    unsigned commands; // of CommandBit
    const char* value; // its placeholder: FILE and DIR complete as paths, and words in lower case as themselves
    bool (*read)(const char* text, void* field); // NULL for a switch, whose field is a bool
    size_t field;                                // its offset in Options
    const char* help;
    const char* takes; // what a refusal says that it takes, if the placeholder is not enough
    char letter;
    bool is_for_whole_run; // a job in a list cannot have it
} Flag;

// Each ends with a row that has no name.
extern const Command COMMANDS[];
extern const Flag FLAGS[];

ExitStatus run_render(const Options* options);
ExitStatus run_batch(const Options* options);
ExitStatus run_view(const Options* options);
ExitStatus run_info(const Options* options);
ExitStatus run_bench(const Options* options);
ExitStatus run_completion(const Options* options);
ExitStatus run_manual(const Options* options);

// kish manual: the manual page, in roff.
#include "model.h"
#include "table.h"

#include <stdio.h>

// As a line of its own, in which nothing is taken for a request.
static void print_roff(const char* text) {
    if (*text == '.' || *text == '\'') fputs("\\&", stdout);
    for (; *text; text++) {
        switch (*text) {
        case '-': fputs("\\-", stdout); break;
        case '\\': fputs("\\e", stdout); break;
        case '\'': fputs("\\(aq", stdout); break;
        case '\n': fputs("\n.PP\n\\&", stdout); break;
        default: putchar(*text);
        }
    }
    putchar('\n');
}

static void print_command(const Command* command) {
    printf(".SS kish %s ", command->name);
    print_roff(command->operands);
    printf("%s.\n", command->summary);
    if (command->details) print_roff(command->details);
    for (const Example* example = command->examples; example < command->examples + MOST_EXAMPLES && example->line;
         example++) {
        printf(".PP\n%s:\n.RS 4\n.EX\n", example->purpose);
        print_roff(example->line);
        puts(".EE\n.RE");
    }
}

static void print_flag(const Flag* flag) {
    char head[256];
    int length = flag->letter ? snprintf(head, sizeof head, "-%c, ", flag->letter) : 0;
    snprintf(head + length, sizeof head - (size_t)length, "--%s %s", flag->name, flag->value ? flag->value : "");
    fputs(".TP\n.B ", stdout);
    print_roff(head);
    const char* separator = "(";
    for (const Command* command = COMMANDS; command->name; command++) {
        if (!(flag->commands & command->bit)) continue;
        printf("%s%s", separator, command->name);
        separator = ", ";
    }
    puts(")");
    print_roff(flag->help);
}

ExitStatus run_manual(const Options* options) {
    (void)options;
    puts(".TH KISH 1 \"\" \"kish " KISH_VERSION "\"\n.nh\n.ad l\n"
         ".SH NAME\nkish \\- turn 3D files into pictures\n"
         ".SH SYNOPSIS\n.B kish\nCOMMAND [flags]\n.br\n.B kish\n[COMMAND] \\-\\-help\n.br\n.B kish\n\\-\\-version\n"
         ".SH DESCRIPTION\nKish needs no display, and draws in software where there is no GPU.\n"
         "A MODEL is a file or URL:");
    for (const ModelFormat* format = MODEL_FORMATS; format->extension; format++) print_roff(format->extension);
    puts(".SH COMMANDS");
    for (const Command* command = COMMANDS; command->name; command++) print_command(command);
    puts(".SH OPTIONS");
    for (const Flag* flag = FLAGS; flag->name; flag++) print_flag(flag);
    puts(".SH EXIT STATUS\n0 when done, 1 on failure, and 2 on wrong usage.");
    return EXIT_DONE;
}

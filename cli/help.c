#include "help.h"

#include "engine.h"
#include "model.h"

#include <string.h>

enum { PAGE_WIDTH = 100, HELP_COLUMN = 32 };

// Goes on from column `indent`, and ends the line.
static void print_wrapped(const char* text, int indent) {
    for (int column = indent; *text;) {
        int length = (int)strcspn(text, " \n");
        if (column > indent && column + 1 + length > PAGE_WIDTH) column = printf("\n%*s", indent, "") - 1;
        column += printf("%s%.*s", column > indent ? " " : "", length, text);
        text += length;
        if (*text == '\n') column = printf("\n\n%*s", indent, "") - 2;
        if (*text) text++;
    }
    putchar('\n');
}

// Finishes a row whose first part took `width` columns.
static void print_beside(int width, const char* text) {
    if (width + 2 > HELP_COLUMN) width = printf("\n") - 1;
    printf("%*s", HELP_COLUMN - width, "");
    print_wrapped(text, HELP_COLUMN);
}

static void print_examples(const Command* command, int most) {
    for (const Example* example = command->examples; example < command->examples + most && example->line; example++) {
        printf("  # %s\n  %s\n", example->purpose, example->line);
    }
}

static void print_overview(void) {
    puts("Usage: kish COMMAND [flags]\n\nCommands:");
    for (const Command* command = COMMANDS; command->name; command++) {
        print_beside(printf("  %s %s", command->name, command->operands), command->summary);
    }
    puts("\nExamples:");
    for (const Command* command = COMMANDS; command->name; command++) print_examples(command, command->bit ? 1 : 0);
    printf("\nA MODEL is a file or URL:");
    for (const ModelFormat* format = MODEL_FORMATS; format->extension; format++) printf(" %s", format->extension);
    puts("\nkish COMMAND --help lists a command's flags, and kish --version names the adapter.\n"
         "Exit status: 0 done, 1 failed, 2 wrong usage.");
}

void print_help(const Command* command) {
    if (!command) {
        print_overview();
        return;
    }
    printf("Usage: kish %s %s%s\n\n%s.\n", command->name, command->operands, command->bit ? " [flags]" : "",
           command->summary);
    if (command->details) print_wrapped(command->details, 0);
    if (command->bit) puts("\nFlags:");
    for (const Flag* flag = FLAGS; flag->name; flag++) {
        if (!(flag->commands & command->bit)) continue;
        int width = flag->letter ? printf("  -%c, ", flag->letter) : printf("      ");
        width += flag->value ? printf("--%s %s", flag->name, flag->value) : printf("--%s", flag->name);
        print_beside(width, flag->help);
    }
    puts("\nExamples:");
    print_examples(command, MOST_EXAMPLES);
}

void print_version(const Options* options) {
    puts("kish " KISH_VERSION);
    kish_engine* engine = create_engine(options);
    printf("adapter: ");
    print_text(stdout, engine ? kish_get_adapter_name(engine) : "none");
    putchar('\n');
    kish_destroy_engine(engine);
}

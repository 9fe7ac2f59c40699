// kish completion: a script that completes commands, flags and their values.
#include "arguments.h"
#include "parse.h"

#include <ctype.h>
#include <string.h>

typedef struct Values {
    char words[256]; // with spaces between them
    bool files, folders;
} Values;

static Values values_of(const char* placeholder) {
    Values values = {0};
    size_t used = 0;
    for (const char* at = placeholder; *at;) {
        int length = (int)strcspn(at, "|");
        values.files |= strncmp(at, "FILE", 4) == 0;
        values.folders |= strncmp(at, "DIR", 3) == 0;
        if (islower(*at)) {
            used += (size_t)snprintf(values.words + used, sizeof values.words - used, "%s%.*s", used ? " " : "", length,
                                     at);
        }
        at += length + (at[length] == '|');
    }
    return values;
}

static Values operands_of(const Command* command) {
    return values_of(command->choices ? command->choices : command->most_operands ? "FILE" : "");
}

// Help text for between single quotes, without what the shells would read as syntax.
static void print_label(const char* text) {
    for (; *text && *text != ';'; text++) {
        if (*text == '\'') fputs("'\\''", stdout);
        if (!strchr("'[]:\\", *text)) putchar(*text);
    }
}

static void print_bash_values(Values values) {
    printf("words='%s' paths=%s", values.words, values.files ? "-f" : values.folders ? "-d" : "");
}

static void print_bash(void) {
    puts("_kish() {\n"
         "    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]} words paths\n"
         "    [[ $word == = ]] && word=\n"
         "    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD-2]}\n"
         "    case \"${COMP_WORDS[1]} $before $word\" in");
    for (const Command* command = COMMANDS; command->name; command++) {
        for (const Flag* flag = FLAGS; flag->name; flag++) {
            if (!(flag->commands & command->bit) || !flag->value) continue;
            if (flag->letter) printf("    '%s -%c '* |", command->name, flag->letter);
            printf("%s'%s --%s '*) ", flag->letter ? " " : "    ", command->name, flag->name);
            print_bash_values(values_of(flag->value));
            puts(" ;;");
        }
        printf("    '%s '*' -'*) words='--help", command->name);
        for (const Flag* flag = FLAGS; flag->name; flag++) {
            if (flag->commands & command->bit) printf(" --%s", flag->name);
        }
        printf("' ;;\n    '%s '*) ", command->name);
        print_bash_values(operands_of(command));
        puts(" ;;");
    }
    fputs("    esac\n    ((COMP_CWORD == 1)) && paths= words='--help --version", stdout);
    for (const Command* command = COMMANDS; command->name; command++) printf(" %s", command->name);
    puts("'\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" $paths -- \"$word\")\n"
         "}\ncomplete -o filenames -F _kish kish");
}

static void print_zsh_values(Values values) {
    if (values.files && *values.words) {
        printf("{compadd %s; _files}", values.words);
    } else if (*values.words) {
        printf("(%s)", values.words);
    } else {
        fputs(values.files ? "_files" : values.folders ? "_files -/" : " ", stdout);
    }
}

static void print_zsh_flag(const Flag* flag) {
    if (flag->letter) {
        printf(" \\\n        {-%c+,--%s=}'[", flag->letter, flag->name);
    } else {
        printf(" \\\n        '--%s%s[", flag->name, flag->value ? "=" : "");
    }
    print_label(flag->help);
    putchar(']');
    if (flag->value) {
        printf(":%s:", flag->name);
        print_zsh_values(values_of(flag->value));
    }
    putchar('\'');
}

static void print_zsh(void) {
    fputs("#compdef kish\n_kish() {\nif ((CURRENT == 2)); then\n    local -a known=(", stdout);
    for (const Command* command = COMMANDS; command->name; command++) {
        printf("\n        '%s:", command->name);
        print_label(command->summary);
        putchar('\'');
    }
    puts(")\n    _describe command known || compadd -- --help --version\n    return\nfi\nshift "
         "words\n((CURRENT--))\ncase $words[1] in");
    for (const Command* command = COMMANDS; command->name; command++) {
        printf("%s)\n    _arguments --help '*:operand:", command->name);
        print_zsh_values(operands_of(command));
        putchar('\'');
        for (const Flag* flag = FLAGS; flag->name; flag++) {
            if (flag->commands & command->bit) print_zsh_flag(flag);
        }
        puts(" ;;");
    }
    // The shell may have found it as a file of its own, or sourced it.
    puts("esac\n}\nif [[ $funcstack[1] == _kish ]]; then _kish \"$@\"; else compdef _kish kish; fi");
}

static void print_fish_values(const Command* command, Values values) {
    printf("complete -c kish -n '__fish_seen_subcommand_from %s' %s -a '%s'", command->name, values.files ? "-F" : "-f",
           values.folders ? "(__fish_complete_directories)" : values.words);
}

static void print_fish(void) {
    puts("complete -c kish -l help\ncomplete -c kish -n __fish_use_subcommand -l version");
    for (const Command* command = COMMANDS; command->name; command++) {
        printf("complete -c kish -n __fish_use_subcommand -f -a %s -d '", command->name);
        print_label(command->summary);
        puts("'");
        print_fish_values(command, operands_of(command));
        putchar('\n');
        for (const Flag* flag = FLAGS; flag->name; flag++) {
            if (!(flag->commands & command->bit)) continue;
            print_fish_values(command, values_of(flag->value ? flag->value : ""));
            if (flag->letter) printf(" -s %c", flag->letter);
            printf(" -l %s%s -d '", flag->name, flag->value ? " -r" : "");
            print_label(flag->help);
            puts("'");
        }
    }
}

ExitStatus run_completion(const Options* options) {
    static void (*const SHELLS[])(void) = {print_bash, print_zsh, print_fish};
    unsigned shell;
    if (!parse_choice(options->operands[0], options->command->choices, &shell)) {
        return refuse_usage(options, "the shell must be bash, zsh or fish");
    }
    SHELLS[shell]();
    return EXIT_DONE;
}

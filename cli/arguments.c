#include "arguments.h"

#include "help.h"
#include "parse.h"
#include "timeline.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_NAME = 32 };

// Edits from one word to the other, where a swap of neighbours is one.
static size_t edit_distance(const char* a, const char* b) {
    size_t rows = strnlen(a, LONGEST_NAME), columns = strnlen(b, LONGEST_NAME);
    size_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            size_t best = i + j;
            if (i && j) {
                best = cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]);
                if (cost[i - 1][j] < best) best = cost[i - 1][j] + 1;
                if (cost[i][j - 1] < best) best = cost[i][j - 1] + 1;
                bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
                if (swapped && cost[i - 2][j - 2] < best) best = cost[i - 2][j - 2] + 1;
            }
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

typedef struct Suggestion {
    const char* name;
    size_t distance;
} Suggestion;

static void consider(Suggestion* best, const char* typed, const char* name) {
    size_t length = strlen(typed);
    bool begins_alike = length >= 3 && (strstr(name, typed) == name || strstr(typed, name) == typed);
    size_t distance = edit_distance(typed, name);
    if (!begins_alike && distance > (length + 2) / 3) return;
    if (!best->name || distance < best->distance) *best = (Suggestion){name, distance};
}

const Flag* find_flag(unsigned commands, const char* name, Problem* problem) {
    Suggestion nearest = {0};
    const Flag* owner = NULL; // of a value that is spelled like this
    unsigned takers = 0, place;
    for (const Flag* flag = FLAGS; flag->name; flag++) {
        bool named = name[0] && !name[1] ? name[0] == flag->letter : strcmp(name, flag->name) == 0;
        if (named && flag->commands & commands) return flag;
        if (named) takers |= flag->commands;
        if (flag->commands & commands) consider(&nearest, name, flag->name);
        if (!owner && flag->commands & commands && flag->value && parse_choice(name, flag->value, &place)) owner = flag;
    }
    const char* dashes = name[0] && !name[1] ? "-" : "--";
    const Command* taker = COMMANDS;
    while (takers && !(taker->bit & takers)) taker++;
    if (takers) {
        describe(problem, "%s%s belongs to kish %s", dashes, name, taker->name);
    } else if (owner) {
        describe(problem, "unknown flag '%s%s': did you mean --%s %s?", dashes, name, owner->name, name);
    } else if (nearest.name) {
        describe(problem, "unknown flag '%s%s': did you mean --%s?", dashes, name, nearest.name);
    } else {
        describe(problem, "unknown flag '%s%s'", dashes, name);
    }
    return NULL;
}

bool set_flag(Options* options, const Flag* flag, const char* value, Problem* problem) {
    void* field = (char*)options + flag->field;
    if (flag->commands & FOR_RENDER && !flag->is_for_whole_run) {
        uint64_t named = hash_bytes(1, flag->name, strlen(flag->name) + 1);
        options->fingerprint = hash_bytes(options->fingerprint ^ named, value, value ? strlen(value) : 0) + named;
    }
    if (!flag->read) {
        unsigned place = 1;
        bool known = !value || parse_choice(value, "false|true", &place);
        *(bool*)field = place;
        return known || describe(problem, "--%s takes no value but true or false", flag->name);
    }
    if (!value) return describe(problem, "--%s needs a value: %s", flag->name, flag->value);
    return flag->read(value, field) ||
           describe(problem, "--%s takes %s, not '%s'", flag->name, flag->takes ? flag->takes : flag->value, value);
}

bool check_view_flags(const Options* options, Problem* problem) {
    bool is_fixed = options->matrix.given || options->file_camera.given;
    if (options->view.given + options->orbit.given + options->matrix.given + options->file_camera.given > 1) {
        return describe(problem,
                        "only one of --view, --camera, --camera-matrix and --file-camera can place the camera");
    }
    if (is_fixed && (options->target.given || options->turntable)) {
        return describe(problem, "--target and --turntable need a camera that orbits, not a matrix or the file's own");
    }
    if (options->fov.given && (options->file_camera.given || options->intrinsics.given)) {
        return describe(problem, "--fov cannot change the lens of --file-camera or --intrinsics");
    }
    if (options->fov.given && options->fov.value == 0 && options->matrix.given) {
        return describe(problem, "--camera-matrix needs a --fov above 0");
    }
    if (options->intrinsics.given && !options->matrix.given && !options->orbit.given) {
        return describe(problem, "--intrinsics needs --camera-matrix or --camera");
    }
    if (options->background.kind == BACKGROUND_ENVIRONMENT && options->environment &&
        strcmp(options->environment, "none") == 0) {
        return describe(problem, "--env none has no environment to show as the background");
    }
    if (options->turntable > MOST_FRAMES) return describe(problem, "--turntable takes at most %d frames", MOST_FRAMES);
    if ((uint64_t)options->size.width * options->size.height > options->limits[KISH_LIMIT_OUTPUT_PIXELS]) {
        return describe(problem, "--size is over the limit output-pixels=%.0f",
                        (double)options->limits[KISH_LIMIT_OUTPUT_PIXELS]);
    }
    return true;
}

static const Command* find_command(const char* name, Problem* problem) {
    Suggestion nearest = {0};
    for (const Command* command = COMMANDS; command->name; command++) {
        if (strcmp(name, command->name) == 0) return command;
        consider(&nearest, name, command->name);
    }
    describe(problem, nearest.name ? "unknown command '%s': did you mean %s?" : "unknown command '%s'", name,
             nearest.name);
    return NULL;
}

// Reads --NAME VALUE, --NAME=VALUE, -L VALUE or -LVALUE, and moves `words` to its last word.
static bool take_flag(char*** words, Options* options, Problem* problem) {
    const char* word = **words;
    bool is_long = word[1] == '-';
    const char* end = is_long ? strchrnul(word, '=') : word + 2;
    const char* value = *end ? end + is_long : NULL;
    char name[2 * LONGEST_NAME];
    snprintf(name, sizeof name, "%.*s", (int)(end - word) - 1 - is_long, word + 1 + is_long);
    const Flag* flag = find_flag(options->command->bit, name, problem);
    if (flag && flag->read && !value && (*words)[1]) value = *++*words;
    return flag && set_flag(options, flag, value, problem);
}

// The operands are gathered at the front of `words`, which ends in NULL.
static bool take_words(char** words, Options* options, Problem* problem) {
    options->operands = words;
    for (bool flags_ended = false; *words; words++) {
        if (flags_ended || (*words)[0] != '-' || !(*words)[1]) {
            options->operands[options->operand_count++] = *words;
        } else if (strcmp(*words, "--") == 0) {
            flags_ended = true;
        } else if (!take_flag(&words, options, problem)) {
            return false;
        }
    }
    const Command* command = options->command;
    if (options->operand_count < command->least_operands) {
        return describe(problem, "%s needs %s", command->name, command->operands);
    }
    if (options->operand_count > command->most_operands) {
        return describe(problem, "'%s' is one word too many", options->operands[command->most_operands]);
    }
    options->model = options->operand_count ? options->operands[0] : NULL;
    return check_view_flags(options, problem);
}

static bool has_word(char** words, const char* word) {
    for (; *words && strcmp(*words, "--") != 0; words++) {
        if (strcmp(*words, word) == 0) return true;
    }
    return false;
}

ExitStatus refuse_usage(const Options* options, const char* message) {
    complain("%s", message);
    fprintf(stderr, "See kish %s%s--help.\n", options->command ? options->command->name : "",
            options->command ? " " : "");
    return EXIT_USAGE;
}

bool parse_arguments(int argc, char** argv, Options* options, ExitStatus* status) {
    Problem problem = {"a command is needed"};
    bool help = argc > 1 && strcmp(argv[1], "help") == 0;
    char** words = argv + (argc > 0) + help;
    bool named = *words && **words != '-';
    if (named) options->command = find_command(*words, &problem);
    *status = EXIT_DONE;
    if ((options->command || !named) && (help || has_word(words, "--help") || has_word(words, "-h"))) {
        print_help(options->command);
        return false;
    }
    if (has_word(words, "--version")) {
        print_version(options);
        return false;
    }
    if (options->command && take_words(words + 1, options, &problem)) return true;
    *status = refuse_usage(options, problem.text);
    return false;
}

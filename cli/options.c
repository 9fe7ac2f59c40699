#include "options.h"

#include "parse.h"
#include "text.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char HELP[] =
    "Usage: kish render MODEL -o OUT.png [flags]   draw a .gltf or .glb to a picture\n"
    "       kish view MODEL [flags]                show it in a window\n"
    "       kish bench MODEL [flags]               time its frames, and print one JSON object\n"
    "\n"
    "  -o, --output FILE            the PNG to write; for bench, its last frame\n"
    "      --size WxH               default 1280x720\n"
    "      --env FILE|studio|none   an .env, .hdr or .dds, the built-in studio, or one hemispheric light;\n"
    "                               default the model's own environment, or else the studio\n"
    "      --camera ALPHA,BETA,R    an orbit about the target, in radians; default a close three-quarter view\n"
    "      --target X,Y,Z           default the model's centre\n"
    "      --tonemap NAME           none, standard, aces or neutral (default)\n"
    "      --exposure X             default 1\n"
    "      --contrast X             default 1\n"
    "      --time SECONDS           where to pose the animation, or for view and bench to start it; default 0\n"
    "      --animation INDEX        which of the model's animations; default 0\n"
    "      --scene INDEX            which of the model's scenes; default the one that it names\n"
    "      --variant NAME           which of the model's material variants\n"
    "      --frames N               for bench; default 200\n"
    "      --root DIR               let the model read files anywhere under DIR, not just its own folder\n"
    "      --adapter NAME           fastest (default), low-power, software, or part of an adapter's name\n"
    "  -h, --help, --version\n"
    "\n"
    "In the window: drag to orbit, right-drag to pan, scroll to zoom, and Escape to close.\n"
    "Exit status: 0 done, 1 failed, 2 wrong usage.\n";

static bool parse_amount(const char* text, float* amount) {
    return parse_numbers(text, amount, 1) && *amount >= 0;
}

static bool parse_tone_mapping(const char* text, kish_tone_mapping* tone_mapping) {
    static const char* const NAMES[] = {"none", "standard", "aces", "neutral"};
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
        *tone_mapping = (kish_tone_mapping)i;
        if (strcmp(text, NAMES[i]) == 0) return true;
    }
    return false;
}

static const struct option FLAGS[] = {
    {"output", required_argument, NULL, 'o'},   {"size", required_argument, NULL, 's'},
    {"env", required_argument, NULL, 'e'},      {"camera", required_argument, NULL, 'c'},
    {"target", required_argument, NULL, 't'},   {"tonemap", required_argument, NULL, 'm'},
    {"exposure", required_argument, NULL, 'x'}, {"contrast", required_argument, NULL, 'k'},
    {"time", required_argument, NULL, 'T'},     {"animation", required_argument, NULL, 'a'},
    {"frames", required_argument, NULL, 'f'},   {"root", required_argument, NULL, 'r'},
    {"adapter", required_argument, NULL, 'A'},  {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'V'},        {"scene", required_argument, NULL, 'S'},
    {"variant", required_argument, NULL, 'v'},  {0},
};

// NULL if the value is good, and else what the flag takes.
static const char* apply_flag(Options* options, int flag, const char* value) {
    switch (flag) {
    case 'o': options->output = value; return NULL;
    case 'e': options->environment = value; return NULL;
    case 'v': options->variant = value; return NULL;
    case 'S':
        if (!parse_count(value, 0, &options->scene)) return "--scene takes an index from 0";
        options->scene++;
        return NULL;
    case 'r': options->root = value; return NULL;
    case 'A': options->adapter = value; return NULL;
    case 's': return parse_size(value, &options->size) ? NULL : "--size takes WIDTHxHEIGHT, such as 1280x720";
    case 'c':
        options->has_camera = parse_numbers(value, &options->orbit.alpha, 3) && options->orbit.radius > 0;
        return options->has_camera ? NULL : "--camera takes ALPHA,BETA,RADIUS, with a radius above 0";
    case 't':
        options->has_target = parse_numbers(value, &options->orbit.target.x, 3);
        return options->has_target ? NULL : "--target takes X,Y,Z";
    case 'm':
        return parse_tone_mapping(value, &options->processing.tone_mapping)
                   ? NULL
                   : "--tonemap takes none, standard, aces or neutral";
    case 'x': return parse_amount(value, &options->processing.exposure) ? NULL : "--exposure takes a number from 0";
    case 'k': return parse_amount(value, &options->processing.contrast) ? NULL : "--contrast takes a number from 0";
    case 'T': return parse_numbers(value, &options->time, 1) ? NULL : "--time takes a number of seconds";
    case 'a':
        options->has_animation = parse_count(value, 0, &options->animation);
        return options->has_animation ? NULL : "--animation takes an index from 0";
    default: return parse_count(value, 1, &options->frames) ? NULL : "--frames takes a whole number from 1 to 1000000";
    }
}

static bool refuse(const char* problem, const char* culprit) {
    complain("%s%s%s%s; see kish --help", problem, culprit ? ": '" : "", culprit ? culprit : "", culprit ? "'" : "");
    return false;
}

static bool is_png_path(const char* path) {
    const char* name = strrchr(path, '/');
    const char* dot = strrchr(name ? name : path, '.');
    return !dot || strcasecmp(dot, ".png") == 0;
}

static bool take_words(int count, char** words, Options* options) {
    if (count < 1) return refuse("a command is needed: render, view or bench", NULL);
    if (strcmp(words[0], "render") == 0) options->command = COMMAND_RENDER;
    if (strcmp(words[0], "bench") == 0) options->command = COMMAND_BENCH;
    if (strcmp(words[0], "view") == 0) options->command = COMMAND_VIEW;
    if (!options->command) return refuse("unknown command", words[0]);
    if (count < 2) return refuse("a model is needed", NULL);
    if (count > 2) return refuse("one model is taken at a time, so this is one too many", words[2]);
    options->model = words[1];
    if (options->command == COMMAND_RENDER && !options->output) return refuse("render needs -o OUT.png", NULL);
    if (options->command == COMMAND_VIEW && options->output) return refuse("view writes no picture; use render", NULL);
    return !options->output || is_png_path(options->output) || refuse("the output must be a .png", options->output);
}

bool parse_options(int argc, char** argv, Options* options, ExitStatus* status) {
    *options = (Options){
        .adapter = "fastest", .size = {1280, 720}, .processing = kish_default_image_processing_def(), .frames = 200};
    options->processing.tone_mapping = KISH_TONE_MAPPING_NEUTRAL;
    *status = EXIT_USAGE;
    opterr = 0;
    for (int flag; (flag = getopt_long(argc, argv, ":o:h", FLAGS, NULL)) != -1;) {
        if (flag == 'h' || flag == 'V') {
            fputs(flag == 'h' ? HELP : "kish " KISH_VERSION "\n", stdout);
            *status = EXIT_DONE;
            return false;
        }
        if (flag == '?') return refuse("unknown flag", optopt ? (char[]){'-', (char)optopt, '\0'} : argv[optind - 1]);
        if (flag == ':') return refuse("this flag needs a value", argv[optind - 1]);
        const char* problem = apply_flag(options, flag, optarg);
        if (problem) return refuse(problem, optarg);
    }
    return take_words(argc - optind, argv + optind, options);
}

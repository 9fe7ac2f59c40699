#include "table.h"

#define FIELD(name) offsetof(Options, name)

enum { DRAWING = FOR_RENDER | FOR_BATCH | FOR_VIEW | FOR_BENCH, LOADING = DRAWING | FOR_INFO };

Options default_options(void) {
    Options options = {
        .adapter = "fastest", .size = {1280, 720}, .processing = kish_default_image_processing_def(), .frames = 200};
    options.processing.tone_mapping = KISH_TONE_MAPPING_NEUTRAL;
    return options;
}

static bool read_tone_mapping(const char* text, void* field) {
    return parse_choice(text, "none|standard|aces|neutral", field);
}

// clang-format off
const Command COMMANDS[] = {
    {"render", FOR_RENDER, run_render, "MODEL -o FILE", 1, 1,
     .summary = "Draw a model to a picture",
     .details = "With no other flags it is a close three-quarter view in a built-in studio.",
     .examples = {{"kish render chair.glb -o chair.png", "A picture for a shop page"}}},

    {"view", FOR_VIEW, run_view, "MODEL", 1, 1,
     .summary = "Show a model in a window",
     .details = "Drag to orbit, right-drag to pan, and scroll to zoom. Escape closes the window.",
     .examples = {{"kish view chair.glb", "Look at a model"}}},

    {"info", FOR_INFO, run_info, "MODEL", 1, 1,
     .summary = "Say what a model holds and costs",
     .details = "It loads the model as the other commands do, so a file that it accepts can be drawn. It lists the "
                "scenes, animations, variants and cameras with the indices and names that their flags take.",
     .examples = {{"kish info chair.glb", "Counts, sizes and names"},
                  {"kish info chair.glb --json | jq .gpu_bytes.total", "Its GPU memory, for a script"}}},

    {"bench", FOR_BENCH, run_bench, "MODEL", 1, 1,
     .summary = "Time a model's frames, and print one JSON object",
     .details = "It plays the animation, turns the camera 0.002 radians a frame, and warms up for 30 frames.",
     .examples = {{"kish bench city.glb --frames 500", "The median times of 500 frames"}}},

    {"completion", 0, run_completion, "bash|zsh|fish", 1, 1, "bash|zsh|fish",
     .summary = "Print a shell's completion script",
     .examples = {{"source <(kish completion bash)", "Complete commands, flags and values in this shell"}}},

    {"manual", 0, run_manual, "", 0, 0,
     .summary = "Print the manual page",
     .examples = {{"kish manual | man -l -", "Read it"}}},
    {0},
};

const Flag FLAGS[] = {
    {"output", FOR_RENDER, "FILE", read_text, FIELD(output), "The picture to write", .letter = 'o'},
    {"output", FOR_BENCH, "FILE", read_text, FIELD(output), "Where to save the last frame", .letter = 'o'},
    {"size", DRAWING, "WxH", read_size, FIELD(size), "In pixels; default 1280x720",
     "WIDTHxHEIGHT, such as 1280x720"},

    {"env", DRAWING, "FILE|studio|none", read_text, FIELD(environment),
     "The light: an .env, .hdr or .dds, the built-in studio, or one hemispheric light; default the model's own, or "
     "else the studio"},
    {"tonemap", DRAWING, "none|standard|aces|neutral", read_tone_mapping, FIELD(processing.tone_mapping),
     "The tone mapping; default neutral"},
    {"exposure", DRAWING, "X", read_amount, FIELD(processing.exposure), "A factor on the light; default 1",
     "a number from 0"},
    {"contrast", DRAWING, "X", read_amount, FIELD(processing.contrast), "Default 1", "a number from 0"},

    {"camera", DRAWING, "ALPHA,BETA,RADIUS", read_orbit, FIELD(orbit),
     "An orbit about the target, in radians; default a close three-quarter view",
     "ALPHA,BETA,RADIUS, with a radius above 0"},
    {"target", DRAWING, "X,Y,Z", read_triple, FIELD(target), "What the camera looks at; default the model's centre"},

    {"scene", LOADING, "INDEX", read_index, FIELD(scene), "Which of the model's scenes; default the one that it names",
     "an index from 0"},
    {"variant", DRAWING, "NAME", read_text, FIELD(variant), "Which of the model's material variants"},
    {"animation", DRAWING, "INDEX", read_index, FIELD(animation), "Which of the model's animations; default 0",
     "an index from 0"},
    {"time", DRAWING, "SECONDS", read_number, FIELD(time), "Where the animation is posed, or starts; default 0",
     "a number of seconds"},

    {"frames", FOR_BENCH, "N", read_count, FIELD(frames), "How many frames to time; default 200",
     "a whole number from 1 to 1000000"},
    {"json", FOR_INFO, NULL, NULL, FIELD(json), "Print one JSON object"},

    {"root", LOADING, "DIR", read_text, FIELD(root),
     "Let a model read files anywhere under DIR, not just under its own folder"},
    {"adapter", LOADING, "fastest|low-power|software|NAME", read_text, FIELD(adapter),
     "The GPU, or part of its name; default fastest"},
    {0},
};
// clang-format on

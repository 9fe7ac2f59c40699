#include "table.h"

#include <limits.h>

#define FIELD(name) offsetof(Options, name)
#define LIMIT_NAME(limit, name, usual, most) " " name
#define LIMIT_DEFAULT(limit, name, usual, most) usual,

enum {
    SAVING = FOR_RENDER | FOR_BATCH,
    DRAWING = SAVING | FOR_VIEW | FOR_BENCH,
    LOADING = DRAWING | FOR_INFO,
};

Options default_options(void) {
    Options options = {.adapter = "fastest",
                       .limits = {KISH_LIMIT_TABLE(LIMIT_DEFAULT)},
                       .processing = kish_default_image_processing_def(),
                       .size = {1280, 720},
                       .quality = 90,
                       .supersample = 1,
                       .tile = 2048,
                       .fps = 25,
                       .shard = {1, 1},
                       .timeout = 600,
                       .memory = 1024,
                       .frames = 200};
    return options;
}

// clang-format off
const Command COMMANDS[] = {
    {"render", FOR_RENDER, run_render, "MODEL -o FILE", 1, 1,
     .summary = "Draw a model to a picture",
     .details = "With no other flags it is a close three-quarter view on white, lit by a built-in studio.\n"
                "A turntable or a range is one animation in a .gif or .webp. In other formats each frame is a file, "
                "with -0000, -0001 and so on before its extension.",
     .examples = {{"kish render chair.glb -o chair.png", "A picture for a shop page"},
                  {"kish render chair.glb -o chair.webp --size 2000x2000 --background transparent --supersample 2",
                   "A cut-out with finer edges"},
                  {"kish render chair.glb -o spin.gif --turntable 72 --size 480x480", "A spin"},
                  {"kish render fox.glb -o run.png --animation Run --range all --view left",
                   "An animation as run-0000.png and so on"},
                  {"kish render car.glb -o car.jpg --env street.hdr --background environment", "In its surroundings"},
                  {"kish render sofa.glb -o sofa.png --ground shadow --background f4f1ea", "On a floor"},
                  {"kish render part.glb -o rgb.png --depth depth.npy --normals normals.npy --ids ids.png --json",
                   "Training data, with the camera"}}},

    {"batch", FOR_BATCH, run_batch, "INPUT... -o DIR", 1, INT_MAX,
     .summary = "Draw many models, or many views, on one device",
     .details = "An INPUT is a model, a folder to search, or a .jsonl list (- for the standard input). Each line of a "
                "list is a model's path, or an object with \"model\" and any flags of kish render. Its outputs are "
                "relative to DIR, and its other paths to the list.\n"
                "It prints a line of JSON for each job. A bad file fails only its own job. Run it again, and it skips "
                "the jobs whose model, flags and files have not changed.",
     .examples = {{"kish batch models -o pictures --format webp", "A whole catalogue"},
                  {"echo '{\"model\":\"chair.glb\",\"view\":\"back\",\"output\":\"back.png\"}' | kish batch - -o .",
                   "Jobs from another program"},
                  {"parallel kish batch models -o pictures --shard {}/4 ::: 1 2 3 4", "Four processes at once"}}},

    {"view", FOR_VIEW, run_view, "[MODEL]", 0, 1,
     .summary = "Show a model in a window",
     .details = "Drag to orbit, right-drag to pan, and scroll to zoom. Tab switches to flying, with W, A, S, D, Space "
                "and Shift, and F frames the model again.\n"
                "C, N, V and E go through the cameras, animations, variants and lights, and with Shift backwards. P "
                "pauses, B shows the environment, I the statistics, H the keys, F12 saves a screenshot, and Escape closes the window.\n"
                "Drop a model or an environment on the window to load it. The model is reloaded when its files change, "
                "or with R; a bad file leaves the old one on show.",
     .examples = {{"kish view chair.glb", "Look at a model, and follow changes to its files"},
                  {"kish view chair.glb --env room.hdr --background environment", "The same, in a room"}}},

    {"info", FOR_INFO, run_info, "MODEL", 1, 1,
     .summary = "Say what a model holds and costs",
     .details = "It loads the model as the other commands do, so a file that it accepts can be drawn. It lists the "
                "scenes, animations, variants and cameras with the indices and names that their flags take.",
     .examples = {{"kish info chair.glb", "Counts, sizes and names"},
                  {"kish info chair.glb --json | jq .gpu_bytes.total", "Its GPU memory, for a script"}}},

    {"bench", FOR_BENCH, run_bench, "MODEL", 1, 1,
     .summary = "Time a model's frames, and print one JSON object",
     .details = "It plays the animation, turns the camera 0.002 radians a frame, and warms up for up to 30 frames.",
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
    {"output", FOR_RENDER, "FILE", read_text, FIELD(outputs[LAYER_COLOR]),
     "The picture: a .png, .jpg, .webp or .gif; or - for the standard output", .letter = 'o'},
    {"output", FOR_BATCH, "DIR", read_text, FIELD(folder), "The folder for the pictures", .letter = 'o'},
    {"output", FOR_BENCH, "FILE", read_text, FIELD(outputs[LAYER_COLOR]), "A PNG of the last frame", .letter = 'o'},
    {"format", SAVING, "png|jpg|webp|gif", read_text, FIELD(formats[LAYER_COLOR]),
     "For pictures that are not named with an extension; default png"},
    {"size", DRAWING, "WxH", read_size, FIELD(size), "In pixels; default 1280x720", "WIDTHxHEIGHT, such as 1280x720"},
    {"quality", SAVING, "N", read_quality, FIELD(quality),
     "Of JPEG and WebP, from 1 to 100, which for WebP is lossless; default 90", "a whole number from 1 to 100"},
    {"supersample", SAVING, "N", read_samples, FIELD(supersample),
     "Take N by N times as many samples, up to 8; default 1", "a whole number from 1 to 8"},
    {"tile", SAVING, "N", read_tile, FIELD(tile), "The longest side that is drawn at once; default 2048",
     "a whole number from 16"},

    {"background", DRAWING, "transparent|environment|white|black|RRGGBB", read_background, FIELD(background),
     "What is behind the model; default white, or 33334d with an --env other than the studio"},
    {"blur", DRAWING, "X", read_share, FIELD(blur), "Of the environment as a background, from 0 to 1; default 0",
     "a number from 0 to 1"},
    {"ground", DRAWING, "none|shadow", read_ground, FIELD(ground),
     "A soft shadow under the model, on any background; default none"},
    {"env", DRAWING, "FILE|studio|none", read_text, FIELD(environment),
     "The light: an .env, .hdr or .dds, the built-in studio, or one hemispheric light; default the model's own, or "
     "else the studio"},
    {"tonemap", DRAWING, "none|standard|aces|neutral", read_tone_mapping, FIELD(tone_mapping),
     "The tone mapping; default neutral, and none for a .babylon scene"},
    {"exposure", DRAWING, "X", read_amount, FIELD(processing.exposure), "A factor on the light; default 1",
     "a number from 0"},
    {"contrast", DRAWING, "X", read_amount, FIELD(processing.contrast), "The contrast; default 1", "a number from 0"},

    {"view", DRAWING, "front|back|left|right|top|bottom|ALPHA,BETA", read_direction, FIELD(view),
     "Where the model is framed from; default three-quarters"},
    {"camera", DRAWING, "ALPHA,BETA,RADIUS", read_orbit, FIELD(orbit), "An orbit about the target, in radians",
     "ALPHA,BETA,RADIUS, with a radius above 0"},
    {"target", DRAWING, "X,Y,Z", read_triple, FIELD(target),
     "What the camera looks at, with glTF's X negated; default the model's centre"},
    {"fov", DRAWING, "RADIANS", read_fov, FIELD(fov),
     "The vertical field of view, or 0 for orthographic; default 0.5 when framed, and else 0.8",
     "an angle in radians, from 0 to 3.1"},
    {"file-camera", SAVING | FOR_VIEW, "INDEX|NAME", read_index_or_name, FIELD(file_camera),
     "One of the model's own cameras"},
    {"camera-matrix", SAVING, "NUMBERS", read_camera_matrix, FIELD(matrix),
     "From the camera to glTF's world, row by row; the camera looks along its -Z with +Y up",
     "12 or 16 numbers, row by row, that neither mirror nor shear"},
    {"intrinsics", SAVING, "FX,FY,CX,CY", read_intrinsics, FIELD(intrinsics),
     "The lens, in pixels from the picture's top left corner", "FX,FY,CX,CY, with focal lengths above 0"},

    {"scene", LOADING, "INDEX", read_index, FIELD(scene), "Which of the model's scenes; default the one that it names",
     "an index from 0"},
    {"variant", DRAWING, "NAME", read_text, FIELD(variant), "Which of the model's material variants"},
    {"animation", DRAWING, "INDEX|NAME", read_index_or_name, FIELD(animation),
     "Which of the model's animations; default 0"},
    {"time", DRAWING, "SECONDS", read_number, FIELD(time), "Where the animation is posed, or starts; default 0",
     "a number of seconds"},
    {"range", SAVING, "all|FROM,TO", read_range, FIELD(range), "Draw the animation's frames between these seconds",
     "all, or FROM,TO in rising seconds from 0"},
    {"turntable", SAVING, "N", read_count, FIELD(turntable), "Draw N frames of a full turn; a range is spread over them",
     "a whole number from 1"},
    {"fps", SAVING, "X", read_rate, FIELD(fps), "Frames a second; default 25", "a number from 0.01 to 1000"},
    {"numbered", SAVING, NULL, NULL, FIELD(numbered), "Give each frame its own file, even as WebP or GIF"},

    {"depth", FOR_RENDER, "FILE", read_text, FIELD(outputs[LAYER_DEPTH]),
     "Floats of the distance along the camera's axis: an .npy or .exr"},
    {"normals", FOR_RENDER, "FILE", read_text, FIELD(outputs[LAYER_NORMALS]),
     "Normals in glTF's world: an .npy, .exr or .png"},
    {"ids", FOR_RENDER, "FILE", read_text, FIELD(outputs[LAYER_IDS]),
     "A number for each mesh: an .npy, .exr or .png; NAME.legend.json says which is which"},
    {"depth", FOR_BATCH, "npy|exr", read_text, FIELD(formats[LAYER_DEPTH]), "Also write NAME.depth in this format"},
    {"normals", FOR_BATCH, "npy|exr|png", read_text, FIELD(formats[LAYER_NORMALS]),
     "Also write NAME.normals in this format"},
    {"ids", FOR_BATCH, "npy|exr|png", read_text, FIELD(formats[LAYER_IDS]),
     "Also write NAME.ids in this format, with its legend"},

    {"shard", FOR_BATCH, "I/N", read_shard, FIELD(shard),
     "Run only every Nth job; I goes from 1 to N, or from 0 to N - 1", "I/N, such as 2/8"},
    {"force", FOR_BATCH, NULL, NULL, FIELD(force), "Redo the jobs that are done, and replace files that no batch wrote"},
    {"timeout", FOR_BATCH, "SECONDS", read_count, FIELD(timeout),
     "Fail a job that takes this long over its load or a frame; default 600", "a whole number of seconds from 1"},
    {"memory", FOR_BATCH, "MB", read_count, FIELD(memory),
     "Start afresh when this much memory is held between jobs; default 1024", "a whole number of megabytes from 1"},
    {"frames", FOR_BENCH, "N", read_count, FIELD(frames), "How many frames to time; default 200",
     "a whole number from 1 to 1000000"},
    {"json", FOR_INFO, NULL, NULL, FIELD(json), "Print one JSON object"},
    {"json", FOR_RENDER, NULL, NULL, FIELD(json), "Print the files and each frame's camera as JSON",
     .is_for_whole_run = true},

    {"root", LOADING, "DIR", read_text, FIELD(root),
     "Let a model read files anywhere under DIR, not just under its own folder; a URL for a model from a URL"},
    {"limit", LOADING, "NAME=N,...", read_limits, FIELD(limits),
     "What one model may cost, such as decoded-bytes=2G. The names are" KISH_LIMIT_TABLE(LIMIT_NAME),
     "NAME=N, with N from 1 to that limit's most, and NAME one of" KISH_LIMIT_TABLE(LIMIT_NAME),
     .is_for_whole_run = true},
    {"adapter", LOADING, "fastest|low-power|software|NAME", read_text, FIELD(adapter),
     "The GPU, or part of its name; default fastest", .is_for_whole_run = true},
    {0},
};
// clang-format on

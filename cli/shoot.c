#include "shoot.h"

#include "capture.h"
#include "capture_geometry.h"
#include "encoders.h"
#include "memory.h"
#include "outputs.h"
#include "stage_camera.h"

#include <stdlib.h>
#include <string.h>

void fail_shoot(Shoot* shoot, const char* message) {
    if (!atomic_exchange(&shoot->failed, true)) describe(&shoot->problem, "%s", message);
}

static bool draw_frame(Stage* stage, Frame* frame) {
    const Options* options = frame->shoot->options;
    size_t pixels = (size_t)options->size.width * options->size.height;
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        if (!options->outputs[layer]) continue;
        frame->layers[layer] = malloc(pixels * (layer == LAYER_NORMALS ? 12 : 4));
        if (!frame->layers[layer]) return succeeded(stage, KISH_ERROR_OUT_OF_MEMORY);
    }
    return go_to_frame(stage, frame->index) &&
           (!frame->layers[LAYER_COLOR] || capture_colors(stage, options, frame->layers[LAYER_COLOR])) &&
           capture_geometry(stage, options, frame->layers);
}

static bool is_blank(const Frame* frame) {
    const uint8_t* rgba = frame->layers[LAYER_COLOR];
    size_t pixels = (size_t)frame->shoot->options->size.width * frame->shoot->options->size.height;
    return rgba && pixels > 1 && memcmp(rgba, rgba + 4, (pixels - 1) * 4) == 0;
}

static void warn_of_blank(const Stage* stage, const Options* options) {
    kish_bounds bounds = kish_get_world_bounds(stage->engine, stage->root);
    if (bounds.min.x > bounds.max.x && stage->camera.id == stage->own_camera.id) return; // placing it has said so
    complain("warning: %s: the picture is all one colour%s", options->model,
             stage->timeline.animation.id ? "; if its animation hides it, --time chooses another pose" : "");
}

void run_shoot(Shoot* shoot, Stage* stage, bool ready) {
    size_t size;
    FILE* cameras = must_have(open_memstream(&shoot->cameras, &size));
    if (ready && shoot->options->outputs[LAYER_IDS]) shoot->legend = format_legend(stage, shoot->options);
    if (ready) kish_set_scene_surface(stage->engine, stage->scene, (kish_surface){0}); // tasks draw it
    shoot->frame_count = stage->timeline.count;
    bool all_blank = true;
    for (Frame frame = {shoot}; !frame.is_last; frame = (Frame){shoot, frame.index + 1, frame.is_last}) {
        if (ready && (draw_frame(stage, &frame) || blame_model(stage, shoot->options))) {
            all_blank = all_blank && is_blank(&frame);
            if (frame.index) fputc(',', cameras);
            print_camera(cameras, stage, shoot->options->size);
            if (shoot->on_frame) shoot->on_frame(shoot);
        } else {
            fail_shoot(shoot, stage->problem.text);
        }
        frame.is_last = shoot->failed || frame.index + 1 == shoot->frame_count;
        if (frame.is_last && all_blank && !shoot->failed) warn_of_blank(stage, shoot->options);
        if (frame.is_last) fclose(cameras);
        encode_frame(&frame); // after the last, the shoot may be gone
    }
}

typedef struct List {
    FILE* out;
    bool begun;
} List;

static bool print_path(const char* path, void* context) {
    List* list = context;
    if (list->begun) fputc(',', list->out);
    print_json_string(list->out, path);
    return list->begun = true;
}

char* format_result(const Shoot* shoot, size_t job, const char* status) {
    char* text;
    size_t size;
    FILE* out = must_have(open_memstream(&text, &size));
    fprintf(out, job ? "{\"job\":%zu," : "{", job);
    fputs("\"model\":", out);
    print_json_string(out, shoot->options->model);
    fprintf(out, ",\"status\":\"%s\"", shoot->failed ? "failed" : status);
    if (shoot->failed) {
        fputs(",\"error\":", out);
        print_json_string(out, shoot->problem.text);
    } else {
        fputs(",\"outputs\":[", out);
        visit_outputs(shoot->options, shoot->frame_count, print_path, &(List){out});
        fputc(']', out);
        if (shoot->cameras) fprintf(out, ",\"cameras\":[%s]", shoot->cameras);
    }
    if (shoot->started > 0) fprintf(out, ",\"seconds\":%.3f", kish_get_time() - shoot->started);
    fputc('}', out);
    return must_have(fclose(out) == 0 ? text : NULL);
}

void free_shoot(Shoot* shoot) {
    free(shoot->cameras);
    free(shoot->legend);
}

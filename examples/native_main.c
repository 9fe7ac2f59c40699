// kish-gallery: shows, saves or times one example scene.
#include "frame_timing.h"
#include "native_gallery.h"
#include "parse.h"

#include <getopt.h>
#include <stdio.h>

typedef struct Request {
    const GalleryScene* entry;
    const char* output;
    kish_size size;
    uint32_t count, frames;
} Request;

static bool parse_request(int argc, char** argv, Request* request) {
    static const struct option FLAGS[] = {{"output", required_argument, NULL, 'o'},
                                          {"size", required_argument, NULL, 's'},
                                          {"count", required_argument, NULL, 'c'},
                                          {"frames", required_argument, NULL, 'f'},
                                          {0}};
    bool valid = true;
    for (int flag; valid && (flag = getopt_long(argc, argv, "o:", FLAGS, NULL)) != -1;) {
        if (flag == 'o') request->output = optarg;
        valid = flag == 'o' || (flag == 's' && parse_size(optarg, &request->size)) ||
                (flag == 'c' && parse_count(optarg, 1, &request->count)) ||
                (flag == 'f' && parse_count(optarg, 1, &request->frames));
    }
    request->entry = valid && optind == argc - 1 ? find_gallery_scene(argv[optind]) : NULL;
    return request->entry != NULL;
}

static kish_result serve(kish_engine* engine, const Request* request, double started) {
    bool headless = request->output || request->frames;
    kish_window_def window = kish_default_window_def();
    window.title = request->entry->name;
    window.width = request->size.width;
    window.height = request->size.height;
    kish_surface surface =
        headless ? kish_create_offscreen(engine, window.width, window.height) : kish_create_window(engine, &window);
    Gallery gallery = {engine, .count = request->count};
    kish_result result = open_gallery_scene(request->entry, surface, &gallery);
    if (result || !headless) return result ? result : kish_run_engine(engine);
    result = request->frames ? time_frames(engine, kish_get_camera(engine, gallery.scene), request->frames, started)
                             : draw_gallery_picture(engine);
    return result || !request->output ? result : kish_save_png(engine, surface, request->output);
}

int main(int argc, char** argv) {
    double started = kish_get_time();
    Request request = {.size = {1280, 720}};
    if (!parse_request(argc, argv, &request)) {
        fputs("Usage: kish-gallery NAME [-o OUT.png] [--size WxH] [--frames N] [--count N]\n"
              "Shows a scene in a window, saves its picture, or times N frames. The scenes:\n",
              stderr);
        for (const GalleryScene* entry = GALLERY; entry->name; entry++) fprintf(stderr, "  %s\n", entry->name);
        return 2;
    }
    kish_error error;
    kish_engine* engine = kish_create_engine(NULL, &error);
    kish_result result = engine ? serve(engine, &request, started) : error.code;
    if (result)
        fprintf(stderr, "kish-gallery: %s (%s)\n", (engine ? kish_get_error(engine) : &error)->message,
                kish_result_name(result));
    kish_destroy_engine(engine);
    return result ? 1 : 0;
}

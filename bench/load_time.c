// Times one job in a fresh process, and prints JSON for bench/loading.mjs: kish-load-time JOB [FILE [OUT]]
// A load lasts from its call until the GPU has the file ready or, for a model, has drawn it.
#include "frame_timing.h"
#include "native_gallery.h"
#include "text.h"

#include <kish/texture_files.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STEADY_FRAMES = 60, FRAMES_AFTER_LOAD = 10, STREAMING_MESHES = 4000, SAVES = 9, QUALITY = 90 };

typedef struct Job {
    kish_engine* engine;
    kish_surface picture;
    kish_scene scene;
    const char *file, *output;
    kish_error error;
} Job;

static void draw(const Job* job) {
    kish_render_frame(job->engine, 0.016F);
    kish_wait_for_gpu(job->engine);
}

static void add(const Job* job, kish_asset asset) {
    kish_add_to_scene(job->engine, job->scene, kish_get_asset_root(job->engine, asset));
}

static void load_texture(Job* job) {
    kish_load_any_texture(job->engine, job->file, KISH_COLOR_SPACE_SRGB, NULL);
}

static void load_environment(Job* job) {
    kish_load_any_environment(job->engine, job->file, NULL);
}

// Vertices go to the GPU with a frame.
static void load_babylon(Job* job) {
    kish_load_babylon(job->engine, job->file, NULL);
    draw(job);
}

// Only splats that are in a scene go to the GPU. It has no camera, so it draws nothing.
static void load_splats(Job* job) {
    add(job, kish_load_splats(job->engine, job->file, NULL));
    draw(job);
}

// A node material's shader is compiled for the first frame that shows it.
static void load_graph(Job* job) {
    kish_engine* engine = job->engine;
    kish_set_camera(engine, job->scene, kish_create_arc_rotate_camera(engine, 0, 1, 3, (kish_vec3){0}));
    kish_node box = kish_create_box(engine, 1, kish_load_node_material(engine, job->file, NULL, NULL));
    kish_add_to_scene(engine, job->scene, box);
    draw(job);
}

static void load_model(Job* job) {
    kish_add_to_scene(job->engine, job->scene, kish_create_hemispheric_light(job->engine, (kish_vec3){0, 1, 0}, 1));
    add(job, kish_load_gltf(job->engine, job->file, NULL));
    kish_create_default_camera(job->engine, job->scene);
    draw(job);
}

static double time_frame(const Job* job) {
    double start = kish_get_time();
    draw(job);
    return kish_get_time() - start;
}

static void note_done(kish_engine* engine, kish_result result, void* is_done) {
    (void)engine, (void)result;
    *(bool*)is_done = true;
}

// The gallery's moving meshes: their median frame, and then the longest while a model loads and first shows.
static void stream_model(Job* job) {
    find_gallery_scene("meshes")->build(&(Gallery){job->engine, job->scene, STREAMING_MESHES});
    double steady[STEADY_FRAMES], worst = 0;
    for (int i = 0; i < STEADY_FRAMES; i++) steady[i] = time_frame(job);

    bool is_done = false;
    kish_load_options options = {.on_done = note_done, .user = &is_done};
    double start = kish_get_time();
    kish_asset model = kish_start_loading_gltf(job->engine, job->file, &options);
    add(job, model);
    for (int left = FRAMES_AFTER_LOAD; model.id && left; left -= is_done) {
        draw(job);
        double end = kish_get_time();
        if (end - start > worst) worst = end - start;
        start = end;
    }
    printf("\"frame_ms\":%.3f,\"worst_ms\":%.3f,", median_ms(steady, STEADY_FRAMES), worst * 1000);
}

// From a finished frame to a file of the kind that OUT's ending names.
static void save_picture(Job* job) {
    load_model(job);
    kish_size size = kish_get_surface_size(job->engine, job->picture);
    size_t capacity = (size_t)size.width * size.height * 4;
    uint8_t* rgba = malloc(capacity);
    kish_picture picture = {size.width, size.height, rgba};
    double seconds[SAVES] = {0};
    for (int i = 0; i < SAVES && job->output; i++) {
        double start = kish_get_time();
        if (kish_read_pixels(job->engine, job->picture, rgba, capacity)) break;
        if (strstr(job->output, ".png")) kish_save_picture_png(&picture, job->output, &job->error);
        if (strstr(job->output, ".jpeg")) kish_save_picture_jpeg(&picture, QUALITY, job->output, &job->error);
        if (strstr(job->output, ".webp")) kish_save_picture_webp(&picture, QUALITY, job->output, &job->error);
        seconds[i] = kish_get_time() - start;
    }
    free(rgba);
    printf("\"time_ms\":%.3f,", median_ms(seconds, SAVES));
}

static const struct {
    const char* name;
    void (*run)(Job* job);
    bool is_load;
    kish_size size;
} JOBS[] = {
    {"device", NULL, false, {1280, 720}},
    {"texture", load_texture, true, {64, 64}},
    {"environment", load_environment, true, {64, 64}},
    {"babylon", load_babylon, true, {64, 64}},
    {"splats", load_splats, true, {64, 64}},
    {"graph", load_graph, true, {64, 64}},
    {"model", load_model, true, {1280, 720}},
    {"stream", stream_model, false, {1280, 720}},
    {"save-720p", save_picture, false, {1280, 720}},
    {"save-4k", save_picture, false, {3840, 2160}},
};

static int run_job(size_t index, Job job) {
    job.engine = kish_create_engine(NULL, &job.error);
    if (!job.engine) return fprintf(stderr, "%s\n", job.error.message), 1;
    job.picture = kish_create_offscreen(job.engine, JOBS[index].size.width, JOBS[index].size.height);
    job.scene = kish_create_scene(job.engine, job.picture);
    kish_wait_for_gpu(job.engine);

    putchar('{');
    double start = kish_get_time();
    if (JOBS[index].run) JOBS[index].run(&job);
    kish_wait_for_gpu(job.engine);
    if (JOBS[index].is_load) printf("\"load_ms\":%.3f,", (kish_get_time() - start) * 1000);
    printf("\"peak_mb\":%.1f,\"adapter\":", get_peak_megabytes());
    print_json_string(stdout, kish_get_adapter_name(job.engine));
    puts("}");

    if (JOBS[index].is_load && job.output) kish_save_png(job.engine, job.picture, job.output);
    if (!job.error.code) job.error = *kish_get_error(job.engine);
    if (job.error.code) fprintf(stderr, "%s\n", job.error.message);
    kish_destroy_engine(job.engine);
    return job.error.code != KISH_OK;
}

int main(int argc, char** argv) {
    for (size_t i = 0; argc > 1 && i < sizeof JOBS / sizeof *JOBS; i++) {
        if (strcmp(argv[1], JOBS[i].name) != 0) continue;
        return run_job(i, (Job){.file = argc > 2 ? argv[2] : NULL, .output = argc > 3 ? argv[3] : NULL});
    }
    fputs("Usage: kish-load-time JOB [FILE [OUT]]\nJobs:", stderr);
    for (size_t i = 0; i < sizeof JOBS / sizeof *JOBS; i++) fprintf(stderr, " %s", JOBS[i].name);
    fputc('\n', stderr);
    return 2;
}

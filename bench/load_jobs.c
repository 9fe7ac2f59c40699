#include "load_jobs.h"

#include "frame_timing.h"
#include "gallery.h"

#include <kish/texture_files.h>

#include <stdio.h>
#include <string.h>

enum { STEADY_FRAMES = 60, FRAMES_AFTER_LOAD = 10, STREAMING_MESHES = 4000 };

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

void load_model(Job* job) {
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
    build_meshes(&(Gallery){job->engine, job->scene, STREAMING_MESHES});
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

const JobKind LOAD_JOBS[] = {
    {"texture", load_texture, true, {64, 64}},    {"environment", load_environment, true, {64, 64}},
    {"babylon", load_babylon, true, {64, 64}},    {"splats", load_splats, true, {64, 64}},
    {"graph", load_graph, true, {64, 64}},        {"model", load_model, true, {1280, 720}},
    {"stream", stream_model, false, {1280, 720}}, {0},
};

const JobKind* find_job(const JobKind* kinds, const char* name) {
    while (kinds->name && strcmp(kinds->name, name) != 0) kinds++;
    return kinds->name ? kinds : NULL;
}

bool time_job(const JobKind* kind, Job* job) {
    job->engine = kish_create_engine(NULL, &job->error);
    if (!job->engine) return false;
    job->picture = kish_create_offscreen(job->engine, kind->size.width, kind->size.height);
    job->scene = kish_create_scene(job->engine, job->picture);
    kish_wait_for_gpu(job->engine);

    putchar('{');
    double start = kish_get_time();
    if (kind->run) kind->run(job);
    kish_wait_for_gpu(job->engine);
    if (kind->is_load) printf("\"load_ms\":%.3f,", (kish_get_time() - start) * 1000);
    return true;
}

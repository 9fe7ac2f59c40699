// Times one job in a fresh process, and prints JSON for bench/loading.mjs: kish-load-time JOB [FILE [OUT]]
#include "frame_timing.h"
#include "load_jobs.h"
#include "text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SAVES = 9, QUALITY = 90 };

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

static const JobKind NATIVE_JOBS[] = {
    {"device", NULL, false, {1280, 720}},
    {"save-720p", save_picture, false, {1280, 720}},
    {"save-4k", save_picture, false, {3840, 2160}},
    {0},
};

static int run_job(const JobKind* kind, Job job) {
    if (!time_job(kind, &job)) return fprintf(stderr, "%s\n", job.error.message), 1;
    printf("\"peak_mb\":%.1f,\"adapter\":", get_peak_megabytes());
    print_json_string(stdout, kish_get_adapter_name(job.engine));
    puts("}");

    if (kind->is_load && job.output) kish_save_png(job.engine, job.picture, job.output);
    if (!job.error.code) job.error = *kish_get_error(job.engine);
    if (job.error.code) fprintf(stderr, "%s\n", job.error.message);
    kish_destroy_engine(job.engine);
    return job.error.code != KISH_OK;
}

int main(int argc, char** argv) {
    const JobKind* const lists[] = {LOAD_JOBS, NATIVE_JOBS};
    for (size_t i = 0; argc > 1 && i < 2; i++) {
        const JobKind* kind = find_job(lists[i], argv[1]);
        if (kind) return run_job(kind, (Job){.file = argc > 2 ? argv[2] : NULL, .output = argc > 3 ? argv[3] : NULL});
    }
    fputs("Usage: kish-load-time JOB [FILE [OUT]]\nJobs:", stderr);
    for (size_t i = 0; i < 2; i++) {
        for (const JobKind* kind = lists[i]; kind->name; kind++) fprintf(stderr, " %s", kind->name);
    }
    fputc('\n', stderr);
    return 2;
}
